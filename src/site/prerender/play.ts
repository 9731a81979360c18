import type { Play } from '../../authoring/figure-runs.ts';
import { Playback } from '../../run/playback.ts';
import { loadModel } from '../../worker/registry.ts';

const MOST_EVENTS = 100_000;

/** A page of the development server would wait for a long run, so it gets only the start of one. */
export let play: Play = async (run, everyMs) => {
  const playback = new Playback(await loadModel(run.scenario), run, { everyMs });
  playback.seek(run.untilMs, MOST_EVENTS);
  return playback.result();
};

/** The build plays whole runs, on other threads. */
export function playWith(player: Play): void {
  play = player;
}
