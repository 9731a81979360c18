import type { kubelets } from '../kubelet/kubelets.ts';
import type { HandleOf } from '../../engine/part.ts';
import type { Heartbeats } from './heartbeats.ts';
import { Condition, type HeartbeatsFrame } from './heartbeats.frame.ts';

interface Parts extends Heartbeats {
  kubelets: HandleOf<typeof kubelets>;
  reportedMs(node: number): number;
}

function conditionOf(node: number, { kubelets, status, controller, wasRejected }: Parts): number {
  if (!kubelets.hasJoined(node)) return Condition.absent;
  if (controller.condition(node) === 'Unknown') return Condition.unknown;
  if (kubelets.isStopped(node)) return Condition.stopped;
  if (wasRejected(node)) return Condition.rejected;
  if (status.willNeverReport(node)) return Condition.silent;
  return status.isWriting(node) ? Condition.writing : Condition.asleep;
}

export function frameOf(nowMs: number, parts: Parts): HeartbeatsFrame {
  const { kubelets, server, status, lease } = parts;
  const { nodes } = kubelets;
  const { reportPeriod, skipQuietTicks } = status.settings;
  const intervalMs = (offsetMs: number): number =>
    status.wholeTicksMs(reportPeriod + offsetMs) + server.costMs('status-write');
  const frame: HeartbeatsFrame = {
    periodMs: intervalMs(0),
    meanTickMs: status.wholeTicksMs(0),
    graceMs: parts.controller.settings.gracePeriod,
    runsEveryTick: !skipQuietTicks,
    server: server.view(),
    condition: new Uint8Array(nodes),
    reportedMs: new Float64Array(nodes),
    nextReportMs: new Float64Array(nodes),
    wakesAtMs: new Float64Array(nodes),
    leaseRenewedMs: new Float64Array(nodes),
  };
  for (let node = 0; node < nodes; node++) {
    frame.condition[node] = conditionOf(node, parts);
    frame.reportedMs[node] = parts.reportedMs(node);
    const isUnderWay = status.isWriting(node) || frame.reportedMs[node] === -Infinity;
    frame.nextReportMs[node] = isUnderWay
      ? nowMs
      : frame.reportedMs[node] + intervalMs(status.offsetMs(node));
    frame.wakesAtMs[node] = status.wakesAtMs(node);
    frame.leaseRenewedMs[node] = lease.renewedMs(node);
  }
  return frame;
}
