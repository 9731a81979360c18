import { expect, test } from 'vitest';
import { documentedWaitMs, waitsMsOf } from './waits.ts';

test('each restart has one wait, and the first start has none', () => {
  const stretches = [
    ['starting', 0],
    ['stopping', 70],
    ['starting', 72],
    ['stopping', 140],
    ['back-off', 142],
    ['starting', 232],
    ['stopping', 300],
    ['back-off', 302],
  ].map(([phase, fromMs]) => ({ phase, fromMs }));
  expect(waitsMsOf(stretches, 310)).toEqual([0, 90, 8]);
});

test('the documented wait doubles from ten seconds to five minutes', () => {
  expect([0, 1, 4, 5, 9].map(documentedWaitMs)).toEqual([10e3, 20e3, 160e3, 300e3, 300e3]);
});
