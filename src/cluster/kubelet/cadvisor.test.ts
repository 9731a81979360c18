// The flow of housekeeping, against a loop for every cgroup that follows cAdvisor's rule itself.
import { expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { playerOf } from '../../../tests/support/bundled.ts';
import { mean } from '../../authoring/measures.ts';
import { Cpu } from '../cpu/cpu.ts';

const VISIT_MS = 20;
const [SETTLED_MS, END_MS] = [600_000, 3_600_000];
// The top four cgroups and one pod's three are busy. Two services are idle, as the scopes are.
const BUSY = 7;
const SERVICES = 2;

function everyLoop(scopes) {
  const { scope, runUntil } = bareScope();
  const queue = new Cpu(scope, 1, 1).root.addRunQueue({ threads: 1 });
  const draws = scope.random('jitter');
  const loops = Array.from({ length: BUSY + SERVICES + scopes }, () => ({ intervalMs: 10_000 }));
  const waits = { totalMs: 0, count: 0 };
  const wake = scope.event((loop) => {
    if (scope.nowMs > SETTLED_MS) {
      waits.totalMs += queue.backlogMs(0);
      waits.count += 1;
    }
    queue.submit(0, VISIT_MS, visited.for(loop));
  });
  const visited = scope.event((index) => {
    const loop = loops[index];
    const isUnchanged = index >= BUSY;
    loop.intervalMs =
      isUnchanged && loop.intervalMs < 15_000 ? Math.min(2 * loop.intervalMs, 15_000) : 10_000;
    wake.after(loop.intervalMs * draws.between(1, 2), index);
  });
  loops.forEach((_, loop) => wake.after(draws.between(0, 30_000), loop));
  runUntil(SETTLED_MS);
  const usedBeforeMs = queue.usedMs(0);
  runUntil(END_MS);
  return {
    cores: (queue.usedMs(0) - usedBeforeMs) / (END_MS - SETTLED_MS),
    waitSeconds: waits.totalMs / waits.count / 1000,
  };
}

const play = await playerOf('cgroup-leak');

function oneFlow(scopes) {
  const set = {
    cores: 1,
    leakedAtStart: scopes,
    podsPerMinute: 0,
    agent: false,
    'apps.pods': 1,
    'apps.load': '0',
    'kubelet.baseLoad': '0',
    'systemd.services': SERVICES,
    'cadvisor.visitCost': `${VISIT_MS}ms`,
    'relist.turns': 1,
  };
  const result = play({ set, until: '1h' }).result();
  const settled = { from: '10m' };
  return {
    cores: mean(result, 'kubeletCores', settled),
    waitSeconds: mean(result, 'relistSeconds', settled),
  };
}

test.each([100, 500, 800])('with CPU to spare, %i scopes cost the same', (scopes) => {
  const [flow, loops] = [oneFlow(scopes), everyLoop(scopes)];
  expect(Math.abs(flow.cores / loops.cores - 1)).toBeLessThan(0.01);
  expect(flow.waitSeconds).toBe(0);
  expect(loops.waitSeconds).toBeLessThan(0.1);
});

test.each([1100, 1500, 3000])('on a full core, %i scopes make the same wait', (scopes) => {
  const [flow, loops] = [oneFlow(scopes), everyLoop(scopes)];
  expect(flow.cores).toBeCloseTo(loops.cores, 3);
  expect(Math.abs(flow.waitSeconds / loops.waitSeconds - 1)).toBeLessThan(0.03);
});
