// What the three gossip scenarios share: the hosts, the agent and the monitor.
import type { Protocol, ProtocolPorts } from '../gossip/agents.ts';
import { protokube } from '../gossip/protokube.ts';
import { hosts } from '../nodes/hosts.ts';
import type { Simulation } from '../../engine/simulation.ts';
import { bareMachine } from '../gossip/bare-node.ts';
import { gossipFrameOf } from './gossip.frame-of.ts';
import type { GossipFrame } from './gossip.frame.ts';
import { monitor } from '../monitoring/gossip-monitor.ts';

export const HOST_PARTS = [hosts, protokube, bareMachine];

export const SHORT_NAMES = {
  nodes: 'hosts.nodes',
  bootWindow: 'hosts.bootWindow',
  agentCpuLimit: 'protokube.cpuLimit',
  slowness: 'protokube.slowness',
  join: 'hosts.join',
  kill: 'hosts.kill',
  update: 'monitor.update',
};

export function wireGossip(
  simulation: Simulation,
  capacity: number,
  addProtocol: (ports: ProtocolPorts) => Protocol,
): () => GossipFrame {
  const members = simulation.add(hosts, {
    capacityFor: () => capacity,
    settled: (nodes) => protocol.settle(nodes),
    joining: (count) => observer.joining(count),
    booted(node) {
      machines.update(node);
      observer.booted();
      protocol.boot(node);
    },
    died(nodes) {
      nodes.forEach(machines.update);
      nodes.forEach(protocol.kill);
      observer.killed(nodes);
    },
  });
  const machines = simulation.add(bareMachine, members);
  const agents = simulation.add(protokube, {
    capacity,
    cgroup: machines.agentCgroup,
    count: members.count,
    isUp: members.isAlive,
  });
  const observer = simulation.add(monitor, { agents, protocol: () => protocol });
  const protocol: Protocol = addProtocol({ agents, changed: observer.changed });

  return () => gossipFrameOf(agents, protocol, observer.cores);
}
