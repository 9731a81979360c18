import { lookUp } from '../base/errors.ts';
import type { Series } from '../engine/recorder.ts';
import type { Judge } from '../authoring/lesson.ts';
import { MAX_PAGE_LOG_ENTRIES, Playback, type Model, type Snapshot } from '../run/playback.ts';
import type { Run } from '../run/run.ts';
import type { readFile, reportSurvival } from './inspector.ts';
import type { KeyframeFiles } from './keyframe-files.ts';
import type { HeadStart, HostApi, Request, TrialRequest, TrialResult, View } from './protocol.ts';
import { loadFigures, loadModel } from './registry.ts';
import { viewOf } from './views.ts';
import type { Trials } from './trials.ts';

const EVENTS_BETWEEN_CLOCK_CHECKS = 2000;
export const KEYFRAME_BUDGET_BYTES = 64e6;
/** Beyond this many, idle viewers lose their playbacks and must replay. */
const VIEWERS_KEPT = 3;
const IDLE_AFTER_MS = 5000;
const FIRST_VIEWER = 0;
const HEAD_START_SLICE_MS = 40;
/** Drawing each moment on the way to an opening would take the CPU from getting there. */
const OPENING_SLICE_MS = 400;

interface CachedPlayback {
  /** Two runs with the same key differ only in their changes. */
  key: string;
  playback: Playback;
}

/** All that has to be fetched for a request. */
interface Loaded {
  model: Model;
  judges: Judge[];
  /** For each run, the keyframe from the build that it can start from. */
  openings: (Snapshot | undefined)[];
}

const aimOf = ({ runs, targetMs, everyMs }: HeadStart): string =>
  JSON.stringify([runs, targetMs, everyMs]);

/** Answers the requests of any number of figures, a slice at a time. */
export class Host implements HostApi {
  /** The least recently seen first. */
  private readonly viewers = new Map<number, { cached: CachedPlayback[]; seenMs: number }>();
  /** The aim of the head start, for as long as it is wanted. */
  private headStartAim?: string;
  private trials?: Promise<Trials>;
  private keyframeFiles?: Promise<KeyframeFiles | undefined>;

  constructor(private readonly wallClockMs: () => number = () => performance.now()) {}

  get viewerCount(): number {
    return this.viewers.size;
  }

