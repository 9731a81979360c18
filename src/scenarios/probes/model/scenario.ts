import { PROBE_KINDS } from '../../../cluster/probing.ts';
import { defineScenario } from '../../scenario.ts';
import { CALICO_PROBES } from '../../../cluster/assemblies/probed-pods.ts';
import { parts, wire } from './wire.ts';

const probeNames = PROBE_KINDS.flatMap((kind) => [
  [kind, `${kind}.enabled`],
  [`${kind}InitialDelay`, `${kind}.initialDelay`],
  [`${kind}Period`, `${kind}.period`],
  [`${kind}Timeout`, `${kind}.timeout`],
  [`${kind}FailureThreshold`, `${kind}.failureThreshold`],
]);

export default defineScenario({
  title: 'Starved probes',
  summary:
    'A container shares a node with busy neighbours, and the kubelet probes and restarts it.',
  modelVersion: 1,
  parts,
  shortNames: {
    nodes: 'fleet.nodes',
    cores: 'node.cores',
    cpuRequest: 'container.cpuRequest',
    cpuLimit: 'container.cpuLimit',
    startupWork: 'container.startupWork',
    backgroundLoad: 'container.backgroundLoad',
    probeCost: 'container.probeCost',
    neighbourLoad: 'neighbours.load',
    neighbourRequest: 'neighbours.request',
    neighboursArriveAt: 'neighbours.arriveAt',
    ...Object.fromEntries(probeNames),
    hang: 'container.hang',
    'restart-kubelets': 'fleet.restart',
    'stop-kubelets': 'fleet.stop',
  },
  defaults: { 'fleet.nodes': '1', 'fleet.joinWindow': '0', ...CALICO_PROBES },
  maxima: { 'fleet.nodes': '1000' },
  nodeCount: 'fleet.nodes',
  run: { until: '112m', every: '10s', maxUntil: '7d' },
  sandbox: { speed: 30, charts: ['restartCount', 'loopSilentSeconds', 'containerMillicores'] },
  hasWideStage: true,
  wire,
});
