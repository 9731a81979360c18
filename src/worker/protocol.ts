// The messages between a page and a worker. A request is self-contained, so any worker,
// even a new one after a crash, can answer it.
import type { Series, Trace } from '../engine/recorder.ts';
import type { Outcome } from '../run/experiment.ts';
import type { Judgement } from '../authoring/lesson.ts';
import type { Result } from '../run/playback.ts';
import type { Run } from '../run/run.ts';

export interface Request {
  /** Names the playbacks that the worker may reuse. */
  viewer: number;
  /** The run, and then its twin if it has one. */
  runs: Run[];
  targetMs: number;
  /** How long the worker may work before it answers, on the wall clock. */
  sliceMs: number;
  everyMs: number;
  /** The metrics to send traces of. */
  charted: string[];
  /** How far back a reading's `recentPeak` looks. */
  recentMs: number;
  /** What the frame should have a closer look at. */
  focus?: string;
  goal?: { lesson: string; figure: string };
  /** Keyframes that the build made, which may save playing from the start. */
  keyframeFiles?: string[];
}

/** Where a page's first figure will ask to be. It is posted bare, before the page has loaded Comlink. */
export type HeadStart = Pick<Request, 'runs' | 'targetMs' | 'everyMs' | 'goal' | 'keyframeFiles'>;

export interface Reading {
  /** The mean in the last whole bucket, and the highest of the recent means. */
  latest: number;
  recentPeak: number;
  /** For a metric that is no rate: its value at this instant and, where it is known, its recent true peak. */
  gauge?: { now: number; peak?: number };
}

export interface RunView extends Pick<Result, 'timeMs' | 'summary' | 'log'> {
  frame: unknown;
  /** All that has been recorded, which after a rewind reaches past `timeMs`. */
  traces: Record<string, Trace>;
  readings: Record<string, Reading>;
}

export interface View {
  /** False while the worker is on its way to the target. Ask again to let it go on. */
  isExact: boolean;
  /** True on the way through time that has been played before. */
  isReplaying: boolean;
  runs: RunView[];
  judgements: Judgement[];
}

/** A run that is played only for its outcome, and is not drawn. */
export interface TrialRequest extends Pick<Request, 'sliceMs'> {
  run: Run;
  /** Asks for this goal's verdicts. The outcome is then the summary alone. */
  goal?: Request['goal'] & Pick<Request, 'everyMs'>;
}

export interface TrialResult {
  outcome: Outcome;
  judgements: Judgement[];
}

export interface HostApi {
  /** Undefined if the slice ended first. Ask again to let it go on. */
  trial(request: TrialRequest): Promise<TrialResult | undefined>;
  show(request: Request): Promise<View>;
  /** Every recorded bucket of each of the request's runs. */
  series(request: Request): Promise<Series[]>;
  /** The model's side of a lesson's reality check. */
  measureReality(lesson: string): Promise<(number | null)[]>;
}
