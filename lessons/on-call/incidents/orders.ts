// Two failures that look alike: orders fail, and their database's queue only grows.
import type { Incident, Trigger } from 'stampede/model';
import { cacheUpgrade, later, promotion, switchFirmware } from '../changes.ts';
import { most } from './evidence.ts';

const networkCut: Trigger = {
  plan: (draw, onset) => ({ at: [`${onset}:network.outage=${draw(12, 20)}s`] }),
  story: 'New firmware cut the network to the orders database for a few seconds.',
  change: switchFirmware,
};

export const cacheFlush: Trigger = {
  plan: (_, onset) => ({ at: [`${onset}:prices.flush`] }),
  story: 'An upgrade emptied the cache of prices.',
  change: cacheUpgrade,
};

export const NO_BUDGET = { 'callers.retryBudget': 0 };
export const NO_COALESCING = {
  'prices.coalesce': false,
  'prices.lifetime': '1m',
  'prices.keys': 100,
};

export const retries: Incident = {
  cause: 'A retry storm',
  lesson: 'retry-storms',
  plan: (draw) => ({ set: { ...NO_BUDGET, 'callers.retries': draw(3, 6) } }),
  triggers: [
    networkCut,
    {
      plan: (_, onset) => ({
        at: [`${onset}:callers.load=70`, `${later(onset, 10)}:callers.load=20`],
      }),
      story: 'A promotion brought a rush of orders, for ten seconds.',
      change: promotion,
    },
  ],
  decoys: [cacheUpgrade],
  story:
    'Every order that times out is tried several more times, so the queue has grown ever since, and the database answers only callers that have given up.',
  sign: {
    metric: 'offeredPerSecond',
    shows: (rate) => rate > 35,
    buckets: 3,
    says: 'The database began getting several times its usual queries from orders, and went on getting them.',
  },
  evidence: {
    command: () => 'kubectl logs deploy/orders | tail -8',
    holds: (lines) => most(lines, /retried count=(\d+)/) > 300,
    marks: /retried/,
    says: 'There are about 200 orders in ten seconds, and several times as many retries.',
  },
  fix: ['drop-expired'],
};

export const stampede: Incident = {
  cause: 'A cache stampede',
  lesson: 'cache-stampede',
  plan: (draw) => ({ set: { ...NO_COALESCING, 'prices.load': draw(120, 160) } }),
  triggers: [cacheFlush, networkCut],
  decoys: [switchFirmware, promotion],
  story:
    'Every read that missed the cache sent a query of its own. The answers then came too late to be stored, so the cache has been empty ever since, and orders wait behind its queries.',
  sign: {
    metric: 'priceQueriesPerSecond',
    shows: (rate) => rate > 20,
    buckets: 3,
    says: 'The database began getting a query for every read that missed the cache, and the misses did not stop.',
  },
  evidence: {
    command: () => 'kubectl logs orders-db-0 | tail -8',
    holds: (lines) => most(lines, /price_queries=(\d+)/) > 800,
    marks: /price_queries=\d+/,
    says: 'There are only 100 prices, and over a thousand queries for them in ten seconds.',
  },
  fix: ['drop-expired', 'coalesce'],
};
