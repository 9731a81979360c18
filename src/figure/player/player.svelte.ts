import { InputError } from '../../engine/errors.ts';
import type { Value } from '../../engine/parameters.ts';
import type { Change } from '../../run/change.ts';
import type { FigureData } from '../../run/figure.ts';
import type { Moment } from '../../run/link.ts';
import { checkFits, fork, withSettingFrom, type Run } from '../../run/run.ts';
import { twinRun, type Twin } from '../../run/twin.ts';
import type { Description, ParameterInfo } from '../../scenarios/scenario.ts';
import { Feed } from './feed.svelte.ts';
import { isPhone, prefersReducedMotion } from './motion.ts';
import { OtherSeeds } from './other-seeds.svelte.ts';

const MAX_BUCKETS = 50_000;
/** Readings that change faster than this cannot be read, so their peak is shown instead. */
const RECENT_WALL_MS = 250;
const MOST_READABLE_BUCKETS = 10;

/** One figure's run and playhead. Everything that a reader does is an edit of one of the two. */
export class Player {
  run: Run;
  twin: Twin | undefined;
  timeMs: number;
  speed: number;
  charted: string[];
  /** What the stage has asked for a closer look at. */
  focus = $state<string>();
  /** Why the last edit was refused, or what to know about the link that was opened. */
  notice = $state('');
  /** Why the link that was meant for this figure could not be opened. */
  linkError = $state('');
  /** The last link that was opened. */
  linked?: Moment;
  readonly feed: Feed;
  readonly otherSeeds = new OtherSeeds();

  private wantsToPlay = $state(false);
  private isOnScreen = $state(false);

