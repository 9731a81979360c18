import type { FigureData } from '../../authoring/figure.ts';
import { OTHER_SEEDS, trialsOf } from '../../authoring/seeds.ts';
import type { Run } from '../../run/run.ts';
import { allWorkers } from '../../worker/pool.ts';
import { runTrials } from '../../worker/run-trials.ts';

/** A challenge has to be met at every load and seed. */
export async function meetsGoal(run: Run, figure: FigureData, everyMs: number): Promise<boolean> {
  const { isChallenge, variants } = figure.goal!;
  const goal = { lesson: figure.lesson!, figure: figure.id, everyMs };
  const seeds = [run.seed, ...(isChallenge ? OTHER_SEEDS : [])];
  const trials = trialsOf(run, variants, seeds).map((each) => ({ run: each, goal }));
  const missed = new AbortController();
  try {
    await runTrials(trials, allWorkers(), missed.signal, (_, { judgements }) => {
      if (judgements.some(({ verdict }) => verdict !== 'met')) missed.abort();
    });
  } catch (error) {
    // Its policy stopped it.
    if ((error as Error).name === 'InputError') return false;
    throw error;
  }
  return !missed.signal.aborted;
}
