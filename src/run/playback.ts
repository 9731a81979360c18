import { InputError } from '../base/errors.ts';
import { Keyframes } from '../engine/keyframes.ts';
import { copyOf, digest, footprintOf, sizeInBytes } from '../engine/plain-data.ts';
import { Recorder, type Recording, type Series } from '../engine/recorder.ts';
import { Simulation } from '../engine/simulation.ts';
import { initialState, type LogEntry, type SimulationState } from '../engine/runtime.ts';
import { formatCount, formatDuration } from '../base/units.ts';
import type { Description, Scenario } from '../scenarios/scenario.ts';
import { nodesAimedAt } from './aim.ts';
import { labelChange, type Change } from './change.ts';
import { checkConstraints, nodeCountOf, sameChange, startingValue, type Run } from './run.ts';
import { SizeLimit } from './size-limit.ts';

const MAX_BUCKETS = 1_000_000;
export const MAX_PAGE_LOG_ENTRIES = 100;
/** Recording a bucket reads every node, so a slice counts it as this many events. */
const EVENTS_PER_BUCKET = 10;

/** A scenario ready to run. */
export interface Model {
  scenario: Scenario;
  description: Description;
}

export interface PlaybackOptions {
  everyMs?: number;
  /** Without a budget only the start is kept, which is enough to play straight through. */
  keyframeBudgetBytes?: number;
  keyframeSpacingEvents?: number;
  maxLogEntries?: number;
}

/** A run as far as it has got: what goals and claims are judged on. */
export interface Result {
  timeMs: number;
  isOver: boolean;
  /** Each parameter's value at the start, by the name that a link gives it. */
  settings: Run['params'];
  metrics: Description['metrics'];
  series: Series;
  summary: Record<string, number | null>;
  log: LogEntry[];
  /** The first mistake that a part has reported in how it was wired. */
  fault?: string;
}

/** Where a playback stands. A keyframe is a copy of this. */
interface Position {
  state: SimulationState;
  log: LogEntry[];
  bucketsPassed: number;
  changesMade: number;
}

/** A playback at the end of a bucket, before the changes at that instant, for another to go on from. */
export interface Snapshot {
  position: Position;
  recording: Recording;
  fault?: string;
}

/** Plays one run to any moment, forwards or back, with the same result by every route. */
export class Playback {
  readonly recorder: Recorder;
  private readonly keyframes: Keyframes<Position>;
  private readonly sizeLimit = new SizeLimit();
  private readonly settings: Run['params'];
  private position!: Position;
  private simulation!: Simulation;
  private drawFrame!: ReturnType<Scenario['wire']>;
  /** True when a slice ended between two events, so that some at this instant may have run. */
  private isMidInstant = false;
  private fault?: string;

  constructor(
    private readonly model: Model,
    private run: Run,
    private readonly options: PlaybackOptions = {},
  ) {
    const { description } = model;
    const { everyMs = description.everyMs, keyframeBudgetBytes } = options;
    if (run.untilMs / everyMs > MAX_BUCKETS) {
      const least = formatDuration(Math.ceil(run.untilMs / MAX_BUCKETS));
      throw new InputError(
        `A run can have ${formatCount(MAX_BUCKETS)} buckets, so for this length a bucket must be ${least} or more.`,
      );
    }
    // A twin or a point of a sweep is made without being resolved.
    checkConstraints(run, description);
    this.recorder = new Recorder(Object.keys(description.metrics), everyMs, run.untilMs);
    this.keyframes = keyframeBudgetBytes
      ? new Keyframes(keyframeBudgetBytes, options.keyframeSpacingEvents)
      : new Keyframes(0, Infinity);

    this.settings = Object.fromEntries(
      Object.values(description.parameters).map((each) => [each.name, startingValue(run, each)]),
    );
    const state = startingState(run, description);
    this.standAt({ state, log: [], bucketsPassed: 0, changesMade: 0 });
    this.simulation.start();
    this.keepKeyframeIfDue();
  }

