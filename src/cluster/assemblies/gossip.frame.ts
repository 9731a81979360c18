// What the stage is told. It imports only types, so the page loads no model.
import type { Journey } from '../../engine/journeys.ts';

export interface GossipFrame {
  /** Up, down or booting. */
  count: number;
  /** The nodes that are drawn: all of them, or an even sample. The rest go by this. */
  nodes: Uint16Array;
  isUp: Uint8Array;
  cores: Float32Array;
  /** Messages that are waiting. */
  backlog: Uint32Array;
  /** Row by row: what each node believes of each other, as an index into BELIEFS. */
  beliefs: Uint8Array;
  /** The same, for how many versions behind each belief is. */
  lags: Uint8Array;
  /** On a ring, what is drawn besides. `links` goes row by row, and only mesh has them. */
  ring?: { links?: Uint8Array; messages: Journey[]; delayMs: number };
}

export const BELIEFS = ['current', 'stale', 'unknown', 'suspect', 'dead', 'absent'] as const;
