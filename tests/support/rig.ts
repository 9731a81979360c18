import { parseValue } from '../../src/base/parameters.ts';
import { nodeTable } from '../../src/cluster/nodes/node-table.ts';
import { Scope } from '../../src/engine/scope.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { initialState } from '../../src/engine/runtime.ts';

/** A scope for a building block that is no part. */
export function bareScope() {
  const simulation = new Simulation(initialState('seed', {}));
  const runUntil = (timeMs) => simulation.kernel.runUntil(timeMs);
  return { scope: new Scope(simulation, 'test'), runUntil };
}

/**
 * One part and those that it needs, on one node unless `set` has `nodes.count`. `set` holds the
 * part's own parameters by their own names, and the others' in full.
 */
export function rig(part, set, others = []) {
  const parts = [...others, nodeTable, part];
  const written = { 'nodes.count': 1, ...set };
  const settings = parts.flatMap(({ declaration: { name, parameters = {} } }) =>
    Object.entries(parameters).map(([key, parameter]) => {
      const own = name === part.declaration.name ? written[key] : undefined;
      const text = String(own ?? written[`${name}.${key}`] ?? parameter.default);
      return [`${name}.${key}`, parseValue(key, parameter, text)];
    }),
  );
  const simulation = new Simulation(initialState('seed', Object.fromEntries(settings)));
  const scope = new Scope(simulation, 'test');
  simulation.addAll(parts);
  simulation.start();
  const { use, kernel } = simulation;
  return { handle: use(part), use, scope, runUntil: (timeMs) => kernel.runUntil(timeMs) };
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
