import { formatCount } from '../base/units.ts';
import { cellsOf, type Outcome, type Sweep } from '../run/experiment.ts';
import type { Model } from '../run/playback.ts';
import { loadPolicies } from '../run/policies/load.ts';
import type { Run } from '../run/run.ts';
import { rowOf, type Row } from '../run/sweep-table.ts';
import { outcomeOf, startTrial } from '../run/trial.ts';
import { playInSlices, showProgress } from './progress.ts';
import { withWatchdog } from './watchdog.ts';

/** After Ctrl-C it gives the rows that were finished, and says how many were not. */
export async function sweepRows(
  model: Model,
  run: Run,
  sweeps: Sweep[],
  seeds?: number,
): Promise<{ rows: Row[]; unfinished: number }> {
  const { description } = model;
  const cells = cellsOf(run, sweeps, description, seeds);
  const total = cells.length * (seeds ?? 1);
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once('SIGINT', stop);

  const rows: Row[] = [];
  let done = 0;
  const report = (share: number): void =>
    showProgress((done + share) / total, `${formatCount(done)} of ${formatCount(total)} runs`);
  for (const cell of cells) {
    const outcomes: Outcome[] = [];
    for (const each of cell.runs) {
      await loadPolicies(description, [each]);
      const trial = withWatchdog(() => startTrial(model, each));
      await playInSlices(trial, each.untilMs, report, stopper.signal);
      if (stopper.signal.aborted) return { rows, unfinished: cells.length - rows.length };
      outcomes.push(outcomeOf(trial, model));
      done += 1;
    }
    rows.push(rowOf(cell, outcomes, sweeps, description, seeds !== undefined));
  }
  process.off('SIGINT', stop);
  return { rows, unfinished: 0 };
}
