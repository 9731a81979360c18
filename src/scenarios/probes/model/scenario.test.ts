import { median, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { mean, peak, timesOf } from '../../../authoring/measures.ts';

const playback = await playerOf('probes');
const play = (spec) => playback(spec).result();
const onSeeds = (count, spec) =>
  range(count).map((seed) => play({ ...spec, seed: `test/${seed}` }));
const seconds = (run, kind) => timesOf(run, kind).map((timeMs) => timeMs / 1000);
const idle = { neighbourLoad: 0 };
const neverStarts = { ...idle, startupWork: '1d' };

describe('Calico on a full node', () => {
  test('crash-loops as in the report, over the median of 20 seeds', () => {
    const runs = onSeeds(20, {});
    const startsBy = (minute) =>
      median(runs, (run) => seconds(run, 'started').filter((at) => at <= 60 * minute).length);
    expect(startsBy(12)).toBe(1);
    expect(Math.abs(startsBy(40) - 10)).toBeLessThanOrEqual(2);
    expect(Math.abs(startsBy(112) - 25)).toBeLessThanOrEqual(4);

    const targets = { livenessTimeouts: 50, livenessRefusals: 30, liveness503s: 20 };
    const failures = (run) =>
      Object.keys(targets).reduce((sum, name) => sum + run.summary[name], 0);
    for (const [name, percent] of Object.entries(targets)) {
      const share = median(runs, (run) => (100 * run.summary[name]) / failures(run));
      expect(Math.abs(share - percent), name).toBeLessThan(10);
    }
    expect(runs.map((run) => peak(run, 'throttledPercent'))).toEqual(runs.map(() => 0));
  });

  test.each([{ cpuRequest: '250m' }, { cpuRequest: '100m' }, { cpuRequest: '90m' }, idle])(
    'is healthy on every seed with %o',
    (set) => {
      for (const run of onSeeds(20, { set })) {
        expect([run.summary.restarts, mean(run, 'readyPercent', { from: '1m' })]).toEqual([0, 100]);
      }
    },
  );

  test('recovers when its request is raised mid-run', () => {
    const run = play({ at: ['40m:cpuRequest=250m'] });
    expect(seconds(run, 'killed').at(-1)).toBeLessThan(41 * 60);
    expect(mean(run, 'readyPercent', { from: '50m' })).toBe(100);
  });
});

describe('with a probe that always fails', () => {
  const runs = onSeeds(40, { set: neverStarts, until: '28m' });
  // kubernetes#99697. From the eighth, it gives only the minute.
  const TRACE = [67, 137, 206, 276, 346, 511, 576];
  const TRACE_MINUTES = [15, 17, 23, 24];
  const waitsOf = (run) =>
    seconds(run, 'started')
      .slice(1)
      .map((at, index) => Math.round(at - seconds(run, 'killed')[index]) - 2);

  test('the first six restarts follow the real trace on every seed', () => {
    for (const run of runs) {
      const restarts = seconds(run, 'started').slice(1, 7);
      restarts.forEach((at, index) => expect(Math.abs(at - TRACE[index])).toBeLessThan(20));
      expect(waitsOf(run).slice(0, 5)).toEqual([0, 0, 0, 0, 0]);
    }
  });

  test('the seventh is a close call, and where it falls as in the trace, all eleven do', () => {
    const following = runs.filter((run) => waitsOf(run)[6] === 0);
    expect(following.length).toBeGreaterThan(8);
    for (const run of following) {
      const restarts = seconds(run, 'started').slice(1);
      expect(Math.abs(restarts[6] - TRACE[6])).toBeLessThan(10);
      TRACE_MINUTES.forEach((minute, index) =>
        expect(Math.abs(restarts[7 + index] / 60 - (minute + 0.5))).toBeLessThan(1),
      );
    }
    for (const run of runs.filter((each) => !following.includes(each))) {
      expect(waitsOf(run)[6]).toBeGreaterThanOrEqual(160);
      expect(waitsOf(run)[6]).toBeLessThanOrEqual(175);
    }
  });

  test('a kubelet restart ends a wait, and forgets the delay', () => {
    const run = play({ set: neverStarts, at: ['14m:restart-kubelets'], until: '19m' });
    const waits = waitsOf(run).slice(seconds(run, 'started').indexOf(14 * 60));
    expect(seconds(run, 'started')).toContain(14 * 60);
    expect(waits.slice(0, 3)).toEqual([0, 0, 0]);
  });

  test('nothing is probed or restarted while the kubelet is stopped', () => {
    const run = play({ set: neverStarts, at: ['30s:stop-kubelets'], until: '10m' });
    expect(run.summary.restarts).toBe(0);
  });
});

test('the delay is forgotten ten minutes after the last restart', () => {
  const hangs = (minutes) => minutes.map((minute) => `${minute}m:hang`);
  const set = { ...idle, 'restarts.firstBackOff': '5m', livenessFailureThreshold: 1 };
  const backOffs = (minutes) =>
    seconds(play({ set, at: hangs(minutes), until: '30m' }), 'back-off');
  expect(backOffs([1, 2, 3])).toHaveLength(1);
  expect(backOffs([1, 2, 13, 14])).toHaveLength(1);
  expect(backOffs([1, 13, 25])).toHaveLength(0);
});

describe('a probe', () => {
  const probesOf = (spec, kind) =>
    playback(spec)
      .frame()
      .history.filter((probe) => probe.kind === kind);

  test('keeps its phase across restarts, and waits out the delay after each', () => {
    const spec = { set: { ...neverStarts, livenessInitialDelay: '25s' }, until: '5m' };
    const sentMs = probesOf(spec, 'liveness').map((probe) => probe.sentMs);
    expect(new Set(sentMs.map((at) => at % 10_000)).size).toBe(1);
    for (const startMs of timesOf(play(spec), 'started').slice(0, 3)) {
      const ageMs = sentMs.find((at) => at > startMs) - startMs;
      expect(ageMs >= 25_000 && ageMs < 35_000).toBe(true);
    }
  });

  test('kills only on failures in a row', () => {
    const outcomes = probesOf({ until: '30m' }, 'liveness').map(({ outcome }) => outcome);
    const failureRuns = outcomes.map((outcome) => (outcome === 'passed' ? ' ' : 'x')).join('');
    const fullRuns = failureRuns.split(' ').map(({ length }) => Math.floor(length / 6));
    expect(failureRuns).toMatch(/ x{1,5} /);
    expect(timesOf(play({ until: '30m' }), 'killed')).toHaveLength(
      fullRuns.reduce((a, b) => a + b),
    );
  });

  test('that outlasts its period is followed at once by the next', () => {
    const set = { ...idle, livenessTimeout: '25s' };
    const timedOut = probesOf({ set, at: ['1m:hang'], until: '3m' }, 'liveness').slice(-3);
    expect(timedOut.map(({ sentMs }) => sentMs - timedOut[0].sentMs)).toEqual([0, 25_000, 50_000]);
  });

  test('for readiness restarts nothing', () => {
    const run = play({ set: { ...idle, liveness: false }, at: ['1m:hang'], until: '10m' });
    expect([run.summary.restarts, peak(run, 'readyPercent', { from: '100s' })]).toEqual([0, 0]);
  });

  test('for start-up holds the others back, and stops once it has passed', () => {
    const set = { ...idle, startupWork: '2m', startup: true, startupFailureThreshold: 20 };
    const spec = { set, until: '5m' };
    const startup = probesOf(spec, 'startup');
    expect(startup.findIndex(({ outcome }) => outcome === 'passed')).toBe(startup.length - 1);
    for (const kind of ['liveness', 'readiness']) {
      expect(probesOf(spec, kind)[0].sentMs).toBeGreaterThan(startup.at(-1).sentMs);
    }
    const impatient = play({ ...spec, set: { ...set, startupFailureThreshold: 3 } });
    expect(seconds(impatient, 'killed')[0]).toBeLessThan(30);
    expect(impatient.summary.startupMs).toBeNull();
  });
});

test('a limit slows the start on an idle node, and a request does not', () => {
  const startupMs = (set) =>
    play({ set: { ...idle, startupWork: '1s', ...set }, until: '1m' }).summary.startupMs;
  expect(startupMs({ cpuRequest: '1m' })).toBe(1000);
  expect(Math.abs(startupMs({ cpuLimit: '100m' }) - 10_000)).toBeLessThan(200);
});
