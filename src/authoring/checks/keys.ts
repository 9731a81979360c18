// A key that nothing reads is a mistake. The compiler misses one that comes by a spread or a variable.
import { unknownName } from '../../base/errors.ts';
import type { Parameter } from '../../base/parameters.ts';
import type { Action, Declaration, Metric } from '../../base/declaration.ts';
import type { Chain, Game, Incident, LoggedChange, Remedy, Trigger } from '../game.ts';
import type { Guide } from '../guide.ts';
import type * as Lesson from '../lesson.ts';
import type { ObservedSpec } from '../observed/observed.ts';
import type { RunSpec } from '../../run/run-spec.ts';
import type { Preset, Scenario } from '../../scenarios/scenario.ts';
import type { LessonSource } from './inputs.ts';
import type { Problem } from './problem.ts';

/** Returns a sentence for each unknown key in a value, which is at `path`. */
type Shape = (value: unknown, path: string) => string[];
type KeysOf<Union> = Union extends unknown ? keyof Union & string : never;
type Item<List> = NonNullable<List> extends (infer Each)[] ? Each : never;

const any: Shape = () => [];

/** The compiler holds `shapes` to the keys of `Type`, so the two cannot drift apart. It fits a list of them too. */
function object<Type>(shapes: Record<KeysOf<Type>, Shape>): Shape {
  const shape: Shape = (value, path) => {
    if (Array.isArray(value))
      return value.flatMap((each, index) => shape(each, `${path}[${index}]`));
    if (typeof value !== 'object' || value === null) return [];
    return Object.entries(value).flatMap(([key, each]) =>
      Object.hasOwn(shapes, key)
        ? shapes[key as KeysOf<Type>](each, `${path}.${key}`)
        : `${path}: ${unknownName('key', key, Object.keys(shapes)).message}`,
    );
  };
  return shape;
}

/** Keys whose values hold no keys of ours. */
function plain<Key extends string>(...keys: Key[]): Record<Key, Shape> {
  return Object.fromEntries(keys.map((key) => [key, any])) as Record<Key, Shape>;
}

/** For a table whose keys are the author's own names. */
function byName(shape: Shape): Shape {
  return (table, path) =>
    Object.entries(table ?? {}).flatMap(([name, each]) => shape(each, `${path}.${name}`));
}

const RUN = plain('seed', 'until', 'set', 'at');

const CHART = object<Lesson.ChartSpec>({
  ...plain('metric', 'max', 'capped'),
  observed: object<ObservedSpec>(
    plain('csv', 'label', 'column', 'at', 'scale', 'decimal', 'dayFirst'),
  ),
  thresholds: object<Item<Lesson.ChartSpec['thresholds']>>(plain('value', 'label', 'from')),
});

type References = NonNullable<Lesson.ExperimentSpec['references']>;

const FIGURE = object<Lesson.FigureSpec>({
  ...plain('title', 'caption', 'scenario', 'twin', 'labels', 'speed', 'every', 'step', 'opensAt'),
  ...plain('stillAt', 'waits', 'heavy', 'replays', 'view', 'wide', 'actions', 'clock', 'marks'),
  pace: object<Lesson.PaceSpec>(plain('slowFor', 'holdOn', 'hurry', 'loop')),
  verdict: object<Lesson.VerdictSpec>(plain('measure', 'says', 'take', 'from', 'worse')),
  ...RUN,
  controls: object<Lesson.ControlSpec>(plain('name', 'min', 'max')),
  charts: CHART,
  moreCharts: CHART,
  goal: object<Lesson.Goal>({
    ...plain('title', 'challenge', 'hints', 'variants'),
    rivals: object<Item<Lesson.Goal['rivals']>>(plain('label', 'set')),
    conditions: object<Lesson.Condition>(plain('text', 'judge')),
    solution: object<Lesson.Goal['solution']>(plain('set', 'at')),
  }),
  prediction: object<Lesson.Prediction>({
    question: any,
    options: object<Item<Lesson.Prediction['options']>>(plain('text', 'reason', 'correct')),
  }),
  experiment: object<Lesson.ExperimentSpec>({
    ...plain('sweep', 'compare', 'seeds', 'measures', 'logLog', 'slope'),
    references: object<References>({
      label: any,
      points: object<Item<References['points']>>(plain('x', 'y', 'measure')),
    }),
  }),
});

const MEASUREMENT = {
  ...plain('figure', 'twin', 'medianOf', 'measure', 'between'),
  with: object<RunSpec>(RUN),
};

