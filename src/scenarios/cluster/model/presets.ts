// Cascades that no report describes. Each has a first cause, and the rest comes out of the parts.
import { t } from '../../../base/messages.ts';
import type { Preset } from '../../scenario.ts';

const leakOnOneNode = {
  until: '25m',
  speed: 30,
  set: {
    nodes: 80,
    'container.cpuRequest': '100m',
    'neighbours.swing': 0.1,
    'cron.podsPerMinute': 15,
    'cron.secretsPerPod': 20,
  },
  at: ['0:neighbours.load@3=0.48', '18m:join=16'],
  cause: ['0:systemd.lossRate@3=1'],
  load: t(
    'Pods want about 90% of node-3’s two cores, and 60% of the others’. CronJobs mount 300 secrets a minute on each node, to fit days of leaking into minutes.',
  ),
  charts: ['busiestKubeletCores', 'nodesBehind', 'timedOutLinks'],
};

export const presets: Record<string, Preset> = {
  'storm-starves-calico': {
    title: 'A gossip storm starves calico-node',
    story:
      'At 2:00, 40 nodes join 100. The mesh agents take the idle CPU that calico-node had been living on, and its probes kill it. Every restart is a metadata change, so a herd of reloads joins in and keeps the nodes full.',
    placement:
      'The mesh agent and the metadata service are in system.slice. calico-node is a pod that requests 10m.',
    load: 'Pods want about 85% of each node’s two cores.',
    until: '16m',
    speed: 20,
    set: { nodes: 100, spareNodes: 40, 'neighbours.load': 0.45, 'neighbours.swing': 0.3 },
    at: [],
    cause: ['2m:join=40'],
    charts: ['agentCores', 'readyPercent', 'crashLoopingPods'],
  },

  'leak-starves-agent': {
    ...leakOnOneNode,
    title: 'A cgroup leak starves a mesh agent',
    story:
      'node-3 leaks cgroups, and its kubelet slowly takes the idle CPU. Its old links stay up, as a heartbeat costs next to nothing. When 16 nodes join at 18:00 it cannot answer them within a minute, and they time out its links.',
    placement: 'The mesh agent is a pod that requests 10m. The kubelet is in system.slice.',
    set: { ...leakOnOneNode.set, 'cluster.agentPlacement': 'pod' },
  },

  'scheduler-protects-agent': {
    ...leakOnOneNode,
    title: 'The same leak, and no cascade',
    story:
      'The same leak fills the same node, and the same 16 nodes join. This time the agent is the kubelet’s sibling and has as much weight, so the scheduler gives it what it needs.',
    placement: 'The mesh agent and the kubelet are both in system.slice.',
  },

  'reconnect-herd': {
    title: 'An API server comes back to a herd',
    story:
      'The API server is down from 2:00 to 8:00, and every kubelet’s status falls due meanwhile. They all write as it comes back, time out, and write again. Leases cannot get through, and healthy nodes go Unknown.',
    placement: 'The API server has two cores to itself. Each kubelet is in system.slice.',
    load: 'Pods want about 60% of each node’s two cores. The API server is under a quarter busy before the outage.',
    until: '20m',
    speed: 30,
    set: { nodes: 100, 'api.cores': 2 },
    at: [],
    cause: ['2m:api.outage=6m'],
    charts: ['apiCpuPercent', 'rejectionsPerSecond', 'unknownNodes'],
  },

  'lists-to-calico': {
    title: 'A storm of lists, and all that follows',
    story:
      'At 1:00 an agent is rolled out, and its lists keep the API server dead until it is blocked at 7:00. The server comes back to a herd of status writes, and nodes go Unknown. Their shop pods lose their traffic to the rest, which fill their nodes and starve calico-node.',
    placement:
      'One API server has two cores and 3 GB. Each of 20 shop pods requests 600m and has no limit. calico-node requests 10m.',
    load: 'Each shop pod needs 900m, and other pods want about a third of each node’s two cores.',
    until: '22m',
    speed: 30,
    set: {
      ...{ nodes: 100, gossip: 'none', lists: true, shop: true },
      ...{
        'api.cores': 2,
        'servers.memory': '3G',
        'objects.podsPerNode': 60,
        'objects.podSize': '10k',
      },
      ...{ 'apps.load': '250m', 'neighbours.request': '100m', 'buyers.clients.load': 72 },
      ...{ 'shop.server.cpuRequest': '600m', 'shop.server.requestCost': '250ms' },
    },
    at: ['7m:telemetry.blocked=true'],
    cause: ['1m:operator.rollOut'],
    charts: ['serverMemoryMB', 'unknownNodes', 'restartCount'],
  },
};
