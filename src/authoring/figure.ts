import { InputError, lookUp, quote, unknownName } from '../base/errors.ts';
import { parseDuration, parseValue, type Value } from '../base/parameters.ts';
import { formatDuration } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';
import type { Change } from '../run/change.ts';
import { parseChange } from '../run/parse-change.ts';
import { cellsOf, measuresOf, parseSweep, type Outcome, type Sweep } from '../run/experiment.ts';
import type {
  Axis,
  ChartSpec,
  Condition,
  ControlSpec,
  ExperimentSpec,
  FigureSpec,
  PaceSpec,
  Prediction,
  VerdictSpec,
} from './lesson.ts';
import type { Observed, readObserved } from './observed/observed.ts';
import { parseMark, parseTimeOfDayMs, type TimelineMark } from './timeline.ts';
import type { Trace } from '../engine/recorder.ts';
import { checkFits, findParameter, resolveRun, type RunSpec } from '../run/run-spec.ts';
import type { Run } from '../run/run.ts';
import { parseTwin, type Twin } from '../run/twin.ts';

export const SPEED_RANGE = { kind: 'number', min: '0.001', max: '1e7' } as const;

export interface ChartData {
  metric: string;
  max?: number;
  capped?: boolean;
  /** Whether it waits under More. */
  isFolded?: boolean;
  observed?: Observed;
  thresholds: { value: number; label: string; fromMs: number }[];
}

export interface ExperimentData {
  /** The horizontal axis, and then the lines. */
  sweeps: Sweep[];
  seeds: number;
  measures: string[];
  isLogLog: boolean;
  showsSlope: boolean;
  /** From the build: the outcome of each point on its first seed. */
  firstOutcomes?: Outcome[];
  references?: { label: string; points: { x: Value; y: number | null; measure: string }[] };
}

/** A figure, checked and as plain data. Its goal's functions are left out, and the worker loads them. */
export interface FigureData {
  id: string;
  /** Absent in the sandbox. */
  lesson?: string;
  title: string;
  caption: string;
  run: Run;
  twin?: Twin;
  labels?: string[];
  speed: number;
  pace?: PaceSpec;
  /** The time of day at the start, since midnight. */
  clockMs?: number;
  marks: TimelineMark[];
  verdict?: VerdictSpec & { fromMs?: number };
  everyMs: number;
  stepMs: number;
  opensAtMs: number;
  stillAtMs: number;
  waits: boolean;
  replays: boolean;
  view?: string;
  isWide: boolean;
  isHeavy?: boolean;
  /** The files of keyframes that the build made for its opening, if getting there takes long. */
  keyframeFiles?: string[];
  /** From the build: its charts for each run as written, as far as they give nothing away. */
  preview?: Record<string, Trace>[];
  controls: ControlSpec[];
  actions: Omit<Change, 'atMs'>[];
  charts: ChartData[];
  experiment?: ExperimentData;
  goal?: {
    title: string;
    isChallenge: boolean;
    conditions: string[];
    isOnMeans: boolean;
    hints: string[];
    solution: Run;
    variants?: Run['params'][];
    rivals?: { label: string; params: Run['params'] }[];
    axes: Axis[];
  };
  prediction?: Prediction;
}

export function extend(spec: RunSpec, more: RunSpec = {}): RunSpec {
  return {
    seed: more.seed ?? spec.seed,
    until: more.until ?? spec.until,
    set: { ...spec.set, ...more.set },
    at: [...(spec.at ?? []), ...(more.at ?? [])],
  };
}