const FIGURES = object<Lesson.LessonFigures>({
  figures: byName(FIGURE),
  claims: object<Lesson.Claim>({ says: any, ...MEASUREMENT }),
  reality: object<Lesson.RealityRow>({
    ...plain('quantity', 'unit', 'source', 'basis', 'reference', 'tolerance'),
    ...MEASUREMENT,
  }),
});

const GUIDE = object<Guide>(
  plain('cause', 'signs', 'affects', 'command', 'confirmedBy', 'fix', 'falseFix', 'otherwise'),
);

const LOGGED_CHANGE = object<LoggedChange>(plain('says', 'harmless', 'whyHarmless'));
const EVIDENCE = object<Incident['evidence']>(plain('command', 'holds', 'marks', 'says'));
const PLOT = {
  ...plain('plan', 'story', 'fix'),
  triggers: object<Trigger>({
    ...plain('plan', 'story', 'fix'),
    change: LOGGED_CHANGE,
    evidence: EVIDENCE,
  }),
  decoys: LOGGED_CHANGE,
};

const GAME: Shape = object<Game>({
  plan: any,
  incidents: byName(
    object<Incident>({
      ...plain('cause', 'lesson'),
      ...PLOT,
      sign: object<Incident['sign']>(plain('metric', 'shows', 'buckets', 'says')),
      evidence: EVIDENCE,
    }),
  ),
  chains: byName(object<Chain>({ causes: any, ...PLOT })),
  remedies: byName(object<Remedy>(plain('label', 'changes', 'effect'))),
  dashboards: CHART,
  alert: object<Game['alert']>(plain('metric', 'abovePercent')),
  earlier: (games, path) => GAME(games, path),
});

const DOMAIN = plain('kind', 'min', 'max', 'options', 'others', 'policy', 'starter', 'default');
const METRICS = byName(object<Metric>(plain('label', 'unit', 'actor', 'perNode', 'worse')));

const PART = object<Declaration>({
  ...plain('name', 'title', 'formerNames', 'renamed', 'constraints'),
  parameters: byName(
    object<Parameter>({
      ...DOMAIN,
      ...plain('label', 'help', 'basis', 'zeroMeans', 'upstream', 'live'),
    }),
  ),
  actions: byName(
    object<Action>({
      ...plain('label', 'help', 'isClusterWide', 'countsNodes'),
      value: object<Action['value']>(DOMAIN),
    }),
  ),
  metrics: METRICS,
  summaries: METRICS,
});

const SCENARIO = object<Scenario>({
  ...plain(
    'title',
    'summary',
    'modelVersion',
    'parts',
    'shortNames',
    'defaults',
    'assumed',
    'maxima',
  ),
  ...plain(
    'proportional',
    'nodeCount',
    'growsBy',
    'spareCount',
    'hasWideStage',
    'hasBroadStage',
    'stage',
    'wire',
  ),
  presets: byName(
    object<Preset>(
      plain(
        'title',
        'story',
        'placement',
        'load',
        'until',
        'set',
        'at',
        'cause',
        'speed',
        'charts',
      ),
    ),
  ),
  run: object<Scenario['run']>(plain('until', 'seed', 'every', 'maxUntil', 'endsAt')),
  sandbox: object<Scenario['sandbox']>(plain('speed', 'charts', 'until')),
});

const PROSE_FRONT_MATTER = object<Record<string, unknown>>(
  plain(
    'title',
    'description',
    'topic',
    'incident',
    'minutes',
    'order',
    'goals',
    'hidden',
    'draft',
    'lang',
  ),
);
const NOTES_FRONT_MATTER = object<Record<string, unknown>>(plain('minutes', 'agendas'));

const problemsIn = (file: string, texts: string[]): Problem[] =>
  texts.map((text) => ({ file, text }));

export function checkKeys({ frontMatter, figures, notes, guide, game }: LessonSource): Problem[] {
  return [
    ...problemsIn('lesson.md', PROSE_FRONT_MATTER(frontMatter, 'Its front matter')),
    ...problemsIn('teaching.md', NOTES_FRONT_MATTER(notes.frontMatter, 'Its front matter')),
    ...problemsIn('figures.ts', FIGURES(figures, 'defineFigures')),
    ...problemsIn('guide.ts', GUIDE(guide, 'defineGuide')),
    ...problemsIn('game.ts', GAME(game, 'game')),
  ].map(({ file, text }) => ({ file, text: text.replace(/^define\w+\./, '') }));
}

export function checkScenarioKeys(scenario: Scenario): Problem[] {
  return problemsIn('scenario.ts', [
    ...SCENARIO(scenario, 'defineScenario'),
    ...scenario.parts.flatMap(({ declaration }) => PART(declaration, `Part "${declaration.name}"`)),
  ]);
}
