// For tests with millions of events, which a bundle plays several times faster than Vitest's modules.
import { createRequire } from 'node:module';
import { wholeSource } from '../../src/course/edition.ts';
import { bundleModels } from '../../src/course/runner/bundle-models.ts';
import { resolveRun } from '../../src/run/run-spec.ts';

export const { loadModel, Playback, playThrough } = createRequire(import.meta.url)(
  await bundleModels(await wholeSource()),
);

/** Plays written runs of a scenario to their end. */
export async function playerOf(scenario) {
  const model = await loadModel(scenario);
  return (spec, everyMs) => playThrough(model, resolveRun(spec, model.description), everyMs);
}
