import type { Series } from '../../engine/recorder.ts';
import type { Run } from '../../run/run.ts';
import { connect, type Connection } from '../../worker/pool.ts';
import type { Request, View } from '../../worker/protocol.ts';
import { reportFailure } from '../failure.ts';
import { Pace } from './pace.ts';

/** A shorter wait would only make the progress bar flicker. */
const PROGRESS_AFTER_MS = 250;

/** The first answer fits in a frame, as does each during play. In a seek, fewer pictures leave more time for the work. */
const FIRST_SLICE_MS = 12;
const LATER_SLICE_MS = 40;

interface Source {
  request(): Omit<Request, 'viewer' | 'sliceMs'>;
  /** Zero unless playing. */
  speed(): number;
  advance(byMs: number): void;
}

const reachedMs = ({ runs }: View): number => Math.min(...runs.map(({ timeMs }) => timeMs));

/** Most frames end no bucket, and a chart need not be drawn again for a trace that it has seen. */
function keepUnchangedTraces(view: View, before: View): void {
  view.runs.forEach(({ traces }, index) => {
    for (const [metric, old] of Object.entries(before.runs[index].traces)) {
      if (old.timeMs.at(-1) === traces[metric].timeMs.at(-1)) traces[metric] = old;
    }
  });
}

/**
 * Fetches from a worker the view that a player should show, one request at a time. The playhead moves
 * only once the worker has caught up, so on a slow machine simulated time slows and nothing queues.
 */
export class ViewLoader {
  view = $state.raw<View>();
  /** The run that `view` is of, which after an edit is briefly the old one. */
  shownRun = $state.raw<Run>();
  /** Whether `view` shows exactly what was last asked for. */
  isCurrent = $state(false);
  /** During a wait that is long enough to notice: the share done, and the wait to come at this pace. */
  progress = $state.raw<{ share: number; leftMs: number }>();
  /** The speed really reached, while it is well below the one asked for. */
  slowedTo = $state<number>();
  failure = $state('');
  /** Whether that is the run's own doing, as a policy's mistake is, and not the worker's. */
  isRefused = false;

  private connection?: Connection;
  private isRunning = false;
  private isStopped = false;
  private revision = 0;
  private viewRevision = -1;

  constructor(private readonly source: Source) {}

  /** The moment that is on show. It trails the playhead while the worker catches up. */
  get shownMs(): number | undefined {
    return this.view && reachedMs(this.view);
  }

  /** Call after the run or the playhead has changed. */
  refresh(): void {
    this.revision += 1;
    this.isCurrent = false;
    this.failure = '';
    // A figure that is far off screen has no connection yet, and loads once it comes near.
    if (this.connection) this.wake();
  }

  wake(): void {
    if (!this.isRunning) void this.run();
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Undoes `stop`, for a figure that is shown again. */
  resume(): void {
    this.isStopped = false;
  }

  /** Every recorded bucket, or nothing if the worker fails. */
  async series(): Promise<Series[] | undefined> {
    try {
      // The worker may have let go of a run that has been idle.
      await this.catchUp();
      return await this.connection!.series(this.request());
    } catch (error) {
      this.failure = reportFailure(error);
      return undefined;
    }
  }

  /** The frame at the playhead with another focus, or nothing if the worker fails. */
  async frameFor(focus: string): Promise<unknown> {
    try {
      for (;;) {
        const request = { ...this.request(LATER_SLICE_MS), charted: [], focus };
        const { isExact, runs } = await this.connection!.show(request);
        if (isExact) return runs[0].frame;
      }
    } catch (error) {
      this.failure = reportFailure(error);
      return undefined;
    }
  }

  private request(sliceMs = FIRST_SLICE_MS): Request {
    this.connection ??= connect();
    return { ...this.source.request(), viewer: this.connection.viewer, sliceMs };
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    const pace = new Pace();
    let pacedRevision = this.revision;
    try {
      while (!this.failure && !this.isStopped) {
        // Asked for first, so that a worker which takes over a frame is not then left idle until the next.
        const frame = new Promise(requestAnimationFrame);
        if (!this.isCurrent) await this.catchUp();
        if (this.source.speed() === 0) break;
        await frame;
        const frameMs = document.timeline.currentTime as number;
        // The wait after a seek or an edit says nothing about the pace of play.
        if (pacedRevision !== this.revision) pace.restart();
        pacedRevision = this.revision;
        const byMs = pace.advanceMs(frameMs, this.source.speed());
        this.slowedTo = pace.slowedTo;
        if (byMs === 0) continue;
        this.source.advance(byMs);
        this.isCurrent = false;
      }
    } catch (error) {
      this.isRefused = (error as Error)?.name === 'InputError';
      this.failure = reportFailure(error);
    }
    this.progress = undefined;
    this.slowedTo = undefined;
    this.isRunning = false;
  }

  private async catchUp(): Promise<void> {
    const startedMs = performance.now();
    let shownRevision = -1;
    let first = { wallMs: 0, timeMs: 0 };
    do {
      const { revision } = this;
      const isSeeking = revision === shownRevision && this.source.speed() === 0;
      const request = this.request(isSeeking ? LATER_SLICE_MS : FIRST_SLICE_MS);
      const view = await this.connection!.show(request);
      // A replay shows the nearest keyframe and then the exact state, and skips the states between them.
      if (view.isExact || !view.isReplaying || revision !== shownRevision) {
        if (revision === this.viewRevision) keepUnchangedTraces(view, this.view!);
        this.viewRevision = revision;
        [this.view, this.shownRun] = [view, request.runs[0]];
      }
      const now = { wallMs: performance.now(), timeMs: reachedMs(view) };
      if (revision !== shownRevision) first = now;
      shownRevision = revision;
      this.isCurrent = view.isExact && revision === this.revision;
      const isLong = !view.isExact && now.wallMs - startedMs > PROGRESS_AFTER_MS;
      const leftMs =
        ((request.targetMs - now.timeMs) * (now.wallMs - first.wallMs)) /
        (now.timeMs - first.timeMs);
      this.progress = isLong ? { share: now.timeMs / request.targetMs, leftMs } : undefined;
    } while (!this.isCurrent && !this.isStopped);
  }
}
