import type { Run } from '../run/run.ts';

/** Besides a figure's own, for checks and challenges. They are fixed, so that nobody can pick seeds that pass. */
export const OTHER_SEEDS = ['check/0', 'check/1', 'check/2'];

/** The run on each of these seeds, under each of a challenge's loads if it has several. */
export function trialsOf(run: Run, variants: Run['params'][] = [{}], seeds: string[]): Run[] {
  return seeds.flatMap((seed) =>
    variants.map((params) => ({ ...run, seed, params: { ...run.params, ...params } })),
  );
}
