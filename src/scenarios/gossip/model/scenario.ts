import { memberlist } from '../../../cluster/gossip/memberlist/memberlist.ts';
import { mesh, MOST_MESH_NODES } from '../../../cluster/gossip/mesh/mesh.ts';
import { definePart } from '../../../engine/part.ts';
import { defineScenario } from '../../scenario.ts';
import { monitor } from '../../../cluster/monitoring/gossip-monitor.ts';
import { HOST_PARTS, SHORT_NAMES, wireGossip } from '../../../cluster/assemblies/gossip.ts';

const choice = definePart(
  {
    name: 'gossip',
    title: 'Protocol',
    parameters: {
      protocol: {
        kind: 'choice',
        label: 'Protocol',
        help: 'The other one’s settings and figures are then unused.',
        options: ['mesh', 'memberlist'],
        default: 'mesh',
        basis: 'sourced',
      },
    },
  },
  (context) => context.settings.protocol,
);

export default defineScenario({
  title: 'Mesh or memberlist',
  summary: 'The same nodes on either protocol, to run the two side by side.',
  modelVersion: 2,
  parts: [choice, ...HOST_PARTS, mesh, memberlist, monitor],
  shortNames: { ...SHORT_NAMES, gossip: 'gossip.protocol', meshVersion: 'mesh.version' },
  maxima: { 'hosts.nodes': String(MOST_MESH_NODES) },
  nodeCount: 'hosts.nodes',
  growsBy: 'hosts.join',
  run: { until: '15m', every: '2s', maxUntil: '1d' },
  sandbox: { speed: 10, charts: ['agentCores', 'nodesBehind'] },
  wire: (simulation) =>
    wireGossip(simulation, MOST_MESH_NODES, (ports) =>
      simulation.add(choice) === 'mesh'
        ? simulation.add(mesh, ports)
        : simulation.add(memberlist, ports),
    ),
});
