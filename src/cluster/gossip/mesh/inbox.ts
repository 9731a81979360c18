// Every node's unread messages. A broadcast has hundreds of receivers, so each message is stored
// once, in a shared log where each node has a cursor. A full page never changes, so keyframes share it.
import type { Scope } from '../../../engine/scope.ts';
import { seal } from '../../../engine/plain-data.ts';
import { pack, PackedMessage, type Message } from './message.ts';

const MESSAGES_PER_PAGE = 256;
const WORDS_PER_NODE = MESSAGES_PER_PAGE / 32;

interface Page {
  cells: Uint16Array;
  /** Where each message's cells start, and after the last, where they end. */
  starts: Uint32Array;
  /** For each node, a bit for each message that is addressed to it. */
  addressed: Int32Array;
}

interface State {
  /** The last is being filled. */
  pages: Page[];
  /** Messages are numbered from the start of the first page. */
  written: number;
  /** By node. Its oldest unread message is at or after this position. */
  cursors: Uint32Array;
  unread: Uint32Array;
  unreadBytes: Float64Array;
}

export class Inboxes {
  private readonly state: State;

  constructor(
    scope: Scope,
    private readonly capacity: number,
  ) {
    this.state = scope.state(() => ({
      pages: [this.emptyPage()],
      written: 0,
      cursors: new Uint32Array(capacity),
      unread: new Uint32Array(capacity),
      unreadBytes: new Float64Array(capacity),
    }));
  }

  /** A node that is listed twice receives the message twice. */
  deliver(message: Message, receivers: number[]): void {
    if (receivers.length === 0) return;
    const { pages, cursors, unread, unreadBytes } = this.state;
    const page = pages.at(-1)!;
    const number = this.state.written++;
    const slot = number % MESSAGES_PER_PAGE;
    write(page, slot, pack(message));

    const bit = 1 << (slot & 31);
    const repeated: number[] = [];
    for (const node of receivers) {
      const word = node * WORDS_PER_NODE + (slot >> 5);
      if (page.addressed[word] & bit) {
        repeated.push(node);
        continue;
      }
      page.addressed[word] |= bit;
      if (unread[node]++ === 0) cursors[node] = number;
      unreadBytes[node] += message.bytes;
    }
    if (slot === MESSAGES_PER_PAGE - 1) this.startNextPage(page);
    this.deliver(message, repeated);
  }

  /** Removes and returns the node's oldest message. The inbox must not be empty. */
  take(node: number): PackedMessage {
    const { pages, cursors, unread, unreadBytes } = this.state;
    for (let cursor = cursors[node]; ; cursor = (cursor | 31) + 1) {
      const page = pages[Math.floor(cursor / MESSAGES_PER_PAGE)];
      const slot = cursor % MESSAGES_PER_PAGE;
      const ahead = page.addressed[node * WORDS_PER_NODE + (slot >> 5)] >>> (slot & 31);
      if (ahead === 0) continue;
      const skipped = 31 - Math.clz32(ahead & -ahead);
      const message = new PackedMessage(page.cells, page.starts[slot + skipped]);
      cursors[node] = cursor + skipped + 1;
      unread[node] -= 1;
      unreadBytes[node] -= message.bytes;
      return message;
    }
  }

  discard(node: number): void {
    this.state.unread[node] = this.state.unreadBytes[node] = 0;
  }

  waiting(node: number): number {
    return this.state.unread[node];
  }

  waitingBytes(node: number): number {
    return this.state.unreadBytes[node];
  }

  private emptyPage(): Page {
    return {
      cells: new Uint16Array(0),
      starts: new Uint32Array(MESSAGES_PER_PAGE + 1),
      addressed: new Int32Array(this.capacity * WORDS_PER_NODE),
    };
  }

  /** Also drops the pages that every node has finished reading. */
  private startNextPage(full: Page): void {
    const { pages, cursors, unread } = this.state;
    full.cells = full.cells.slice(0, full.starts[MESSAGES_PER_PAGE]);
    seal(full);
    pages.push(this.emptyPage());

    const oldest = cursors.reduce(
      (least, cursor, node) => (unread[node] > 0 ? Math.min(least, cursor) : least),
      this.state.written,
    );
    const dropped =
      pages.splice(0, Math.floor(oldest / MESSAGES_PER_PAGE)).length * MESSAGES_PER_PAGE;
    this.state.written -= dropped;
    cursors.forEach((cursor, node) => (cursors[node] = unread[node] > 0 ? cursor - dropped : 0));
  }
}

function write(page: Page, slot: number, cells: number[]): void {
  const end = (page.starts[slot + 1] = page.starts[slot] + cells.length);
  if (end > page.cells.length) {
    const grown = new Uint16Array(2 * end);
    grown.set(page.cells);
    page.cells = grown;
  }
  page.cells.set(cells, page.starts[slot]);
}
