// Nodes that run a gossip agent and little else.
import { provide, type AnyPart } from '../../engine/part.ts';
import type { Lookup } from '../../engine/port.ts';
import { Belief, MOST_NODES_ON_A_RING, PROTOCOL } from '../gossip/agents.ts';
import { bareNode } from '../gossip/bare-node.ts';
import { protokube } from '../gossip/protokube.ts';
import { gossipMonitor } from '../monitoring/gossip-monitor.ts';
import { NODE_CAPACITY, nodeTableWith } from '../nodes/node-table.ts';
import { scaling } from '../nodes/scaling.ts';
import type { Assembly } from './assembly.ts';
import type { GossipFrame } from './gossip.frame.ts';

const MOST_NODES_DRAWN = 300;

export function gossipFrame({ use }: Lookup): GossipFrame {
  const [agents, protocol, { cores: coresOf }] = [
    use(protokube),
    use(PROTOCOL),
    use(gossipMonitor),
  ];
  const count = agents.count();
  const drawn = Math.min(count, MOST_NODES_DRAWN);
  const nodes = Uint16Array.from({ length: drawn }, (_, index) =>
    Math.floor((index * count) / drawn),
  );
  const matrix = (read: (node: number, peer: number) => number): Uint8Array => {
    const cells = new Uint8Array(drawn * drawn);
    nodes.forEach((node, row) =>
      nodes.forEach((peer, column) => (cells[row * drawn + column] = read(node, peer))),
    );
    return cells;
  };
  const { hasLink, delayMs } = protocol;
  const isRing = count <= MOST_NODES_ON_A_RING;
  return {
    count,
    nodes,
    isUp: Uint8Array.from(nodes, (node) => Number(agents.isUp(node))),
    cores: Float32Array.from(nodes, coresOf),
    backlog: Uint32Array.from(nodes, (node) => protocol.backlog(node)),
    beliefs: matrix((node, peer) =>
      agents.isUp(node) ? protocol.belief(node, peer) : Belief.absent,
    ),
    lags: matrix((node, peer) => Math.min(255, protocol.versionsBehind(node, peer))),
    ring: isRing
      ? {
          links: hasLink && matrix((node, peer) => Number(hasLink(node, peer))),
          messages: agents.journeys.read(),
          delayMs,
        }
      : undefined,
  };
}

export const GOSSIP_SHORT_NAMES = {
  nodes: 'nodes.count',
  bootWindow: 'scaling.bootWindow',
  agentCpuLimit: 'protokube.cpuLimit',
  slowness: 'protokube.slowness',
  join: 'scaling.join',
  kill: 'scaling.kill',
  update: 'gossip-monitor.update',
};

export const settledNodes = (most: number): AnyPart =>
  nodeTableWith('hosts.nodes', {
    help: 'They are settled at the start. The gossip report puts its trouble at about 200.',
    default: '200',
    min: '2',
    max: String(most),
  });

/** `protocols` give the port PROTOCOL. It has a node table of its own, with room for `mostNodes`. */
export function gossipingNodes(mostNodes: number, protocols: AnyPart[]): Assembly<GossipFrame> {
  const capacity = provide(NODE_CAPACITY, () => () => mostNodes);
  return {
    parts: [
      settledNodes(mostNodes),
      capacity,
      scaling,
      protokube,
      bareNode,
      ...protocols,
      gossipMonitor,
    ],
    frame: (parts) => () => gossipFrame(parts),
    stage: 'gossip',
  };
}