  constructor(
    readonly figure: FigureData,
    readonly description: Description,
  ) {
    this.run = $state.raw(figure.run);
    this.twin = $state.raw(figure.twin);
    this.timeMs = $state(figure.opensAtMs);
    this.speed = $state(figure.speed);
    this.charted = $state.raw(figure.charts.map(({ metric }) => metric));
    this.feed = new Feed({
      request: () => ({
        runs: this.runs,
        targetMs: this.timeMs,
        everyMs: this.everyMs,
        charted: this.charted,
        recentMs: this.speed * RECENT_WALL_MS,
        focus: this.focus,
        goal: figure.goal && { lesson: figure.lesson!, figure: figure.id },
      }),
      speed: () => (this.state === 'playing' ? this.speed : 0),
      advance: (byMs) => {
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

  get showsPeaks(): boolean {
    return this.speed * RECENT_WALL_MS > MOST_READABLE_BUCKETS * this.everyMs;
  }

  get state(): 'playing' | 'paused' | 'ended' | 'error' {
    if (this.linkError || this.feed.failure) return 'error';
    if (this.timeMs >= this.run.untilMs && this.feed.isCurrent) return 'ended';
    return this.wantsToPlay && this.isOnScreen ? 'playing' : 'paused';
  }

  get isGoalMet(): boolean {
    return (
      this.isMetOnThisSeed && (!this.figure.goal?.isChallenge || this.otherSeeds.haveAllPassed)
    );
  }

  get isMetOnThisSeed(): boolean {
    return this.feed.view?.judgements.every(({ verdict }) => verdict === 'met') ?? false;
  }

  get moment(): Moment {
    const { run, twin, timeMs, figure } = this;
    return { run, twin, timeMs, figure: figure.lesson && figure.id };
  }

  private get openingMs(): number {
    return this.figure.opensAtMs < this.run.untilMs ? this.figure.opensAtMs : 0;
  }

  /** A figure that replays has nothing to change before it opens. */
  get earliestMs(): number {
    return this.figure.replays ? this.openingMs : 0;
  }

  /** Call once in the browser. */
  begin(): void {
    if (this.linked) return;
    if (prefersReducedMotion()) this.timeMs = this.figure.stillAtMs;
    else if (!this.figure.waits && !(this.figure.isHeavy && isPhone())) this.playWhenSeen();
  }

  playWhenSeen(): void {
    if (this.timeMs >= this.run.untilMs) this.seek(this.openingMs);
    this.wantsToPlay = true;
  }

  setOnScreen(isOnScreen: boolean): void {
    this.isOnScreen = isOnScreen;
    if (isOnScreen) this.feed.wake();
  }

  play(): void {
    this.playWhenSeen();
    this.setOnScreen(true);
  }

  /** For when the reader has done something whose effect takes time to show. */
  playUnlessStill(): void {
    if (!prefersReducedMotion()) this.play();
  }

  pause(): void {
    this.wantsToPlay = false;
  }

  /** Goes to a moment and stays there. */
  seek(timeMs: number): void {
    this.pause();
    this.timeMs = Math.max(this.earliestMs, Math.min(this.run.untilMs, Math.round(timeMs)));
    this.feed.refresh();
  }

  step(): void {
    const { stepMs } = this.figure;
    this.seek((Math.floor(this.timeMs / stepMs) + 1) * stepMs);
  }

  /** Back to the figure as it was written. The speed is the reader's own, and stays. */
  reset(): void {
    const { run, twin, opensAtMs } = this.figure;
    this.open({ run, twin, timeMs: opensAtMs });
  }

  open({ run, twin, timeMs = 0 }: Moment, notice = ''): void {
    this.run = run;
    this.twin = twin;
    this.linkError = '';
    this.notice = notice;
    this.seek(timeMs);
  }

  /** Takes effect now if the parameter can change mid-run, and otherwise reruns from the start. */
  set(parameter: ParameterInfo, value: Value): void {
    const { name, live } = parameter;
    const { run, timeMs } = this;
    if (!live || (timeMs >= run.untilMs && !this.figure.replays)) {
      this.rerun(withSettingFrom(0, run, parameter, value));
    } else if (this.figure.replays) {
      this.rerun(withSettingFrom(this.openingMs, run, parameter, value));
    } else {
      this.change({ name, value });
    }
  }

  /** Takes an action now, or gives some of the nodes another value. */
  act(action: Omit<Change, 'atMs'>): void {
    // At the end there is no time left for it to show in.
    const hasEnded = this.timeMs >= this.run.untilMs;
    if (hasEnded) this.seek(this.openingMs);
    if (this.change(action) && (hasEnded || this.figure.waits)) this.playUnlessStill();
  }

  rerun(run: Run): void {
    if (!this.edit(() => run)) return;
    // With reduced motion, the same moment of the new run is what shows the effect.
    this.seek(prefersReducedMotion() ? this.timeMs : this.openingMs);
    const { waits, actions } = this.figure;
    const isActed = run.changes.some(({ name }) => name in this.description.actions);
    if (!waits || actions.length === 0 || isActed) this.playUnlessStill();
  }

  /** Starts, replaces or ends the what-if, and stays at this moment so that the two compare. */
  setTwin(twin: Twin | undefined): void {
    this.edit(() => this.run, twin ?? null);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.feed.refresh();
  }

  setFocus(focus?: string): void {
    this.focus = focus;
    this.feed.refresh();
  }

  setCharted(metrics: string[]): void {
    this.charted = metrics;
    this.feed.refresh();
  }

  private change(change: Omit<Change, 'atMs'>): boolean {
    const { timeMs: atMs, figure } = this;
    return this.edit(() => fork(this.run, { ...change, atMs }, figure.run.changes));
  }

  /** Applies an edit whole, or refuses it with a notice. `null` ends the what-if. */
  private edit(makeRun: () => Run, twin: Twin | null | undefined = this.twin): boolean {
    try {
      const run = makeRun();
      for (const each of twin ? [run, twinRun(run, twin, this.description)] : [run]) {
        for (const change of each.changes) checkFits(change, each, this.description);
      }
      this.run = run;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notice = error.message;
      return false;
    }
    this.twin = twin ?? undefined;
    this.notice = '';
    this.feed.refresh();
    return true;
  }
}
