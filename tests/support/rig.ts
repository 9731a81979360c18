import { parseValue } from '../../src/base/parameters.ts';
import { Scope } from '../../src/engine/scope.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { initialState } from '../../src/engine/runtime.ts';

/** A scope for a building block that is no part. */
export function bareScope() {
  const simulation = new Simulation(initialState('seed', {}));
  const runUntil = (timeMs) => simulation.kernel.runUntil(timeMs);
  return { scope: new Scope(simulation, 'test'), runUntil };
}

/** One part by itself, on its defaults but for `set`. `portsOf` builds whatever it talks to. */
export function rig(part, set, portsOf = () => undefined) {
  const { name, parameters = {} } = part.declaration;
  const settings = Object.entries(parameters).map(([key, parameter]) => [
    `${name}.${key}`,
    parseValue(key, parameter, String(set[key] ?? parameter.default)),
  ]);
  const simulation = new Simulation(initialState('seed', Object.fromEntries(settings)));
  const scope = new Scope(simulation, 'test');
  const handle = simulation.add(part, portsOf(scope));
  simulation.start();
  return { handle, scope, runUntil: (timeMs) => simulation.kernel.runUntil(timeMs) };
}

/** A channel that answers each call after 1 ms with `outcomeOf(call)`, and lists the calls. */
export function scriptedChannel(scope, calls, outcomeOf) {
  const answer = scope.event((_, index) =>
    scope.deliver(calls[index].reply, outcomeOf(calls[index])),
  );
  return {
    call: (_, kind, reply) =>
      answer.after(1, 0, calls.push({ timeMs: scope.nowMs, kind, reply }) - 1),
    cancel() {},
  };
}
