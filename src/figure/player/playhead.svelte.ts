import { chartsInView } from '../../authoring/charts-in-view.ts';
import type { FigureData } from '../../authoring/figure.ts';
import { formatClock, formatTimeOfDay } from '../../base/units.ts';
import { isPhone, prefersReducedMotion } from '../../draw/media-queries.ts';
import { sameRun, type Run } from '../../run/run.ts';
import { sameTwin, twinRun, type Twin } from '../../run/twin.ts';
import type { Description } from '../../scenarios/scenario.ts';
import { Director, type Tempo } from './director.ts';
import { ViewLoader } from './view-loader.svelte.ts';

const MAX_BUCKETS = 50_000;
/** Readings that change faster than this cannot be read, so their peak is shown instead. */
const RECENT_WALL_MS = 250;
const MOST_READABLE_BUCKETS = 10;

/** Where a figure is in its run, how it moves on, and what is on show there. */
export class Playhead {
  run: Run;
  twin: Twin | undefined;
  timeMs: number;
  speed: number;
  /** Whether the figure's own pacing varies that speed. A speed that someone has chosen is constant. */
  isPaced: boolean;
  tempo = $state.raw<Tempo>();
  charted: string[];
  /** What the stage has asked for a closer look at. */
  focus = $state<string>();
  /** Why the link that was meant for this figure could not be opened. */
  linkError = $state('');
  /** Whether a link or saved state has set the playhead, in which case it does not autoplay. */
  isPositioned = false;
  wantsToPlay = $state(false);
  readonly loader: ViewLoader;

  isOnScreen = $state(false);
  private readonly director = new Director();

  constructor(
    readonly figure: FigureData,
    readonly description: Description,
  ) {
    this.run = $state.raw(figure.run);
    this.twin = $state.raw(figure.twin);
    this.timeMs = $state(figure.opensAtMs);
    this.speed = $state(figure.speed);
    this.isPaced = $state(Boolean(figure.pace));
    this.charted = $state.raw(chartsInView(figure));
    this.loader = new ViewLoader({
      request: () => ({
        runs: this.runs,
        targetMs: this.timeMs,
        everyMs: this.everyMs,
        charted: this.charted,
        recentMs: this.recentMs,
        focus: this.focus,
        keyframeFiles: figure.keyframeFiles,
        goal: figure.goal && { lesson: figure.lesson!, figure: figure.id },
      }),
      speed: () => (this.state === 'playing' ? this.speed * (this.tempo?.factor ?? 1) : 0),
      advance: (byMs) => {
        this.tempo = this.direct();
        this.timeMs = Math.min(this.run.untilMs, this.timeMs + byMs);
      },
    });
  }

  get runs(): Run[] {
    return this.twin ? [this.run, twinRun(this.run, this.twin, this.description)] : [this.run];
  }

  get everyMs(): number {
    const { everyMs } = this.figure;
    return everyMs * Math.ceil(this.run.untilMs / everyMs / MAX_BUCKETS);
  }

  get recentMs(): number {
    return this.speed * RECENT_WALL_MS;
  }

  /** Whether it plays too fast for a reading to be read. */
  get showsPeaks(): boolean {
    return this.recentMs > MOST_READABLE_BUCKETS * this.everyMs;
  }

  get state(): 'playing' | 'paused' | 'ended' | 'error' {
    if (this.linkError || this.loader.failure) return 'error';
    if (this.timeMs >= this.run.untilMs && this.loader.isCurrent) return 'ended';
    return this.wantsToPlay && this.isOnScreen ? 'playing' : 'paused';
  }

  /** Whether the run is still the one that the lesson's author wrote. */
  get isAsWritten(): boolean {
    return (
      sameRun(this.run, this.figure.run) &&
      (!this.figure.twin || sameTwin(this.twin, this.figure.twin))
    );
  }

  /** The same, and with no what-if added: what the build's pictures are of. */
  get isAsBuilt(): boolean {
    return this.isAsWritten && sameTwin(this.twin, this.figure.twin);
  }

  get openingMs(): number {
    return this.figure.opensAtMs < this.run.untilMs ? this.figure.opensAtMs : 0;
  }

  /** A figure that replays has nothing to change before it opens. */
  get earliestMs(): number {
    return this.figure.replays ? this.openingMs : 0;
  }

  /** Call once in the browser. */
  begin(): void {
    if (this.isPositioned) return;
    const { prediction, opensAtMs, stillAtMs } = this.figure;
    // A prediction's telling moment is its answer.
    if (prefersReducedMotion()) this.timeMs = prediction ? opensAtMs : stillAtMs;
    else if (!this.figure.waits && !(this.figure.isHeavy && isPhone())) this.playWhenSeen();
  }

  playWhenSeen(): void {
    if (this.timeMs >= this.run.untilMs) this.seek(this.openingMs);
    this.wantsToPlay = true;
  }

  setOnScreen(isOnScreen: boolean): void {
    this.isOnScreen = isOnScreen;
    if (isOnScreen) this.loader.wake();
  }

  play(): void {
    this.playWhenSeen();
    this.setOnScreen(true);
  }

  /** For when the reader has done something whose effect takes time to show. */
  playIfMotionAllowed(): void {
    if (!prefersReducedMotion()) this.play();
  }

  pause(): void {
    this.wantsToPlay = false;
  }

  /** Goes to a moment and stays there. */
  seek(timeMs: number): void {
    this.pause();
    this.director.restart();
    this.tempo = undefined;
    this.timeMs = Math.max(this.earliestMs, Math.min(this.run.untilMs, Math.round(timeMs)));
    this.loader.refresh();
  }

  /** To the next whole step, or the one before. */
  step(direction: 1 | -1 = 1): void {
    const { stepMs } = this.figure;
    this.seek((Math.floor((direction * this.timeMs) / stepMs) + 1) * direction * stepMs);
  }

  /** With no speed, the figure's own pacing. */
  setSpeed(speed?: number): void {
    this.speed = speed ?? this.figure.speed;
    this.isPaced = speed === undefined && Boolean(this.figure.pace);
    this.tempo = undefined;
    this.loader.refresh();
  }

  setFocus(focus?: string): void {
    this.focus = focus;
    this.loader.refresh();
  }

  setCharted(metrics: string[]): void {
    this.charted = metrics;
    this.loader.refresh();
  }

  /** A moment, as the figure's timeline names it. */
  labelTime(timeMs: number, decimals = 0): string {
    const { clockMs } = this.figure;
    return clockMs === undefined
      ? formatClock(timeMs, decimals)
      : formatTimeOfDay(clockMs + timeMs);
  }

  private direct(): Tempo | undefined {
    const { figure, loader, timeMs, speed, runs } = this;
    if (!this.isPaced || !loader.view) return undefined;
    const changes = runs.at(-1)!.changes.map(({ atMs, name }) => ({
      timeMs: atMs,
      kind: name in this.description.actions ? 'action' : 'set',
    }));
    return this.director.next(
      figure,
      { timeMs, speed, changes, runs: loader.view.runs },
      performance.now(),
    );
  }
}
