import {
  countsAtMost,
  defineFigures,
  exceeds,
  mean,
  peak,
  summary,
  valuesOf,
  type FigureSpec,
  t,
} from 'stampede/model';

const scenario = 'cache-stampede';
const oneKey = { scenario, at: ['1s:cache.flush'], every: '50ms' };
const manyKeys = { scenario, set: { 'cache.keys': 40, 'cache.load': 400, 'cache.coalesce': true } };
const queue = (max: number): FigureSpec['charts'][number] => ({ metric: 'openQueries', max });

const queries = summary('queries');
const meanWaitMs = summary('meanWaitMs');
const source = t('queueing arithmetic');

export default defineFigures({
  figures: {
    incident: {
      scenario,
      title: 'One key expires',
      caption:
        'The green is what is left of the key’s minute. Each red dot is a request that waits, and each mark in the line is a query. The database answers one at a time.',
      until: '69s',
      every: '100ms',
      opensAt: '58s',
      stillAt: '61s',
      speed: 0.75,
      pace: { slowFor: ['expired'], loop: true },
      actions: ['cache.flush'],
      charts: [queue(40)],
      moreCharts: [{ metric: 'queriesPerSecond', max: 200 }],
    },

    slower: {
      ...oneKey,
      title: 'A slower query',
      caption: 'We flush the key at 0:01, and each change plays that again.',
      stillAt: '3s',
      until: '45s',
      speed: 2,
      pace: { slowFor: ['action', 'expired'], hurry: true },
      replays: true,
      controls: [{ name: 'database.capacity', min: '1', max: '20' }],
      charts: [queue(120)],
      goal: {
        title: 'Keep the database busy for half a minute, with one key.',
        conditions: [
          {
            text: 'Queries are still queued at 0:31',
            judge: exceeds('openQueries', 0, { from: '31s' }),
          },
        ],
        hints: ['A slower query lets more duplicates in, and each of those is slower too.'],
        solution: { set: { 'database.capacity': 1.2 } },
      },
    },

    coalescing: {
      ...oneKey,
      title: 'One query for everyone',
      caption: 'The same requests at the same moments, in slow motion. We flush the key at 0:01.',
      stillAt: '1.2s',
      until: '10s',
      speed: 0.6,
      pace: { slowFor: ['action', 'expired'], hurry: true },
      twin: 'cache.coalesce=true',
      verdict: { measure: 'openQueries', take: 'peak', says: 'in the database at once, at most' },
      labels: ['Each asks', 'Coalesced'],
      charts: [queue(40)],
      moreCharts: [{ metric: 'waitingRequests', max: 40 }],
    },

    together: {
      ...manyKeys,
      title: 'Forty keys, stored together',
      caption:
        'Misses are coalesced. Each key gets ten requests a second, and to save you the wait lives for 15 s. A red dot is four waiting requests.',
      set: { ...manyKeys.set, 'cache.lifetime': '15s' },
      until: '28s',
      opensAt: '12s',
      every: '250ms',
      speed: 1.5,
      pace: { hurry: true },
      charts: [{ metric: 'waitingRequests', max: 1200 }],
      moreCharts: [queue(40)],
      prediction: {
        question: 'A query takes a quarter of a second. How long does the unluckiest request wait?',
        options: [
          {
            text: 'A quarter of a second',
            reason: 'Coalescing merges the queries for one key. These are for forty.',
          },
          {
            text: 'About ten seconds',
            correct: true,
            reason: 'Forty different queries stand in one queue.',
          },
          {
            text: 'Minutes',
            reason:
              'It would be without coalescing, as duplicates would bury the other keys’ first queries.',
          },
        ],
      },
    },

    jitter: {
      ...manyKeys,
      title: 'Lifetimes that differ',
      caption:
        'Each bar is the time that a key has left. Tap one to expire it. Both sides coalesce their misses.',
      twin: 'cache.jitter=0.5',
      verdict: { measure: 'waitingRequests', take: 'peak', says: 'waiting, at most' },
      labels: ['Equal lifetimes', 'Jittered lifetimes'],
      speed: 4,
      pace: { hurry: true },
      opensAt: '50s',
      stillAt: '64s',
      actions: ['cache.flush'],
      charts: [{ metric: 'waitingRequests', max: 1200 }],
    },

    challenge: {
      ...manyKeys,
      title: 'Nobody waits',
      caption: 'Five minutes of the same forty keys. Left alone they cost 160 queries.',
      until: '5m',
      speed: 30,
      pace: { hurry: true },
      waits: true,
      controls: [{ name: 'cache.refreshAhead', max: '50s' }, 'cache.jitter'],
      charts: [
        { metric: 'waitingRequests', max: 1200 },
        { metric: 'queriesSoFar', max: 300, thresholds: [{ value: 260, label: 'budget' }] },
      ],
      goal: {
        title: 'Let no request wait, within a budget of queries.',
        challenge: true,
        conditions: [
          { text: 'No request waits', judge: countsAtMost('misses', 0, 'waiting request') },
          { text: 'At most {limit} queries', judge: countsAtMost('queries', 260, 'query') },
        ],
        hints: [
          'A refresh has to get through the queue before the old value expires.',
          'Refreshing earlier, or jittering more, shortens every cycle, and so costs more queries.',
        ],
        solution: { set: { 'cache.refreshAhead': '12s' } },
      },
    },
  },

  claims: [
    {
      says: 'four times as long',
      figure: 'slower',
      twin: 'database.capacity=2',
      medianOf: 21,
      measure: (run, twin) =>
        mean(twin, 'servedPerSecond') / 2 / (mean(run, 'servedPerSecond') / 4),
      between: [3.3, 4.6],
    },
    {
      says: 'About ten seconds',
      figure: 'together',
      measure: (run) => valuesOf(run, 'waitingRequests').filter(Boolean).length / 4,
      between: [9.5, 10.75],
    },
    {
      says: 'its second wave is mild',
      figure: 'jitter',
      measure: (run) => peak(run, 'waitingRequests', { from: '90s' }),
      between: [0, 50],
    },
    {
      says: 'brings that stall back on both sides',
      figure: 'jitter',
      with: { at: ['100s:cache.flush'] },
      measure: (run, twin) =>
        Math.min(...[run, twin].map((each) => peak(each, 'waitingRequests', { from: '100s' }))),
      between: [800, 1250],
    },
    {
      says: 'Left alone they cost 160 queries',
      figure: 'challenge',
      measure: queries,
      between: [160, 160],
    },
    {
      says: '26 queries on average',
      figure: 'coalescing',
      medianOf: 21,
      measure: queries,
      between: [22, 30],
    },
    {
      says: 'six and a half seconds on average',
      figure: 'coalescing',
      medianOf: 21,
      measure: (run) => (10 * mean(run, 'servedPerSecond')) / 4,
      between: [5.5, 7.5],
    },
    {
      says: 'a single query',
      figure: 'coalescing',
      with: { set: { 'cache.coalesce': true } },
      measure: queries,
      between: [1, 1],
    },
    {
      says: 'about a thousand requests',
      figure: 'together',
      measure: (run) => peak(run, 'waitingRequests'),
      between: [850, 1200],
    },
    {
      says: 'under a tenth of the other',
      figure: 'jitter',
      measure: (run, twin) => peak(twin, 'waitingRequests') / peak(run, 'waitingRequests'),
      between: [0, 0.1],
    },
    {
      says: 'Minutes',
      figure: 'together',
      with: { until: '30m', set: { 'cache.coalesce': false, 'cache.lifetime': '1m' } },
      measure: meanWaitMs,
      between: [60_000, Infinity],
    },
  ],

  reality: [
    {
      quantity: 'Queries for one expiry: 1 + 100 × 0.25',
      unit: '',
      reference: 26,
      tolerance: 0.15,
      source,
      basis: 'cross-checked',
      figure: 'coalescing',
      medianOf: 21,
      measure: queries,
    },
    {
      quantity: 'The same at one query a second: 1 + 100 × 1',
      unit: '',
      reference: 101,
      tolerance: 0.1,
      source,
      basis: 'cross-checked',
      figure: 'coalescing',
      with: { set: { 'database.capacity': 1 } },
      medianOf: 21,
      measure: queries,
    },
    {
      quantity: 'Mean wait for forty coalesced keys: a third of 10 s',
      unit: 'ms',
      reference: 3333,
      tolerance: 0.1,
      source,
      basis: 'cross-checked',
      figure: 'together',
      measure: meanWaitMs,
    },
    {
      quantity: 'Mean wait with no cache, at three quarters of capacity',
      unit: 'ms',
      reference: 625,
      tolerance: 0.1,
      source: 'the M/D/1 queue',
      basis: 'cross-checked',
      figure: 'coalescing',
      with: { until: '30m', set: { 'cache.load': 3, 'cache.keys': 400, 'cache.lifetime': '1ms' } },
      medianOf: 5,
      measure: meanWaitMs,
    },
  ],
});
