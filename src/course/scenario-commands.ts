// `list`, `describe` and `run` in a course, where they know its lessons as well as the package's.
import { createRequire } from 'node:module';
import type * as Commands from '../cli/scenario-commands.ts';
import { readCourse } from './course.ts';
import { sourceOf } from './edition.ts';
import { bundleModels } from './runner/bundle-models.ts';

export default async function loadScenarioCommands(): Promise<typeof Commands.SCENARIO_COMMANDS> {
  const file = await bundleModels(sourceOf(await readCourse()), 'src/cli/scenario-commands.ts');
  return (createRequire(import.meta.url)(file) as typeof Commands).SCENARIO_COMMANDS;
}
