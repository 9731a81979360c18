// The gossip agent of a full node: where it runs, and what it speaks.
import type { Agents, Protocol, ProtocolPorts } from '../../../cluster/gossip/agents.ts';
import { memberlist } from '../../../cluster/gossip/memberlist/memberlist.ts';
import { mesh } from '../../../cluster/gossip/mesh/mesh.ts';
import { protokube } from '../../../cluster/gossip/protokube.ts';
import type { machine } from '../../../cluster/nodes/machine.ts';
import { forEachNode } from '../../../cluster/nodes.ts';
import type { HandleOf } from '../../../engine/part.ts';
import { Scope } from '../../../engine/scope.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { monitor } from '../../../cluster/monitoring/gossip-monitor.ts';
import type { layout } from './layout.ts';

export const GOSSIP_PARTS = [protokube, mesh, memberlist, monitor];

interface Ports extends Pick<Agents, 'capacity' | 'count' | 'isUp'>, Pick<ProtocolPorts, 'logged'> {
  plan: HandleOf<typeof layout>;
  host: HandleOf<typeof machine>;
}

export interface Gossip {
  agents: Agents;
  protocol: Protocol;
  observer: HandleOf<typeof monitor>;
}

/** Undefined in a cluster that does not gossip. */
export function addGossip(simulation: Simulation, ports: Ports): Gossip | undefined {
  const { plan, host, capacity, count, isUp, logged } = ports;
  if (plan.gossip === 'none') return undefined;

  const pod = plan.agentPlacement === 'pod' ? host.addPod('protokube', 'Burstable') : undefined;
  // Before the agent's own start, which sets its limit.
  new Scope(simulation, 'placement').onStart(() =>
    forEachNode(capacity, (node) => pod?.resize(node, plan.agentRequest)),
  );
  const cgroup = pod?.container ?? host.addService('protokube');
  const agents = simulation.add(protokube, { capacity, cgroup, count, isUp });
  const observer = simulation.add(monitor, { agents, protocol: () => protocol });
  const protocolPorts = { agents, logged, changed: observer.changed };
  const protocol: Protocol =
    plan.gossip === 'mesh'
      ? simulation.add(mesh, protocolPorts)
      : simulation.add(memberlist, protocolPorts);
  return { agents, protocol, observer };
}