/** Throws an InputError that names the first mistake. Only a lesson has measurements, and so passes `read`. */
export function resolveFigure(
  id: string,
  spec: FigureSpec,
  description: Description,
  read?: typeof readObserved,
): FigureData {
  const { title, caption, goal, prediction } = spec;
  const run = resolveRun(spec, description);
  const timeOf = (name: string, text: string): number =>
    parseDuration(name, text, '0', formatDuration(run.untilMs));
  const everyMs = spec.every ? parseDuration('every', spec.every, '1ms') : description.everyMs;
  const opensAtMs = timeOf('opensAt', spec.opensAt ?? '0');
  const waits = Boolean(spec.waits || prediction);
  // A figure that waits must not give its ending away.
  const defaultStillMs = waits ? opensAtMs : run.untilMs;
  const clockMs = spec.clock === undefined ? undefined : parseTimeOfDayMs(spec.clock);
  const chartOf = (chart: string | ChartSpec): ChartData =>
    resolveChart(typeof chart === 'string' ? { metric: chart } : chart, description, run, read);
  const charts = spec.charts.map(chartOf);
  const axes = goal?.conditions.flatMap(({ judge }) => judge.axis ?? []) ?? [];
  if (goal?.rivals && axes.length < 2)
    throw new InputError('To plot its rivals, two of its conditions must use endsAtMost.');
  if (spec.verdict) {
    const { measure, take } = spec.verdict;
    lookUp('summary or metric', measure, { ...description.summaries, ...description.metrics });
    if (take && !charts.some(({ metric }) => metric === measure)) {
      throw new InputError(`For the verdict to take its ${take}, ${measure} must be in charts.`);
    }
  }

  return {
    id,
    title,
    caption,
    run,
    twin: spec.twin === undefined ? undefined : parseTwin(spec.twin, run, description),
    labels: spec.labels,
    speed: parseValue('speed', SPEED_RANGE, `${spec.speed}`) as number,
    pace: spec.pace,
    clockMs,
    marks: (spec.marks ?? []).map((text) => parseMark(text, run.untilMs, clockMs)),
    verdict: spec.verdict && {
      ...spec.verdict,
      fromMs: timeOf('from', spec.verdict.from ?? spec.opensAt ?? '0'),
    },
    everyMs,
    stepMs: spec.step ? parseDuration('step', spec.step, '1ms') : everyMs,
    opensAtMs,
    stillAtMs: spec.stillAt ? timeOf('stillAt', spec.stillAt) : defaultStillMs,
    waits,
    isHeavy: spec.heavy,
    replays: spec.replays ?? false,
    view: spec.view,
    isWide: spec.wide ?? description.hasWideStage ?? false,
    controls: (spec.controls ?? []).map((control) => resolveControl(control, description)),
    actions: (spec.actions ?? []).map((text) => {
      const change = parseChange(`0:${text}`, description);
      checkFits(change, run, description);
      return change;
    }),
    charts: [
      ...charts,
      ...(spec.moreCharts ?? []).map((chart) => ({ ...chartOf(chart), isFolded: true })),
    ],
    goal: goal && {
      title: goal.title,
      isChallenge: goal.challenge ?? Boolean(goal.variants),
      conditions: goal.conditions.map((condition) => wordsOf(condition, description)),
      isOnMeans: goal.conditions.some(({ judge }) => judge.isOnMeans),
      hints: goal.hints,
      variants: goal.variants?.map((set) => paramsOf(set, description)),
      rivals: goal.rivals?.map(({ label, set }) => ({ label, params: paramsOf(set, description) })),
      axes,
      solution: resolveRun(extend(spec, goal.solution), description),
    },
    prediction,
    experiment: spec.experiment && resolveExperiment(spec.experiment, run, description),
  };
}

/** Defaults included, as they are laid over a run that may have other values. */
function paramsOf(set: NonNullable<RunSpec['set']>, description: Description): Run['params'] {
  return Object.fromEntries(
    Object.entries(set).map(([name, written]) => {
      const parameter = findParameter(name, description);
      return [parameter.name, parseValue(name, parameter, String(written))];
    }),
  );
}

function wordsOf({ text, judge }: Condition, { metrics }: Description): string {
  return text.replaceAll('{limit}', () => {
    if (judge.limit) return judge.limit(metrics);
    throw new InputError(
      `The judge of ${quote(text)} has no limit to put there. Write the number out.`,
    );
  });
}

function resolveExperiment(
  spec: ExperimentSpec,
  run: Run,
  description: Description,
): ExperimentData {
  const { sweep, compare, measures, references } = spec;
  const sweeps = (compare ? [sweep, compare] : [sweep]).map((text) =>
    parseSweep(text, description),
  );
  const seeds = parseValue(
    'seeds',
    { kind: 'count', min: '1', max: '1000' },
    `${spec.seeds}`,
  ) as number;
  for (const measure of measures) lookUp('summary or metric', measure, measuresOf(description));
  cellsOf(run, sweeps, description, seeds);
  const parameter = description.parameters[sweeps[0].name];
  return {
    sweeps,
    seeds,
    measures,
    isLogLog: spec.logLog ?? false,
    showsSlope: spec.slope ?? false,
    references: references && {
      label: references.label,
      points: references.points.map(({ x, y, measure = measures[0] }) => {
        if (!measures.includes(measure)) throw unknownName('measure', measure, measures);
        return { x: parseValue('A reference’s x', parameter, `${x}`), y, measure };
      }),
    },
  };
}

function resolveControl(control: string | ControlSpec, description: Description): ControlSpec {
  const spec: ControlSpec = typeof control === 'string' ? { name: control } : control;
  const parameter = findParameter(spec.name, description);
  for (const bound of [spec.min, spec.max]) {
    if (bound !== undefined) parseValue(`A bound of the control ${spec.name}`, parameter, bound);
  }
  return { ...spec, name: parameter.name };
}

function resolveChart(
  { metric, max, capped, observed, thresholds = [] }: ChartSpec,
  { metrics }: Description,
  { untilMs }: Run,
  read?: typeof readObserved,
): ChartData {
  const { unit } = lookUp('metric', metric, metrics);
  return {
    metric,
    max,
    capped,
    observed: observed && read?.(observed, unit, untilMs),
    thresholds: thresholds.map(({ value, label, from = '0' }) => ({
      value,
      label,
      fromMs: parseDuration('from', from),
    })),
  };
}

/** A whole scenario with every control. */
export function sandboxFigure(description: Description): FigureData {
  const { name, title, summary, sandbox } = description;
  const spec: FigureSpec = {
    title,
    caption: summary,
    scenario: name,
    until: sandbox.until,
    speed: sandbox.speed,
    controls: Object.keys(description.parameters),
    actions: Object.keys(description.actions),
    charts: sandbox.charts,
  };
  return resolveFigure('sandbox', spec, description);
}
