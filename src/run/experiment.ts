// One run can be luck. An experiment is the same run at every combination of some values and seeds.
import { InputError, quote } from '../base/errors.ts';
import { parseValue, type Value } from '../base/parameters.ts';
import { formatCount } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';
import { withSettingFrom } from './run-edits.ts';
import { checkFits, findParameter } from './run-spec.ts';
import { seeded, type Run } from './run.ts';

const MAX_RUNS = 100_000;

/** A parameter, and the values that it takes in turn. */
export interface Sweep {
  name: string;
  values: Value[];
}

/** One combination of the sweeps' values, and its run on each seed. */
export interface Cell {
  values: Value[];
  runs: Run[];
}

/** A run in a few numbers: each summary, and each metric's mean. */
export type Outcome = Record<string, number | null>;

/** Reads `name=a,b,c`. */
export function parseSweep(
  text: string,
  description: Description,
  parse: typeof parseValue = parseValue,
): Sweep {
  const [, name, list] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InputError('A sweep is written name=a,b,c.');
  const parameter = findParameter(name.trim(), description);
  if (parameter.kind === 'code')
    throw new InputError(
      `${parameter.name} is code, which has commas of its own. Sweep another parameter with it set.`,
    );
  if (/(^|,)\s*(,|$)|\d\s+\d/.test(list)) {
    throw new InputError(`Give values with one comma between each two, not ${quote(list)}.`);
  }
  const values = list.split(',').map((written) => parse(parameter.name, parameter, written));
  return { name: parameter.name, values: [...new Set(values)] };
}

/**
 * The first sweep varies slowest. A swept value holds for the whole run. Without `seeds`, each cell
 * has one run, on the run's own seed.
 */
export function cellsOf(
  run: Run,
  sweeps: Sweep[],
  description: Description,
  seeds?: number,
): Cell[] {
  const repeated = sweeps.find(
    ({ name }, index) => sweeps.findIndex((s) => s.name === name) < index,
  );
  if (repeated)
    throw new InputError(`${repeated.name} is swept twice. Give its values in one list.`);
  const total = sweeps.reduce((count, { values }) => count * values.length, seeds ?? 1);
  if (total > MAX_RUNS) {
    throw new InputError(
      `An experiment can have ${formatCount(MAX_RUNS)} runs, not ${formatCount(total)}.`,
    );
  }

  let points = [{ values: [] as Value[], run }];
  for (const { name, values } of sweeps) {
    points = points.flatMap((point) =>
      values.map((value) => ({
        values: [...point.values, value],
        run: withSettingFrom(0, point.run, description.parameters[name], value),
      })),
    );
  }
  return points.map(({ values, run: each }) => {
    for (const change of each.changes) checkFits(change, each, description);
    const runs = seeds ? Array.from({ length: seeds }, (_, index) => seeded(each, index)) : [each];
    return { values, runs };
  });
}

/** What an outcome holds, with its labels and units. */
export function measuresOf({ summaries, metrics }: Description): Description['metrics'] {
  const means = Object.entries(metrics).map(([name, metric]) => [
    name,
    { ...metric, label: `${metric.label}, mean` },
  ]);
  return { ...summaries, ...Object.fromEntries(means) };
}
