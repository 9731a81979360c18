// The course's scenarios and figures, each of which is loaded only when it is asked for.
import figures from 'virtual:course/figures';
import { builtIn, ofLessons } from 'virtual:course/scenarios';
import { lookUp } from '../base/errors.ts';
import type { LessonFigures } from '../authoring/lesson.ts';
import type { Model } from '../run/playback.ts';
import { describe } from '../scenarios/scenario.ts';

// A built-in scenario comes last, so that a lesson of the same name cannot replace it.
const scenarios = { ...ofLessons, ...builtIn };

export const scenarioNames = Object.keys(scenarios).sort();
export const lessonSlugs = Object.keys(figures).sort();

export const isBuiltIn = (scenario: string): boolean => Object.hasOwn(builtIn, scenario);

export async function loadModel(name: string): Promise<Model> {
  const scenario = await lookUp('scenario', name, scenarios)();
  return { scenario, description: describe(name, scenario) };
}

export async function loadFigures(slug: string): Promise<LessonFigures> {
  return lookUp('lesson', slug, figures)();
}
