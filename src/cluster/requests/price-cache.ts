// A look-aside cache that shares the orders database. Its reader stores an answer only if it came in time.
import { assumed } from '../../base/parameters.ts';
import { definePart } from '../../engine/part.ts';
import { createArrivals } from './arrivals.ts';
import { Client } from './client.ts';
import { network } from './network.ts';

export const priceCache = definePart(
  {
    name: 'prices',
    title: 'Cache of prices',
    parameters: {
      load: assumed('number', 'Reads a second', '100', {
        help: 'At random times, each for a random key.',
        min: '0',
        max: '300',
        live: 'cluster',
      }),
      keys: assumed('count', 'Keys', '40', {
        help: 'At the start their ages are spread evenly.',
        min: '1',
        max: '1000',
      }),
      lifetime: assumed('duration', 'Lifetime', '1m', {
        help: 'From when a value is stored until it expires.',
        min: '1s',
        max: '1d',
      }),
      timeout: assumed('duration', 'Timeout', '1s', {
        help: 'An answer that comes later is not stored.',
        min: '1ms',
        max: '30s',
      }),
      coalesce: assumed('switch', 'Coalesce misses', 'false', {
        help: 'A miss waits for a query that is already on its way.',
        live: 'cluster',
      }),
    },
    actions: {
      flush: { label: 'Flush the cache', help: 'Every key expires now.', isClusterWide: true },
    },
    metrics: {
      priceQueriesPerSecond: { label: 'Queries for prices', unit: '/s', actor: 'request' },
    },
  },
  (context) => {
    const { settings } = context;
    const { keys, lifetime, timeout: timeoutMs } = settings;
    const state = context.state(() => ({
      expiresMs: Float64Array.from({ length: keys }, (_, key) => (lifetime * (key + 1)) / keys),
      openQueries: new Uint32Array(keys),
      misses: 0,
    }));
    const choices = context.random('key');
    const queries = context.counter('priceQueriesPerSecond');
    const client = new Client(context, 'cache', context.use(network), ({ from: key, outcome }) => {
      state.openQueries[key] -= 1;
      if (outcome === 'ok') state.expiresMs[key] = context.nowMs + lifetime;
    });

    function read(): void {
      const key = Math.floor(choices.between(0, keys));
      if (state.expiresMs[key] > context.nowMs) return;
      state.misses += 1;
      if (settings.coalesce && state.openQueries[key] > 0) return;
      state.openQueries[key] += 1;
      queries.add();
      client.send(client.create({ kind: 'price', from: key, timeoutMs }));
    }

    const followLoad = createArrivals(context, 1, () => settings.load, read);
    context.onStart(followLoad);
    context.onChange({ after: followLoad });
    context.onAction('flush', () => state.expiresMs.fill(context.nowMs));

    return {
      totals: () => ({ misses: state.misses, priceQueries: queries.total }),
    };
  },
);
