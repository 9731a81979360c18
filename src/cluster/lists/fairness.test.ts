import { range } from 'd3';
import { expect, test } from 'vitest';
import { rig } from '../../../tests/support/rig.ts';
import { provide } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { callData, NO_LIST } from './call.ts';
import { fairness } from './fairness.ts';

/** A server that finishes nothing. */
function stuckServer(set) {
  const wentDown = new Signal();
  const api = provide(apiServer, () => ({ wentDown, countRejection() {} }));
  const { handle, scope, runUntil } = rig(fairness, set, [api]);
  const reply = scope.event(() => {}).for(0);
  const send = (count, caller, kind) =>
    range(count).map(() => {
      const call = { kind, to: 0, arrivedMs: scope.nowMs, reply, data: callData(caller, NO_LIST) };
      handle.admit(call, 1);
      return call;
    });
  return { send, runUntil, die: () => wentDown.emit(0) };
}

test('Retry-After grows for a whole level, and is 1 s again after the server’s death', () => {
  const { send, runUntil, die } = stuckServer({ agentLevel: 'workload-high' });
  const floodMs = (caller) => send(1000, caller, 'list').at(-1).retryAfterMs;
  expect(floodMs('agent')).toBe(1000);
  runUntil(1000);
  expect(floodMs('agent')).toBe(2000);
  expect(floodMs('dns')).toBe(2000);
  expect(floodMs('operator')).toBe(1000);
  die();
  expect(floodMs('agent')).toBe(1000);
});

test('without it, 400 reads and 200 writes run at once', () => {
  const { send } = stuckServer({ enabled: false });
  const admitted = (...calls) => send(...calls).filter(({ outcome }) => !outcome).length;
  expect(admitted(500, 'agent', 'list')).toBe(400);
  expect(admitted(1, 'operator', 'get')).toBe(0);
  expect(admitted(500, 'controller', 'write')).toBe(200);
});
