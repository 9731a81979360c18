// The model against a separate, simpler one of the same rules, and against the incident.
// lessons/jitter/model.md lists the reference figures.
// @module-tag slow
import { deviation, max, mean, sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { peak, trough } from '../../../authoring/measures.ts';

const playback = await playerOf('heartbeats');
const play = (spec, everyMs) => playback(spec, everyMs).result();

const DAY_S = 86_400;
const PERIOD_S = 306;
const SEEDS = ['a', 'b', 'c'];
/** The reference has no server, and so no latency. */
const RULE_ALONE = { leases: false, 'api.statusWriteCost': '0' };

function expectWithin15Percent(actual, reference) {
  expect(actual).toBeGreaterThanOrEqual(reference * 0.85);
  expect(actual).toBeLessThanOrEqual(reference * 1.15);
}

/** Writes a second in the busiest 10 s of the period that ends at `endS`, from 1 s buckets. */
function busiest({ series }, endS) {
  const rates = series.statusWritesPerSecond.slice(endS - PERIOD_S - 10, endS);
  return max(rates, (_, first) => sum(rates.slice(first, first + 10)) / 10);
}

function intervalsOf(seed, set, until) {
  const { log } = play({ seed, set: { ...RULE_ALONE, nodes: 1, ...set }, until });
  const timesS = log.filter(({ kind }) => kind === 'report').map(({ timeMs }) => timeMs / 1000);
  return timesS.slice(1).map((timeS, index) => timeS - timesS[index]);
}

test('the fixed rule reports every 306.0 s, give or take 0.63 s', () => {
  const intervals = intervalsOf('a', {}, '10d');
  expect(mean(intervals)).toBeCloseTo(306, 1);
  expect(deviation(intervals)).toBeCloseTo(0.63, 1);
});

test('the jittered rule moves the first interval to between 151 and 460 s, and no later one', () => {
  const runs = Array.from({ length: 1500 }, (_, seed) =>
    intervalsOf(`${seed}`, { statusRule: 'jittered' }, '15m'),
  );
  const firsts = runs.map(([first]) => first);
  expect(Math.min(...firsts)).toBeGreaterThan(150);
  expect(Math.max(...firsts)).toBeLessThan(463);
  expect(Math.abs(mean(firsts) - 305)).toBeLessThan(7);
  expect(Math.abs(deviation(firsts) - 87)).toBeLessThan(4);
  expect(runs.every(([, second]) => Math.abs(second - 306) < 3)).toBe(true);
});

describe.each([
  { joinWindow: '0', firstWave: 500, days: { 1: 185, 2: 133, 7: 73 } },
  { joinWindow: '60s', firstWave: 91, days: { 1: 85, 2: 86, 7: 63 } },
])('5,000 nodes that join within $joinWindow', ({ joinWindow, firstWave, days }) => {
  test('keep their herd for a week under the fixed rule', { tags: ['thorough'] }, () => {
    const result = play({ set: { ...RULE_ALONE, joinWindow }, until: '7d' }, 1000);
    expectWithin15Percent(busiest(result, 450), firstWave);
    for (const [day, rate] of Object.entries(days))
      expectWithin15Percent(busiest(result, day * DAY_S), rate);
  });

  test.each(SEEDS)('peak at about 20 a second under the jittered rule (seed %s)', (seed) => {
    const result = play(
      { seed, set: { ...RULE_ALONE, joinWindow, statusRule: 'jittered' }, until: '2h' },
      1000,
    );
    const waves = Array.from({ length: 20 }, (_, wave) => busiest(result, 450 + wave * PERIOD_S));
    expectWithin15Percent(waves[0], 20);
    expectWithin15Percent(max(waves), 20);
  });
});

test.each(SEEDS)('the defaults swing between 14% and 64% CPU (seed %s)', (seed) => {
  const result = play({ seed });
  expect(trough(result, 'apiCpuPercent', { from: '2m' })).toBeCloseTo(14, 0);
  expect(Math.abs(peak(result, 'apiCpuPercent', { from: '2m' }) - 64)).toBeLessThan(3);
  expect(result.summary).toMatchObject({ rejections: 0, timeouts: 0, peakUnknownNodes: 0 });
});