  get timeMs(): number {
    return this.position.state.kernel.nowMs;
  }

  get stateBytes(): number {
    return sizeInBytes(this.position);
  }

  get keyframeBytes(): number {
    return this.keyframes.bytes;
  }

  /**
   * Moves to `targetMs`: every event before it has run, and every change up to it has been made.
   * Returns false if it stopped short after about `maxEvents`; call it again to go on.
   */
  seek(targetMs: number, maxEvents = Infinity): boolean {
    const endMs = Math.min(targetMs, this.run.untilMs);
    const keyframe = this.keyframes.atOrBefore(endMs);
    if (this.hasPassed(endMs) || keyframe.timeMs > this.timeMs) this.restore(keyframe.content);

    const { kernel } = this.simulation;
    const { position, recorder } = this;
    let lastEvent = kernel.state.eventCount + maxEvents;
    for (;;) {
      const bucketEndMs = recorder.endOfBucketMs(position.bucketsPassed);
      const change = this.run.changes.at(position.changesMade);
      const stopMs = Math.min(endMs, bucketEndMs, change?.atMs ?? Infinity);
      const stopEvent = Math.min(lastEvent, this.sizeLimit.check(position.state));
      this.isMidInstant = !kernel.runUntil(stopMs, stopEvent - kernel.state.eventCount);
      if (this.isMidInstant && stopEvent === lastEvent) return false;
      if (this.isMidInstant) continue;

      if (stopMs === bucketEndMs) {
        this.passBucket();
        lastEvent -= EVENTS_PER_BUCKET;
        if (kernel.state.eventCount >= lastEvent && stopMs < endMs) return false;
      } else if (stopMs === change?.atMs) this.make(change);
      else return true;
    }
  }

  /** Switches to a run that differs only in its changes, keeping all that came before they differ. */
  setChanges(changes: Change[]): void {
    const old = this.run.changes;
    let shared = 0;
    while (old[shared] && changes[shared] && sameChange(old[shared], changes[shared])) shared++;
    const forkMs = Math.min(old[shared]?.atMs ?? Infinity, changes[shared]?.atMs ?? Infinity);
    this.run = { ...this.run, changes };
    if (forkMs === Infinity) return;

    this.keyframes.forgetAfter(forkMs);
    this.recorder.forgetAfter(forkMs);
    if (this.hasPassed(forkMs) || this.position.changesMade > shared) {
      this.restore(this.keyframes.atOrBefore(forkMs).content);
    }
  }

  /** It is live: encode it before the playback moves again. */
  snapshot(): Snapshot {
    return { position: this.position, recording: this.recorder.recording, fault: this.fault };
  }

  /** Gains a keyframe and the buckets before it. The snapshot must be of this run, and is not changed. */
  adopt({ position, recording, fault }: Snapshot): void {
    if (this.recorder.length >= recording.buckets) return;
    const { nowMs: timeMs, eventCount } = position.state.kernel;
    this.recorder.extendTo(recording);
    this.keyframes.add({ timeMs, eventCount, content: position, ...footprintOf(position) });
    this.fault ??= fault;
  }

  frame(focus?: string): unknown {
    return this.drawFrame(this.timeMs, focus);
  }

  digest(): string {
    return digest(this.position.state);
  }

  /** A gauge's value now, and if it is known, its highest since that many buckets ago. Undefined for a rate. */
  gauge(metric: string, buckets: number): { now: number; peak?: number } | undefined {
    const gauge = this.simulation.hooks.gauges.get(metric);
    if (gauge?.peak === undefined) return gauge && { now: gauge.value };
    const end = this.position.bucketsPassed;
    const earlier = this.recorder.peaks[metric]?.slice(Math.max(0, end - buckets), end) ?? [];
    return { now: gauge.value, peak: earlier.reduce((a, b) => Math.max(a, b), gauge.peak) };
  }

