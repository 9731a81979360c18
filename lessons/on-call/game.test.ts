// Deals the game's incidents, and holds each to what its debrief will say of it.
import { mean, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { answer } from '../../src/on-call/console/answer.ts';
import {
  generateShift,
  firstSignMs,
  referenceRun,
  scoreOf,
  withRemedy,
} from '../../src/on-call/shift.ts';
import { loadModel, Playback } from '../../tests/support/bundled.ts';
import game from './game.ts';

const model = await loadModel('cluster');
const { description } = model;
const shifts = range(1, 61).map((seed) => generateShift(game, `${seed}`, description));

const firstOf = (incident) => shifts.find(({ id }) => id === incident);

/** Plays up to the page once, and then any number of futures from there. */
function takePage(shift) {
  const playback = new Playback(model, shift.run, { keyframeBudgetBytes: 48e6 });
  playback.seek(shift.pagedMs);
  return {
    cluster: playback.frame('tools').closeUp.tools,
    play(run, untilMs = run.untilMs) {
      playback.setChanges(run.changes);
      playback.seek(untilMs);
      const { series, summary } = playback.result();
      return { ...scoreOf(game, shift, series), series: structuredClone(series), summary };
    },
  };
}

/** The first shift of each incident is on trial in many tests, which share its past. */
const pages = new Map();
function pageOf(shift) {
  if (shift !== firstOf(shift.id)) return takePage(shift);
  if (!pages.has(shift)) pages.set(shift, takePage(shift));
  return pages.get(shift);
}

test('the seeds deal every incident', () => {
  expect(new Set(shifts.map(({ id }) => id))).toEqual(new Set(Object.keys(game.incidents)));
});

describe('an incident hurts, can be told from the others, and is ended by its fix', () => {
  for (const shift of shifts) {
    const tags = [shift === firstOf(shift.id) ? 'slow' : 'thorough'];
    test(`seed ${shift.run.seed}, ${shift.id}`, { tags }, () => {
      const { cluster, play } = pageOf(shift);
      const inEvidence = Object.entries(game.incidents)
        .filter(([, { evidence }]) =>
          evidence.holds(answer(evidence.command(cluster), cluster).lines, cluster),
        )
        .map(([id]) => id);
      expect(inEvidence).toEqual([shift.id]);

      const alone = play(shift.run);
      expect(alone.summary.firstPageMs).toBeGreaterThan(0);
      expect(alone.summary.firstPageMs).toBeLessThanOrEqual(shift.pagedMs);
      expect(firstSignMs(shift.incident, alone.series)).toBeLessThan(shift.pagedMs);
      expect(alone.worstPercent).toBeGreaterThan(game.alert.abovePercent);

      const fixed = play(referenceRun(game, shift, description));
      expect(fixed.worstPercent).toBeLessThan(game.alert.abovePercent);
      expect(fixed.downtimeMs).toBeLessThan(alone.downtimeMs);
    });
  }
});

describe('a wrong remedy does what it really would', { tags: ['slow'] }, () => {
  test.each([
    ['leak', 'restart-kubelets'],
    ['retries', 'add-jitter'],
    ['probes', 'delete-pods'],
    ['herd', 'pause-rollouts'],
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
    'delete-pods': ['probes', 'crashLoopingPods', FALLS],
    'relax-probes': ['probes', 'crashLoopingPods', FALLS],
    'raise-request': ['probes', 'readyPercent', RISES],
    'grow-api': ['jitter', 'apiCpuPercent', FALLS],
    'add-jitter': ['retries', 'offeredPerSecond', FALLS],
    'stop-retries': ['retries', 'offeredPerSecond', FALLS],
    'drop-expired': ['retries', 'queuedQueries', FALLS],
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
