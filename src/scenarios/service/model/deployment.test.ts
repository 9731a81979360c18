import { max, min, rollup } from 'd3';
import { describe, expect, test } from 'vitest';
import { loadModel, Playback, playerOf } from '../../../../tests/support/bundled.ts';
import { resolveRun } from '../../../run/run-spec.ts';

const play = await playerOf('service');
const model = await loadModel('service');
const podsOf = (run) => run.frame().services[0].pods.filter(({ phase }) => phase !== 'gone');
const countBy = (pods, key) => Object.fromEntries(rollup(pods, (all) => all.length, key));
const timeOf = (run, kind) => run.result().log.find((entry) => entry.kind === kind)?.timeMs;

describe('a rollout', () => {
  const slowStart = { load: 0, startupWork: '3s', readiness: true, readinessPeriod: '1s' };

  test.each([
    [3, '25%', '25%', 4, 3],
    [10, '25%', '25%', 13, 8],
    [10, '0', '1', 10, 9],
    [4, '100%', '0', 8, 4],
    [3, '0', '10%', 3, 2],
  ])(
    'of %i, with %s over and %s under, goes up to %i pods and down to %i Ready',
    (replicas, maxSurge, maxUnavailable, most, fewest) => {
      const spec = {
        set: { ...slowStart, replicas, maxSurge, maxUnavailable },
        at: ['1s:roll-out'],
      };
      const run = new Playback(model, resolveRun(spec, model.description));
      const seen = [];
      for (let timeMs = 0; timeMs < 80_000; timeMs += 250) {
        run.seek(timeMs);
        seen.push(podsOf(run));
      }
      expect(max(seen, (pods) => pods.length)).toBe(most);
      expect(min(seen, (pods) => pods.filter(({ phase }) => phase === 'ready').length)).toBe(
        fewest,
      );
      expect(countBy(seen.at(-1), ({ revision, phase }) => `${revision} ${phase}`)).toEqual({
        '2 ready': replicas,
      });
      expect(run.result().summary.rolledOutMs).toBeGreaterThan(6000);
    },
  );

  test('of pods that never turn Ready stalls at 8 old and 5 new, and says so after ten minutes', () => {
    const run = play({
      set: { ...slowStart, replicas: 10, startupWork: '1d' },
      at: ['1s:roll-out'],
      until: '11m',
    });
    expect(countBy(podsOf(run), ({ revision }) => revision)).toEqual({ 1: 8, 2: 5 });
    expect(timeOf(run, 'stalled')).toBe(601_000);
  });

  const lostWith = (set) =>
    play({
      set: {
        replicas: 4,
        load: 2000,
        balancer: 'round-robin',
        requestCost: '1ms',
        endpointLag: '2s',
        ...set,
      },
      at: ['1s:deployment.replicas=3'],
      until: '10s',
    }).result().summary.failedRequests;

  test('loses a pod’s rate times the lag that its preStop does not cover', () => {
    expect(lostWith({}) / 1000).toBeCloseTo(1, 1);
    expect(lostWith({ preStop: '1.5s' }) / 250).toBeCloseTo(1, 0);
    expect(lostWith({ preStop: '3s' })).toBe(0);
  });

  test('also loses what is in hand, if the pod does not drain or its grace runs out', () => {
    const slow = { preStop: '3s', requestWait: '4s', threads: 1000, load: 400 };
    expect(lostWith(slow)).toBe(0);
    expect(lostWith({ ...slow, drains: false }) / 300).toBeCloseTo(1, 0);
    expect(lostWith({ ...slow, gracePeriod: '3s' }) / 100).toBeCloseTo(1, 0);
  });
});

test('kept-alive connections stay with their pods, so new pods get nothing', () => {
  const sentTo = (connections) =>
    podsOf(play({ set: { connections }, at: ['10s:replicas=6'], until: '1m' })).map(
      ({ sent }) => sent,
    );
  expect(sentTo(30).slice(3)).toEqual([0, 0, 0]);
  expect(min(sentTo(0))).toBeGreaterThan(500);
});

test.each(['random', 'round-robin'])('slow start ramps a new pod’s share under %s', (balancer) => {
  const set = {
    balancer,
    replicas: 1,
    load: 1000,
    requestCost: '1ms',
    slowStart: '100s',
    startDelay: '0',
    endpointLag: '0',
  };
  const [, fresh] = podsOf(play({ set, at: ['1s:replicas=2'], until: '11s' }));
  expect(fresh.sent / (10_000 / 11)).toBeCloseTo(1, 1);
});

test('slow start gives a new pod its share of an idle service under least-request', () => {
  const set = { balancer: 'least-request', replicas: 1, load: 1000, requestCost: '0.01ms' };
  const atOnce = { slowStart: '100s', startDelay: '0', endpointLag: '0' };
  const [, fresh] = podsOf(
    play({ set: { ...set, ...atOnce }, at: ['1s:replicas=2'], until: '11s' }),
  );
  expect(Math.abs(fresh.sent / (10_000 / 11) - 1)).toBeLessThan(0.1);
});

