// Everything that can be checked about a lesson without a browser or a compiler.
import { FigureRuns, type LoadModel, type Play } from '../run/figure-runs.ts';
import type { Game } from '../run/game.ts';
import type { Guide } from '../run/guide.ts';
import type { LessonFigures } from '../run/lesson.ts';
import { OTHER_SEEDS } from '../run/seeds.ts';
import { checkClaims } from './claims.ts';
import { checkFigures } from './figures.ts';
import { checkKeys } from './keys.ts';
import { checkNotes } from './notes.ts';
import { gather, insist, type Problem } from './problem.ts';
import { checkProse } from './prose.ts';
import type { Rewind } from './rewind.ts';
import { checkScenarios } from './scenarios.ts';

/** A lesson's files, as they were written. */
export interface LessonSource {
  slug: string;
  prose: string;
  frontMatter: object;
  figures: LessonFigures;
  notes: { frontMatter: object; text: string };
  guide?: Guide;
  game?: Game;
}

/** How the checks get at the models. */
export interface Simulator {
  loadModel: LoadModel;
  isBuiltIn(scenario: string): boolean;
  play: Play;
  rewind: Rewind;
}

/** A quick check is on each figure's own seed alone, and leaves the built-in scenarios' rewinding out. */
export type Depth = 'quick' | 'full';

/** Undefined stands for each figure's own. */
export type Seeds = (string | undefined)[];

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
