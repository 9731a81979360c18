import { InputError } from '../../base/errors.ts';
import { boundsOf, type Quantity, type Value } from '../../base/parameters.ts';
import { t } from '../../base/messages.ts';
import type { Change } from '../../run/change.ts';
import type { Moment } from '../../run/link.ts';
import { fork, withSettingFrom } from '../../run/run-edits.ts';
import { checkRun } from '../../run/run-spec.ts';
import { sameChange, sameRun, type Run } from '../../run/run.ts';
import { sameTwin, twinRun, type Twin } from '../../run/twin.ts';
import type { ParameterInfo } from '../../scenarios/scenario.ts';
import { EditHistory, type Version } from './edit-history.svelte.ts';
import { Playhead } from './playhead.svelte.ts';
import { prefersReducedMotion } from '../../draw/media-queries.ts';
import { OtherSeeds } from './other-seeds.svelte.ts';

const DOUBLE_CLICK_MS = 500;

/** A playhead whose run the reader can edit, undo and reset. */
export class Player extends Playhead {
  /** Whether an editor shows code that the run does not have. */
  hasUnrunCode = $state(false);
  /** Why the last edit was refused, or what to know about the link that was opened. */
  notice = $state('');
  /** What was opened last, from a link, a preset or a sweep's dot. Reset returns to it. */
  opened = $state.raw<Moment>();
  /** Whether the run came from "Load a solution". */
  isSolution = $state(false);
  /** The answer to the figure's prediction, and whether its run has been seen to end since. */
  guess = $state.raw<{ option: number; isSettled: boolean }>();
  /** Rises when the run is replaced whole, so that fields can drop what was typed for the old one. */
  replacements = $state(0);
  readonly edits = new EditHistory();
  readonly otherSeeds = new OtherSeeds();

  private lastAction?: { action: Change; wallMs: number };

  get isGoalMet(): boolean {
    return (
      this.isMetOnThisSeed && (!this.figure.goal?.isChallenge || this.otherSeeds.haveAllPassed)
    );
  }

  get isMetOnThisSeed(): boolean {
    const { view, shownRun } = this.loader;
    return shownRun === this.run && view!.judgements.every(({ verdict }) => verdict === 'met');
  }

  get resetPoint(): Moment {
    const { run, twin, opensAtMs } = this.figure;
    return this.opened ?? { run, twin, timeMs: opensAtMs };
  }

  get version(): Version {
    const { run, twin, isSolution } = this;
    return { run, twin, isSolution };
  }

  get moment(): Moment {
    const { run, twin, timeMs, figure } = this;
    return { run, twin, timeMs, figure: figure.lesson && figure.id };
  }

  override seek(timeMs: number): void {
    this.lastAction = undefined;
    super.seek(timeMs);
  }

  /** Back to the run that was opened. The speed is the reader's own, and stays. */
  reset(): void {
    const { run, twin, timeMs = 0 } = this.resetPoint;
    this.guess = this.focus = undefined;
    this.replace({ run, twin, isSolution: false }, timeMs < run.untilMs ? timeMs : this.openingMs);
  }

  /** Makes this the run that Reset returns to. With no moment, that is the figure as it was written. */
  open(moment?: Moment, notice = ''): void {
    const isUntouched = !this.opened && this.edits.past.length === 0;
    this.opened = moment;
    const { run, twin, timeMs = 0 } = this.resetPoint;
    this.guess = undefined;
    this.isPositioned = true;
    const version = { run, twin, isSolution: false };
    // Where the reader has done nothing yet, there is nothing for Undo to bring back.
    if (isUntouched) this.show(version, timeMs);
    else this.replace(version, timeMs);
    this.notice = notice;
  }

  loadSolution(run: Run): void {
    this.replace({ run, twin: this.twin, isSolution: true }, this.figure.opensAtMs);
  }

  /** Undoes an edit or redoes one. It stays at this moment to show the difference, unless it undoes a Reset. */
  undoOrRedo(side: 'past' | 'future'): void {
    const version = this.edits.take(side, this.version);
    if (version) this.show(version, version.timeMs ?? this.timeMs);
  }

  /** Shows a version without adding to the undo history. */
  show({ run, twin, isSolution }: Version, timeMs: number): void {
    Object.assign(this, { run, twin, isSolution, linkError: '', notice: '' });
    this.replacements += 1;
    this.seek(timeMs);
  }

  private replace(version: Version, timeMs: number): void {
    if (this.differsFrom(version)) this.edits.record({ ...this.version, timeMs: this.timeMs });
    this.show(version, timeMs);
  }

  private differsFrom({ run, twin }: Pick<Version, 'run' | 'twin'>): boolean {
    return !sameRun(run, this.run) || !sameTwin(twin, this.twin);
  }

