// Messages between being written to a socket and being handled. One copy serves all its receivers.
import type { Scope } from '../../../engine/part.ts';

export interface Letter {
  from: number;
  isBroadcast: boolean;
  /** Whose broadcast it is. */
  origin: number;
  /** Each is a peer and its record in one number, as a storm holds millions. */
  entries: number[];
  bytes: number;
  /** Receivers that must pass it on, each with the nodes that the origin has no link to. */
  relays?: Map<number, number[]>;
  unread: number;
}

const PEERS = 512;
export const entryOf = (peer: number, record: number): number => record * PEERS + peer;
export const peerIn = (entry: number): number => entry & (PEERS - 1);
export const recordIn = (entry: number): number => Math.floor(entry / PEERS);

interface Inbox {
  /** A ring. */
  ids: Uint32Array;
  first: number;
  length: number;
  bytes: number;
}

const emptyInbox = (): Inbox => ({ ids: new Uint32Array(16), first: 0, length: 0, bytes: 0 });

export class Post {
  private readonly state: { letters: Map<number, Letter>; nextId: number; inboxes: Inbox[] };

  constructor(scope: Scope) {
    this.state = scope.state(() => ({ letters: new Map(), nextId: 0, inboxes: [] }));
  }

  open(node: number): void {
    while (this.state.inboxes.length <= node) this.state.inboxes.push(emptyInbox());
  }

  deliver(letter: Letter, receivers: number[]): void {
    if (receivers.length === 0) return;
    const id = this.state.nextId++;
    letter.unread = receivers.length;
    this.state.letters.set(id, letter);
    for (const node of receivers) {
      const inbox = this.state.inboxes[node];
      if (inbox.length === inbox.ids.length) grow(inbox);
      inbox.ids[(inbox.first + inbox.length++) & (inbox.ids.length - 1)] = id;
      inbox.bytes += letter.bytes;
    }
  }

  take(node: number): Letter {
    const inbox = this.state.inboxes[node];
    const id = inbox.ids[inbox.first];
    const letter = this.state.letters.get(id)!;
    inbox.first = (inbox.first + 1) & (inbox.ids.length - 1);
    inbox.bytes -= letter.bytes;
    if (--inbox.length === 0 && inbox.ids.length > 1024) this.state.inboxes[node] = emptyInbox();
    if (--letter.unread === 0) this.state.letters.delete(id);
    return letter;
  }

  waiting(node: number): number {
    return this.state.inboxes[node]?.length ?? 0;
  }

  waitingBytes(node: number): number {
    return this.state.inboxes[node]?.bytes ?? 0;
  }
}

function grow(inbox: Inbox): void {
  const ids = new Uint32Array(2 * inbox.ids.length);
  ids.set(inbox.ids.subarray(inbox.first));
  ids.set(inbox.ids.subarray(0, inbox.first), inbox.ids.length - inbox.first);
  inbox.ids = ids;
  inbox.first = 0;
}
