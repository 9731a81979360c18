import { mean, range } from 'd3';
import { expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';

const playback = await playerOf('contention');
const RUNS = 60;

// AWS's simulator: [clients, strategy, calls, their deviation, time, its deviation].
test.each([
  [10, 'none', 51, 4, 380, 34],
  [10, 'exponential', 51, 4, 3477, 1278],
  [10, 'equal-jitter', 42, 3, 742, 200],
  [10, 'full-jitter', 39, 2, 457, 98],
  [10, 'decorrelated', 38, 2, 433, 85],
  [100, 'none', 2423, 31, 2027, 43],
  [100, 'exponential', 1857, 57, 63_487, 3705],
  [100, 'equal-jitter', 812, 7, 6611, 654],
  [100, 'full-jitter', 796, 7, 4888, 542],
  [100, 'decorrelated', 1002, 29, 4599, 702],
  [190, 'none', 8004, 68, 3536, 46],
  [190, 'exponential', 5168, 125, 101_430, 4518],
  [190, 'equal-jitter', 1759, 12, 9434, 645],
  [190, 'full-jitter', 1771, 12, 7470, 539],
  [190, 'decorrelated', 2434, 58, 7881, 797],
])('%i clients with %s back-off match AWS’s simulator', (clients, backoff, ...theirs) => {
  const summaries = range(RUNS).map(
    (seed) => playback({ seed: `test/${seed}`, set: { clients, backoff } }, 1e6).result().summary,
  );
  const deviationsAllowed = 4 * Math.sqrt(1 / RUNS + 1 / (clients === 190 ? 500 : 1000));
  ['calls', 'completionMs'].forEach((name, index) => {
    const [reference, deviation] = theirs.slice(2 * index);
    const ours = mean(summaries, (summary) => summary[name]);
    expect(Math.abs(ours - reference), name).toBeLessThan(deviationsAllowed * deviation);
  });
});

test('with a perfectly even network there is one winner a round', () => {
  const set = { clients: 100, backoff: 'none', 'row.delayDeviation': '0' };
  expect(playback({ set }).result().summary).toEqual({ calls: 5050, completionMs: 4000 });
});

test('its series end with the bucket in which the last client is done', () => {
  const { series, summary } = playback({ set: { backoff: 'full-jitter' } }, 100).result();
  expect(series.timeMs.at(-1) - summary.completionMs).toBeGreaterThan(0);
  expect(series.timeMs.at(-1) - summary.completionMs).toBeLessThanOrEqual(100);
  expect(playback({ until: '1s' }).result().summary.completionMs).toBeNull();
});
