import { expect, test } from 'vitest';
import { rig, scriptedChannel } from '../../../tests/support/rig.ts';
import { provide } from '../../engine/part.ts';
import { API, FAILED, SUCCEEDED } from '../control-plane/api-channel.ts';
import { kubelets } from './kubelets.ts';
import { leases } from './lease.ts';
import { statusLoop } from './status.ts';

function callsOf(part, untilMs, fails) {
  const calls = [];
  const api = provide(API, (scope) => ({
    openChannel: () => scriptedChannel(scope, calls, (call) => (fails(call) ? FAILED : SUCCEEDED)),
  }));
  const { runUntil } = rig(part, {}, [api, kubelets]);
  runUntil(untilMs);
  return calls;
}

const spelled = (calls) => calls.map(({ kind }) => (kind === 'read' ? 'r' : 'W')).join('');

test('a status tick makes five attempts, reading first after the first, and tries again next tick', () => {
  const calls = callsOf(statusLoop, 15_000, ({ kind }) => kind !== 'read');
  expect(spelled(calls)).toBe('WrWrWrWrW'.repeat(2));
  expect(calls[9].timeMs - calls[8].timeMs).toBeGreaterThan(10_000);
});

test('a failed read uses up an attempt', () => {
  expect(spelled(callsOf(statusLoop, 5000, () => true))).toBe('Wrrrr');
});

test('a failing lease makes five writes, a read and five more writes', () => {
  const calls = callsOf(leases, 15_000, ({ kind, timeMs }) => kind !== 'read' && timeMs > 5000);
  expect(spelled(calls)).toBe('rW' + 'WWWWWrWWWWW');
});

test('a lease’s failing reads back off from 200 ms to 7 s, with no jitter', () => {
  const calls = callsOf(leases, 27_000, () => true);
  const sleepsMs = calls.slice(1).map(({ timeMs }, index) => timeMs - calls[index].timeMs - 1);
  expect(sleepsMs).toEqual([200, 400, 800, 1600, 3200, 6400, 7000, 7000]);
});
