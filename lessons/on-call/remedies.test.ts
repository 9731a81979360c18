import { mean, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { generateShift, withRemedy } from '../../src/on-call/shift.ts';
import { description, takePage } from '../../tests/support/shifts.ts';
import game from './game.ts';

const shifts = range(1, 121).flatMap((seed) =>
  [undefined, 'hard'].map((level) => generateShift(game, `${seed}`, description, level)),
);

/** By an incident's first trigger, unless some words of another follow its id. */
function firstOf(name) {
  const [id, words = game.incidents[id]?.triggers?.[0].story ?? ''] = name.split(', ');
  return shifts.find((shift) => shift.id === id && shift.incident.story.includes(words));
}

/** A shift is on trial in many tests, which share its past. */
const pages = new Map();
function pageOf(shift) {
  if (!pages.has(shift)) pages.set(shift, takePage(game, shift));
  return pages.get(shift);
}

describe('a wrong remedy does what it really would', { tags: ['slow'] }, () => {
  test.each([
    ['leak', 'restart-kubelets'],
    ['retries', 'add-jitter'],
    ['probes', 'delete-pods'],
    ['herd', 'pause-rollouts'],
    ['stampede', 'stop-retries'],
    ['stampede', 'coalesce'],
    ['limits', 'shed-load'],
    ['lists', 'limit-seats'],
  ])('%s outlasts %s', (id, remedy) => {
    const shift = firstOf(id);
    const run = withRemedy(shift.run, game.remedies[remedy], shift.fixedMs, description);
    expect(pageOf(shift).play(run).isOver).toBe(false);
  });

  test('restarting every kubelet at once costs more than leaving their herd alone', () => {
    const shift = firstOf('jitter');
    const { play } = pageOf(shift);
    const run = withRemedy(
      shift.run,
      game.remedies['restart-kubelets'],
      shift.fixedMs,
      description,
    );
    expect(play(run).downtimeMs).toBeGreaterThan(1.25 * play(shift.run).downtimeMs);
  });
});

describe('a remedy does what its label says', { tags: ['slow'] }, () => {
  const WATCHED_MS = 90_000;
  const [RISES, FALLS] = [1, -1];
  /** An incident in which it shows, and what it does to a metric there. */
  const EFFECTS = {
    'restart-kubelets': ['jitter', 'statusWritesPerSecond', RISES],
    'roll-kubelets': ['jitter', 'statusWritesPerSecond', RISES],
    'reboot-all': ['retries', 'unservedPercent', RISES],
    'add-nodes': ['retries', 'nodesUp', RISES],
    'pause-rollouts': ['gossip', 'linksUp', RISES],
    'limit-agent': ['gossip', 'agentCores', FALLS],
    'throttle-reloads': ['herd', 'reloadsPerHostPerSecond', FALLS],
    'clean-up': ['leak', 'leakedCgroups', FALLS],
    'delete-pods': ['gossip-probes', 'crashLoopingPods', FALLS],
    'relax-probes': ['gossip-probes', 'crashLoopingPods', FALLS],
    'raise-request': ['probes', 'readyPercent', RISES],
    'grow-api': ['jitter', 'apiCpuPercent', FALLS],
    'add-jitter': ['retries', 'offeredPerSecond', FALLS],
    'stop-retries': ['retries', 'offeredPerSecond', FALLS],
    'drop-expired': ['retries', 'queuedQueries', FALLS],
    coalesce: ['stampede', 'priceQueriesPerSecond', FALLS],
    'limit-seats': ['jitter, at once', 'timeoutsPerSecond', FALLS],
    'block-agent': ['lists, from etcd', 'serverMemoryMB', FALLS],
    'restart-shop': ['limits', 'shop.queuedRequests', FALLS],
    'shed-load': ['cascade', 'shop.readyReplicas', RISES],
    'lift-limit': ['limits', 'failedBuyersPercent', FALLS],
  };

  test.each(Object.keys(game.remedies))('%s', (id) => {
    expect(EFFECTS, 'Say here what the new remedy does.').toHaveProperty([id]);
    const [incident, metric, direction] = EFFECTS[id];
    const shift = firstOf(incident);
    const { changes } = game.remedies[id];
    const seriesWith = (some) =>
      pageOf(shift).play(
        withRemedy(shift.run, { changes: some }, shift.fixedMs, description),
        shift.fixedMs + WATCHED_MS,
      ).series;
    const since = (series) =>
      mean(series[metric].filter((_, bucket) => series.timeMs[bucket] > shift.fixedMs));

    const remedied = seriesWith(changes);
    expect(Math.sign(since(remedied) - since(seriesWith([])))).toBe(direction);
    for (const change of changes) {
      const without = seriesWith(changes.filter((other) => other !== change));
      expect(without, `${change} makes no difference`).not.toEqual(remedied);
    }
  });

  test(
    'all of them can be applied in one shift, and end the storm of retries',
    { tags: ['thorough'] },
    () => {
      const shift = firstOf('retries');
      const run = Object.values(game.remedies).reduce(
        (sofar, remedy, index) =>
          withRemedy(sofar, remedy, shift.pagedMs + 5000 * index, description),
        shift.run,
      );
      const { series, summary } = pageOf(shift).play(run);
      expect(series.nodesUp.at(-1)).toBe(series.nodesUp[0] + 8);
      expect(summary.reboots).toBeGreaterThan(series.nodesUp[0]);
      expect(series.failedOrdersPercent.at(-1)).toBe(0);
    },
  );
});