test('a probe waits behind real work only if it shares the threads', () => {
  const restarts = (probesShareThreads) =>
    play({
      set: { probesShareThreads, liveness: true, threads: 1, load: 400 },
      until: '1m',
    }).result().summary.restarts;
  expect(restarts(true)).toBeGreaterThan(0);
  expect(restarts(false)).toBe(0);
});

describe('placement', () => {
  const small = { nodes: 3, cores: 2, cpuRequest: '900m', load: 10 };

  test('goes by requests, and a pod that fits nowhere waits for room', () => {
    const run = (at) => podsOf(play({ set: { ...small, replicas: 8 }, at, until: '20s' }));
    expect(countBy(run([]), ({ node = 'pending' }) => node)).toEqual({
      0: 2,
      1: 2,
      2: 2,
      pending: 2,
    });
    expect(countBy(run(['5s:replicas=5']), ({ phase }) => phase)).toEqual({ ready: 5 });
  });

  test('spreads a new revision without regard to the old one', () => {
    // The old pods are on nodes 0, 1 and 0. Counting them would put two new ones on node 1.
    const set = { nodes: 2, replicas: 3, load: 0, maxSurge: '100%', maxUnavailable: '0' };
    const tied = { cpuRequest: '0', memoryRequest: '0', startupWork: '1d', readiness: true };
    const pods = podsOf(play({ set: { ...set, ...tied }, at: ['1s:roll-out'], until: '5s' }));
    const fresh = pods.filter(({ revision }) => revision === 2);
    expect(countBy(fresh, ({ node }) => node)).toEqual({ 0: 2, 1: 1 });
  });

  test('a lost node’s pod gets traffic until the node is missed, and is replaced five minutes later', () => {
    const run = play({ set: { ...small, timeout: '1s' }, at: ['1m:fail-nodes@1'], until: '8m' });
    const { series } = run.result();
    const missedMs = timeOf(run, 'unknown');
    expect(missedMs - 60_000).toBeGreaterThanOrEqual(40_000);
    expect(missedMs - 60_000).toBeLessThanOrEqual(55_000);
    const lastFailureMs = series.timeMs[series.failedCallsPerSecond.findLastIndex(Boolean)];
    expect(Math.abs(lastFailureMs - missedMs)).toBeLessThanOrEqual(3000);
    expect(timeOf(run, 'evicted') - missedMs).toBe(305_000);
    expect(countBy(podsOf(run), ({ phase }) => phase)).toEqual({ ready: 3, lost: 1 });
  });

  test('a scale-down takes from the node with the most pods that are not terminating', () => {
    const set = { nodes: 2, replicas: 5, load: 0, preStop: '20s' };
    const at = ['1s:replicas=3', '2s:replicas=2'];
    const ready = podsOf(play({ set, at, until: '5s' })).filter(({ phase }) => phase === 'ready');
    expect(countBy(ready, ({ node }) => node)).toEqual({ 0: 1, 1: 1 });
  });

  test('with every kubelet silent, the pods are unready and none is evicted', () => {
    const run = play({
      set: small,
      at: ['10s:stop-kubelets', '9m:restart-kubelets'],
      until: '10m',
    });
    const { readyReplicas } = run.result().series;
    expect([30, 500, 599].map((second) => readyReplicas[second])).toEqual([3, 0, 3]);
    expect(timeOf(run, 'evicted')).toBeUndefined();
  });

  test('a node that is short of memory evicts a pod, and gets none back', () => {
    const set = { nodes: 2, replicas: 3, nodeMemoryGb: 1, baseMemory: '460M', load: 0 };
    const run = play({ set, until: '15s' });
    expect(timeOf(run, 'evicted')).toBe(10_000);
    expect(
      podsOf(run)
        .map(({ node }) => node)
        .sort(),
    ).toEqual([0, 1, 1]);
    expect(run.result().summary).toMatchObject({ evictions: 1, oomKills: 0 });
  });
});

test.each([
  [{ set: { cpuRequest: '2', cpuLimit: '1' } }, 'cpuRequest=2 with cpuLimit=1:'],
  [{ set: { memoryRequest: '2Gi', memoryLimit: '1Gi' } }, 'memoryRequest=2Gi with memoryLimit=1Gi'],
  [{ set: { maxSurge: '0%', maxUnavailable: '0' } }, 'maxSurge=0% with maxUnavailable=0'],
  [
    { set: { minReplicas: 9, maxReplicas: 3 }, at: ['1m:autoscaler=true'] },
    'minReplicas=9 with maxReplicas=3, at 1',
  ],
  [{ at: ['10s:cpuLimit=50m'] }, 'cpuRequest=100m with cpuLimit=50m, at 10'],
  [
    { set: { maxUnavailable: '150%' } },
    'maxUnavailable must be a count or a percentage up to 100%',
  ],
])('what Kubernetes would refuse is refused by name: %j', (spec, message) => {
  expect(() => resolveRun(spec, model.description)).toThrow(message);
});
