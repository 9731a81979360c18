// One quantity, one value: for every figure, what its stage is told agrees with its readings and its goal.
// @module-tag slow
import { sum } from 'd3';
import { describe, expect, test } from 'vitest';
import { shownReading } from '../src/figure/charts/shown-reading.ts';
import { resolveFigure } from '../src/authoring/figure.ts';
import { Condition } from '../src/cluster/assemblies/heartbeats.frame.ts';
import { lessonSlugs, loadFigures } from '../src/worker/registry.ts';
import { loadModel, Playback } from './support/bundled.ts';

const MOST_EVENTS = 400_000;
const count = (items, holds) => [...items].filter(holds).length;
const lengthOf = ({ abandoned, isRetry }) => abandoned + isRetry.length;
const gossip = {
  nodesUp: ({ nodes }) => count(nodes, ({ isUp }) => isUp),
};

/** By scenario, the metrics that its stage shows too, as it would work them out from a frame. */
const ON_STAGE = {
  heartbeats: {
    unknownNodes: ({ condition }) => count(condition, (each) => each === Condition.unknown),
    queuedRequests: ({ server }) => server.queued,
  },
  'cgroup-leak': {
    leakedCgroups: ({ leakedScopes }) => leakedScopes,
    podsSoFar: ({ podsStarted }) => podsStarted,
    scrapeLines: ({ scrape }) => scrape.lines,
    notReadyPercent: ({ condition }) => (condition === 'Ready' ? 0 : 100),
  },
  probes: {
    restartCount: ({ container }) => container.restarts,
    readyPercent: ({ container }) => 100 * container.isReady,
    requestMillicores: ({ container }) => 1000 * container.requestCores,
  },
  contention: { clientsLeft: ({ clients }) => count(clients, ({ step }) => step !== 'done') },
  'retry-storm': { queuedQueries: ({ queue }) => lengthOf(queue) },
  'reload-storm': {
    staleSeconds: ({ hosts }) => sum(hosts, ({ staleMs }) => staleMs) / hosts.length / 1000,
  },
  'cache-stampede': { openQueries: ({ queue }) => queue.length },
  cluster: {
    queuedQueries: ({ database }) => database.queued,
    queuedRequests: ({ api }) => api.queued,
  },
  ...{ mesh: gossip, memberlist: gossip, gossip },
};

const figures = await Promise.all(
  lessonSlugs.map(async (slug) =>
    Object.entries((await loadFigures(slug)).figures).map(([id, spec]) => ({
      name: `${slug}/${id}`,
      id,
      spec,
    })),
  ),
);

describe.each(figures.flat())('$name', async ({ id, spec }) => {
  const model = await loadModel(spec.scenario);
  const figure = resolveFigure(id, spec, model.description);

  test('paused between two buckets, its readings are what its stage shows, and under their peaks', async () => {
    const { everyMs } = figure;
    const run = figure.goal?.solution ?? figure.run;
    const playback = new Playback(await loadModel(spec.scenario, [run]), run, { everyMs });
    for (const share of [0.037, 0.113, 0.379, 0.611, 1]) {
      playback.seek(Math.round(share * run.untilMs), MOST_EVENTS / 5);
      const frame = playback.frame();
      for (const [metric, read] of Object.entries(ON_STAGE[spec.scenario] ?? {})) {
        const reading = { latest: NaN, recentPeak: NaN, gauge: playback.gauge(metric, 1) };
        const { value, kind } = shownReading(reading, {
          showsPeaks: true,
          state: 'paused',
          everyMs,
        });
        expect(kind, metric).toBe('now');
        expect(value, `${metric} at ${playback.timeMs}`).toBeCloseTo(read(frame) ?? value, 6);
      }
    }
    const { peaks, series } = playback.recorder;
    for (const [metric, highest] of Object.entries(peaks)) {
      expect(
        highest.filter((peak, bucket) => peak < series[metric][bucket] - 1e-3),
        metric,
      ).toEqual([]);
    }
  });

  test.runIf(spec.goal)('its goal’s words have no number that its judges do not', () => {
    for (const { text, judge } of spec.goal.conditions.filter((each) => each.judge.limit)) {
      // A time of the run says where the span begins.
      expect(
        text.replace(/\d+:\d\d|\b429\b/g, ''),
        judge.limit(model.description.metrics),
      ).not.toMatch(/\d/);
    }
  });
});
