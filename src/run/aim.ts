import { seedStreams, Streams } from '../engine/random.ts';
import type { Aim } from './change.ts';

/** Steps of the golden ratio cover the range from 0 to 1 evenly, however few of them there are. */
const EVEN_STEP = 0.6180339887498949;

/**
 * The nodes that a change reaches, in rising order. For one seed `@10%` is the same nodes every time,
 * with its share of any that have joined since, and they are all within `@20%`.
 */
export function nodesAimedAt(
  aim: Aim | undefined,
  nodeCount: number,
  seed: string,
  nodesAtStart = nodeCount,
): number[] {
  if (aim && 'node' in aim) return [aim.node];
  const all = Array.from({ length: nodeCount }, (_, node) => node);
  if (!aim) return all;

  // A partial Fisher-Yates shuffle, so that a larger percentage includes every smaller one.
  const first = all.slice(0, nodesAtStart);
  const count = Math.max(1, Math.round((nodesAtStart * aim.percent) / 100));
  const draws = new Streams(seedStreams(`${seed}/aim`, 2));
  for (let index = 0; index < count; index++) {
    const other = Math.floor(draws.between(index, nodesAtStart));
    [first[index], first[other]] = [first[other], first[index]];
  }
  const offset = draws.next(1);
  const joined = all
    .slice(nodesAtStart)
    .filter((node) => (offset + node * EVEN_STEP) % 1 < aim.percent / 100);
  return [...first.slice(0, count).sort((a, b) => a - b), ...joined];
}
