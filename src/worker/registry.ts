// Finds scenarios and figures by glob, and loads each only when it is asked for.
import { lookUp } from '../base/errors.ts';
import type { LessonFigures } from '../authoring/lesson.ts';
import type { Model } from '../run/playback.ts';
import { describe, type Scenario } from '../scenarios/scenario.ts';
import { byFolder } from './by-folder.ts';

const builtIn = byFolder(
  import.meta.glob<Scenario>('/src/scenarios/*/model/scenario.ts', { import: 'default' }),
);
// A built-in scenario comes last, so that a lesson of the same name cannot replace it.
const scenarios = {
  ...byFolder(import.meta.glob<Scenario>('/lessons/*/scenario.ts', { import: 'default' })),
  ...builtIn,
};
const figures = byFolder(
  import.meta.glob<LessonFigures>('/lessons/*/figures.ts', { import: 'default' }),
);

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