  /** All that a rewind has to bring back. The state is live, and the rest is read from the parts. */
  observe(): { state: SimulationState; integrals: Record<string, number> } {
    const integrals = [...this.simulation.hooks.integrals].map(([metric, read]) => [
      metric,
      read(),
    ]);
    return { state: this.position.state, integrals: Object.fromEntries(integrals) };
  }

  /** The columns and the log are live: read them before the playback moves again. */
  result(): Result {
    const { description } = this.model;
    const { bucketsPassed, log } = this.position;
    const read = (name: string): number | null =>
      this.simulation.hooks.summaries.get(name)?.() ?? null;
    const endedMs = read(description.endsAt ?? '') ?? Infinity;
    const buckets = Math.min(bucketsPassed, Math.floor(endedMs / this.recorder.everyMs) + 1);
    const columns = Object.entries(this.recorder.series).map(([name, column]) => [
      name,
      column.length > buckets ? column.slice(0, buckets) : column,
    ]);
    return {
      timeMs: this.timeMs,
      isOver: this.timeMs === this.run.untilMs,
      settings: this.settings,
      metrics: description.metrics,
      series: Object.fromEntries(columns),
      summary: Object.fromEntries(
        Object.keys(description.summaries).map((name) => [name, read(name)]),
      ),
      log,
      fault: this.fault,
    };
  }

  private hasPassed(timeMs: number): boolean {
    return this.timeMs > timeMs || (this.timeMs === timeMs && this.isMidInstant);
  }

  // Keyframes are taken before the changes at their instant, so a fork at that instant keeps them.
  private passBucket(): void {
    const { position, recorder } = this;
    const { integrals, gauges } = this.simulation.hooks;
    if (position.bucketsPassed === recorder.length) recorder.record(integrals, gauges);
    for (const gauge of gauges.values()) gauge.startBucket?.();
    position.bucketsPassed += 1;
    this.keepKeyframeIfDue();
  }

  private make(change: Change): void {
    const { description } = this.model;
    const { name, value, aim } = change;
    const nodes = nodesAimedAt(
      aim,
      nodeCountOf(
        { ...this.run, changes: this.run.changes.slice(0, this.position.changesMade) },
        description,
        change.atMs,
      ),
      this.run.seed,
      nodeCountOf({ ...this.run, changes: [] }, description, 0),
    );
    const isAction = name in description.actions;
    const text = `${labelChange(change, description)}.`;
    this.simulation.log({ timeMs: change.atMs, kind: isAction ? 'action' : 'set', text });
    if (isAction) this.simulation.act(description.actions[name].fullName, nodes, value);
    else this.simulation.set(description.parameters[name].fullName, value!, aim && nodes);
    this.position.changesMade += 1;
  }

  private keepKeyframeIfDue(): void {
    const { eventCount } = this.position.state.kernel;
    if (!this.keyframes.isDue(eventCount)) return;
    const footprint = footprintOf(this.position);
    if (!this.keyframes.accepts(footprint, eventCount)) return;
    const content = copyOf(this.position);
    this.keyframes.add({ timeMs: this.timeMs, eventCount, content, ...footprint });
  }

  private restore(position: Position): void {
    this.standAt(copyOf(position));
    this.isMidInstant = false;
  }

  private standAt(position: Position): void {
    const { maxLogEntries = Infinity } = this.options;
    this.position = position;
    const log = (entry: LogEntry): void => {
      if (position.log.push(entry) > maxLogEntries) position.log.shift();
    };
    this.simulation = new Simulation(position.state, log, (text) => (this.fault ??= text));
    this.drawFrame = this.model.scenario.wire(this.simulation);
  }
}

export function startingState(run: Run, { parameters }: Description): SimulationState {
  const settings = Object.values(parameters).map(
    (parameter) => [parameter.fullName, startingValue(run, parameter)] as const,
  );
  return initialState(run.seed, Object.fromEntries(settings));
}

export function playThrough(model: Model, run: Run, everyMs?: number): Playback {
  const playback = new Playback(model, run, { everyMs });
  playback.seek(run.untilMs);
  return playback;
}
