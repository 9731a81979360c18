// Bundled once, and run as the same text in Node and in each browser.
import { digest } from '../../src/engine/plain-data.ts';
import { formatValue } from '../../src/base/parameters.ts';
import { Playback } from '../../src/run/playback.ts';
import { resolveRun } from '../../src/run/run-spec.ts';
import { lessonSlugs, loadFigures, loadModel, scenarioNames } from '../../src/worker/registry.ts';

/** A last bit that differs is in the digest at once, so the start of a long run is enough. */
const MOST_EVENTS = 40_000;

async function digestOf(scenario, spec) {
  const model = await loadModel(scenario);
  const run = resolveRun(spec, model.description);
  await loadModel(scenario, [run]);
  const playback = new Playback(model, run);
  playback.seek(run.untilMs, MOST_EVENTS);
  const { timeMs, series, summary, log } = playback.result();
  return `${playback.digest()} ${digest([series, summary, log])} at ${timeMs}`;
}

/** Each scenario as it comes and with every option of every choice, and each figure's run. */
globalThis.stampedeDigests = async () => {
  const digests = {};
  for (const name of scenarioNames) {
    const { parameters, actions } = (await loadModel(name)).description;
    digests[name] = await digestOf(name, {});
    const at = Object.keys(actions).map((action, index) => `${index + 1}s:${action}`);
    digests[`${name}, with every action`] = await digestOf(name, { at });
    for (const parameter of Object.values(parameters)) {
      for (const option of parameter.options ?? []) {
        if (option === parameter.defaultValue || name === 'cluster') continue;
        const set = { [parameter.name]: formatValue(parameter, option) };
        digests[`${name}, ${parameter.name}=${option}`] = await digestOf(name, { set });
      }
    }
  }
  for (const slug of lessonSlugs) {
    for (const [id, figure] of Object.entries((await loadFigures(slug)).figures)) {
      digests[`${slug}/${id}`] = await digestOf(figure.scenario, figure);
      if (!figure.goal?.variants) continue;
      // These are written in code.
      const set = { ...figure.set, ...figure.goal.solution.set };
      digests[`${slug}/${id}, solved`] = await digestOf(figure.scenario, { ...figure, set });
    }
  }
  return digests;
};
