// An experiment's outcomes, arranged for drawing.
import { groups, mean, sum } from 'd3';
import type { Value } from '../../base/parameters.ts';
import type { Cell, Outcome } from '../../run/experiment.ts';
import type { Run } from '../../run/run.ts';
import { spreadOf, type Spread } from '../../run/spread.ts';

/** Infinity is "never". */
export interface Dot {
  run: Run;
  outcome: Outcome;
  y: number;
}

export interface Point extends Spread {
  x: Value;
  /** Sorted by `y`, lowest first. */
  dots: Dot[];
}

export interface Line {
  /** The second sweep's value, if there is one. */
  key: Value | undefined;
  points: Point[];
}

export function linesOf(
  cells: Cell[],
  outcomes: (Outcome | undefined)[][],
  measure: string,
): Line[] {
  const all = cells.map(({ values: [x, key], runs }, cell) => {
    const dots = runs.flatMap((run, seed) => {
      const outcome = outcomes[cell][seed];
      return outcome ? [{ run, outcome, y: outcome[measure] ?? Infinity }] : [];
    });
    dots.sort((a, b) => (a.y < b.y ? -1 : +(a.y > b.y)));
    return { key, point: { x, dots, ...spreadOf(dots.map(({ y }) => y)) } };
  });
  return groups(all, ({ key }) => key).map(([key, members]) => ({
    key,
    points: members
      .map(({ point }) => point)
      .filter(({ dots }) => dots.length > 0)
      .sort((a, b) => (typeof a.x === 'number' ? a.x - (b.x as number) : 0)),
  }));
}

/** The slope of the least-squares line through the medians. On log-log axes it is the power of the growth. */
export function slopeOf({ points }: Line, isLogLog: boolean): number | undefined {
  const pairs = points
    .map(({ x, median }) =>
      [Number(x), median].map((value) => (isLogLog ? Math.log(value) : value)),
    )
    .filter((pair) => pair.every(Number.isFinite));
  if (pairs.length < 2) return undefined;
  const [meanX, meanY] = [mean(pairs, ([x]) => x)!, mean(pairs, ([, y]) => y)!];
  return sum(pairs, ([x, y]) => (x - meanX) * (y - meanY)) / sum(pairs, ([x]) => (x - meanX) ** 2);
}
