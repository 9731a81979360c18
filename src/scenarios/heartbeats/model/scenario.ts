import { heartbeats } from '../../../cluster/assemblies/heartbeats.ts';
import { joiningNodes, joinWindow } from '../../../cluster/kubelet/join-window.ts';
import { narration } from '../../../cluster/monitoring/narration.ts';
import { nodeMonitor } from '../../../cluster/monitoring/node-monitor.ts';
import { defineScenario } from '../../scenario.ts';

export default defineScenario({
  title: 'Kubelet heartbeats',
  summary: 'Kubelets report their status and renew their leases at one API server.',
  modelVersion: 1,
  parts: [joiningNodes, joinWindow, ...heartbeats.parts, nodeMonitor, narration],
  frame: heartbeats.frame,
  shortNames: {
    nodes: 'nodes.count',
    joinWindow: 'joining.joinWindow',
    restartWindow: 'kubelets.restartWindow',
    statusRule: 'status.rule',
    reportPeriod: 'status.reportPeriod',
    leases: 'lease.enabled',
    'restart-kubelets': 'kubelets.restart',
    'stop-kubelets': 'kubelets.stop',
    'change-status': 'status.change',
  },
  run: { until: '30m', every: '10s', maxUntil: '30d' },
  sandbox: { speed: 30, charts: ['apiCpuPercent', 'statusWritesPerSecond', 'unknownNodes'] },
});
