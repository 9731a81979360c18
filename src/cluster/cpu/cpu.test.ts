import { describe, expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { Cpu } from './cpu.ts';

function machine(cores, nodes = 1) {
  const { scope, runUntil } = bareScope();
  const endsMs = [];
  const done = scope.event((job) => (endsMs[job] = scope.nowMs));
  return { root: new Cpu(scope, nodes, cores).root, scope, runUntil, endsMs, done };
}

describe('threads', () => {
  /** Jobs are [start, work] in ms. */
  function share(cores, jobs, standingCores = 0) {
    const { root, runUntil, endsMs, done } = machine(cores);
    const threads = root.addThreads();
    root.addDemand().set(0, standingCores);
    jobs.forEach(([startMs, workMs], job) => {
      runUntil(startMs);
      threads.run(0, workMs, done.for(job));
    });
    runUntil(1e6);
    return endsMs;
  }

  test('a job gets one core at most', () => {
    expect(share(8, [[0, 100]])).toEqual([100]);
  });

  test('jobs share what there is, and speed up when one ends', () => {
    const jobs = [
      [0, 100],
      [50, 10],
    ];
    expect(share(1, jobs)).toEqual([110, 70]);
  });

  test('standing demand takes its share', () => {
    expect(share(2, [[0, 100]], 3)).toEqual([200]);
  });

  test('nodes do not share cores', () => {
    const { root, runUntil, endsMs, done } = machine(1, 2);
    const threads = root.addThreads();
    [0, 1, 1].forEach((node, job) => threads.run(node, 100, done.for(job)));
    runUntil(1e6);
    expect(endsMs).toEqual([100, 200, 200]);
  });
});

describe('weights', () => {
  // A burst beside busy loops of weight 1024 on one core, timed on Linux 7.3: [weight, loops, work, elapsed].
  test.each([
    [1024, 1, 10, 18],
    [1024, 1, 50, 100],
    [1024, 1, 200, 399],
    [1024, 4, 10, 45],
    [1024, 4, 50, 250],
    [1024, 4, 200, 1000],
    [110, 1, 10, 101],
    [110, 1, 50, 517],
    [110, 1, 200, 2070],
    [110, 4, 10, 413],
    [110, 4, 50, 1816],
    [15, 1, 10, 627],
    [15, 1, 50, 3546],
    [15, 4, 10, 2664],
  ])('weight %i beside %i loops does %i ms within 15%% of %i ms', (weight, loops, workMs, real) => {
    const { root, runUntil, endsMs, done } = machine(1);
    for (let loop = 0; loop < loops; loop++) root.addCgroup(`loop${loop}`).addDemand().set(0, 1);
    root.addCgroup('burst', weight).addThreads().run(0, workMs, done.for(0));
    runUntil(1e6);
    expect(Math.abs(endsMs[0] / real - 1)).toBeLessThan(0.15);
  });

  test('a weight does nothing while CPU is free', () => {
    const { root, runUntil, endsMs, done } = machine(2);
    root.addCgroup('heavy', 262144).addDemand().set(0, 1);
    root.addCgroup('light', 2).addThreads().run(0, 100, done.for(0));
    runUntil(1e6);
    expect(endsMs).toEqual([100]);
  });

  test('a weight counts only among its siblings', () => {
    const { root } = machine(1);
    const outsider = root.addCgroup('outsider', 100).addDemand();
    const parent = root.addCgroup('parent', 100);
    const children = [1000, 3000].map((shares) =>
      parent.addCgroup(`${shares}`, shares).addDemand(),
    );
    for (const load of [outsider, ...children]) load.set(0, 1);
    expect([outsider, ...children].map((load) => load.cores(0))).toEqual([0.5, 0.125, 0.375]);
  });
});

describe('a quota', () => {
  function limited(limitCores) {
    const rig = machine(8);
    const cgroup = rig.root.addCgroup('limited');
    cgroup.addQuota()(0, limitCores);
    return { ...rig, cgroup };
  }

  test('lets a job that fits in it run at full speed', () => {
    const { cgroup, runUntil, endsMs, done } = limited(0.2);
    cgroup.addThreads().run(0, 15, done.for(0));
    runUntil(1e6);
    expect(endsMs).toEqual([15]);
    expect(cgroup.throttledMs(0)).toBe(0);
  });

  test('stops a longer job on an idle node until the next period', () => {
    const { cgroup, runUntil, endsMs, done } = limited(0.1);
    cgroup.addThreads().run(0, 105, done.for(0));
    runUntil(1e6);
    expect(endsMs[0]).toBeGreaterThan(900);
    expect(endsMs[0]).toBeLessThanOrEqual(1005);
    expect(cgroup.throttledMs(0)).toBeCloseTo(endsMs[0] - 105, 6);
  });

  test('is shared by the threads, so more of them spend it sooner', () => {
    const { cgroup, runUntil, done } = limited(0.01);
    const threads = cgroup.addThreads();
    for (let job = 0; job < 4; job++) threads.run(0, 50, done.for(job));
    runUntil(0.2);
    expect(cgroup.isThrottled(0)).toBe(false);
    runUntil(0.3);
    expect(cgroup.isThrottled(0)).toBe(true);
  });

  test('holds steady work to the limit without a single event', () => {
    const { cgroup, runUntil, scope } = limited(0.5);
    cgroup.addDemand().set(0, 2);
    runUntil(1e6);
    expect(cgroup.usedMs(0)).toBe(5e5);
    expect(cgroup.throttledMs(0)).toBe(7.5e5);
    expect(scope.runtime.kernel.state.eventCount).toBe(0);
  });

  test('costs no events once its jobs are done', () => {
    const { cgroup, runUntil, scope, done } = limited(0.5);
    cgroup.addDemand().set(0, 2);
    cgroup.addThreads().run(0, 30, done.for(0));
    runUntil(1000);
    const { eventCount } = scope.runtime.kernel.state;
    runUntil(1e6);
    expect(scope.runtime.kernel.state.eventCount).toBe(eventCount);
  });
});

describe('a run queue', () => {
  test('serves tasks in order of arrival', () => {
    const { root, runUntil, endsMs, done } = machine(4);
    const queue = root.addRunQueue({ threads: 1 });
    [100, 0, 10].forEach((workMs, task) => queue.submit(0, workMs, done.for(task)));
    runUntil(1e6);
    expect(endsMs).toEqual([100, 100, 110]);
  });

  test('keeps the work that it was not given CPU for, and catches up later', () => {
    const { root, scope, runUntil, endsMs, done } = machine(1);
    const fellBehindMs = [];
    const fellBehind = scope.event(() => fellBehindMs.push(scope.nowMs));
    const queue = root.addCgroup('light', 100).addRunQueue({ threads: 1, fellBehind });
    const rival = root.addCgroup('heavy', 300).addDemand();
    queue.setInflow(0, 0.5);
    runUntil(500);
    rival.set(0, 1);
    runUntil(1500);
    expect(queue.backlogMs(0)).toBe(250);
    rival.set(0, 0);
    queue.submit(0, 0, done.for(0));
    runUntil(3000);
    expect(endsMs).toEqual([1750]);
    expect([queue.isBehind(0), queue.usedMs(0), fellBehindMs]).toEqual([false, 1500, [500]]);
  });

  test('tells nobody of tasks that were cleared', () => {
    const { root, runUntil, endsMs, done } = machine(1);
    const queue = root.addRunQueue({ threads: 1 });
    queue.submit(0, 100, done.for(0));
    runUntil(40);
    queue.clear(0);
    runUntil(1e6);
    expect([endsMs, queue.usedMs(0)]).toEqual([[], 40]);
  });
});
