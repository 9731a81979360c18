import { InputError } from '../base/errors.ts';
import { formatValue, parseValue, type Value } from '../base/parameters.ts';
import { labelDuration } from '../base/units.ts';
import type { Description, ParameterInfo } from '../scenarios/scenario.ts';
import type { Aim, Change } from './change.ts';

export const MAX_CHANGES = 500;

/** All the inputs of a simulation. Everything on a page or in a terminal is replayed from one. */
export interface Run {
  scenario: string;
  seed: string;
  untilMs: number;
  /** Only those that differ from the scenario's defaults. */
  params: Record<string, Value>;
  /** In order of time, and then as given. */
  changes: Change[];
}

export function checkConstraints(run: Run, { constraints = [], parameters }: Description): void {
  for (const { rule, names, when, reason } of constraints) {
    const changes = run.changes.filter(({ name }) => name === when || names.includes(name));
    for (const atMs of [0, ...changes.map((change) => change.atMs)]) {
      const valueOf = (name: string): Value => valueAt(run, parameters[name], atMs);
      const [first, second] = names.map((name) => parseFloat(String(valueOf(name))));
      const isBroken = rule === 'at-most' ? second > 0 && first > second : first + second === 0;
      if (!isBroken || (when && !valueOf(when))) continue;
      const [one, other] = names.map(
        (name) => `${name}=${formatValue(parameters[name], valueOf(name))}`,
      );
      throw new InputError(
        atMs > 0
          ? `Kubernetes would refuse ${one} with ${other}, at ${labelDuration(atMs)}: ${reason}.`
          : `Kubernetes would refuse ${one} with ${other}: ${reason}.`,
      );
    }
  }
}

/** The same run on the nth seed of a set. */
export function seeded(run: Run, index: number): Run {
  return { ...run, seed: `${run.seed}/${index}` };
}

export function startingValue(run: Run, parameter: ParameterInfo): Value {
  const { name, defaultValue, proportionalTo: basis } = parameter;
  if (name in run.params || !basis) return run.params[name] ?? defaultValue;
  const ratio = Number(run.params[basis.name] ?? basis.defaultValue) / Number(basis.defaultValue);
  // Rounded to what can be written, so that setting it to this value changes nothing.
  return parseValue(name, parameter, formatValue(parameter, Number(defaultValue) * ratio));
}

/** A parameter's value at that time: for the cluster as a whole, or as last set with this aim. */
export function valueAt(run: Run, parameter: ParameterInfo, timeMs: number, aim?: Aim): Value {
  const change = run.changes.findLast(
    (each) =>
      each.name === parameter.name &&
      each.atMs <= timeMs &&
      (!each.aim || JSON.stringify(each.aim) === JSON.stringify(aim)),
  );
  return change?.value ?? startingValue(run, parameter);
}

/** Every node that there has been by then. */
export function nodeCountOf(
  run: Run,
  { nodeCount, growsBy, parameters }: Description,
  timeMs: number,
): number {
  return run.changes
    .filter(({ name, atMs }) => name === growsBy && atMs <= timeMs)
    .reduce(
      (count, { value }) => count + Number(value),
      nodeCount ? Number(startingValue(run, parameters[nodeCount])) : 0,
    );
}

/** The same text for equal runs, in whatever order their settings were written. */
export function keyOfRun({ scenario, seed, untilMs, params, changes }: Run): string {
  return JSON.stringify([
    scenario,
    seed,
    untilMs,
    Object.entries(params).sort(),
    changes.map(keyOfChange),
  ]);
}

export function sameRun(a: Run, b: Run): boolean {
  return a === b || keyOfRun(a) === keyOfRun(b);
}

function keyOfChange({ atMs, name, value, aim }: Change): string {
  return JSON.stringify([atMs, name, value, aim]);
}

export function sameChange(a: Change, b: Change): boolean {
  return keyOfChange(a) === keyOfChange(b);
}
