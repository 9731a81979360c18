import { formatDuration } from '../base/units.ts';
import { resolveFigure, type FigureData } from '../authoring/figure.ts';
import { generateShift, REMEDY_GAP_MS, withRemedy, type Applied, type Shift } from './shift.ts';
import type { Game } from '../authoring/game.ts';
import type { GameLink } from './game-link.ts';
import type { FigureSpec } from '../authoring/lesson.ts';
import { toSpec } from '../run/run-spec.ts';
import type { Run } from '../run/run.ts';
import type { ClusterFrame } from '../scenarios/cluster/model/frame.ts';
import type { Snapshot } from '../cluster/monitoring/snapshot.ts';
import type { Description } from '../scenarios/scenario.ts';
import type { answer } from './console/answer.ts';
import { Player } from '../figure/player/player.svelte.ts';

/** Slow enough to type, and fast enough to see a remedy work. */
const SPEED = 2;

/** A command in the console, and what it printed. */
export type TranscriptEntry = { command: string } & ReturnType<typeof answer>;

/** The state that is saved across a reload. */
export type SavedGame = Pick<
  GameState,
  'link' | 'diagnosis' | 'secondDiagnosis' | 'applied' | 'isHandedOver' | 'transcript'
> &
  Pick<Player, 'timeMs' | 'speed'>;

/** The page's game, which may not have begun. */
export interface OpenGame {
  current(): GameState | undefined;
  resume(saved: SavedGame): Promise<void>;
}

/** One reader's turn on call: their incident, diagnosis, remedies and console transcript. */
export class GameState {
  readonly shift: Shift;
  readonly player: Player;
  /** The id of the incident that the reader has named as the cause. */
  diagnosis = $state<string>();
  /** At the harder level, the one that they think it has set off. */
  secondDiagnosis = $state<string>();
  applied = $state.raw<Applied[]>([]);
  isHandedOver = $state(false);
  transcript = $state.raw<TranscriptEntry[]>([]);

  constructor(
    readonly game: Game,
    readonly link: GameLink,
    readonly description: Description,
  ) {
    this.shift = generateShift(game, link.seed, description, link.level);
    const opensAt = formatDuration(this.shift.pagedMs);
    const spec = {
      title: 'Your shift',
      opensAt,
      waits: true,
      speed: SPEED,
      charts: game.dashboards,
    };
    this.player = new Player(this.figureOf('shift', this.shift.run, spec), description);
  }

  toSaved(): SavedGame {
    const { link, diagnosis, secondDiagnosis, applied, isHandedOver, transcript, player } = this;
    return {
      link,
      diagnosis,
      secondDiagnosis,
      applied,
      isHandedOver,
      transcript,
      timeMs: player.timeMs,
      speed: player.speed,
    };
  }

  /** The game comes back paused, because the score depends on the clock. */
  restore(saved: SavedGame): void {
    this.catchUp(saved);
    Object.assign(this.player, { timeMs: saved.timeMs, speed: saved.speed, isPositioned: true });
  }

  /** Takes on all that the reader has done in a later state of this same game. */
  catchUp({ diagnosis, secondDiagnosis, isHandedOver, transcript, applied }: SavedGame): void {
    Object.assign(this, { diagnosis, secondDiagnosis, isHandedOver, transcript });
    for (const { id, atMs } of applied.slice(this.applied.length)) this.applyAt(id, atMs);
  }

  get isOver(): boolean {
    return this.isHandedOver || this.player.timeMs >= this.shift.run.untilMs;
  }

  figureOf(id: string, run: Run, spec: Omit<FigureSpec, 'scenario' | 'caption'>): FigureData {
    const { description } = this;
    const whole = { ...toSpec(run, description), scenario: run.scenario, caption: '', ...spec };
    return resolveFigure(id, whole, description);
  }

  /** The time until another remedy can be applied. */
  get waitMs(): number {
    const last = this.applied.at(-1);
    return last ? Math.max(0, last.atMs + REMEDY_GAP_MS - this.player.timeMs) : 0;
  }

  /** Each remedy can be applied once. */
  apply(id: string): void {
    if (this.waitMs > 0 || this.applied.some((each) => each.id === id)) return;
    this.applyAt(id, Math.ceil(this.player.timeMs));
  }

  private applyAt(id: string, atMs: number): void {
    const { player } = this;
    player.run = withRemedy(player.run, this.game.remedies[id], atMs, this.description);
    player.loader.refresh();
    this.applied = [...this.applied, { id, atMs }];
  }

  /** What the tools would find now. Undefined if the worker has failed. */
  async snapshot(): Promise<Snapshot | undefined> {
    return snapshotOf(this.player);
  }
}

export async function snapshotOf({ loader }: Player): Promise<Snapshot | undefined> {
  return ((await loader.frameFor('tools')) as ClusterFrame | undefined)?.closeUp.tools;
}
