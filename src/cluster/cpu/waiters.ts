import type { Message } from '../../engine/kernel.ts';
import type { Scope } from '../../engine/scope.ts';
import { emptyQueue, Queue } from '../../engine/queue.ts';

/** On each node, messages that wait for a running total of CPU time to reach their mark. */
export class Waiters {
  private readonly queues: Queue[];

  constructor(scope: Scope, nodes: number) {
    const states = scope.state(() => Array.from({ length: nodes }, emptyQueue), 'waiters');
    this.queues = states.map((state) => new Queue(state));
  }

  count(node: number): number {
    return this.queues[node].size;
  }

  /** Infinity when nobody waits. */
  firstMarkMs(node: number): number {
    return this.queues[node].peekTime();
  }

  add(node: number, markMs: number, message: Message, value = 0): void {
    this.queues[node].push(markMs, message, value);
  }

  firstValue(node: number): number {
    this.queues[node].peekTime();
    return this.queues[node].firstValue;
  }

  takeFirst(node: number): Message {
    const queue = this.queues[node];
    queue.peekTime();
    const message = queue.firstMessage;
    queue.dropFirst();
    // Closes the gap, which a keyframe would not know about.
    queue.peekTime();
    return message;
  }

  clear(node: number): void {
    while (this.count(node) > 0) this.takeFirst(node);
  }
}
