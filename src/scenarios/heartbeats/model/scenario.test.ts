// @module-tag slow
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endsOf } from '../../../../tests/support/corners.ts';
import { specs } from '../../../../tests/support/arbitrary-runs.ts';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { heartbeats } from '../../../../tests/support/runs.ts';
import { mean, peak } from '../../../authoring/measures.ts';

const playback = await playerOf('heartbeats');
const play = (spec, everyMs) => playback(spec, everyMs).result();

const timesOf = (kind, { log }) =>
  log.filter((entry) => entry.kind === kind).map(({ timeMs }) => timeMs / 1000);
const lone = (statusRule, at, until = '30m') =>
  play({ set: { nodes: 1, joinWindow: '0', statusRule }, at, until });

describe.each(['fixed', 'v1.32.0', 'jittered'])('under the %s rule', (rule) => {
  test('a change is reported on the next tick', () => {
    const [, reportS] = timesOf('report', lone(rule, ['95s:change-status']));
    expect(reportS).toBeGreaterThan(95);
    expect(reportS).toBeLessThan(95 + 10.4 + 0.6);
  });

  test('a stopped node goes Unknown at the first check after its grace, and a restart brings it back', () => {
    const result = lone(rule, ['2m:stop-kubelets', '5m:restart-kubelets']);
    const [unknownS] = timesOf('unknown', result);
    expect(unknownS % 5).toBe(0);
    expect(unknownS).toBeGreaterThan(120 + 40 - 10.5);
    expect(unknownS).toBeLessThanOrEqual(120 + 40 + 5);
    expect(timesOf('ready', result)).toEqual([305]);
  });
});

test.each(['fixed', 'jittered'])('under the %s rule a restart is reported at once', (rule) => {
  expect(timesOf('report', lone(rule, ['100s:restart-kubelets']))[1]).toBeCloseTo(100.56, 2);
});

test('under v1.32.0 a restarted kubelet stays Ready and silent until something changes', () => {
  const result = lone('v1.32.0', ['100s:restart-kubelets', '5h:change-status'], '5h1m');
  expect(timesOf('report', result).filter((timeS) => timeS > 100)).toEqual([
    expect.closeTo(18_006, -1.1),
  ]);
  expect(timesOf('silent', result)).toHaveLength(1);
  expect(result.summary.peakUnknownNodes).toBe(0);
});

test('switching the rule moves no phase until a restart or a change draws an offset', () => {
  const peakWith = (...at) =>
    peak(play({ set: { leases: false }, at }), 'statusWritesPerSecond', { from: '15m' });
  expect(peakWith('3m:statusRule=jittered')).toBeGreaterThan(80);
  expect(
    peakWith('3m:statusRule=jittered', '3m:restartWindow=1m', '3m:restart-kubelets'),
  ).toBeLessThan(23);
});

test('a rule aimed at a share of the nodes reaches those alone', () => {
  const at = ['2m:statusRule@25%=v1.32.0', '2m:restart-kubelets'];
  expect(play({ set: { nodes: 40 }, at }).summary.unreportedAtEnd).toBe(10);
});

test('changing the rule does not reshuffle the joins', () => {
  const firstMinute = (statusRule) =>
    play({ set: { nodes: 300, statusRule }, until: '70s' }, 100).series;
  expect(firstMinute('jittered')).toEqual(firstMinute('fixed'));
});

test('a node that renews no lease flaps, because each Unknown is a change to report', () => {
  const result = lone('fixed', ['1m:lease.block'], '10m');
  expect(timesOf('unknown', result).length).toBeGreaterThan(8);
  expect(timesOf('ready', result).length).toBeGreaterThan(8);
});

test('with leases off there are none, and the reports keep their period', () => {
  const { summary } = play({ set: { nodes: 50, leases: false } });
  expect(summary).toMatchObject({ leaseWrites: 0, peakUnknownNodes: 0, statusWrites: 300 });
});

test.each(['a', 'b', 'c'])(
  'a full restart brings 429s and timeouts, crowds out leases, and passes (seed %s)',
  (seed) => {
    const result = play({ seed, at: ['3m:restart-kubelets'], until: '7m' });
    expect(result.summary.rejections).toBeGreaterThan(10_000);
    expect(result.summary.timeouts).toBeGreaterThan(1000);
    expect(mean(result, 'leaseWritesPerSecond', { from: '3m', to: '3m30s' })).toBeLessThan(300);
    expect(result.summary.unreportedAtEnd).toBe(0);
    expect(result.series.unknownNodes.at(-1)).toBe(0);
  },
);

test('skipping quiet ticks gives exactly the same series, summary and log as running them', () => {
  fc.assert(
    fc.property(specs, (spec) => {
      const withSkip = (skip) => ({
        ...play({ ...spec, set: { ...spec.set, 'status.skipQuietTicks': skip } }, 1000),
        // These hold the switch itself.
        settings: undefined,
      });
      expect(withSkip(true)).toEqual(withSkip(false));
    }),
  );
});

test.each(['fixed', 'jittered'])(
  'both shortcuts together match the exact loops at full size (%s)',
  (statusRule) => {
    const withShortcuts = (on) =>
      play({
        set: { statusRule, 'lease.standingLoad': on, 'status.skipQuietTicks': on },
        until: '1h',
      }).series;
    const [fast, exact] = [withShortcuts(true), withShortcuts(false)];
    const worstGap = (metric) =>
      Math.max(
        ...exact[metric]
          .slice(7)
          .map((value, bucket) => Math.abs(value - fast[metric][bucket + 7])),
      );
    expect(fast.statusWritesPerSecond).toEqual(exact.statusWritesPerSecond);
    expect(worstGap('apiCpuPercent')).toBeLessThan(0.2);
    expect(worstGap('leaseWritesPerSecond')).toBeLessThan(0.02 * 490);
  },
);

test('at the corners of its ranges it ends, with finite numbers', () => {
  const corners = Object.values(heartbeats.description.parameters).map((parameter) => [
    parameter.name,
    fc.constantFrom(...(parameter.options ?? endsOf(parameter))),
  ]);
  const sets = fc.record({ ...Object.fromEntries(corners), nodes: fc.constantFrom(1, 150) });
  fc.assert(
    fc.property(sets, (set) => {
      const { series, summary } = play({
        set,
        until: '3m',
        at: ['1m:restart-kubelets', '2m:stop-kubelets@50%'],
      });
      const numbers = [
        ...Object.values(series).flat(),
        ...Object.values(summary).map((value) => value ?? 0),
      ];
      expect(numbers.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

test('the numbers that were tuned to the incident say so', () => {
  const fitted = Object.values(heartbeats.description.parameters).filter(
    ({ basis }) => basis === 'fitted',
  );
  expect(fitted.map(({ name }) => name)).toEqual(['api.statusWriteCost', 'api.idleLoad']);
});
