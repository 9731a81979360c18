import { reportFailure } from '../failure.ts';
import type { Judgement } from '../../authoring/lesson.ts';
import type { Run } from '../../run/run.ts';
import { OTHER_SEEDS } from '../../authoring/seeds.ts';
import { allWorkers } from '../../worker/pool.ts';
import type { TrialRequest } from '../../worker/protocol.ts';

/** Plays a run that has met a challenge on the other seeds, in case it was luck. */
export class OtherSeeds {
  passed = $state(0);
  miss = $state.raw<{ seed: string; judgement: Judgement }>();
  failure = $state('');

  get haveAllPassed(): boolean {
    return this.passed === OTHER_SEEDS.length;
  }

  /** Returns a function that cancels the runs and clears the verdict. */
  judge(run: Run, goal: TrialRequest['goal']): () => void {
    const controller = new AbortController();
    const trials = OTHER_SEEDS.map((seed) => ({ run: { ...run, seed }, goal }));
    const verdicts: Judgement[][] = [];
    import('../../worker/run-trials.ts')
      .then(({ runTrials }) =>
        runTrials(trials, allWorkers(), controller.signal, (index, { judgements }) => {
          verdicts[index] = judgements;
          // In order, so that the seed that is named does not depend on the workers.
          while (!this.miss && verdicts[this.passed]) {
            const judgement = verdicts[this.passed].find(({ verdict }) => verdict !== 'met');
            if (judgement) this.miss = { seed: OTHER_SEEDS[this.passed], judgement };
            else this.passed += 1;
          }
        }),
      )
      .catch((error) => (this.failure = reportFailure(error)));
    return () => {
      controller.abort();
      this.passed = 0;
      this.miss = undefined;
      this.failure = '';
    };
  }
}
