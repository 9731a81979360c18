// Plays the on-call game's shifts.
import { scoreOf } from '../../src/on-call/shift.ts';
import { loadModel, Playback } from './bundled.ts';

export const model = await loadModel('cluster');
export const { description } = model;

/** Plays up to the page once, and then any number of futures from there. */
export function takePage(game, shift) {
  const playback = new Playback(model, shift.run, { keyframeBudgetBytes: 48e6 });
  playback.seek(shift.pagedMs);
  return {
    cluster: playback.frame('tools').closeUp.tools,
    play(run, untilMs = run.untilMs) {
      playback.setChanges(run.changes);
      playback.seek(untilMs);
      const { series, summary } = playback.result();
      return { ...scoreOf(game, shift, series), series: structuredClone(series), summary };
    },
  };
}
