import { expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { poissonGapMs } from '../../engine/distributions.ts';
import { Cpu } from '../cpu/cpu.ts';
import { createBatchServer } from './batch-server.ts';
import { Client } from './client.ts';
import { createThreadServer } from './thread-server.ts';

const [COST_MS, TIMEOUT_MS, SPAN_MS, END_MS] = [10, 1000, 2000, 600_000];

/** The server has a core to itself, but for half of it while a neighbour is busy. */
function node(busySpells) {
  const { scope, runUntil } = bareScope();
  const { root } = new Cpu(scope.within('cpu'), 1, 1);
  const neighbour = root.addCgroup('neighbour').addDemand();
  const change = scope.event((_, cores) => neighbour.set(0, cores));
  for (const [fromMs, toMs] of busySpells) {
    change.at(fromMs, 0, 1);
    change.at(toMs, 0, 0);
  }
  return { scope, runUntil, cgroup: root.addCgroup('server') };
}

function failedOneByOne(perSecond, busySpells) {
  const { scope, runUntil, cgroup } = node(busySpells);
  const server = createThreadServer(scope.within('server'), {
    name: 'server',
    count: 1,
    threads: cgroup.addThreads(),
    isListening: () => true,
    concurrency: () => 1,
    queueLength: () => Infinity,
    waitsForShareOfTimeout: 0.95,
    costMs: () => COST_MS,
  });
  let failed = 0;
  const client = new Client(scope, 'user', server, ({ outcome }) => (failed += outcome !== 'ok'));
  const gaps = scope.random('gaps');
  const arrive = scope.event(() => {
    client.send(client.create({ kind: 'web', timeoutMs: TIMEOUT_MS }));
    arrive.after(poissonGapMs(perSecond, gaps));
  });
  arrive.at(0);
  runUntil(END_MS);
  return failed;
}

function failedInBatches(perSecond, busySpells) {
  const { scope, runUntil, cgroup } = node(busySpells);
  const rules = { name: 'server', count: 1, work: cgroup.addDemand(), isReachable: () => true };
  let failed = 0;
  const server = createBatchServer(scope.within('server'), rules);
  const client = new Client(scope, 'user', server, ({ batch }) => (failed += batch.failed));
  const arrive = scope.event(() => {
    const batch = { count: (perSecond * SPAN_MS) / 1000, spanMs: SPAN_MS, failed: 0 };
    client.send(client.create({ kind: 'web', costMs: COST_MS, timeoutMs: TIMEOUT_MS, batch }));
    arrive.after(SPAN_MS);
  });
  arrive.at(0);
  runUntil(END_MS);
  return failed;
}

test.each([
  ['CPU to spare', 70, []],
  ['a blip that the timeout covers', 70, [[10_000, 11_000]]],
  ['a lasting shortage', 70, [[0, END_MS]]],
  ['a deep one', 150, [[0, END_MS]]],
  ['a shortage of two minutes', 80, [[100_000, 220_000]]],
])('with %s, batches fail as often as single requests do', (_, perSecond, busySpells) => {
  const [batches, singles] = [failedInBatches, failedOneByOne].map(
    (failed) => failed(perSecond, busySpells) / ((perSecond * END_MS) / 1000),
  );
  expect(Math.abs(batches - singles)).toBeLessThan(0.01);
  expect(batches > 0.05).toBe(busySpells.some(([fromMs, toMs]) => toMs - fromMs > 60_000));
});