  /** Takes effect now if the parameter can change mid-run, and otherwise reruns from the start. */
  set(parameter: ParameterInfo, value: Value, isDragged = false): void {
    const { name, live } = parameter;
    const draggedName = isDragged ? name : undefined;
    const { run, timeMs } = this;
    if (!live || (timeMs >= run.untilMs && !this.figure.replays)) {
      this.rerun(withSettingFrom(0, run, parameter, value), draggedName);
    } else if (this.figure.replays) {
      this.rerun(withSettingFrom(this.openingMs, run, parameter, value), draggedName);
    } else {
      this.change({ name, value });
    }
  }

  /** Takes an action now, or gives some of the nodes another value. */
  act(action: Omit<Change, 'atMs'>): void {
    const [asked, wallMs] = [{ ...action, atMs: 0 }, performance.now()];
    const last = this.lastAction;
    if (last && sameChange(last.action, asked) && wallMs - last.wallMs < DOUBLE_CLICK_MS) return;

    // An action at the end of the run would have no visible effect.
    const hasEnded = this.timeMs >= this.run.untilMs;
    if (hasEnded && !this.mayActAtOpening) {
      this.notice = t('The run has ended. Rewind to when this should happen, or press Reset.');
      return;
    }
    if (hasEnded) this.seek(this.openingMs);
    if (!this.change(action)) return;
    this.lastAction = { action: asked, wallMs };
    if (hasEnded)
      this.notice = t('The run had ended, so this happens at {time}.', {
        time: this.labelTime(this.timeMs),
      });
    if (hasEnded || this.figure.waits) this.playIfMotionAllowed();
  }

  /** Takes an action whose value is a duration, and makes it last until the returned function is called, if that is longer. */
  hold(action: Omit<Change, 'atMs'>): () => void {
    const before = this.run;
    this.act(action);
    const [acted, taken] = [
      this.run,
      this.run.changes.find((each) => !before.changes.includes(each)),
    ];
    if (!taken) return () => {};
    const lasting = (value: number): Run => {
      this.run = {
        ...acted,
        changes: acted.changes.map((each) => (each === taken ? { ...taken, value } : each)),
      };
      this.loader.refresh();
      return this.run;
    };
    const [, maxMs] = boundsOf(this.description.actions[action.name].value as Quantity);
    const longestMs = Math.min(acted.untilMs, maxMs);
    const held = lasting(longestMs);
    this.playIfMotionAllowed();
    return () =>
      this.run === held &&
      lasting(Math.min(longestMs, Math.max(taken.value as number, this.timeMs - taken.atMs)));
  }

  /** False if rewinding to act would erase the reader's later changes, or if a goal depends on the timing. */
  private get mayActAtOpening(): boolean {
    const { replays, goal } = this.figure;
    const isGiven = (change: Change): boolean =>
      this.resetPoint.run.changes.some((given) => sameChange(given, change));
    return replays || (!goal && this.run.changes.every(isGiven));
  }

  /** `draggedName` is the parameter whose slider is being dragged, if one is. */
  rerun(run: Run, draggedName?: string): void {
    if (!this.edit(() => run, this.twin, draggedName)) return;
    // With reduced motion, the same moment of the new run is what shows the effect.
    this.seek(prefersReducedMotion() ? this.timeMs : this.openingMs);
    const { waits, actions } = this.figure;
    const isActed = run.changes.some(({ name }) => name in this.description.actions);
    if (!waits || actions.length === 0 || isActed) this.playIfMotionAllowed();
  }

  /** Starts, replaces or ends the what-if, and stays at this moment so that the two compare. */
  setTwin(twin: Twin | undefined): void {
    this.edit(() => this.run, twin ?? null);
  }

  private change(change: Omit<Change, 'atMs'>): boolean {
    const { timeMs: atMs, resetPoint } = this;
    return this.edit(() => fork(this.run, { ...change, atMs }, resetPoint.run.changes));
  }

  /** Applies an edit whole, or refuses it with a notice. `null` ends the what-if. */
  private edit(
    makeRun: () => Run,
    twin: Twin | null | undefined = this.twin,
    draggedName?: string,
  ): boolean {
    try {
      const run = makeRun();
      for (const each of twin ? [run, twinRun(run, twin, this.description)] : [run]) {
        checkRun(each, this.description);
      }
      if (this.differsFrom({ run, twin: twin ?? undefined }))
        this.edits.record(this.version, draggedName);
      this.run = run;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notice = error.message;
      return false;
    }
    this.twin = twin ?? undefined;
    this.notice = '';
    this.loader.refresh();
    return true;
  }
}