  /**
   * Plays the first viewer's runs to their target unasked. It goes on between that viewer's requests,
   * while the page is drawing, unless one of them is for something else.
   */
  async headStart(start: HeadStart): Promise<void> {
    const request = { ...start, viewer: FIRST_VIEWER, sliceMs: HEAD_START_SLICE_MS };
    this.headStartAim = aimOf(start);
    const loaded = await this.load(start);
    const playbacks = this.headStartAim ? this.playbacksFor(request, loaded) : [];
    while (this.headStartAim && !this.workTowards(request, playbacks)) {
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  async show(request: Request): Promise<View> {
    if (request.viewer === FIRST_VIEWER && this.headStartAim !== aimOf(request)) {
      this.headStartAim = undefined;
    }
    const loaded = await this.load(request);
    const playbacks = this.playbacksFor(request, loaded);
    const isOpening = request.viewer === FIRST_VIEWER && this.headStartAim !== undefined;
    const sliceMs = isOpening ? OPENING_SLICE_MS : request.sliceMs;
    // A playback that throws is left in mid-event, so it is kept only if it does not.
    const kept = this.viewers.get(request.viewer)!;
    this.viewers.delete(request.viewer);
    const isExact = this.workTowards({ ...request, sliceMs }, playbacks);
    this.viewers.set(request.viewer, kept);
    const results = playbacks.map((playback) => playback.result());
    return {
      isExact,
      isReplaying: playbacks.every(
        ({ recorder, timeMs }) => timeMs < (recorder.series.timeMs.at(-1) ?? 0),
      ),
      runs: playbacks.map((playback, index) => viewOf(playback, results[index], request)),
      judgements: loaded.judges.map((judge) => judge(results[0])),
    };
  }

  async trial(request: TrialRequest): Promise<TrialResult | undefined> {
    this.trials ??= import('./trials.ts').then(({ Trials }) => new Trials(this.wallClockMs));
    return (await this.trials).work(request, await judgesOf(request));
  }

  async series(request: Request): Promise<Series[]> {
    const playbacks = this.playbacksFor(request, await this.load(request));
    return playbacks.map(({ recorder }) => recorder.series);
  }

  async measureReality(lesson: string): Promise<(number | null)[]> {
    const { FigureRuns } = await import('../authoring/figure-runs.ts');
    return new FigureRuns(await loadFigures(lesson), loadModel).measureReality();
  }

  readFile: typeof readFile = async (...args) => (await import('./inspector.ts')).readFile(...args);

  reportSurvival: typeof reportSurvival = async (setup) =>
    (await import('./inspector.ts')).reportSurvival(setup);

  /** Always moves whichever run is behind, so that a twin keeps step with its run. */
  private workTowards(
    { targetMs, sliceMs }: Pick<Request, 'targetMs' | 'sliceMs'>,
    playbacks: Playback[],
  ): boolean {
    const deadlineMs = this.wallClockMs() + sliceMs;
    const advance = (playback: Playback): boolean =>
      playback.seek(targetMs, EVENTS_BETWEEN_CLOCK_CHECKS);
    const unfinished = playbacks.filter((playback) => !advance(playback));
    while (unfinished.length > 0 && this.wallClockMs() < deadlineMs) {
      unfinished.sort((a, b) => a.timeMs - b.timeMs);
      if (advance(unfinished[0])) unfinished.shift();
    }
    return unfinished.length === 0;
  }

  private async load(request: HeadStart): Promise<Loaded> {
    const [model, judges, openings] = await Promise.all([
      loadModel(request.runs[0].scenario, request.runs),
      judgesOf(request),
      this.openingsFor(request),
    ]);
    return { model, judges, openings };
  }

  private async openingsFor(request: HeadStart): Promise<Loaded['openings']> {
    // An offline file has nowhere to fetch from.
    if (import.meta.env.MODE === 'offline' || !request.keyframeFiles) return [];
    this.keyframeFiles ??= import('./keyframe-files.ts').then(
      ({ KeyframeFiles }) => new KeyframeFiles(),
      () => undefined,
    );
    return (await this.keyframeFiles)?.snapshotsFor(request) ?? [];
  }

  private playbacksFor(
    { viewer, runs, everyMs }: Pick<Request, 'viewer' | 'runs' | 'everyMs'>,
    { model, openings }: Loaded,
  ): Playback[] {
    const before = this.viewers.get(viewer)?.cached ?? [];
    const cached = runs.map((run: Run, index): CachedPlayback => {
      const key = JSON.stringify([{ ...run, changes: [] }, everyMs]);
      if (before[index]?.key === key) {
        before[index].playback.setChanges(run.changes);
        return before[index];
      }
      const limits = {
        keyframeBudgetBytes: KEYFRAME_BUDGET_BYTES,
        maxLogEntries: MAX_PAGE_LOG_ENTRIES,
      };
      return { key, playback: new Playback(model, run, { everyMs, ...limits }) };
    });
    openings.forEach((snapshot, index) => snapshot && cached[index].playback.adopt(snapshot));
    this.viewers.delete(viewer);
    this.viewers.set(viewer, { cached, seenMs: this.wallClockMs() });
    this.evictIdleViewers();
    return cached.map(({ playback }) => playback);
  }

  private evictIdleViewers(): void {
    for (const [viewer, { seenMs }] of this.viewers) {
      if (this.viewers.size <= VIEWERS_KEPT || this.wallClockMs() - seenMs < IDLE_AFTER_MS) return;
      this.viewers.delete(viewer);
    }
  }
}

async function judgesOf({ goal }: Pick<Request, 'goal'>): Promise<Judge[]> {
  if (!goal) return [];
  const { figures } = await loadFigures(goal.lesson);
  return lookUp('figure', goal.figure, figures).goal?.conditions.map(({ judge }) => judge) ?? [];
}
