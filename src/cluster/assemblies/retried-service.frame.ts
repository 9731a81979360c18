// What the stage is told. It imports only types, so the page loads no model.
import type { Call } from '../requests/callers.ts';

/** Requests in order, the abandoned ones first. */
export interface Pile {
  abandoned: number;
  /** For each that is still wanted, 1 if it is a retry. */
  isRetry: Uint8Array;
}

export interface RetryFrame {
  load: number;
  capacity: number;
  timeoutMs: number;
  /** Every `callsPerMark`th call of those in hand. */
  calls: Call[];
  callsPerMark: number;
  waiting: number;
  asleep: number;
  /** Absent without a budget. */
  bucket?: { tokens: number; size: number };
  /** Present during an outage. */
  held?: Pile;
  queue: Pile;
  serving?: { progress: number; isWanted: boolean };
}
