// The worker's side of runs that are not drawn: an experiment's, or a challenge's other seeds.
import type { Judge } from '../authoring/lesson.ts';
import { Playback } from '../run/playback.ts';
import { outcomeOf, startTrial } from '../run/trial.ts';
import type { TrialRequest, TrialResult } from './protocol.ts';
import { loadModel } from './registry.ts';

const EVENTS_BETWEEN_CLOCK_CHECKS = 2000;
/** A cancelled trial is never asked for again, so the oldest are let go. */
const UNFINISHED_KEPT = 8;

export class Trials {
  private readonly unfinished = new Map<string, Playback>();

  constructor(private readonly wallClockMs: () => number) {}

  async work(
    { run, goal, sliceMs }: TrialRequest,
    judges: Judge[],
  ): Promise<TrialResult | undefined> {
    const model = await loadModel(run.scenario, [run]);
    const key = JSON.stringify([run, goal]);
    const playback =
      this.unfinished.get(key) ??
      (goal ? new Playback(model, run, { everyMs: goal.everyMs }) : startTrial(model, run));
    this.unfinished.delete(key);

    const deadlineMs = this.wallClockMs() + sliceMs;
    while (!playback.seek(run.untilMs, EVENTS_BETWEEN_CLOCK_CHECKS)) {
      if (this.wallClockMs() < deadlineMs) continue;
      this.unfinished.set(key, playback);
      const [oldest] = this.unfinished.keys();
      if (this.unfinished.size > UNFINISHED_KEPT) this.unfinished.delete(oldest);
      return undefined;
    }
    const judgements = judges.map((judge) => judge(playback.result()));
    return { outcome: goal ? playback.result().summary : outcomeOf(playback, model), judgements };
  }
}
