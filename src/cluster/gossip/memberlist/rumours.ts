// News that a node is passing on, after memberlist's queue.go.
import type { Scope } from '../../../engine/scope.ts';

export const UNKNOWN = 0;
export const ALIVE = 1;
export const SUSPECT = 2;
export const DEAD = 3;

export interface Rumour {
  status: number;
  subject: number;
  incarnation: number;
  /** The node that raised the suspicion, if it is one. */
  accuser: number;
}

const RETRANSMIT_MULTIPLIER = 4;
export const PACKET_BYTES = 1398;
export const bytesOf = ({ status }: Rumour): number => (status === ALIVE ? 102 : 72);

export class Rumours {
  /** For each node, the newest last. */
  private readonly queues: { rumour: Rumour; sent: number }[][];

  constructor(scope: Scope, capacity: number) {
    this.queues = scope.state(() => Array.from({ length: capacity }, () => []));
  }

  /** Replaces any queued rumour about the same member. */
  add(node: number, rumour: Rumour): void {
    const queue = this.queues[node];
    const index = queue.findIndex((queued) => queued.rumour.subject === rumour.subject);
    if (index >= 0) queue.splice(index, 1);
    queue.push({ rumour, sent: 0 });
  }

  clear(node: number): void {
    this.queues[node] = [];
  }

  hasAny(node: number): boolean {
    return this.queues[node].length > 0;
  }

  /** As many as fit in one packet, the least sent first. Each is sent a limited number of times. */
  take(node: number, members: number, roomBytes: number): Rumour[] {
    const queue = this.queues[node];
    if (queue.length === 0) return [];
    const taken: Rumour[] = [];
    let leftBytes = roomBytes;
    for (const queued of queue.toReversed().sort((a, b) => a.sent - b.sent)) {
      if (bytesOf(queued.rumour) > leftBytes) break;
      leftBytes -= bytesOf(queued.rumour);
      queued.sent += 1;
      taken.push(queued.rumour);
    }
    // The number of digits equals ceil(log10(members + 1)).
    const limit = RETRANSMIT_MULTIPLIER * String(members).length;
    this.queues[node] = queue.filter(({ sent }) => sent < limit);
    return taken;
  }
}
