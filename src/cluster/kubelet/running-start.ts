// The cluster is older than the run, so its heartbeats are already out of step when it begins.
import { provide, type AnyPart } from '../../engine/part.ts';
import { definePort, type Lookup } from '../../engine/port.ts';
import { Signal } from '../../engine/signal.ts';
import { nodeTable } from '../nodes/node-table.ts';
import type { KubeletStates } from './kubelet-states.ts';
import { kubelets } from './kubelets.ts';

/** Both of the kubelet's loops wake about this often. */
const LOOP_PERIOD_MS = 10_000;

interface HeartbeatStarts extends Pick<KubeletStates, 'started' | 'stopped'> {
  /** -Infinity for a node that was not there before the run. */
  reportedBeforeMs?(node: number): number;
}

const RUNNING_START = definePort<HeartbeatStarts>('head-start');

/** When the lease and status loops start and stop: with their kubelet, unless it has a running start. */
export function heartbeatStarts(parts: Lookup): HeartbeatStarts {
  return parts.find(RUNNING_START) ?? parts.use(kubelets);
}

/** The settled kubelets last reported their status within `spreadMs` before the run. */
export function runningStart(spreadMs: (parts: Lookup) => number): AnyPart {
  return provide(RUNNING_START, (context) => {
    const { capacity } = context.use(nodeTable);
    const { started: kubeletStarted, stopped } = context.use(kubelets);
    const started: HeartbeatStarts['started'] = new Signal();
    const withinMs = spreadMs(context);
    const draws = context.random('phase');
    const reportedMs = context.state(() => new Float64Array(capacity).fill(-Infinity));
    const wake = context.timers('wake', capacity, (node) =>
      started.emit(node, 'settled', reportedMs[node]),
    );
    kubeletStarted.on((node, how) => {
      if (how !== 'settled') return started.emit(node, how);
      wake.after(draws.between(0, LOOP_PERIOD_MS), node);
      reportedMs[node] = -draws.between(0, withinMs);
    });
    stopped.on((node) => wake.cancel(node));
    return { started, stopped, reportedBeforeMs: (node) => reportedMs[node] };
  });
}
