import { expect, test } from 'vitest';
import { apiTimeAt, clockAt, goDuration, klogTimeAt, syslogTimeAt } from './clock.ts';

test('the run begins at 07:40:00', () => {
  expect([0, 370_999, -1].map(clockAt)).toEqual(['07:40:00', '07:46:10', '07:39:59']);
});

test('each tool writes a time in its own way', () => {
  expect(apiTimeAt(370_123.5)).toBe('2019-11-12T07:46:10Z');
  expect(syslogTimeAt(370_123.5)).toBe('Nov 12 07:46:10');
  expect(klogTimeAt(370_123.5)).toBe('1112 07:46:10.123500');
});

test('durations are written as Go writes them', () => {
  const written = [312.9714, 1500, 180_000, 3_661_000].map(goDuration);
  expect(written).toEqual(['312.971ms', '1.5s', '3m0s', '1h1m1s']);
});
