// A challenge to write a policy is judged under several loads, so that no constant meets it.
// @module-tag slow
import { expect, test } from 'vitest';
import { resolveFigure } from '../src/authoring/figure.ts';
import { OTHER_SEEDS, trialsOf } from '../src/authoring/seeds.ts';
import { loadFigures } from '../src/worker/registry.ts';
import { loadModel, playThrough } from './support/bundled.ts';

const each = (numbers, write) => numbers.map(write);

test.each([
  [
    'retry-storms',
    [
      ...each([0, 30, 300, 3000, null], String),
      ...each([100, 300, 450, 600, 1000], (ms) => `random() * ${ms}`),
    ],
  ],
  ['jitter', [...each([1e5, 3e5, 5e5], String), 'periodMs', 'first ? 3e5 * random() : 3e5']],
  [
    'cascading-failure',
    ['true', 'false', ...each([5, 15, 22, 30, 60], (most) => `queued < ${most}`)],
  ],
])('no constant meets the challenge of %s', async (slug, bodies) => {
  const spec = (await loadFigures(slug)).figures['write-it'];
  const { run, goal, everyMs, controls } = resolveFigure(
    '',
    spec,
    (await loadModel(spec.scenario)).description,
  );

  async function isMetBy(body) {
    const source = `export default ({ random, periodMs, first, queued }) => ${body}`;
    const written = { ...run, params: { ...run.params, [controls[0].name]: source } };
    for (const trial of trialsOf(written, goal.variants, [run.seed, ...OTHER_SEEDS])) {
      const result = playThrough(await loadModel(run.scenario, [trial]), trial, everyMs).result();
      if (spec.goal.conditions.some(({ judge }) => judge(result).verdict !== 'met')) return false;
    }
    return true;
  }
  for (const body of bodies) expect(await isMetBy(body), body).toBe(false);
});
