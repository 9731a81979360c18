// The checks on the scenarios that a lesson's figures run.
import type { FigureRuns } from '../figure-runs.ts';
import type { FigureData } from '../figure.ts';
import type { Model } from '../../run/playback.ts';
import type { Run } from '../../run/run.ts';
import { twinRun } from '../../run/twin.ts';
import type { Depth, LessonSource, Simulator } from './inputs.ts';
import { runsShown } from './figures.ts';
import { checkScenarioKeys } from './keys.ts';
import { attempt, gather, insist, type Problem } from './problem.ts';
import type { RewindOptions } from './rewind.ts';
import { findUnwired } from './wiring.ts';

/** A prime, so that the stretches do not keep step with a model's own periods. */
const WHOLE_RUN: RewindOptions = { stretches: 13 };
/** Ours are long, and the project's own tests rewind them at random. */
const START_OF_RUN: RewindOptions = { stretches: 2, mostEvents: 30_000 };

const ADVICE =
  'A part is built again after each rewind, so its own variables start over. ' +
  'Keep all that changes in context.state, and draw only from context.random.';

export async function checkScenarios(
  { slug, figures: lesson }: LessonSource,
  runs: FigureRuns,
  simulator: Simulator,
  depth: Depth,
): Promise<Problem[]> {
  // A figure that cannot be read has been reported already.
  const settled = await Promise.allSettled(
    Object.keys(lesson.figures).map((id) => runs.figure(id)),
  );
  const figures = settled.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const isOwn = (name: string): boolean => name === slug && !simulator.isBuiltIn(name);
  const own = figures.filter(({ figure }) => isOwn(figure.run.scenario));

  const rewinds = (depth === 'full' ? figures : own).map(({ figure, model }) => {
    const [file, tried, options] = isOwn(figure.run.scenario)
      ? ['scenario.ts', runsOffered(figure, model), WHOLE_RUN]
      : ['figures.ts', [figure.run], START_OF_RUN];
    return attempt(file, `Figure "${figure.id}"`, async () => {
      const faults = await Promise.all(tried.map((run) => simulator.rewind(run, options)));
      const fault = faults.find(Boolean);
      insist(!fault, `${fault} ${ADVICE}`);
    });
  });
  if (own.length === 0) return gather(rewinds);

  const [{ model }] = own;
  const wiring = attempt('scenario.ts', 'Its wiring', () => {
    const unwired = findUnwired(
      model,
      own.flatMap(({ figure }) => runsOffered(figure, model)),
    );
    insist(unwired.length === 0, unwired.join('\n'));
  });
  return gather([checkScenarioKeys(model.scenario), wiring, ...rewinds]);
}

/** Those on show, the solution, and one for each button, pressed a third of the way in. */
function runsOffered(figure: FigureData, { description }: Model): Run[] {
  const { run, goal, actions } = figure;
  const atMs = Math.round(run.untilMs / 3);
  const pressed = actions.map((action) => twinRun(run, { ...action, atMs }, description));
  return [...runsShown(figure, description), ...(goal ? [goal.solution] : []), ...pressed];
}
