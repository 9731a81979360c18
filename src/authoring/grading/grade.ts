// Replays submitted links against their lessons' own goals, for the command line and the page alike.
import type { Metric } from '../../base/declaration.ts';
import { InputError, lookUp, messageOf } from '../../base/errors.ts';
import { t } from '../../base/messages.ts';
import { formatValue } from '../../base/parameters.ts';
import type { Outcome } from '../../run/experiment.ts';
import { decodeLink, holdsGame, resolveLink, type Link } from '../../run/link.ts';
import { MAX_SEED_LENGTH } from '../../run/run-spec.ts';
import { keyOfRun, type Run } from '../../run/run.ts';
import type { Description } from '../../scenarios/scenario.ts';
import type { FigureData } from '../figure.ts';
import type { Axis, Judgement } from '../lesson.ts';
import { OTHER_SEEDS, trialsOf } from '../seeds.ts';
import { worstValuesOf } from '../worst-values.ts';
import { findUnoffered } from './offered.ts';
import type { Submission } from './submissions.ts';

const MOST_SEEDS = 20;

export interface Challenge {
  figure: FigureData;
  description: Description;
}

export interface Grader {
  /** Each figure that has a goal, by `slug/figure`. */
  challenges: Record<string, Challenge>;
  /** The one that was set. Otherwise each link is graded on the one that it names. */
  challenge?: string;
  /** With none, the figure's own and the three that the page tries. */
  seeds: string[];
  judge(run: Run, figure: FigureData): Promise<{ judgements: Judgement[]; outcome: Outcome }>;
}

export interface Grade extends Submission {
  challenge: string;
  /** `marked`: it changes what the challenge does not offer. `error`: it could not be read, or could not be played. */
  verdict: 'met' | 'missed' | 'marked' | 'error';
  why: string;
  measures: Outcome;
  /** Of each of its measures. */
  units: Record<string, Metric['unit']>;
}

export function parseSeeds(text: string): string[] {
  const seeds = [...new Set(text.split(/[,、]/).map((seed) => seed.trim()))].filter(Boolean);
  if (seeds.length > MOST_SEEDS || seeds.some(({ length }) => length > MAX_SEED_LENGTH))
    throw new InputError(
      t('Give at most {most} seeds, of up to {length} characters each.', {
        most: MOST_SEEDS,
        length: MAX_SEED_LENGTH,
      }),
    );
  return seeds;
}

function challengeOf(url: string, { figure }: Link): string | undefined {
  const [page] = url.split('#');
  const slug =
    [...page.matchAll(/(?:lessons|embed)\/([\w-]+)\//g)].at(-1)?.[1] ??
    /([\w-]+)\.html/.exec(page)?.[1];
  return slug && figure && `${slug}/${figure}`;
}

type Judged = Pick<Grade, 'verdict' | 'why' | 'measures'>;

function worstMeasuresOf(trials: Judgement[][], axes: Axis[]): Outcome {
  const worst = worstValuesOf(trials);
  return Object.fromEntries(
    axes.map(({ label }, axis) => [label, Number.isFinite(worst[axis]) ? worst[axis] : null]),
  );
}

/** Its measures are the goal's own at their worst, or else the summary of the last run that was played. */
async function judgeRun(
  run: Run,
  { figure, description }: Challenge,
  { seeds, judge }: Grader,
): Promise<Judged> {
  const { conditions, variants, axes } = figure.goal!;
  const judged: Judgement[][] = [];
  let measures: Outcome = {};
  let miss = '';
  for (const seed of seeds.length > 0 ? seeds : [figure.run.seed, ...OTHER_SEEDS]) {
    for (const [index, trial] of trialsOf(run, variants, [seed]).entries()) {
      const { judgements, outcome } = await judge(trial, figure);
      judged.push(judgements);
      measures = axes.length === 0 ? outcome : worstMeasuresOf(judged, axes);
      const at = judgements.findIndex(({ verdict }) => verdict !== 'met');
      if (at < 0 || miss) continue;
      const load = Object.entries(variants?.[index] ?? {}).map(
        ([name, value]) => `${name}=${formatValue(description.parameters[name], value)}`,
      );
      const [where, { instead = '' }] = [[seed, ...load].join(', '), judgements[at]];
      miss = t('On the seed {where}, it misses “{condition}”. {instead}', {
        where,
        condition: conditions[at],
        instead,
      }).trim();
      // Only a goal's own measures need this seed's other loads.
      if (axes.length === 0) return { verdict: 'missed', why: miss, measures };
    }
    if (miss) return { verdict: 'missed', why: miss, measures };
  }
  const isOurs = keyOfRun({ ...run, seed: figure.run.seed }) === keyOfRun(figure.goal!.solution);
  return {
    verdict: 'met',
    why: isOurs ? t('It is the same as the lesson’s own solution.') : '',
    measures,
  };
}

function unitsOf(measures: Outcome, { figure, description }: Challenge): Grade['units'] {
  const unitOf = (name: string): Metric['unit'] =>
    (figure.goal!.axes.find(({ label }) => label === name) ?? description.summaries[name]).unit;
  return Object.fromEntries(Object.keys(measures).map((name) => [name, unitOf(name)]));
}

/** Returns a function that grades one submission. It never throws, and plays equal runs once. */
export function createGrader(grader: Grader): (submission: Submission) => Promise<Grade> {
  const judged = new Map<string, Promise<Judged>>();

  return async ({ link: url, ...student }) => {
    let challenge = grader.challenge ?? '';
    const row = (rest: Judged, units: Grade['units'] = {}): Grade => ({
      ...student,
      challenge,
      ...rest,
      units,
      link: url,
    });
    const marked = (why: string): Grade => row({ verdict: 'marked', why, measures: {} });
    try {
      if (!url) throw new InputError(t('There is no link in this row.'));
      if (holdsGame(url)) throw new InputError(t('It is a link to a game, which holds no run.'));
      const link = decodeLink(url);
      const named = challengeOf(url, link);
      challenge ||= named ?? '';
      if (!challenge)
        throw new InputError(t('It names no lesson and figure. Say which challenge was set.'));
      const set = lookUp(t('challenge'), challenge, grader.challenges);
      if ((named && named !== challenge) || link.scenario !== set.figure.run.scenario)
        return marked(t('It is a run of {other}.', { other: named ?? link.scenario }));
      const { run } = resolveLink(link, set.description);
      const unoffered = findUnoffered(run, set.figure, set.description).join(', ');
      if (unoffered)
        return marked(
          t('It changes what the challenge does not offer: {unoffered}.', { unoffered }),
        );
      const key = challenge + keyOfRun({ ...run, seed: '' });
      if (!judged.has(key)) judged.set(key, judgeRun(run, set, grader));
      const result = await judged.get(key)!;
      return row(result, unitsOf(result.measures, set));
    } catch (error) {
      return row({ verdict: 'error', why: messageOf(error), measures: {} });
    }
  };
}
