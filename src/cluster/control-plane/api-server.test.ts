import { expect, test } from 'vitest';
import { rig } from '../../../tests/support/rig.ts';
import { Client } from '../requests/client.ts';
import { apiServer } from './api-server.ts';

function server(set) {
  const { handle, scope, runUntil } = rig(apiServer, {
    idleLoad: '0',
    statusWriteCost: '1s',
    ...set,
  });
  const replies = [];
  const client = new Client(scope, 'test', handle, ({ from, outcome, retryAfterMs }) =>
    replies.push([scope.nowMs, from, outcome === 'rejected' ? retryAfterMs : outcome]),
  );
  const requests = [];
  function submit(from) {
    requests[from] = client.create({ kind: 'status-write', from, timeoutMs: 10_000 });
    client.send(requests[from]);
  }
  return { replies, submit, runUntil, abandon: (caller) => client.cancel(requests[caller]) };
}

test('requests take seats in order, and get a 429 after a quarter of their timeout', () => {
  const { replies, submit, runUntil } = server({ seats: 1 });
  [0, 1, 2, 3].forEach(submit);
  runUntil(10_000);
  expect(replies).toEqual([
    [1000, 0, 'ok'],
    [2000, 1, 'ok'],
    [2500, 3, 1000],
    [3000, 2, 'ok'],
  ]);
});

test('a full queue refuses at once', () => {
  const { replies, submit } = server({ seats: 1, queueLength: 1 });
  [0, 1, 2].forEach(submit);
  expect(replies).toEqual([[0, 2, 1000]]);
});

test('more seats than cores makes every request slower', () => {
  const { replies, submit, runUntil } = server({ seats: 4, cores: 2 });
  [0, 1, 2, 3].forEach(submit);
  runUntil(10_000);
  expect(replies.map(([timeMs]) => timeMs)).toEqual([2000, 2000, 2000, 2000]);
});

test('an abandoned request leaves the queue, but keeps a seat that it has', () => {
  const { replies, submit, abandon, runUntil } = server({ seats: 1 });
  [0, 1, 2].forEach(submit);
  [0, 1].forEach(abandon);
  runUntil(10_000);
  expect(replies).toEqual([[2000, 2, 'ok']]);
});

test('Retry-After doubles up to 32 s while rejections last, and then falls by a second at a time', () => {
  const { replies, submit, runUntil } = server({ seats: 1, queueLength: 0 });
  const retryAfterAt = (second, requests) => {
    runUntil(second * 1000 + 500 + second);
    for (let caller = 0; caller < requests; caller++) submit(caller);
    return replies.at(-1)[2] / 1000;
  };
  const storm = Array.from({ length: 70 }, (_, second) => retryAfterAt(second, 10));
  expect([1, 2, 4, 8, 16, 32].map((seconds) => storm.indexOf(seconds))).toEqual([
    0, 1, 3, 7, 15, 31,
  ]);
  expect(storm.at(-1)).toBe(32);
  expect([200, 300].map((second) => retryAfterAt(second, 2))).toEqual([31, 30]);
});
