import { reportFailure } from '../failure.ts';
import type { Judgement } from '../../authoring/lesson.ts';
import type { Run } from '../../run/run.ts';
import { OTHER_SEEDS, trialsOf } from '../../authoring/seeds.ts';
import { allWorkers } from '../../worker/pool.ts';
import type { TrialRequest } from '../../worker/protocol.ts';

/** Plays a run that has met a challenge on the other seeds and loads, in case it was luck. */
export class OtherSeeds {
  passed = $state(0);
  private needed = Infinity;
  miss = $state.raw<{ run: Run; judgement: Judgement }>();
  failure = $state('');

  get haveAllPassed(): boolean {
    return this.passed === this.needed;
  }

  /** Returns a function that cancels the runs and clears the verdict. */
  judge(run: Run, goal: TrialRequest['goal'], variants?: Run['params'][]): () => void {
    const controller = new AbortController();
    const seeds = variants ? [run.seed, ...OTHER_SEEDS] : OTHER_SEEDS;
    const trials = trialsOf(run, variants, seeds).map((each) => ({ run: each, goal }));
    this.needed = trials.length;
    const verdicts: Judgement[][] = [];
    import('../../worker/run-trials.ts')
      .then(({ runTrials }) =>
        runTrials(trials, allWorkers(), controller.signal, (index, { judgements }) => {
          verdicts[index] = judgements;
          // In order, so that the seed that is named does not depend on the workers.
          while (!this.miss && verdicts[this.passed]) {
            const judgement = verdicts[this.passed].find(({ verdict }) => verdict !== 'met');
            if (judgement) this.miss = { run: trials[this.passed].run, judgement };
            else this.passed += 1;
          }
        }),
      )
      .catch((error) => {
        if (controller.signal.aborted) return;
        if (error.name !== 'InputError') return (this.failure = reportFailure(error));
        // A policy stopped that run, and would again.
        const instead = error.message.replace(/[.。?]$/, '');
        this.miss ??= { run: error.run, judgement: { verdict: 'missed', instead } };
      });
    return () => {
      controller.abort();
      this.passed = 0;
      this.miss = undefined;
      this.failure = '';
    };
  }
}
