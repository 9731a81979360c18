// Everything that can be checked about a lesson without a browser or a compiler.
import { FigureRuns } from '../figure-runs.ts';
import { OTHER_SEEDS } from '../seeds.ts';
import { checkClaims } from './claims.ts';
import { checkFigures } from './figures.ts';
import type { Depth, LessonSource, Simulator } from './inputs.ts';
import { checkKeys } from './keys.ts';
import { checkNotes } from './teaching-notes.ts';
import { gather, insist, type Problem } from './problem.ts';
import { checkProse } from './prose.ts';
import { checkScenarios } from './scenarios.ts';

export function checkLesson(
  lesson: LessonSource,
  simulator: Simulator,
  depth: Depth,
): Promise<Problem[]> {
  const seeds = [undefined, ...(depth === 'full' ? OTHER_SEEDS : [])];
  const runs = new FigureRuns(lesson.figures, simulator.loadModel, async (run, everyMs) => {
    const result = await simulator.play(run, everyMs);
    insist(!result.fault, `The scenario "${run.scenario}" is wired wrongly. ${result.fault}`);
    return result;
  });
  return gather([
    checkKeys(lesson),
    checkProse(lesson),
    checkNotes(lesson, simulator.loadModel),
    checkFigures(lesson.figures, runs, seeds),
    checkClaims(lesson.figures, runs, seeds),
    checkScenarios(lesson, runs, simulator, depth),
  ]);
}
