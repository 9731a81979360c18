import { lookUp } from '../base/errors.ts';
import { extend, resolveFigure, type FigureData } from './figure.ts';
import { readObserved } from './observed/observed.ts';
import type { LessonFigures, Measurement } from './lesson.ts';
import { playThrough, type Model, type Result } from '../run/playback.ts';
import type { RunSpec } from '../run/run-spec.ts';
import { seeded, type Run } from '../run/run.ts';
import { spreadOf } from '../run/spread.ts';
import { parseTwin, twinRun } from '../run/twin.ts';

export type LoadModel = (name: string, runs?: Run[]) => Promise<Model>;
/** Plays a run to its end, here or on another thread. */
export type Play = (run: Run, everyMs: number) => Promise<Result>;

export function playHere(loadModel: LoadModel): Play {
  return async (run, everyMs) =>
    playThrough(await loadModel(run.scenario, [run]), run, everyMs).result();
}

/** Runs a lesson's figures without a page. A run that several claims share is played once. */
export class FigureRuns {
  private readonly results = new Map<string, Promise<Result>>();

  constructor(
    private readonly lesson: LessonFigures,
    private readonly loadModel: LoadModel,
    private readonly player: Play = playHere(loadModel),
  ) {}

  async figure(id: string, more?: RunSpec): Promise<{ figure: FigureData; model: Model }> {
    const spec = lookUp('figure', id, this.lesson.figures);
    const model = await this.loadModel(spec.scenario);
    // A measurement may end before the figure's still.
    const stillAt = more?.until ? undefined : spec.stillAt;
    const extended = { ...spec, stillAt, ...extend(spec, more) };
    const figure = resolveFigure(id, extended, model.description, readObserved);
    await this.loadModel(spec.scenario, [figure.run, figure.goal?.solution ?? []].flat());
    return { figure, model };
  }

  play(run: Run, everyMs: number): Promise<Result> {
    const key = JSON.stringify([run, everyMs]);
    const result = this.results.get(key) ?? this.player(run, everyMs);
    this.results.set(key, result);
    return result;
  }

  measureReality(): Promise<(number | null)[]> {
    return Promise.all((this.lesson.reality ?? []).map((row) => this.measure(row)));
  }

  /** On the figure's own seed, unless another is given. */
  async measure(measurement: Measurement, seed?: string): Promise<number | null> {
    const more = extend(measurement.with ?? {}, { seed });
    const { figure, model } = await this.figure(measurement.figure, more);
    const { run, everyMs } = figure;
    const { description } = model;
    const twin = measurement.twin ? parseTwin(measurement.twin, run, description) : figure.twin;
    const measureOn = async (each: Run): Promise<number | null> =>
      measureWithTwin(measurement, await this.play(each, everyMs), () =>
        this.play(twin ? twinRun(each, twin, description) : each, everyMs),
      );
    if (!measurement.medianOf) return measureOn(run);
    const runs = Array.from({ length: measurement.medianOf }, (_, index) => seeded(run, index));
    const { median } = spreadOf(await Promise.all(runs.map(measureOn)));
    return median === Infinity ? null : median;
  }
}

/** Most measures ignore the twin, so a proxy detects whether this one reads it before it is played. */
async function measureWithTwin(
  measurement: Measurement,
  result: Result,
  playTwin: () => Promise<Result>,
): Promise<number | null> {
  let isTwinRead = false;
  const standIn = new Proxy(result, {
    get(target, key) {
      isTwinRead = true;
      return Reflect.get(target, key);
    },
  });
  try {
    const value = measurement.measure(result, standIn);
    if (!isTwinRead) return value;
  } catch (error) {
    if (!isTwinRead) throw error;
  }
  return measurement.measure(result, await playTwin());
}
