import { CALICO_PROBES } from '../../../cluster/assemblies/probed-pods.ts';
import { defineScenario } from '../../scenario.ts';
import { clusterFrame } from './frame-of.ts';
import { parts } from './parts.ts';
import { presets } from './presets.ts';

/** Each lesson's defaults are those of its incident. These make a small cluster with none. */
const AT_REST = {
  'nodes.count': '48',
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
  'servers.count': '1',
  'servers.memory': '4G',
  'shop.deployment.replicas': '20',
  'shop.server.cpuRequest': '50m',
  'shop.server.requestCost': '100ms',
  'buyers.clients.load': '40',
  'buyers.clients.timeout': '2s',
  'buyers.clients.retries': '0',
};

export default defineScenario({
  title: 'One cluster',
  summary: 'Every lesson’s parts on the same nodes, where one failure can feed another.',
  modelVersion: 4,
  parts,
  frame: clusterFrame,
  shortNames: {
    nodes: 'nodes.count',
    gossip: 'cluster.gossip',
    lists: 'cluster.lists',
    shop: 'cluster.shop',
    cache: 'cluster.cache',
    spareNodes: 'cluster.spareNodes',
    join: 'scaling.join',
    kill: 'scaling.kill',
    update: 'gossip-monitor.update',
    reboot: 'power.reboot',
    'restart-kubelets': 'kubelets.restart',
    'stop-kubelets': 'kubelets.stop',
  },
  defaults: { ...AT_REST, ...CALICO_PROBES },
  assumed: Object.keys(AT_REST),
  // Its runs are far longer than the lessons', so their rates would be too many events.
  maxima: { 'callers.load': '300', 'buyers.clients.load': '500', 'server.changesPerSecond': '20' },
  proportional: { 'metadata.reloadCost': 'nodes.count' },
  growsBy: 'scaling.join',
  spareCount: 'cluster.spareNodes',
  presets,
  run: { until: '30m', every: '10s', maxUntil: '1d' },
  sandbox: { speed: 10, charts: ['failingPercent', 'nodeCpuPercent', 'apiCpuPercent'] },
  hasBroadStage: true,
});
