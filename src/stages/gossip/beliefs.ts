import { BELIEFS, type GossipFrame } from '../../cluster/assemblies/gossip.frame.ts';

export const [CURRENT, , UNKNOWN, SUSPECT, DEAD, ABSENT] = BELIEFS.keys();

/** Whether a live node is right about a peer. */
export function isRight(
  { beliefs, isUp, nodes }: GossipFrame,
  row: number,
  column: number,
): boolean {
  return beliefs[row * nodes.length + column] === (isUp[column] ? CURRENT : DEAD);
}

/** For each node, whether there is news of it that some live node has yet to hear. */
export function hasUnheardNews(frame: GossipFrame): boolean[] {
  return Array.from(frame.nodes, (_, column) =>
    frame.isUp.some((isUp, row) => isUp && !isRight(frame, row, column)),
  );
}

/** How many peers a node is wrong about. */
export function mistakesOf(frame: GossipFrame, row: number): number {
  return frame.nodes.reduce((count, _, column) => count + Number(!isRight(frame, row, column)), 0);
}
