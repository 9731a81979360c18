// A run as it is written, and the checks on the way in.
import { InputError, quote, unknownName } from '../base/errors.ts';
import { formatValue, parseValue, type Quantity } from '../base/parameters.ts';
import { formatDuration, labelDuration } from '../base/units.ts';
import type { Description, ParameterInfo } from '../scenarios/scenario.ts';
import { formatChange, type Change } from './change.ts';
import { findNamed, parseChange } from './parse-change.ts';
import { withParameter } from './run-edits.ts';
import { checkConstraints, MAX_CHANGES, nodeCountOf, startingValue, type Run } from './run.ts';

export const MAX_SEED_LENGTH = 100;

/** A run as people write it, in a figure, a link or a command. */
export interface RunSpec {
  seed?: string;
  until?: string;
  set?: Record<string, string | number | boolean>;
  at?: string[];
}

export function findParameter(name: string, description: Description): ParameterInfo {
  const parameter = findNamed(name, description.parameters);
  if (parameter) return parameter;
  const alias = Object.values(description.parameters).find(({ upstream }) => upstream === name);
  if (alias) throw new InputError(`${name} is called ${alias.name} here.`);
  throw unknownName('parameter', name, Object.keys(description.parameters));
}

/** Splits `name=value`, as `--set` and links write it. */
export function parseSettings(settings: string[]): Record<string, string> {
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
      if (!name) throw new InputError(`A setting is written name=value, not ${quote(setting)}.`);
      return [name.trim(), value];
    }),
  );
}

export function runLengthsOf({ maxUntil }: Description): Quantity {
  return { kind: 'duration', min: '1ms', max: maxUntil };
}

/** Checks a written run against its scenario. Throws an InputError that names the first mistake. */
export function resolveRun(spec: RunSpec, description: Description): Run {
  const { seed = description.seed, until, set = {}, at = [] } = spec;
  if (seed === '' || seed.length > MAX_SEED_LENGTH || /[\p{Cc}\p{Cs}]/u.test(seed)) {
    throw new InputError(
      `A seed is 1 to ${MAX_SEED_LENGTH} printable characters, not ${quote(seed)}.`,
    );
  }
  if (at.length > MAX_CHANGES) {
    throw new InputError(`A run can have ${MAX_CHANGES} timed changes, not ${at.length}.`);
  }
  let run: Run = {
    scenario: description.name,
    seed,
    untilMs:
      until === undefined
        ? description.untilMs
        : (parseValue('until', runLengthsOf(description), until) as number),
    params: {},
    changes: at.map((text) => parseChange(text, description)).sort((a, b) => a.atMs - b.atMs),
  };
  for (const [name, written] of Object.entries(set)) {
    if (name.includes('@')) {
      throw new InputError(`To aim ${quote(name)} at some nodes, make it a change at time 0.`);
    }
    const parameter = findParameter(name, description);
    run = withParameter(run, parameter, parseValue(name, parameter, String(written)));
  }
  checkRun(run, description);
  return run;
}

/** Throws if one of its changes does not fit, or if Kubernetes would at any time refuse its settings. */
export function checkRun(run: Run, description: Description): void {
  for (const change of run.changes) checkFits(change, run, description);
  checkConstraints(run, description);
}

/** Throws unless the run is long enough, and has the nodes, for this change. */
export function checkFits(change: Change, run: Run, description: Description): void {
  const written = quote(formatChange(change, description));
  if (change.atMs > run.untilMs) {
    const until = labelDuration(run.untilMs);
    throw new InputError(`${written} comes after the run ends at ${until}. Make the run longer.`);
  }
  const nodes = nodeCountOf(run, description, change.atMs);
  if (change.name === description.growsBy) {
    const { parameters, nodeCount, spareCount } = description;
    const { max } = parameters[nodeCount!] as Quantity;
    const spare = spareCount ? Number(startingValue(run, parameters[spareCount])) : Infinity;
    const added = nodes - Number(startingValue(run, parameters[nodeCount!]));
    if (added > spare) {
      throw new InputError(`${written} makes ${added} added nodes, and ${spareCount} is ${spare}.`);
    }
    if (!spareCount && nodes > Number(max)) {
      throw new InputError(`${written} makes ${nodes} nodes, and ${run.scenario} can have ${max}.`);
    }
  }
  if (change.aim && 'node' in change.aim && change.aim.node >= nodes) {
    throw new InputError(`${written} aims at no node: they are numbered 0 to ${nodes - 1}.`);
  }
}

export function toSpec(run: Run, description: Description): Required<RunSpec> {
  const written = writtenParams(run, description);
  return {
    seed: run.seed,
    until: formatDuration(run.untilMs),
    set: Object.fromEntries(Object.entries(written).filter(([name]) => name in run.params)),
    at: run.changes.map((change) => formatChange(change, description)),
  };
}

/** Every parameter's value at the start, written as `--set` takes it. */
export function writtenParams(run: Run, description: Description): Record<string, string> {
  return Object.fromEntries(
    Object.values(description.parameters).map((parameter) => [
      parameter.name,
      formatValue(parameter, startingValue(run, parameter)),
    ]),
  );
}
