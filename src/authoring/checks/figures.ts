// Each figure runs, its prediction has an answer, and its goal is unmet until it is solved.
import { cellsOf } from '../../run/experiment.ts';
import type { FigureRuns } from '../figure-runs.ts';
import type { FigureData } from '../figure.ts';
import type { Goal, LessonFigures } from '../lesson.ts';
import { Playback, type Result } from '../../run/playback.ts';
import type { Run } from '../../run/run.ts';
import { twinRun } from '../../run/twin.ts';
import type { Description } from '../../scenarios/scenario.ts';
import { trialsOf } from '../seeds.ts';
import type { Seeds } from './inputs.ts';
import { attempt, gather, insist, type Problem } from './problem.ts';

/** What a reader is shown before they change anything. */
export function runsShown({ run, twin, experiment }: FigureData, description: Description): Run[] {
  if (experiment) return cellsOf(run, experiment.sweeps, description).flatMap(({ runs }) => runs);
  return twin ? [run, twinRun(run, twin, description)] : [run];
}

export function checkFigures(
  { figures }: LessonFigures,
  runs: FigureRuns,
  seeds: Seeds,
): Promise<Problem[]> {
  return gather(
    Object.entries(figures).map(([id, { goal, prediction }]) =>
      attempt('figures.ts', `Figure "${id}"`, async () => {
        await checkItRuns(id, runs);
        const answers = prediction?.options.filter(({ correct }) => correct).length ?? 1;
        insist(answers === 1, `Its prediction has ${answers} correct options. Mark exactly one.`);
        if (goal) for (const seed of seeds) await checkGoal(id, goal, runs, seed);
      }),
    ),
  );
}

async function checkItRuns(id: string, runs: FigureRuns): Promise<void> {
  const { figure, model } = await runs.figure(id);
  const shown = runsShown(figure, model.description);
  for (const { series } of await Promise.all(shown.map((run) => runs.play(run, figure.everyMs)))) {
    for (const [metric, values] of Object.entries(series)) {
      insist(values.every(Number.isFinite), `The metric ${metric} is not always a number.`);
    }
  }
}

async function checkGoal(id: string, goal: Goal, runs: FigureRuns, seed?: string): Promise<void> {
  const { figure, model } = await runs.figure(id, { seed });
  const { run, everyMs } = figure;
  const verdicts = (result: Result): string[] =>
    goal.conditions.map(({ judge }) => judge(result).verdict);
  const isMet = (result: Result): boolean => verdicts(result).every((each) => each === 'met');
  const onSeed = `on the seed "${run.seed}"`;
  const [untouched, solved] = await Promise.all(
    [run, figure.goal!.solution].map((each) => runs.play(each, everyMs)),
  );

  const atStart = new Playback(model, run, { everyMs });
  atStart.seek(figure.opensAtMs);
  insist(!isMet(atStart.result()), `Its goal is met at the start ${onSeed}. Make it harder.`);
  insist(!isMet(untouched), `Its goal is met by doing nothing ${onSeed}. Make it harder.`);
  const { conditions, solution, variants } = figure.goal!;
  const others = variants ? trialsOf(solution, variants, [run.seed]) : [];
  const results = [solved, ...(await Promise.all(others.map((each) => runs.play(each, everyMs))))];
  for (const [index, result] of results.entries()) {
    const unmet = conditions[verdicts(result).findIndex((verdict) => verdict !== 'met')];
    const where = index > 0 ? `${onSeed}, in variant ${index}` : onSeed;
    insist(!unmet, `Its solution misses "${unmet}" ${where}. Mend one or the other.`);
  }
}
