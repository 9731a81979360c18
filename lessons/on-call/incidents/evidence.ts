// For picking a command, and reading what it prints.
import type { NodeFacts, Snapshot } from 'stampede/model';

export function worst({ nodes }: Snapshot, badness: (node: NodeFacts) => number): string {
  const running = nodes.filter(({ hasKubelet }) => hasKubelet);
  return `node-${running.reduce((a, b) => (badness(b) > badness(a) ? b : a)).index}`;
}

export const count = (lines: string[], pattern: RegExp): number =>
  lines.filter((line) => pattern.test(line)).length;

/** The times of day that the lines hold, in seconds. */
export const secondsIn = (lines: string[]): number[] =>
  lines.flatMap((line) => {
    const [, hours, minutes, seconds] = /(\d\d):(\d\d):(\d\d)/.exec(line) ?? [];
    return hours ? 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds) : [];
  });

/** The largest number that the pattern's group finds in any line. */
export const most = (lines: string[], pattern: RegExp): number =>
  Math.max(0, ...lines.map((line) => Number(pattern.exec(line)?.[1] ?? 0)));
