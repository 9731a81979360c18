// @module-tag slow
import { median, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { mean, peak } from '../../../authoring/measures.ts';

const playback = await playerOf('retry-storm');

const play = (spec) => playback(spec).result();
const afterOutage = (set, until, seeds) =>
  range(seeds).map((seed) => play({ seed: `test/${seed}`, set, until, at: ['10s:outage=10s'] }));

describe('after a ten-second outage', () => {
  test.each([
    [{}, 560],
    [{ backoff: 'full-jitter' }, 560],
    [{ load: 160 }, 320],
    [{ retryBudget: 0.1 }, 308],
  ])('%o never recovers, with %i a second offered', { tags: ['thorough'] }, (set, offered) => {
    for (const run of afterOutage(set, '1180s', 5)) {
      expect(run.summary.recoveryMs).toBeNull();
      expect(peak(run, 'goodputPerSecond', { from: '30s' })).toBe(0);
      expect(mean(run, 'offeredPerSecond', { from: '30s' }) / offered).toBeCloseTo(1, 1.7);
      expect(mean(run, 'servedPerSecond', { from: '30s' })).toBeCloseTo(300, 1);
    }
  });

  test.each([
    [{ load: 140 }, 118, '5m'],
    [{ load: 100 }, 16, '1m'],
    [{ retries: 0 }, 125, '4m'],
    [{ retryBudget: 0.05 }, 440, '12m'],
  ])('%o recovers within a fifth of the fluid estimate, %i s', (set, seconds, until) => {
    const timesMs = afterOutage(set, until, 20).map((run) => run.summary.recoveryMs ?? Infinity);
    expect(Math.abs(median(timesMs) / 1000 / seconds - 1)).toBeLessThan(0.2);
  });

  test('a server that drops expired work recovers in seconds', () => {
    const timesMs = afterOutage({ dropExpired: true }, '1m', 20).map(
      (run) => run.summary.recoveryMs,
    );
    expect(timesMs).not.toContain(null);
    expect(median(timesMs)).toBeGreaterThan(2000);
    expect(median(timesMs)).toBeLessThan(5000);
  });
});

test('with no outage, nothing times out', () => {
  const run = play({});
  expect(run.summary).toEqual({ failedCalls: 0, recoveryMs: null });
  expect(mean(run, 'goodputPerSecond') / 280).toBeCloseTo(1, 1.7);
});

test('a policy does not reshuffle the arrivals', () => {
  const firstTries = (set) =>
    play({ set: { retries: 0, ...set }, at: ['5s:outage'], until: '30s' });
  expect(firstTries({ dropExpired: true, errorRate: 0.2 }).series.offeredPerSecond).toEqual(
    firstTries({}).series.offeredPerSecond,
  );
});

test('each retry divides the errors that users see', () => {
  for (const retries of [0, 1, 2]) {
    const run = play({ set: { load: 100, errorRate: 0.4, retries } });
    expect(mean(run, 'failedCallsPerSecond') / (100 * 0.4 ** (retries + 1))).toBeCloseTo(1, 1);
  }
});

test('a second outage during the first ends with the later of the two', () => {
  const restored = (at) => play({ at, until: '1m' }).log.filter(({ kind }) => kind === 'restored');
  expect(restored(['5s:outage=20s', '10s:outage=1s'])).toMatchObject([{ timeMs: 25_000 }]);
  expect(restored(['5s:outage=20s', '10s:outage=30s'])).toMatchObject([{ timeMs: 40_000 }]);
});
