import { fleet } from '../../../cluster/kubelet/fleet.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { defineScenario } from '../../scenario.ts';
import { addHeartbeats, HEARTBEAT_PARTS } from '../../../cluster/assemblies/heartbeats.ts';
import { frameOf } from '../../../cluster/assemblies/heartbeats.frame-of.ts';
import type { HeartbeatsFrame } from '../../../cluster/assemblies/heartbeats.frame.ts';
import { monitor } from './monitor.ts';

function wire(simulation: Simulation): (nowMs: number) => HeartbeatsFrame {
  const kubelets = simulation.add(fleet, {
    started(node, isNewNode) {
      // A new node has news to tell: it has become Ready.
      if (isNewNode) beats.status.change(node);
      else observer.restarted(node);
      beats.start(node);
    },
    stopped: (node) => beats.stop(node),
  });
  const { nodes } = kubelets;
  const beats = addHeartbeats(simulation, {
    nodes,
    through: (_, channel) => channel,
    isHealthy: () => true,
    reported: (report) => observer.reported(report),
  });
  const observer = simulation.add(monitor, {
    nodes,
    readTotals: () => ({ ...beats.server.totals(), timeouts: beats.client.timeouts() }),
    willNeverReport: beats.status.willNeverReport,
  });

  return (nowMs) => frameOf(nowMs, { ...beats, kubelets, reportedMs: observer.reportedMs });
}

export default defineScenario({
  title: 'Kubelet heartbeats',
  summary: 'Kubelets report their status and renew their leases at one API server.',
  modelVersion: 1,
  parts: [fleet, ...HEARTBEAT_PARTS, monitor],
  shortNames: {
    nodes: 'fleet.nodes',
    joinWindow: 'fleet.joinWindow',
    restartWindow: 'fleet.restartWindow',
    statusRule: 'status.rule',
    reportPeriod: 'status.reportPeriod',
    leases: 'lease.enabled',
    'restart-kubelets': 'fleet.restart',
    'stop-kubelets': 'fleet.stop',
    'change-status': 'status.change',
  },
  nodeCount: 'fleet.nodes',
  run: { until: '30m', every: '10s', maxUntil: '30d' },
  sandbox: { speed: 30, charts: ['apiCpuPercent', 'statusWritesPerSecond', 'unknownNodes'] },
  wire,
});
