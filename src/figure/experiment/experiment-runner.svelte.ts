import { reportFailure } from '../failure.ts';
import type { Cell, Outcome } from '../../run/experiment.ts';
import { allWorkers } from '../../worker/pool.ts';
import { runTrials } from '../../worker/run-trials.ts';

/** Results are drawn in batches, however fast they come. */
const REDRAW_EVERY_MS = 120;

/** The runs of one experiment, and their outcomes so far. */
export class ExperimentRunner {
  state = $state<'idle' | 'running' | 'cancelled' | 'done' | 'error'>('idle');
  failure = $state('');
  /** By cell, then by seed, with gaps for those still to come. */
  outcomes: (Outcome | undefined)[][];
  readonly total: number;

  private readonly latest: (Outcome | undefined)[][];
  private controller?: AbortController;

  /** `known` holds the outcomes of an earlier start. */
  constructor(
    readonly cells: Cell[],
    known: (Outcome | null | undefined)[][] = [],
  ) {
    this.latest = cells.map(({ runs }, cell) =>
      runs.map((_, seed) => known[cell]?.[seed] ?? undefined),
    );
    this.outcomes = $state.raw(this.latest.map((cell) => [...cell]));
    this.total = this.latest.flat().length;
  }

  get done(): number {
    return this.outcomes.flat().filter(Boolean).length;
  }

  /** Runs whatever has no outcome yet, so it also resumes after a cancel. */
  async start(): Promise<void> {
    if (this.state === 'running') return;
    // Seed by seed, so that the whole picture comes early and then sharpens.
    const todo = this.cells[0].runs
      .flatMap((_, seed) => this.cells.map(({ runs }, cell) => ({ cell, seed, run: runs[seed] })))
      .filter(({ cell, seed }) => !this.latest[cell][seed]);
    const { signal } = (this.controller = new AbortController());
    const redraws = setInterval(() => this.redraw(), REDRAW_EVERY_MS);
    this.state = 'running';
    try {
      const trials = todo.map(({ run }) => ({ run }));
      await runTrials(trials, allWorkers(), signal, (index, { outcome }) => {
        this.latest[todo[index].cell][todo[index].seed] = outcome;
      });
      if (!signal.aborted) this.state = 'done';
    } catch (error) {
      this.failure = reportFailure(error);
      if (!signal.aborted) this.state = 'error';
    }
    clearInterval(redraws);
    this.redraw();
  }

  cancel(): void {
    if (this.state !== 'running') return;
    this.controller!.abort();
    this.state = 'cancelled';
    this.redraw();
  }

  private redraw(): void {
    this.outcomes = this.latest.map((cell) => [...cell]);
  }
}
