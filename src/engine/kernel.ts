import { emptyQueue, Queue, type QueueState } from './queue.ts';

const KIND_BITS = 9;
const KIND_MASK = (1 << KIND_BITS) - 1;
const MAX_ACTORS = 1 << (31 - KIND_BITS);

/** "This kind of event, for this actor", as one number that can be stored and sent later. */
export type Message = number;
export type Handler = (actor: number, value: number) => void;

export const actorOf = (message: Message): number => message >> KIND_BITS;

export interface KernelState {
  nowMs: number;
  eventCount: number;
  queue: QueueState;
}

export function initialKernelState(): KernelState {
  return { nowMs: 0, eventCount: 0, queue: emptyQueue() };
}

/** The clock and the event loop. Handlers are code, so they are registered anew on every restore. */
export class Kernel {
  private readonly queue: Queue;
  private readonly handlers: Handler[] = [];
  private readonly wantedChecks: (((actor: number, value: number) => boolean) | undefined)[] = [];

  constructor(readonly state: KernelState = initialKernelState()) {
    this.queue = new Queue(
      state.queue,
      (message, value) =>
        this.wantedChecks[message & KIND_MASK]?.(message >> KIND_BITS, value) ?? true,
    );
  }

  /** Registers a kind of event. `isWanted` lets the queue forget those that no longer matter. */
  event(handler: Handler, isWanted?: (actor: number, value: number) => boolean): EventKind {
    if (this.handlers.length > KIND_MASK) {
      throw new RangeError(`A simulation can have at most ${KIND_MASK + 1} kinds of event.`);
    }
    this.wantedChecks.push(isWanted);
    return new EventKind(this, this.handlers.push(handler) - 1);
  }

  schedule(timeMs: number, message: Message, value: number): void {
    // Written this way round to catch NaN too.
    if (!(timeMs >= this.state.nowMs)) {
      throw new RangeError(`Cannot schedule an event for ${timeMs} ms at ${this.state.nowMs} ms.`);
    }
    this.queue.push(timeMs, message, value);
  }

  /** Runs a message's handler now. */
  deliver(message: Message, value: number): void {
    this.handlers[message & KIND_MASK](message >> KIND_BITS, value);
  }

  /** Runs the events before `timeMs`. Returns false if it stopped short after `maxEvents`. */
  runUntil(timeMs: number, maxEvents = Infinity): boolean {
    const { queue, state } = this;
    const lastEvent = state.eventCount + maxEvents;
    for (let nextMs = queue.peekTime(); nextMs < timeMs; nextMs = queue.peekTime()) {
      if (state.eventCount >= lastEvent) return false;
      state.nowMs = nextMs;
      state.eventCount += 1;
      queue.dropFirst();
      this.deliver(queue.firstMessage | 0, queue.firstValue);
    }
    if (timeMs > state.nowMs) state.nowMs = timeMs;
    return true;
  }
}

export class EventKind {
  constructor(
    private readonly kernel: Kernel,
    private readonly kind: number,
  ) {}

  /** The message to hand to another part: "when you are done, send me this". */
  for(actor = 0): Message {
    if (actor >>> 0 >= MAX_ACTORS) {
      throw new RangeError(`Actors are numbered from 0 to ${MAX_ACTORS - 1}, not ${actor}.`);
    }
    return (actor << KIND_BITS) | this.kind;
  }

  at(timeMs: number, actor = 0, value = 0): void {
    this.kernel.schedule(timeMs, this.for(actor), value);
  }

  after(delayMs: number, actor = 0, value = 0): void {
    this.at(this.kernel.state.nowMs + delayMs, actor, value);
  }
}
