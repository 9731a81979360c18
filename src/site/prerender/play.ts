import type { Play } from '../../authoring/figure-runs.ts';
import type { Outcome } from '../../run/experiment.ts';
import { Playback } from '../../run/playback.ts';
import type { Run } from '../../run/run.ts';
import type { RunView } from '../../worker/protocol.ts';
import { loadModel } from '../../worker/registry.ts';
import { viewsOf, type Viewing } from '../../worker/views.ts';

export interface SiteRunner {
  play: Play;
  views(run: Run, viewing: Viewing): Promise<RunView[]>;
  /** Of one run of an experiment. */
  outcome?(run: Run): Promise<Outcome>;
}

const MOST_EVENTS = 100_000;

/** A page of the development server would wait for a long run, so it gets only the start of one. */
export let runner: SiteRunner = {
  async play(run, everyMs) {
    const playback = new Playback(await loadModel(run.scenario, [run]), run, { everyMs });
    playback.seek(run.untilMs, MOST_EVENTS);
    return playback.result();
  },
  views: async (run, viewing) =>
    viewsOf(await loadModel(run.scenario, [run]), run, viewing, MOST_EVENTS),
};

/** The build plays whole runs, on other threads. */
export function playWith(threaded: SiteRunner): void {
  runner = threaded;
}
