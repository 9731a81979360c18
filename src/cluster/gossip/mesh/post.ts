// Messages between being written to a socket and being handled. They are filed in one log, in order
// of arrival, and each node keeps its place in it. A full page never changes, so keyframes share it.
import type { Scope } from '../../../engine/scope.ts';
import { seal } from '../../../engine/plain-data.ts';
import { pack, PackedLetter, type Letter } from './letter.ts';

const LETTERS_PER_PAGE = 256;
const WORDS_PER_NODE = LETTERS_PER_PAGE / 32;

interface Page {
  cells: Uint16Array;
  /** Where each letter's cells start, and after the last, where they end. */
  starts: Uint32Array;
  /** For each node, a bit for each letter that is addressed to it. */
  addressed: Int32Array;
}

interface State {
  /** The last is being filled. */
  pages: Page[];
  /** Letters are numbered from the start of the first page. */
  filed: number;
  /** By node. Its oldest unread letter is at its place, or after. */
  places: Uint32Array;
  unread: Uint32Array;
  unreadBytes: Float64Array;
}

export class Post {
  private readonly state: State;

  constructor(
    scope: Scope,
    private readonly capacity: number,
  ) {
    this.state = scope.state(() => ({
      pages: [this.emptyPage()],
      filed: 0,
      places: new Uint32Array(capacity),
      unread: new Uint32Array(capacity),
      unreadBytes: new Float64Array(capacity),
    }));
  }

  /** A node that is named twice gets it twice. */
  deliver(letter: Letter, receivers: number[]): void {
    if (receivers.length === 0) return;
    const { pages, places, unread, unreadBytes } = this.state;
    const page = pages.at(-1)!;
    const number = this.state.filed++;
    const slot = number % LETTERS_PER_PAGE;
    write(page, slot, pack(letter));

    const bit = 1 << (slot & 31);
    const repeated: number[] = [];
    for (const node of receivers) {
      const word = node * WORDS_PER_NODE + (slot >> 5);
      if (page.addressed[word] & bit) {
        repeated.push(node);
        continue;
      }
      page.addressed[word] |= bit;
      if (unread[node]++ === 0) places[node] = number;
      unreadBytes[node] += letter.bytes;
    }
    if (slot === LETTERS_PER_PAGE - 1) this.turnPage(page);
    this.deliver(letter, repeated);
  }

  /** Its oldest. Ask only while one is waiting. */
  take(node: number): PackedLetter {
    const { pages, places, unread, unreadBytes } = this.state;
    for (let place = places[node]; ; place = (place | 31) + 1) {
      const page = pages[Math.floor(place / LETTERS_PER_PAGE)];
      const slot = place % LETTERS_PER_PAGE;
      const ahead = page.addressed[node * WORDS_PER_NODE + (slot >> 5)] >>> (slot & 31);
      if (ahead === 0) continue;
      const skipped = 31 - Math.clz32(ahead & -ahead);
      const letter = new PackedLetter(page.cells, page.starts[slot + skipped]);
      places[node] = place + skipped + 1;
      unread[node] -= 1;
      unreadBytes[node] -= letter.bytes;
      return letter;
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
      starts: new Uint32Array(LETTERS_PER_PAGE + 1),
      addressed: new Int32Array(this.capacity * WORDS_PER_NODE),
    };
  }

  /** Begins a new one, and drops those that every node is past. */
  private turnPage(full: Page): void {
    const { pages, places, unread } = this.state;
    full.cells = full.cells.slice(0, full.starts[LETTERS_PER_PAGE]);
    seal(full);
    pages.push(this.emptyPage());

    const oldest = places.reduce(
      (least, place, node) => (unread[node] > 0 ? Math.min(least, place) : least),
      this.state.filed,
    );
    const dropped =
      pages.splice(0, Math.floor(oldest / LETTERS_PER_PAGE)).length * LETTERS_PER_PAGE;
    this.state.filed -= dropped;
    places.forEach((place, node) => (places[node] = unread[node] > 0 ? place - dropped : 0));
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
