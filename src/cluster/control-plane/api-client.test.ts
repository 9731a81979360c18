import { expect, test } from 'vitest';
import { rig } from '../../../tests/support/rig.ts';
import { FAILED } from './api-channel.ts';
import { provide } from '../../engine/part.ts';
import { answer } from '../requests/request.ts';
import { apiClient } from './api-client.ts';
import { apiServer } from './api-server.ts';

function callRefusedWith(retryAfterMs) {
  const sentMs = [];
  const outcomes = [];
  const server = provide(apiServer, (context) => ({
    receive(request) {
      sentMs.push(context.nowMs);
      request.retryAfterMs = retryAfterMs;
      answer(context, request, 'rejected');
    },
  }));
  const { handle, scope, runUntil } = rig(apiClient, {}, [server]);
  const reply = scope.event((_, outcome) => outcomes.push([scope.nowMs, outcome]));
  handle.openChannel('test').call(0, 'read', reply.for(0));
  runUntil(60_000);
  return { sentMs, outcomes };
}

test('a 429 is retried after exactly its Retry-After, within one 10 s timeout', () => {
  expect(callRefusedWith(4000)).toEqual({ sentMs: [0, 4000, 8000], outcomes: [[10_000, FAILED]] });
});

test('a call gives up after 10 retries', () => {
  const { sentMs, outcomes } = callRefusedWith(100);
  expect(sentMs).toHaveLength(11);
  expect(outcomes).toEqual([[1000, FAILED]]);
});
