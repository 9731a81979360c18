// What a lesson's figures.ts declares. Durations and values are written as the command line takes them.
import type { Metric } from '../base/declaration.ts';
import type { ObservedSpec } from './observed/observed.ts';
import type { Result } from '../run/playback.ts';
import type { RunSpec } from '../run/run-spec.ts';

export interface LessonFigures {
  /** By the id that `<Figure id="…" />` uses. */
  figures: Record<string, FigureSpec>;
  claims?: Claim[];
  /** The rows of `<RealityCheck />`. */
  reality?: RealityRow[];
}

export interface FigureSpec extends RunSpec {
  title: string;
  caption: string;
  scenario: string;
  /** A what-if to run beside it: `name=value`, or `90s:action`. */
  twin?: string;
  /** What to call the run and that twin, in place of the value in which they differ. */
  labels?: [string, string];
  /** Simulated seconds per second. */
  speed: number;
  /** Varies that speed to suit what happens. Without it, the speed is constant. */
  pace?: PaceSpec;
  /** The time of day at which the run starts, such as `15:00`. The timeline then shows times of day. */
  clock?: string;
  /** Named moments on the timeline, each written `16m first alert`, or with a `clock`, `15:16 first alert`. */
  marks?: string[];
  /** What each twin is judged by. Unless given, it is the first chart's reading. */
  verdict?: VerdictSpec;
  /** The charts' bucket. */
  every?: string;
  /** How far the Step button goes. One bucket unless given. */
  step?: string;
  /** Where playing begins. */
  opensAt?: string;
  /** The moment shown as a still picture, for readers who ask for reduced motion and for the home page. */
  stillAt?: string;
  /** Stays paused until the reader acts. A figure with a prediction always does. */
  waits?: boolean;
  /** Costs much CPU to play, so on a phone it waits for a tap. */
  heavy?: boolean;
  /** Its controls change the run at `opensAt` and play it again, where others act at the playhead. */
  replays?: boolean;
  /** Which of its stage's pictures to show, where the stage has several. */
  view?: string;
  /** Whether the stage is a low one, for a picture that runs across. The scenario has a default. */
  wide?: boolean;
  /** Parameters, the newest idea first. `min` and `max` narrow the slider. */
  controls?: (string | ControlSpec)[];
  /** Buttons, written as after the colon in `--at`: `restart-kubelets@10%`. */
  actions?: string[];
  /** These stay in view. One or two serve. */
  charts: (string | ChartSpec)[];
  /** These are offered under More. */
  moreCharts?: (string | ChartSpec)[];
  goal?: Goal;
  prediction?: Prediction;
  /** Makes it a plot of many runs. The other fields then describe the player that a dot opens. */
  experiment?: ExperimentSpec;
}

export interface PaceSpec {
  /** Kinds of log entry to play slowly round. `action` and `set` are the run's own changes. */
  slowFor?: string[];
  /** Kinds of log entry to stop on for a moment. */
  holdOn?: string[];
  /** Speeds up while nothing is logged and the charts are level. */
  hurry?: boolean;
  /** Holds on the end, and then plays again, until the reader changes something. */
  loop?: boolean;
}

export interface VerdictSpec {
  /** A summary or a metric. */
  measure: string;
  /** The words after the number, in place of its label: "wrongly dead". */
  says?: string;
  /** Takes that of a charted metric's line since the figure opened, in place of its reading. */
  take?: 'peak' | 'mean';
  /** Once the run is past this moment, what came before it is left out of that. */
  from?: string;
  /** In place of the measure's own. */
  worse?: Metric['worse'];
}

export interface ExperimentSpec {
  /** The horizontal axis, written as `--sweep` takes it: `hosts=12,24,48`. */
  sweep: string;
  /** One line for each of these values, written the same way. */
  compare?: string;
  seeds: number;
  /** One plot each: a summary, or a metric for its mean over the run. */
  measures: string[];
  logLog?: boolean;
  /** Shows the slope of a straight line fitted to the medians. */
  slope?: boolean;
  /** Figures from elsewhere, drawn as rings. A `y` of null is "never". */
  references?: {
    label: string;
    points: { x: string | number; y: number | null; measure?: string }[];
  };
}

export interface ControlSpec {
  name: string;
  min?: string;
  max?: string;
}

export interface ChartSpec {
  metric: string;
  /** The top of the axis. It is raised only if a run goes beyond it. */
  max?: number;
  /** Cuts off what goes beyond `max`, for a metric whose spikes are beside the point. */
  capped?: boolean;
  /** The author's own measurements, to draw over the simulation's. */
  observed?: ObservedSpec;
  thresholds?: { value: number; label: string; from?: string }[];
}

export interface Judgement {
  /** `open` can still go either way. */
  verdict: 'open' | 'met' | 'missed';
  /** For a miss, what happened instead: "it reached 72%". */
  instead?: string;
  /** From a judge that has an `axis`, once the run is over. Infinity is "never". */
  value?: number;
}

export type Judge = ((result: Result) => Judgement) & {
  /** Writes out the number that it tests against, for the `{limit}` in a condition's text. */
  limit?(metrics: Result['metrics']): string;
  /** Whether it looks at the means of the buckets, which a reading at one instant can differ from. */
  isOnMeans?: boolean;
  axis?: Axis;
};

/** A measure of which less is better. */
export interface Axis {
  label: string;
  unit: Metric['unit'];
  limit: number;
}

export interface Condition {
  /** `{limit}` stands for the judge's own limit, level or deadline, so that the two cannot differ. */
  text: string;
  judge: Judge;
}

export interface Goal {
  title: string;
  /** A challenge has to be met on three more seeds as well. */
  challenge?: boolean;
  /** A challenge's loads. It has to be met under each of these settings, on every seed. */
  variants?: NonNullable<RunSpec['set']>[];
  /** Well-known policies, plotted beside the reader's by the first two conditions that use `endsAtMost`. */
  rivals?: { label: string; set: NonNullable<RunSpec['set']> }[];
  conditions: Condition[];
  hints: string[];
  /** What to add to the figure's run. */
  solution: Pick<RunSpec, 'set' | 'at'>;
}

export interface Prediction {
  question: string;
  options: { text: string; reason: string; correct?: boolean }[];
}

export interface Measurement {
  figure: string;
  /** What to add to the figure's run before measuring. */
  with?: RunSpec;
  /** A what-if in place of the figure's own. */
  twin?: string;
  /** Takes the median over this many seeds, `<seed>/0` and up, in place of one run. */
  medianOf?: number;
  /** `twin` is the figure's what-if, or the same run if it has none. */
  measure(run: Result, twin: Result): number | null;
}

/** A number that the lesson states, checked over several seeds. */
export interface Claim extends Measurement {
  /** The words, exactly as they stand in the prose or in a figure's text. */
  says: string;
  between: [low: number, high: number];
}

export type RealityRow = Comparison & Agreement;

interface Comparison extends Measurement {
  quantity: string;
  unit: Metric['unit'];
  source: string;
  /** `fitted`: the model was tuned to it. `predicted`: it was not. `cross-checked`: it is another model's. */
  basis: 'fitted' | 'predicted' | 'cross-checked';
}

type Agreement =
  /** The figure from elsewhere, and how far from it the model may be, as a share of it. */
  | { reference: number; tolerance: number }
  /** Where the model disagrees, or there is no figure to agree with: the range of its own. */
  | { reference: number | null; between: [low: number, high: number] };

export function defineFigures(lesson: LessonFigures): LessonFigures {
  return lesson;
}
