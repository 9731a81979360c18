import { lookUp } from '../base/errors.ts';
import type { Series } from '../engine/recorder.ts';
import type { Judge } from '../authoring/lesson.ts';
import { Playback, type Result } from '../run/playback.ts';
import type { Run } from '../run/run.ts';
import type { readFile, reportSurvival } from './inspector.ts';
import type { HostApi, Request, RunView, TrialRequest, TrialResult, View } from './protocol.ts';
import { loadFigures, loadModel } from './registry.ts';
import type { Trials } from './trials.ts';

const EVENTS_BETWEEN_CLOCK_CHECKS = 2000;
export const KEYFRAME_BUDGET_BYTES = 64e6;
const MAX_LOG_ENTRIES = 100;
const MAX_TRACE_POINTS = 400;
/** Beyond this many, idle viewers lose their playbacks and must replay. */
const VIEWERS_KEPT = 3;
const IDLE_AFTER_MS = 5000;

interface CachedPlayback {
  /** Two runs with the same key differ only in their changes. */
  key: string;
  playback: Playback;
}

/** Answers the requests of any number of figures, a slice at a time. */
export class Host implements HostApi {
  /** The least recently seen first. */
  private readonly viewers = new Map<number, { cached: CachedPlayback[]; seenMs: number }>();
  private trials?: Promise<Trials>;

  constructor(private readonly wallClockMs: () => number = () => performance.now()) {}

  get viewerCount(): number {
    return this.viewers.size;
  }

  async show(request: Request): Promise<View> {
    const judges = await judgesOf(request);
    const playbacks = await this.playbacksFor(request);
    const isExact = this.workTowards(request, playbacks);
    const results = playbacks.map((playback) => playback.result());
    return {
      isExact,
      isReplaying: playbacks.every(
        ({ recorder, timeMs }) => timeMs < (recorder.series.timeMs.at(-1) ?? 0),
      ),
      runs: playbacks.map((playback, index) => viewOf(playback, results[index], request)),
      judgements: judges.map((judge) => judge(results[0])),
    };
  }

  async trial(request: TrialRequest): Promise<TrialResult | undefined> {
    this.trials ??= import('./trials.ts').then(({ Trials }) => new Trials(this.wallClockMs));
    return (await this.trials).work(request, await judgesOf(request));
  }

  async series(request: Request): Promise<Series[]> {
    const playbacks = await this.playbacksFor(request);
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
  private workTowards({ targetMs, sliceMs }: Request, playbacks: Playback[]): boolean {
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

  private async playbacksFor({ viewer, runs, everyMs }: Request): Promise<Playback[]> {
    const model = await loadModel(runs[0].scenario);
    const before = this.viewers.get(viewer)?.cached ?? [];
    const cached = runs.map((run: Run, index): CachedPlayback => {
      const key = JSON.stringify([{ ...run, changes: [] }, everyMs]);
      if (before[index]?.key === key) {
        before[index].playback.setChanges(run.changes);
        return before[index];
      }
      const limits = { keyframeBudgetBytes: KEYFRAME_BUDGET_BYTES, maxLogEntries: MAX_LOG_ENTRIES };
      return { key, playback: new Playback(model, run, { everyMs, ...limits }) };
    });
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

function viewOf(playback: Playback, result: Result, request: Request): RunView {
  const { timeMs, summary, log, series } = result;
  const recentBuckets = Math.max(1, Math.ceil(request.recentMs / request.everyMs));
  const readings = Object.entries(series).map(([metric, values]) => [
    metric,
    {
      latest: values.at(-1) ?? 0,
      recentPeak: values.slice(-recentBuckets).reduce((a, b) => Math.max(a, b), 0),
      gauge: playback.gauge(metric, recentBuckets),
    },
  ]);
  const traces = request.charted.map((metric) => [
    metric,
    playback.recorder.trace(metric, MAX_TRACE_POINTS),
  ]);
  return {
    timeMs,
    summary,
    log,
    frame: playback.frame(request.focus),
    readings: Object.fromEntries(readings),
    traces: Object.fromEntries(traces),
  };
}
