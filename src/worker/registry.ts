// The course's scenarios and figures, each of which is loaded only when it is asked for.
import figures from 'virtual:course/figures';
import { builtIn, ofLessons } from 'virtual:course/scenarios';
import { lookUp } from '../base/errors.ts';
import type { LessonFigures } from '../authoring/lesson.ts';
import type { Model } from '../run/playback.ts';
import { loadPolicies } from '../run/policies/load.ts';
import type { Run } from '../run/run.ts';
import { describe } from '../scenarios/scenario.ts';

// A built-in scenario comes last, so that a lesson of the same name cannot replace it.
const scenarios = { ...ofLessons, ...builtIn };

export const scenarioNames = Object.keys(scenarios).sort();
export const lessonSlugs = Object.keys(figures).sort();

export const isBuiltIn = (scenario: string): boolean => Object.hasOwn(builtIn, scenario);

/** With all that it takes to play these runs of it. */
export async function loadModel(name: string, runs: Run[] = []): Promise<Model> {
  const scenario = await lookUp('scenario', name, scenarios)();
  const description = describe(name, scenario);
  await loadPolicies(description, runs);
  return { scenario, description };
}

export async function loadFigures(slug: string): Promise<LessonFigures> {
  return lookUp('lesson', slug, figures)();
}
