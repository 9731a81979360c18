import { mesh, MOST_MESH_NODES } from '../../../cluster/gossip/mesh/mesh.ts';
import { monitor } from '../../../cluster/monitoring/gossip-monitor.ts';
import { HOST_PARTS, SHORT_NAMES, wireGossip } from '../../../cluster/assemblies/gossip.ts';
import { defineScenario } from '../../scenario.ts';

export default defineScenario({
  title: 'Gossip on mesh',
  summary: 'Every node links to every other, and tells them all about every link.',
  modelVersion: 2,
  parts: [...HOST_PARTS, mesh, monitor],
  shortNames: {
    ...SHORT_NAMES,
    meshVersion: 'mesh.version',
    periodicGossip: 'mesh.periodicGossip',
  },
  maxima: { 'hosts.nodes': String(MOST_MESH_NODES) },
  nodeCount: 'hosts.nodes',
  growsBy: 'hosts.join',
  run: { until: '15m', every: '2s', maxUntil: '1d' },
  sandbox: { speed: 10, charts: ['agentCores', 'nodesBehind', 'messagesPerSecond'] },
  wire: (simulation) =>
    wireGossip(simulation, MOST_MESH_NODES, (ports) => simulation.add(mesh, ports)),
});
