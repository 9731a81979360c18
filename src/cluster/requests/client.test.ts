import { expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { Cpu } from '../cpu/cpu.ts';
import { Client } from './client.ts';
import { createThreadServer } from './thread-server.ts';

function path(rules) {
  const { scope, runUntil } = bareScope();
  const server = createThreadServer(scope.within('server'), {
    name: 'pod',
    count: 1,
    threads: new Cpu(scope.within('cpu'), 1, 8).root.addThreads(),
    isListening: () => true,
    concurrency: () => 1,
    queueLength: () => 2,
    costMs: () => 10,
    ...rules,
  });
  const ended = [];
  const client = new Client(scope, 'user', server, ({ kind, outcome }) =>
    ended.push(`${kind} ${outcome} at ${scope.nowMs}`),
  );
  const send = (kind, spec) => client.send(client.create({ kind, ...spec }));
  return { server, ended, send, runUntil, journeys: () => scope.runtime.journeys(Infinity) };
}

test('a probe waits behind real work, and a kind of one’s own has its own cost', () => {
  const { ended, send, runUntil } = path();
  send('report', { costMs: 1500 });
  send('liveness', { timeoutMs: 1000 });
  send('page');
  send('another');
  runUntil(5000);
  expect(ended).toEqual([
    'another rejected at 0',
    'liveness timeout at 1000',
    'report ok at 1500',
    'page ok at 1510',
  ]);
});

test('a request holds its size until the server lets it go', () => {
  const { server, send, runUntil } = path();
  send('served', { sizeBytes: 100, costMs: 50, timeoutMs: 20 });
  send('waiting', { sizeBytes: 10, timeoutMs: 20 });
  const heldAt = (timeMs) => runUntil(timeMs) && server.heldBytes(0);
  expect([10, 30, 60].map(heldAt)).toEqual([110, 100, 0]);
});

test('a server that stops refuses all that it had', () => {
  const { server, ended, send, runUntil } = path();
  ['served', 'waiting'].forEach((kind) => send(kind));
  server.stop(0);
  runUntil(1000);
  expect(ended).toEqual(['served refused at 0', 'waiting refused at 0']);
});

test('a journey has the times of its request, and its fate', () => {
  const { send, runUntil, journeys } = path();
  ['first', 'second'].forEach((kind) => send(kind, { from: 7 }));
  runUntil(15);
  const [from, to] = [
    { actor: 'user', index: 7 },
    { actor: 'pod', index: 0 },
  ];
  expect(journeys()).toMatchObject([
    { id: 0, kind: 'first', from, to, sentMs: 0, startedMs: 0, endedMs: 10, outcome: 'ok' },
    { id: 1, kind: 'second', arrivedMs: 0, startedMs: 10, endedMs: undefined, outcome: undefined },
  ]);
});

test('the sample is bounded, and keeps a slow request among thousands of quick ones', () => {
  const { send, runUntil, journeys } = path({ concurrency: () => 2 });
  send('slow', { costMs: 1e6 });
  for (let count = 1; count <= 5000; count++) {
    runUntil(20 * count);
    send('quick');
  }
  expect(journeys()).toHaveLength(32);
  expect(journeys().filter(({ kind }) => kind === 'slow')).toHaveLength(1);
});
