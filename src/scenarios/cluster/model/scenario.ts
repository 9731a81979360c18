import { CALICO_PROBES } from '../../../cluster/assemblies/probed-pods.ts';
import { defineScenario } from '../../scenario.ts';
import { addCluster, parts } from './cluster.ts';
import { frameOf } from './frame-of.ts';
import { presets } from './presets.ts';

/** Each lesson's defaults are those of its incident. These make a small cluster with none. */
const AT_REST = {
  'hosts.nodes': '48',
  'apps.load': '700m',
  'app.load': '10m',
  'neighbours.load': '0.2',
  'neighbours.request': '700m',
  'neighbours.arriveAt': '0',
  'cron.podsPerMinute': '1',
  'systemd.lossRate': '0',
  'api.cores': '4',
  'api.idleLoad': '200m',
  'server.changesPerSecond': '0.02',
  'callers.load': '20',
  'callers.retries': '2',
  'database.capacity': '30',
  'backoff.strategy': 'none',
  'backoff.base': '2.5s',
  'backoff.cap': '5s',
};

export default defineScenario({
  title: 'One cluster',
  summary: 'Every lesson’s parts on the same nodes, where one failure can feed another.',
  modelVersion: 2,
  parts,
  shortNames: {
    nodes: 'hosts.nodes',
    gossip: 'cluster.gossip',
    spareNodes: 'cluster.spareNodes',
    join: 'hosts.join',
    kill: 'hosts.kill',
    update: 'monitor.update',
    reboot: 'power.reboot',
    'restart-kubelets': 'fleet.restart',
    'stop-kubelets': 'fleet.stop',
  },
  defaults: { ...AT_REST, ...CALICO_PROBES },
  assumed: Object.keys(AT_REST),
  // Its runs are far longer than the lessons', so their rates would be too many events.
  maxima: { 'hosts.nodes': '300', 'callers.load': '300', 'server.changesPerSecond': '20' },
  proportional: { 'metadata.reloadCost': 'hosts.nodes' },
  nodeCount: 'hosts.nodes',
  growsBy: 'hosts.join',
  spareCount: 'cluster.spareNodes',
  presets,
  run: { until: '30m', every: '10s', maxUntil: '1d' },
  sandbox: { speed: 10, charts: ['failingPercent', 'nodeCpuPercent', 'apiCpuPercent'] },
  hasBroadStage: true,
  wire(simulation) {
    const cluster = addCluster(simulation);
    return (nowMs, focus) => frameOf(nowMs, cluster, focus);
  },
});
