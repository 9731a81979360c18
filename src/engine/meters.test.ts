import { expect, test } from 'vitest';
import { Gauge } from './meters.ts';

test('a level’s peak is the highest value that it held in the bucket', () => {
  const clock = { nowMs: 0 };
  const level = new Gauge(clock, { value: 0, sinceMs: 0, integralBefore: 0 });
  for (const [nowMs, value] of [
    [1, 7],
    [2, 99],
    [2, 3],
    [9, 4],
  ]) {
    clock.nowMs = nowMs;
    level.set(value);
  }
  expect(level).toMatchObject({ value: 4, peak: 7 });
  level.startBucket();
  expect(level.peak).toBe(4);
});
