import { Belief, MOST_NODES_ON_A_RING, type Agents, type Protocol } from '../gossip/agents.ts';
import type { GossipFrame } from './gossip.frame.ts';

const MOST_NODES_DRAWN = 300;

export function gossipFrameOf(
  agents: Agents,
  protocol: Protocol,
  coresOf: (node: number) => number,
): GossipFrame {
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
  const { hasLink, flights, delayMs } = protocol;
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
          flights: [...flights],
          delayMs,
        }
      : undefined,
  };
}
