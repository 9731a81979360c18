import { DAY_MS } from '../../../base/units.ts';
import { describe, expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { mean, peak, timesOf, valuesOf } from '../../../authoring/measures.ts';

const playback = await playerOf('cgroup-leak');
const play = (spec, everyMs) => playback(spec, everyMs).result();
const leaked = (set, at = []) => play({ set, at, until: '1h' }).summary.leakedAtEnd;
const last = (run, metric) => valuesOf(run, metric).at(-1);

describe('the leak', () => {
  test('is one scope for each secret mount, and none for a ConfigMap', () => {
    expect(leaked({ podsPerMinute: 1 })).toBe(60);
    expect(leaked({ podsPerMinute: 2, secretsPerPod: 3, configMapsPerPod: 5 })).toBe(360);
    expect(leaked({ secretsPerPod: 0, configMapsPerPod: 5 })).toBe(0);
  });

  test('stops growing with a patched systemd or a 1.20 kubelet, and does not shrink', () => {
    expect(leaked({}, ['20m:patch-systemd'])).toBe(60);
    expect(leaked({}, ['20m:volumes.mountsWithoutScope=true'])).toBe(60);
    expect(leaked({ 'systemd.build': 'patched' })).toBe(0);
  });

  test('survives a kubelet restart, and not a reboot', () => {
    expect(leaked({}, ['30m:restart-kubelets'])).toBe(180);
    expect(leaked({}, ['30m:reboot'])).toBe(87);
  });

  test('is swept but for the scopes of living pods', () => {
    const set = { cleanupInterval: '30m', 'cron.podWait': '2m', podsPerMinute: 1 };
    expect(play({ set, until: '30m1s' }).summary.leakedAtEnd).toBe(2);
  });

  test('can be patched or rebooted on one node of several', () => {
    expect(leaked({ nodes: 2 }, ['0:patch-systemd@1'])).toBe(90);
    expect(leaked({ nodes: 2 }, ['1h:reboot@0'])).toBe(90);
  });
});

describe('the incident', () => {
  const week = play({ until: '9d' });
  const onDay = (metric, day) => mean(week, metric, { from: `${day}d`, to: `${day}d1h` });

  test('the kubelet’s CPU climbs in a straight line', () => {
    const [first, ...later] = [0, 1, 2, 3, 4].map(
      (day) => onDay('kubeletCores', day + 1) - onDay('kubeletCores', day),
    );
    for (const gain of later) expect(gain / first).toBeCloseTo(1, 2);
  });

  test('it is noticeable in a day, and first NotReady in a week', () => {
    expect(onDay('nodeCpuPercent', 1) - onDay('nodeCpuPercent', 0)).toBeGreaterThan(10);
    expect(week.summary.firstNotReadyMs / DAY_MS).toBeCloseTo(7, 1);
  });

  test('the relist fails first, the node flaps, and later the heartbeats fail too', () => {
    expect(timesOf(week, 'not-ready')[0]).toBe(week.summary.firstNotReadyMs);
    expect(timesOf(week, 'not-ready').length).toBeGreaterThan(100);
    expect(week.summary.firstUnknownMs).toBeGreaterThan(week.summary.firstNotReadyMs);
  });
});

describe('NotReady comes from the run queue', () => {
  const overworked = (set, at = []) =>
    play({ set: { leakedAtStart: 40_000, ...set }, at, until: '1h' });

  test('so it does not come while there is CPU', () => {
    expect(overworked({}).summary.firstNotReadyMs).toBeLessThan(300_000);
    expect(overworked({ cores: 4 }).summary.firstNotReadyMs).toBeNull();
  });

  test('so busy pods bring it on at a count that an idle node bears', () => {
    const run = (load) => overworked({ leakedAtStart: 20_000, 'apps.load': load });
    expect(run('350m').summary.firstNotReadyMs).toBeNull();
    expect(run('2').summary.firstNotReadyMs).not.toBeNull();
  });

  test('and with a short relist, it is the heartbeat that fails', () => {
    const run = overworked({ 'relist.turns': 1 });
    expect(timesOf(run, 'not-ready')).toEqual([]);
    expect(run.summary.firstUnknownMs).not.toBeNull();
  });

  test('and kubelet 1.15 ends it, with every scope still there', () => {
    const run = overworked({}, ['20m:kubelet115=true']);
    expect(peak(run, 'notReadyPercent', { from: '30m' })).toBe(0);
    expect(last(run, 'kubeletCores')).toBeLessThan(0.03);
    expect(last(run, 'leakedCgroups')).toBeGreaterThan(40_000);
  });
});

test('a node that is nearly out of memory takes no pods until five minutes after it is swept', () => {
  const set = { cores: 16, leakedAtStart: 99_000 };
  const run = play({ set, at: ['30m:cleanupInterval=1h'], until: '1h' });
  expect(timesOf(run, 'memory')).toEqual([0, 2_100_000]);
  expect(run.summary).toMatchObject({ podsTurnedAway: 105, podsStarted: 75, systemOomKills: 0 });
});

test('a leak that takes more memory than there is gets the other pods killed', () => {
  const run = play({ set: { cores: 16, leakedAtStart: 130_000 }, until: '1h' });
  expect(run.summary.systemOomKills).toBeGreaterThan(50);
  expect(peak(run, 'memoryPercent')).toBeLessThanOrEqual(100);
  // Half of their 3 GB no longer fits, so seven of the twelve are down.
  expect(last(run, 'podCores') - last(run, 'scraperCores')).toBeCloseTo((5 / 12) * 0.35, 2);
});

test('a stopped kubelet uses no CPU, starts no pods and goes Unknown', () => {
  const run = play({ at: ['10m:stop-kubelets'], until: '30m' });
  expect(last(run, 'kubeletCores')).toBe(0);
  expect(run.summary.podsStarted).toBe(30);
  expect(run.summary.firstUnknownMs).toBeLessThanOrEqual(645_000);
});
