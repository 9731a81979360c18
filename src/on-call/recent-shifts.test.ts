import { range } from 'd3';
import { expect, test, vi } from 'vitest';
import { freshSeed, rememberShift } from './recent-shifts.ts';
import { idOfShift } from './shift.ts';

const game = { incidents: Object.fromEntries(range(10).map((id) => [`incident-${id}`, {}])) };

test.each([true, false])('no incident comes twice in six shifts, if stored is %s', (remembers) => {
  let stored = JSON.stringify({ version: 1, remembers, lessons: {} });
  vi.stubGlobal('localStorage', { getItem: () => stored, setItem: (_, text) => (stored = text) });
  vi.stubGlobal('addEventListener', () => {});
  const ids = range(40).map(() => {
    const id = idOfShift(game, freshSeed('drill', game));
    rememberShift('drill', id);
    return id;
  });
  for (const first of range(35)) expect(new Set(ids.slice(first, first + 6)).size).toBe(6);
  expect(stored.includes(ids.at(-1))).toBe(remembers);
});
