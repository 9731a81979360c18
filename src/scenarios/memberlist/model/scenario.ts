import { memberlist } from '../../../cluster/gossip/memberlist/memberlist.ts';
import { hosts } from '../../../cluster/nodes/hosts.ts';
import { monitor } from '../../../cluster/monitoring/gossip-monitor.ts';
import { HOST_PARTS, SHORT_NAMES, wireGossip } from '../../../cluster/assemblies/gossip.ts';
import { defineScenario } from '../../scenario.ts';

const MOST_NODES = Number(hosts.declaration.parameters.nodes.max);

export default defineScenario({
  title: 'Gossip on memberlist',
  summary: 'Each node probes one other a second, and passes news on to three at a time.',
  modelVersion: 2,
  parts: [...HOST_PARTS, memberlist, monitor],
  shortNames: {
    ...SHORT_NAMES,
    lifeguard: 'memberlist.lifeguard',
    packetLoss: 'memberlist.packetLoss',
    isolated: 'memberlist.isolated',
  },
  nodeCount: 'hosts.nodes',
  growsBy: 'hosts.join',
  run: { until: '2m', every: '1s', maxUntil: '1d' },
  sandbox: { speed: 1, charts: ['packetsPerSecond', 'informedPercent', 'falselyDead'] },
  wire: (simulation) =>
    wireGossip(simulation, MOST_NODES, (ports) => simulation.add(memberlist, ports)),
});
