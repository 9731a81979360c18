import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseValue } from './parameters.ts';
import {
  formatBytes,
  formatClock,
  formatCores,
  formatDuration,
  parseBytes,
  parseCores,
  parseDurationMs,
} from './units.ts';

test.each([
  ['317ms', 317],
  ['1m30s', 90_000],
  ['1m 30s', 90_000],
  ['7d', 604_800_000],
  ['0', 0],
  ['1.5h', 5_400_000],
  ['.5s', 500],
  ['250us', 0.25],
])('the duration %s is %d ms', (text, ms) => expect(parseDurationMs(text)).toBe(ms));

test.each(['', '90', '-5s', '5x', '1,5s', 's', '1m30', '1e3s', `${'1'.repeat(100)}s`])(
  '"%s" is no duration',
  (text) => expect(parseDurationMs(text)).toBeNaN(),
);

test('durations and amounts of CPU read back as they were written', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e13 }), fc.nat(1e6), (us, millis) => {
      expect(parseDurationMs(formatDuration(us / 1000))).toBe(us / 1000);
      expect(parseCores(formatCores(millis / 1000))).toBe(millis / 1000);
    }),
  );
});

test('sizes are written as Kubernetes writes them, and read back', () => {
  const texts = ['512Mi', '64G', '5.2k', '0', '1e3', '512MB', '512m', 'Gi', ''];
  expect(texts.map(parseBytes)).toEqual([536_870_912, 64e9, 5200, 0, 1000, NaN, NaN, NaN, NaN]);
  expect([536_870_912, 1e6, 5200, 0].map(formatBytes)).toEqual(['512Mi', '1M', '5200', '0']);
  fc.assert(
    fc.property(fc.nat(4096), fc.constantFrom(1, 1000, 1024, 2 ** 20, 1e9), (count, unit) => {
      expect(parseBytes(formatBytes(count * unit))).toBe(count * unit);
    }),
  );
});

test('CPU is written as Kubernetes writes it', () => {
  expect(['100m', '0.5', '.5', '2', '0.0001', '1.5m', 'm', ''].map(parseCores)).toEqual([
    0.1,
    0.5,
    0.5,
    2,
    NaN,
    NaN,
    NaN,
    NaN,
  ]);
});

test('the clock grows hours and days as it needs them', () => {
  expect([0, 245_999, 3_845_000, 176_645_000].map((timeMs) => formatClock(timeMs))).toEqual([
    '0:00',
    '4:05',
    '1:04:05',
    '2d 1:04:05',
  ]);
});

test.each([
  [{ kind: 'count', min: '1', max: '9' }, '2.5', 'a whole number from 1 to 9, not "2.5"'],
  [{ kind: 'count', min: '0', max: '9' }, '', 'a whole number from 0 to 9, not ""'],
  [{ kind: 'count', min: '1', max: '99' }, '0x10', 'a whole number'],
  [{ kind: 'duration', min: '1s', max: '1m' }, '2m', 'from 1s to 1m, not "2m"'],
  [{ kind: 'switch' }, 'yes', 'true or false, not "yes"'],
  [{ kind: 'choice', options: ['a', 'b'] }, '\u001b[31m', 'one of a, b, not "\\u001b[31m"'],
])('a bad value is refused with what is allowed: %j %j', (domain, text, message) => {
  expect(() => parseValue('it', domain, text)).toThrow(message);
});
