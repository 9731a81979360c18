// Scores a shift three ways (the reader's run, doing nothing, the reference fix), and fetches the evidence.
import { t } from '../base/messages.ts';
import type { Series, Trace } from '../engine/recorder.ts';
import {
  firstSignMs,
  referenceFix,
  referenceRun,
  scoreOf,
  type Applied,
  type Score,
} from './shift.ts';
import type { Run } from '../run/run.ts';
import type { Snapshot } from '../cluster/monitoring/snapshot.ts';
import { Player } from '../figure/player/player.svelte.ts';
import { snapshotOf, type GameState } from './game-state.svelte.ts';

export interface ScoredRun extends Score {
  title: string;
  trace: Trace;
  remediesMs: number[];
}

export interface DebriefData {
  /** The reader's own comes first. */
  scoredRuns: ScoredRun[];
  signMs: number;
  /** The cluster as it was when the reader was paged. */
  paged: Snapshot;
}

export async function prepareDebrief(gameState: GameState): Promise<DebriefData> {
  const { game, shift, description, applied } = gameState;
  const { metric } = game.alert;
  // One player for all three, so that the time before the page is played once.
  const player = new Player(gameState.player.figure, description);
  player.charted = [metric];
  const paged = await snapshotOf(player);

  async function play(
    title: string,
    run: Run,
    remedies: Applied[],
  ): Promise<ScoredRun & { series: Series }> {
    player.open({ run, timeMs: run.untilMs });
    const [series] = (await player.loader.series()) ?? [];
    if (!series) throw new Error(player.loader.failure);
    const trace = player.loader.view!.runs[0].traces[metric];
    const remediesMs = remedies.map(({ atMs }) => atMs);
    return { title, trace, remediesMs, series, ...scoreOf(game, shift, series) };
  }

  const idle = await play(t('Doing nothing'), shift.run, []);
  const own = await play(t('Your shift'), gameState.player.run, applied);
  const best = await play(
    t('The reference fix'),
    referenceRun(game, shift, description),
    referenceFix(shift),
  );
  const signMs = firstSignMs(shift.incident, idle.series) ?? shift.pagedMs;
  return { scoredRuns: [own, idle, best], signMs, paged: paged! };
}
