import { expect, test } from 'vitest';
import { formatAge } from './age.ts';

test('ages are printed as kubectl prints them', () => {
  const seconds = [0.9, 119, 120, 172, 599, 725, 112 * 60, 3.5 * 3600, 9 * 3600, 50 * 3600];
  expect(seconds.map((age) => formatAge(age * 1000)).join(' ')).toBe(
    '0s 119s 2m 2m52s 9m59s 12m 112m 3h30m 9h 2d2h',
  );
});
