import { expect, test } from 'vitest';
import { playerOf } from '../../tests/support/bundled.ts';

const play = await playerOf('cache-stampede');

test('a query that fails fills no cache, and fails those who waited for it', () => {
  const summaryAt = (errorRate) =>
    play({
      set: { 'database.errorRate': errorRate, 'cache.coalesce': true },
      at: ['0:cache.flush'],
      until: '10s',
    }).result().summary;
  expect(summaryAt(0)).toMatchObject({ queries: 1, failedRequests: 0 });
  const failing = summaryAt(1);
  expect(failing.queries).toBeGreaterThan(30);
  expect(failing.failedRequests).toBeGreaterThan(900);
});
