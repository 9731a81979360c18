// What a node has yet to send, after gossip.go's gossipSender. A slot holds names, not records, so
// merging is a union, and the bytes are made from the table when they are sent.
import type { Scope } from '../../../engine/scope.ts';

/** Stands for every peer in the table. */
export const EVERYTHING = null;
export type Names = number[] | typeof EVERYTHING;

export interface Slots {
  /** For each connection: what its writer has picked up, and the slot in which the rest merge. */
  gossip: Map<number, [Names] | [Names, Names]>;
  /** One for each origin. A node's own has no `targets`, as it goes to every neighbour. */
  broadcasts: Map<number, { names: number[]; targets: number[] }>;
}

const emptySlots = (): Slots => ({ gossip: new Map(), broadcasts: new Map() });

export class Outboxes {
  private readonly slots: Slots[];
  /** All zero between uses. */
  private readonly seen: Uint8Array;

  constructor(scope: Scope, capacity: number) {
    this.slots = scope.state(() => Array.from({ length: capacity }, emptySlots));
    this.seen = new Uint8Array(capacity);
  }

  private union(a: number[], b: number[]): number[] {
    for (const name of a) this.seen[name] = 1;
    const extra = b.filter((name) => !this.seen[name]);
    for (const name of a) this.seen[name] = 0;
    return extra.length > 0 ? a.concat(extra) : a;
  }

  gossip(node: number, target: number, names: Names): void {
    const { gossip } = this.slots[node];
    const before = gossip.get(target);
    if (!before) gossip.set(target, [names]);
    else if (before.length === 1) gossip.set(target, [before[0], names]);
    else before[1] = before[1] && names && this.union(before[1], names);
  }

  broadcast(node: number, origin: number, names: number[], targets: number[] = []): void {
    const { broadcasts } = this.slots[node];
    const before = broadcasts.get(origin) ?? { names: [], targets: [] };
    broadcasts.set(origin, {
      names: this.union(before.names, names),
      targets: this.union(before.targets, targets),
    });
  }

  hasOwnBroadcast(node: number): boolean {
    return this.slots[node].broadcasts.has(node);
  }

  hasAny(node: number): boolean {
    return this.slots[node].gossip.size + this.slots[node].broadcasts.size > 0;
  }

  takeAll(node: number): Slots {
    const slots = this.slots[node];
    this.slots[node] = emptySlots();
    return slots;
  }
}
