// A message between nodes, and its packed form: in a storm, inboxes hold millions of records.
import type { PeerRecord } from './peer-tables.ts';

export interface Message {
  from: number;
  isBroadcast: boolean;
  /** The node that started the broadcast. */
  origin: number;
  bytes: number;
  peers: number[];
  /** One for each of `peers`. */
  records: PeerRecord[];
  /** Receivers that must pass it on, each with the nodes that the origin has no link to. */
  relays?: Map<number, number[]>;
}

// In cells of 16 bits: a head, an entry for each peer, and a count of relays with their targets.
const [FROM, IS_BROADCAST, ORIGIN, PEER_COUNT, BYTES, HEAD_CELLS] = [0, 1, 2, 3, 4, 6];
const ENTRY_CELLS = 3;

export function pack(message: Message): number[] {
  const { from, isBroadcast, origin, bytes, peers, records, relays } = message;
  const cells = [from, Number(isBroadcast), origin, peers.length, bytes & 0xffff, bytes >>> 16];
  peers.forEach((peer, index) => cells.push(peer, records[index] & 0xffff, records[index] >>> 16));
  cells.push(relays?.size ?? 0);
  for (const [relay, targets] of relays ?? []) cells.push(relay, targets.length, ...targets);
  return cells;
}

/** Reads a packed message in place, without copying it. */
export class PackedMessage {
  constructor(
    private readonly cells: Uint16Array,
    private readonly start: number,
  ) {}

  get from(): number {
    return this.cells[this.start + FROM];
  }

  get isBroadcast(): boolean {
    return this.cells[this.start + IS_BROADCAST] === 1;
  }

  get origin(): number {
    return this.cells[this.start + ORIGIN];
  }

  get peerCount(): number {
    return this.cells[this.start + PEER_COUNT];
  }

  get bytes(): number {
    return this.twoCellsAt(this.start + BYTES);
  }

  get peers(): number[] {
    return Array.from({ length: this.peerCount }, (_, index) => this.peer(index));
  }

  peer(index: number): number {
    return this.cells[this.entryAt(index)];
  }

  record(index: number): PeerRecord {
    return this.twoCellsAt(this.entryAt(index) + 1);
  }

  /** Undefined unless this node is one of its relays. */
  targetsOf(node: number): number[] | undefined {
    const { cells } = this;
    let at = this.entryAt(this.peerCount);
    for (let relaysLeft = cells[at++]; relaysLeft > 0; relaysLeft--) {
      const end = at + 2 + cells[at + 1];
      if (cells[at] === node) return Array.from(cells.subarray(at + 2, end));
      at = end;
    }
    return undefined;
  }

  private entryAt(index: number): number {
    return this.start + HEAD_CELLS + ENTRY_CELLS * index;
  }

  private twoCellsAt(at: number): number {
    return this.cells[at] | (this.cells[at + 1] << 16);
  }
}
