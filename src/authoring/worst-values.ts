import { max } from 'd3';
import type { Judgement } from './lesson.ts';

/** Each of a goal's axes at its worst, from the judgements of every trial. Infinity is "never". */
export function worstValuesOf(trials: Judgement[][]): number[] {
  const values = trials.map((judgements) => judgements.flatMap(({ value }) => value ?? []));
  return values[0].map((_, axis) => max(values, (each) => each[axis])!);
}
