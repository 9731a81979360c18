// Each number that a lesson states is what its runs give.
import { countOf } from '../../base/units.ts';
import type { FigureRuns } from '../figure-runs.ts';
import type { LessonFigures, Measurement } from '../lesson.ts';
import type { Seeds } from './inputs.ts';
import { attempt, gather, insist, type Problem } from './problem.ts';

export function checkClaims(
  { claims = [], reality = [] }: LessonFigures,
  runs: FigureRuns,
  seeds: Seeds,
): Promise<Problem[]> {
  async function insistWithin(measurement: Measurement, low: number, high: number): Promise<void> {
    const values = await Promise.all(seeds.map((seed) => runs.measure(measurement, seed)));
    const shown = values.map((value) => (value === null ? 'none' : +value.toPrecision(4)));
    insist(
      values.every((value) => value !== null && value >= low && value <= high),
      `It should be from ${+low.toPrecision(6)} to ${+high.toPrecision(6)}, but ` +
        `${countOf(seeds.length, 'seed')} gave ${shown.join(', ')}. Correct the words or the run.`,
    );
  }
  return gather([
    ...claims.map((claim) =>
      attempt('figures.ts', `Claim "${claim.says}"`, () => insistWithin(claim, ...claim.between)),
    ),
    ...reality.map((row) =>
      attempt('figures.ts', `Reality check "${row.quantity}"`, () => {
        if ('between' in row) return insistWithin(row, ...row.between);
        const slack = Math.abs(row.reference) * row.tolerance;
        return insistWithin(row, row.reference - slack, row.reference + slack);
      }),
    ),
  ]);
}
