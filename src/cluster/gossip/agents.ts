// What the two gossip protocols have in common.
import type { Followed } from '../../engine/journeys.ts';
import { definePort } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import type { Signal } from '../../engine/signal.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import type { NodeTable } from '../nodes/node-table.ts';

export interface Agents {
  /** The most nodes that there can ever be. */
  capacity: number;
  cgroup: Cgroup;
  /** Nodes are numbered below this, whether up, down or still booting. */
  count(): number;
  isUp(node: number): boolean;
  /** How many times longer work takes there than on the machine where it was timed. */
  slowness(node: number): number;
  /** A node has changed its mind about another. */
  beliefChanged: Signal<[node: number, subject: number]>;
  /** What it would write to its log. */
  logged: Signal<[node: number, what: AgentLog, subject: number]>;
  /** Whether a stage may draw this node's messages. */
  isFollowed(node: number): boolean;
  /** Whoever delivers the message ends its journey. */
  follow(kind: MessageKind, from: number, to: number, sizeBytes: number): Followed;
}

/** Where each node's agent runs. */
export const AGENT_CGROUP = definePort<Cgroup>('agent-cgroup');
export const PROTOCOL = definePort<Protocol>('gossip-protocol');

export type AgentLog = 'link-added' | 'link-deleted' | 'link-timed-out' | 'suspect' | 'dead';

export interface Protocol {
  settle(nodes: number): void;
  /** A node that has been killed may boot again, and remembers nothing. */
  boot(node: number): void;
  kill(node: number): void;
  update(node: number): void;
  belief(node: number, peer: number): number;
  versionsBehind(node: number, peer: number): number;
  hasLink?(node: number, peer: number): boolean;
  backlog(node: number): number;
  memoryBytes(node: number): number;
  delayMs: number;
}

export type MessageKind = 'news' | 'state' | 'probe' | 'accusation';

/** Has the protocol settle, boot and die with the nodes. */
export function runOnNodes(scope: Scope, nodes: NodeTable, protocol: Protocol): Protocol {
  scope.onStart(() => protocol.settle(nodes.atStart));
  nodes.onUp((node) => protocol.boot(node));
  nodes.onDown(protocol.kill);
  return protocol;
}

/** Up to this size the stage draws a ring with every message, and above it a matrix. */
export const MOST_NODES_ON_A_RING = 48;

/** How one node's view of another stands. */
export const Belief = { current: 0, stale: 1, unknown: 2, suspect: 3, dead: 4, absent: 5 } as const;
