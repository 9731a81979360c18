// Every scenario at its full size and at the ends of its ranges. every-scenario.test.ts goes further
// into runs, with few nodes.
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { loadModel, Playback } from '../../tests/support/bundled.ts';
import { cornerOf, endsOf } from '../../tests/support/corners.ts';
import { resolveRun } from '../run/run-spec.ts';
import { scenarioNames } from '../worker/registry.ts';

const MIXED_CORNERS = 6;
const SLICE_EVENTS = 2000;

function nonNumbersIn(value, path = '') {
  if (typeof value === 'number') return Number.isNaN(value) ? [path] : [];
  if (ArrayBuffer.isView(value)) return value.some(Number.isNaN) ? [path] : [];
  if (!value || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, each]) => nonNumbersIn(each, `${path}.${key}`));
}

function expectSound(model, spec, slices) {
  // A mesh has to be smaller than the largest cluster, so each is tried at its own largest.
  const { set: { nodes, gossip = 'mesh' } = {} } = spec;
  if (model.description.name === 'cluster' && nodes > 300 && gossip === 'mesh') {
    for (const other of [{ nodes: '300' }, { gossip: 'memberlist' }])
      expectSound(model, { ...spec, set: { ...spec.set, ...other } }, slices);
    return;
  }
  const run = resolveRun(spec, model.description);
  const playback = new Playback(model, run, { everyMs: run.untilMs / 1000 });
  for (let slice = 0; slice < slices; slice++) playback.seek(run.untilMs, SLICE_EVENTS);
  const { series, summary } = playback.result();
  const numbers = [...Object.values(series).flat(), ...Object.values(summary)];
  const label = JSON.stringify(spec);
  expect(
    numbers.filter((value) => value !== null && !Number.isFinite(value)),
    label,
  ).toEqual([]);
  expect(nonNumbersIn(playback.frame()), label).toEqual([]);
}

describe.each(scenarioNames)('%s', (name) => {
  async function expectSoundAt(picks) {
    const model = await loadModel(name);
    for (const pick of picks) expectSound(model, { set: cornerOf(model.description, pick) }, 10);
  }

  test('is finite with every parameter at the same end', { tags: ['slow'] }, () =>
    expectSoundAt([() => 0, () => 1]),
  );

  test('is finite with every parameter at either end', { tags: ['thorough'] }, () => {
    const random = seedrandom(name);
    return expectSoundAt(Array(MIXED_CORNERS).fill(() => Math.round(random())));
  });

  test(
    'is finite with each parameter, and the length, at each end',
    { tags: ['thorough'] },
    async () => {
      const model = await loadModel(name);
      const { parameters, maxUntil, constraints = [] } = model.description;
      for (const until of ['1ms', maxUntil]) expectSound(model, { until }, 1);
      for (const parameter of Object.values(parameters)) {
        // A request over its limit would be refused, so it goes without one.
        const noLimit = constraints
          .filter(
            ({ rule, names, when }) => rule === 'at-most' && !when && names[0] === parameter.name,
          )
          .map(({ names }) => [names[1], '0']);
        for (const end of endsOf(parameter))
          expectSound(model, { set: { ...Object.fromEntries(noLimit), [parameter.name]: end } }, 1);
      }
    },
  );
});

test('a slice of a run with many buckets and no events ends early', async () => {
  const model = await loadModel('probes');
  const set = { liveness: false, readiness: false, neighbourLoad: 0, startupWork: '30d' };
  const run = resolveRun({ set, until: '7d' }, model.description);
  const playback = new Playback(model, run);
  expect(playback.seek(run.untilMs, SLICE_EVENTS)).toBe(false);
  expect(playback.recorder.length).toBeLessThanOrEqual(SLICE_EVENTS);
});

test('a cluster that is too large for its mesh is refused', async () => {
  const model = await loadModel('cluster');
  const run = resolveRun({ set: { nodes: 400 } }, model.description);
  expect(() => new Playback(model, run)).toThrow('A mesh can have 400 nodes');
});
