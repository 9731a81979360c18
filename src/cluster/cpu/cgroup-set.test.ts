import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bareScope } from '../../../tests/support/rig.ts';
import { Cpu } from './cpu.ts';

const [NODES, SLOTS] = [2, 5];

test('cgroups that come and go get what fixed ones would, and leave their usage on their node', () => {
  const step = fc.record({
    slot: fc.nat(SLOTS - 1),
    node: fc.option(fc.nat(NODES - 1)),
    shares: fc.integer({ min: 2, max: 2000 }),
    millis: fc.nat(3000),
  });
  const law = (steps) => {
    const { scope, runUntil } = bareScope();
    const [fixed, moving] = ['fixed', 'moving'].map(
      (name) => new Cpu(scope.within(name), NODES, 2).root,
    );
    const set = moving.addSet('pods', SLOTS);
    const work = set.template.addDemand();
    const twins = Array.from({ length: SLOTS }, (_, slot) => {
      const cgroup = fixed.addCgroup(`pod-${slot}`);
      return { cgroup, work: cgroup.addDemand(), node: null };
    });
    steps.forEach(({ slot, node, shares, millis }, index) => {
      const twin = twins[slot];
      if (twin.node !== null) {
        set.remove(slot);
        twin.work.set(twin.node, 0);
      }
      twin.node = node;
      if (node !== null) {
        set.place(slot, node);
        set.template.setShares(slot, shares);
        twin.cgroup.setShares(node, shares);
        work.set(slot, millis / 1000);
        twin.work.set(node, millis / 1000);
      }
      runUntil(100 * (index + 1));
      twins.forEach((each, slot) =>
        expect(work.cores(slot)).toBeCloseTo(
          each.node === null ? 0 : each.work.cores(each.node),
          9,
        ),
      );
      for (let node = 0; node < NODES; node++) {
        expect(moving.usedMs(node)).toBeCloseTo(fixed.usedMs(node), 6);
      }
    });
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 30 }), law));
});
