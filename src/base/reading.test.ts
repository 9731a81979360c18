import { expect, test } from 'vitest';
import { formatReading, formatTick } from './reading.ts';

test.each([
  [0.0114, 'cores', '11m'],
  [0.9999, 'cores', '1 core'],
  [1.35, 'cores', '1.4 cores'],
  [529.332, 'ms', '529ms'],
  [306_040, 'ms', '5m6s'],
  [604_635_870, 'ms', '6d23h57m'],
  [1515.3, 'MB', '1,515 MB'],
  [99.58, '%', '99.6%'],
  [null, '', 'none'],
])('a reading of %s %s is "%s"', (value, unit, text) => {
  expect(formatReading(value, unit)).toBe(text);
});

test.each([
  [50, '%', '50%'],
  [500, '/s', '500/s'],
  [1000, '/s', '1,000'],
  [0.5, 'cores', '500m'],
  [1, 'cores', '1'],
  [2, 'cores', '2'],
  [1000, 'm', '1,000'],
  [1500, 'MB', '1,500'],
  [200_000, '', '200k'],
  [1_500_000, '', '1.5M'],
])('a tick at %s %s fits its axis as "%s"', (value, unit, text) => {
  expect(formatTick(value, unit)).toBe(text);
});
