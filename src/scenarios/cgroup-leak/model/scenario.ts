import { defineScenario } from '../../scenario.ts';
import { parts, wire } from './wire.ts';

export default defineScenario({
  title: 'A cgroup leak',
  summary:
    'Every secret that a pod mounts leaves a cgroup behind, and the kubelet watches them all.',
  modelVersion: 1,
  parts,
  shortNames: {
    nodes: 'fleet.nodes',
    cores: 'node.cores',
    podsPerMinute: 'cron.podsPerMinute',
    secretsPerPod: 'cron.secretsPerPod',
    configMapsPerPod: 'cron.configMapsPerPod',
    leakedAtStart: 'systemd.leakedAtStart',
    cleanupInterval: 'cleanup.interval',
    agent: 'agent.enabled',
    kubelet115: 'cadvisor.podsOnly',
    reboot: 'power.reboot',
    'patch-systemd': 'systemd.patch',
    'restart-kubelets': 'fleet.restart',
    'stop-kubelets': 'fleet.stop',
  },
  // With no leases, a 1.11 kubelet wrote its status on every tick.
  defaults: { 'fleet.nodes': '1', 'fleet.joinWindow': '0', 'status.reportPeriod': '10s' },
  maxima: { 'fleet.nodes': '100' },
  nodeCount: 'fleet.nodes',
  run: { until: '8d', every: '10m', maxUntil: '365d' },
  sandbox: { speed: 20_000, charts: ['kubeletCores', 'leakedCgroups', 'notReadyPercent'] },
  wire,
});
