// Laws that hold for any tree under any work.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { Cpu } from './cpu.ts';

const TINY = 1e-6;
const PERIOD_MS = 100;
const BUSY_UNTIL_MS = 600;

const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    shares: fc.integer({ min: 2, max: 4096 }),
    limitMillis: fc.option(fc.integer({ min: 10, max: 2500 }), { freq: 2 }),
    children: fc.oneof(
      { maxDepth: 3 },
      fc.constant([]),
      fc.array(tie('tree'), { minLength: 1, maxLength: 3 }),
    ),
  }),
}));
const step = fc.record({
  atMs: fc.nat(BUSY_UNTIL_MS),
  leaf: fc.nat(),
  kind: fc.constantFrom('job', 'task', 'demand', 'inflow'),
  amount: fc.nat(300),
});
const cases = fc.record({
  cores: fc.integer({ min: 1, max: 4 }),
  trees: fc.array(tree, { minLength: 1, maxLength: 3 }),
  steps: fc.array(step, { minLength: 1, maxLength: 25, size: 'max' }),
});

/** Plays a case, and calls `inspect` every millisecond for the first second. */
function play({ cores, trees, steps }, inspect = () => {}) {
  const { scope, runUntil } = bareScope();
  const cpu = new Cpu(scope, 1, cores);
  const groups = [];
  const leaves = [];
  function grow(parent, { shares, limitMillis, children }, index) {
    const cgroup = parent.addCgroup(`${index}`, shares);
    if (limitMillis) cgroup.addQuota()(0, limitMillis / 1000);
    const group = { cgroup, shares, limit: limitMillis ? limitMillis / 1000 : Infinity };
    group.children = children.map((child, at) => grow(cgroup, child, at));
    if (children.length === 0) {
      const [threads, demand] = [cgroup.addThreads(), cgroup.addDemand()];
      leaves.push((group.loads = { threads, demand, queue: cgroup.addRunQueue({ threads: 2 }) }));
    }
    groups.push(group);
    return group;
  }
  const root = { cgroup: cpu.root, children: trees.map((top, at) => grow(cpu.root, top, at)) };

  const jobs = [];
  const done = scope.event((job) => (jobs[job].endMs = scope.nowMs));
  const act = scope.event((index) => {
    const { leaf, kind, amount } = steps[index];
    const { threads, demand, queue } = leaves[leaf % leaves.length];
    if (kind === 'demand') return demand.set(0, amount / 100);
    if (kind === 'inflow') return queue.setInflow(0, amount / 100);
    const job = jobs.push({ kind, startMs: scope.nowMs, workMs: amount }) - 1;
    if (kind === 'job') threads.run(0, amount, done.for(job));
    else queue.submit(0, amount, done.for(job));
  });
  steps.forEach(({ atMs }, index) => act.at(atMs, index));
  for (let timeMs = 0.5; timeMs < 1000; timeMs += 1) {
    runUntil(timeMs);
    inspect({ root, groups, timeMs });
  }
  return { root, groups, leaves, jobs, runUntil };
}

/** Whether something in the group could use more CPU, and no quota within the group forbids it. */
function isHungry({ cgroup, children, loads, limit }) {
  if (cgroup.isThrottled(0) || Math.abs(cgroup.cores(0) - limit) < TINY) return false;
  if (!loads) return children.some(isHungry);
  const { threads, demand, queue } = loads;
  return (
    threads.cores(0) < threads.count(0) - TINY ||
    demand.cores(0) < demand.wants(0) - TINY ||
    (queue.backlogMs(0) > TINY && queue.cores(0) < 2 - TINY)
  );
}

function holds(law) {
  fc.assert(fc.property(cases, law), { numRuns: 150 });
}

test('CPU is conserved: finished work is what was asked for, and no more than the cores had', () => {
  holds(({ steps, ...rest }) => {
    const finite = steps.filter(({ kind }) => kind === 'job' || kind === 'task');
    let mostCores = 0;
    const { root, jobs, runUntil } = play({ ...rest, steps: finite }, ({ root }) => {
      mostCores = Math.max(mostCores, root.cgroup.cores(0));
    });
    runUntil(1e7);
    expect(mostCores).toBeLessThan(rest.cores + TINY);
    expect(root.cgroup.usedMs(0)).toBeCloseTo(
      jobs.reduce((total, { workMs }) => total + workMs, 0),
      4,
    );
    for (const { kind, startMs, workMs, endMs } of jobs) {
      expect(endMs).toBeGreaterThan(startMs + workMs / (kind === 'job' ? 1 : 2) - TINY);
    }
  });
});

test('no core idles while unthrottled work waits, and none is used twice', () => {
  holds((each) => {
    const faultsMs = [];
    play(each, ({ root, timeMs }) => {
      const idleCores = each.cores - root.cgroup.cores(0);
      if (idleCores < -TINY || (idleCores > TINY && isHungry(root))) faultsMs.push(timeMs);
    });
    expect(faultsMs).toEqual([]);
  });
});

test('busy siblings get their weights’ ratio, and no sibling gets more for its weight', () => {
  let comparisons = 0;
  holds((each) => {
    const faultsMs = [];
    play(each, ({ root, groups, timeMs }) => {
      for (const { children } of [root, ...groups]) {
        const perShare = ({ cgroup, shares }) => cgroup.cores(0) / shares;
        const most = Math.max(...children.map(perShare));
        const hungry = children.filter(isHungry);
        if (hungry.length > 1) comparisons += 1;
        if (hungry.some((child) => perShare(child) < most - TINY * TINY)) faultsMs.push(timeMs);
      }
    });
    expect(faultsMs).toEqual([]);
  });
  expect(comparisons).toBeGreaterThan(10_000);
});

test('no quota is exceeded in any of its periods', () => {
  let fullPeriods = 0;
  holds((each) => {
    // A half-millisecond grid would miss the periods' edges, which fall on whole ones.
    const usedAtEdges = new Map();
    play(each, ({ groups, timeMs }) => {
      for (const { cgroup, limit } of groups.filter(({ limit }) => limit < Infinity)) {
        const edgeMs = timeMs + 0.5;
        if ((edgeMs - cgroup.quota.state.periodEndMs[0]) % PERIOD_MS !== 0) continue;
        cgroup.scope.runtime.kernel.runUntil(edgeMs);
        const spentMs = cgroup.usedMs(0) - (usedAtEdges.get(cgroup) ?? 0);
        usedAtEdges.set(cgroup, cgroup.usedMs(0));
        expect(spentMs).toBeLessThan(limit * PERIOD_MS + 1e-3);
        if (spentMs > limit * PERIOD_MS - 1e-3) fullPeriods += 1;
      }
    });
  });
  expect(fullPeriods).toBeGreaterThan(100);
});
