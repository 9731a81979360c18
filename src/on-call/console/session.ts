import type { Snapshot } from '../../cluster/monitoring/snapshot.ts';

/** What a command is answered from. */
export interface Session {
  cluster: Snapshot;
  /** For a command that keeps running: the cluster as it was when the command last printed. */
  earlier?: Snapshot;
}

export interface LogLine {
  timeMs: number;
  message: string;
}

export const inTimeOrder = <Line extends LogLine>(lines: Line[]): Line[] =>
  lines.toSorted((a, b) => a.timeMs - b.timeMs);

/** A snapshot is taken before the events of its own instant. */
export const newerThan = <Line extends LogLine>(earlier: Snapshot, lines: Line[]): Line[] =>
  lines.filter(({ timeMs }) => timeMs >= earlier.timeMs);
