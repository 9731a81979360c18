import { t } from '../base/messages.ts';
import { formatValue } from '../base/parameters.ts';
import { formatDuration } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';
import { measuresOf, type Cell, type Outcome, type Sweep } from './experiment.ts';
import { sandboxLink } from './link.ts';
import { toSpec } from './run-spec.ts';
import type { Run } from './run.ts';
import { spreadOf } from './spread.ts';

export type Row = Record<string, string | number | null>;

/**
 * One row for a cell: its values as `--set` takes them, and the mean of each measure over the runs
 * that had it. With `hasSpread`, each measure's count, median and percentiles follow.
 */
export function rowOf(
  { values }: Cell,
  outcomes: Outcome[],
  sweeps: Sweep[],
  description: Description,
  hasSpread: boolean,
): Row {
  const row: Row = {};
  sweeps.forEach(({ name }, index) => {
    row[name] = formatValue(description.parameters[name], values[index]);
  });
  row.runs = outcomes.length;
  const spreads: Row = {};
  for (const name of Object.keys(measuresOf(description))) {
    const all = outcomes.map((outcome) => outcome[name]);
    const known = all.filter((value) => value !== null);
    row[name] = known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
    const { low, median, high } = spreadOf(all);
    spreads[`${name}.count`] = known.length;
    for (const [suffix, value] of Object.entries({ p10: low, median, p90: high })) {
      spreads[`${name}.${suffix}`] = Number.isFinite(value) ? value : null;
    }
  }
  return hasSpread ? { ...row, ...spreads } : row;
}

/** All of a run but what is swept, as the command line writes it. */
function settingsOf(run: Run, sweeps: Sweep[], description: Description): string {
  const unswept = sweeps.reduce((sofar, { name }) => {
    const params = Object.fromEntries(
      Object.entries(sofar.params).filter(([each]) => each !== name),
    );
    return {
      ...sofar,
      params,
      changes: sofar.changes.filter((change) => change.name !== name || change.aim),
    };
  }, run);
  const { set, at } = toSpec(unswept, description);
  return [...Object.entries(set).map((pair) => pair.join('=')), ...at].join(', ');
}

export function describeSweep(
  run: Run,
  sweeps: Sweep[],
  seeds: number,
  description: Description,
): string {
  const swept = sweeps.map(({ name }) => name).reduce((one, other) => t(`${one} and ${other}`));
  const [first, last] = [0, seeds - 1].map((index) => `${run.seed}/${index}`);
  const onSeeds = seeds > 1 ? t(`${first} to ${last}`) : first;
  const settings = settingsOf(run, sweeps, description) || t('all else at its default');
  return t(
    `${run.scenario} for ${formatDuration(run.untilMs)}, at each value of ${swept}, on ${onSeeds}, with ${settings}.`,
  );
}

/**
 * The page's row for a cell, which leads with the medians that are on screen, and says what was run.
 * The command line's columns are as `rowOf` gives them.
 */
export function pageRowOf(
  cell: Cell,
  outcomes: Outcome[],
  { sweeps, measures }: { sweeps: Sweep[]; measures: string[] },
  description: Description,
): Row {
  const all = rowOf(cell, outcomes, sweeps, description, true);
  const row: Row = Object.fromEntries(sweeps.map(({ name }) => [name, all[name]]));
  for (const name of new Set([...measures, ...Object.keys(measuresOf(description))])) {
    for (const suffix of ['median', 'p10', 'p90'])
      row[`${name}.${suffix}`] = all[`${name}.${suffix}`] ?? 'never';
    row[`${name}.mean`] = all[name] ?? 'never';
    row[`${name}.count`] = all[`${name}.count`];
  }
  const [run] = cell.runs;
  return {
    ...row,
    runs: all.runs,
    scenario: run.scenario,
    until: formatDuration(run.untilMs),
    settings: settingsOf(run, sweeps, description),
    firstRun: sandboxLink({ run }, description),
  };
}
