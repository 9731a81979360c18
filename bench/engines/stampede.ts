// The workloads as parts, through the same interface that a lesson's author uses.
import { definePart, type Part } from '../../src/engine/part.ts';
import type { Declaration } from '../../src/base/declaration.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { initialState } from '../../src/engine/runtime.ts';
import { exponential, HOLD, MM1, SEED, type Contender } from './workloads.ts';

const hold = definePart({ name: 'hold', title: 'Hold' }, (context) => {
  const delays = context.random('delay');
  const ring = context.event(arm);
  function arm(timer: number): void {
    ring.after(exponential(HOLD.meanDelay, delays.next()), timer);
  }
  context.onStart(() => {
    for (let timer = 0; timer < HOLD.timers; timer++) arm(timer);
  });
  return () => context.nowMs;
});

const mm1 = definePart({ name: 'mm1', title: 'M/M/1' }, (context) => {
  const state = context.state(() => ({
    arrivedAt: new Float64Array(MM1.customers),
    arrived: 0,
    served: 0,
    totalTime: 0,
  }));
  const gaps = context.random('gap');
  const services = context.random('service');
  const expect = (): void => arrive.after(exponential(MM1.meanGap, gaps.next()));
  const serve = (): void => depart.after(exponential(MM1.meanService, services.next()));

  const arrive = context.event(() => {
    state.arrivedAt[state.arrived++] = context.nowMs;
    if (state.arrived - state.served === 1) serve();
    if (state.arrived < MM1.customers) expect();
  });
  const depart = context.event(() => {
    state.totalTime += context.nowMs - state.arrivedAt[state.served++];
    if (state.arrived > state.served) serve();
  });
  context.onStart(expect);
  return () => state.totalTime / MM1.customers;
});

function play<Declared extends Declaration>(
  part: Part<Declared, void, () => number>,
  events: number,
): number {
  const simulation = new Simulation(initialState(SEED, {}));
  const result = simulation.add(part);
  simulation.start();
  simulation.kernel.runUntil(Infinity, events);
  return result();
}

export const stampede: Contender = {
  hold: () => play(hold, HOLD.events),
  mm1: () => play(mm1, Infinity),
};
