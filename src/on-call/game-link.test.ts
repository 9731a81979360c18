import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeGameLink, encodeGameLink, gameAt, versionOf } from './game-link.ts';
import { holdsGame, holdsRun } from '../run/link.ts';

test('a game’s link survives a browser’s URL parser, and is not taken for a run', () => {
  const links = fc.record({
    seed: fc.string({ unit: 'grapheme' }),
    version: fc.integer({ min: 1, max: 99 }),
  });
  fc.assert(
    fc.property(links, (link) => {
      const { href } = new URL(encodeGameLink(link), 'https://example.com/lessons/on-call/');
      expect(decodeGameLink(href)).toEqual(link);
      expect([holdsGame(href), holdsRun(href)]).toEqual([true, false]);
    }),
  );
});

test.each(['#seed=a&run=heartbeats&model=1&v=1', '#seed=a&model=1&v=1', '#a-heading', 'seed=a'])(
  '%s is no game',
  (url) => expect(holdsGame(url)).toBe(false),
);

test('a link with no version uses the first rules, however many have come since', () => {
  const [first, second] = [{ name: 'first' }, { name: 'second' }];
  const latest = { earlier: [first, second] };
  const rulesOf = (url) => gameAt(latest, decodeGameLink(url).version);
  expect(versionOf(first)).toBe(1);
  expect(versionOf(latest)).toBe(3);
  expect(['#seed=4', '#seed=4&utm=1', '#seed=4&v=2', '#seed=4&v=3'].map(rulesOf)).toEqual([
    first,
    first,
    second,
    latest,
  ]);
  expect(() => rulesOf('#seed=4&v=4')).toThrow('version 4 of the game, from a newer Stampede');
});

test('a link keeps its level, except at the first version, which ignored that field', () => {
  const link = { seed: '4', version: 2, level: 'hard' };
  expect(decodeGameLink(encodeGameLink(link))).toEqual(link);
  expect(decodeGameLink('#seed=4&level=hard').level).toBeUndefined();
});

test.each(['', '0', '-1', '1.5', 'one'])('the version "%s" is refused', (version) => {
  expect(() => decodeGameLink(`#seed=4&v=${version}`)).toThrow('must be a whole number from 1');
});
