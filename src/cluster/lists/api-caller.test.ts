import { expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { answer } from '../requests/request.ts';
import { createApiCallers } from './api-caller.ts';
import { callData, NO_LIST, NO_SERVER } from './call.ts';

/** `reply` gives each attempt's outcome, or none to leave it unanswered. */
function attemptsAt(kind, reply) {
  const { scope, runUntil } = bareScope();
  const [sentMs, ends] = [[], []];
  const server = {
    name: 'api',
    receive(call) {
      const outcome = reply(call, sentMs.push(scope.nowMs));
      if (outcome) answer(scope, call, outcome);
    },
  };
  createApiCallers(scope, { use: () => server }, { caller: 'agent', count: 1 }, ({ outcome }) =>
    ends.push([scope.nowMs, outcome]),
  ).call(0, kind, callData('agent', NO_LIST));
  runUntil(600_000);
  return { sentMs, ends };
}

function rejectFor32s(call) {
  call.retryAfterMs = 32_000;
  return 'rejected';
}

test('a list is retried ten times, however long that takes', () => {
  const { sentMs, ends } = attemptsAt('list', rejectFor32s);
  expect(sentMs).toHaveLength(11);
  expect(ends).toEqual([[320_000, 'rejected']]);
});

test('each attempt has 60 s', () => {
  const { ends } = attemptsAt('list', (call, attempt) => attempt === 1 && rejectFor32s(call));
  expect(ends).toEqual([[92_000, 'timeout']]);
});

function refusedBy(server) {
  return (call) => {
    call.to = server;
    return 'refused';
  };
}

test.each(['list', 'watch'])('a %s that is cut off is retried after 1 s, ten times', (kind) => {
  const { sentMs, ends } = attemptsAt(kind, refusedBy(0));
  expect(sentMs.slice(0, 3)).toEqual([0, 1000, 2000]);
  expect(ends).toEqual([[10_000, 'refused']]);
});

test('a write that is cut off is not retried, and nor is a refused connection', () => {
  expect(attemptsAt('write', refusedBy(0)).ends).toEqual([[0, 'refused']]);
  expect(attemptsAt('list', refusedBy(NO_SERVER)).ends).toEqual([[0, 'refused']]);
});
