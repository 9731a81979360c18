// Laws for every scenario, present and future, under any values that its declarations allow.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadModel, Playback } from '../../tests/support/bundled.ts';
import { findUnwired } from '../authoring/checks/wiring.ts';
import { boundsOf, formatValue } from '../base/parameters.ts';
import { resolveRun } from '../run/run-spec.ts';
import { checkConstraints } from '../run/run.ts';
import { scenarioNames } from '../worker/registry.ts';

/** A run is this many of its scenario's buckets long, and things happen on tenths of one. */
const BUCKETS = 60;
const LONGEST_BUCKET_MS = 30_000;
const moments = (everyMs) => fc.nat(10 * BUCKETS).map((tenths) => (tenths * everyMs) / 10);
const MOST_NODES = 3;
/** A system plays every request, so its load is a size, as the count of nodes is. */
const MOST_LOAD = '1000';
const [FEW_CASES, MANY_CASES] = [12, 80];

/** The bounds, and values about the default. */
function written(domain) {
  if (domain.kind === 'switch') return fc.constantFrom('true', 'false');
  if (domain.kind === 'choice') return fc.constantFrom(...domain.options);
  if (domain.kind === 'code') return fc.constant(domain.starter);
  const [min, max] = boundsOf(domain);
  const usual = domain.defaultValue || min || max / 100;
  const step = domain.kind === 'count' ? 1 : 0.001;
  const values = [min, max, usual / 3, usual * 3]
    .map((value) => Math.min(max, Math.max(min, Math.round(value / step) * step)))
    .map((value) => formatValue(domain, value));
  return fc.constantFrom(...values);
}

function specsOf({ parameters, actions, nodeCount, spareCount, stage }, everyMs) {
  const free = Object.values(parameters).filter(
    ({ name }) => ![nodeCount, spareCount].includes(name),
  );
  const sized = (each) =>
    stage === 'service' && /(^|\.)load$/.test(each.name) ? { ...each, max: MOST_LOAD } : each;
  const setting = (each) => written(sized(each)).map((value) => [each.name, value]);
  const aim = fc.constantFrom('', ...(nodeCount ? ['@0', '@50%'] : []));
  const what = fc.oneof(
    ...Object.values(actions).map(({ name, isClusterWide }) => ({
      arbitrary: aim.map((at) => (isClusterWide ? name : name + at)),
      weight: 4,
    })),
    ...free.filter(({ live }) => live).map((each) => setting(each).map((pair) => pair.join('='))),
  );
  return fc
    .record({
      nodes: fc.integer({ min: Number(parameters[nodeCount]?.min ?? 1), max: MOST_NODES }),
      set: fc.array(fc.oneof(...free.map(setting)), { maxLength: 6 }),
      at: fc.array(fc.tuple(moments(everyMs), what), { maxLength: 6 }),
    })
    .map(({ nodes, set, at }) => ({
      until: `${BUCKETS * everyMs}ms`,
      set: { ...Object.fromEntries(set), ...(nodeCount && { [nodeCount]: nodes }) },
      at: at.map(([atMs, text]) => `${atMs}ms:${text}`),
    }));
}

/** Whether Kubernetes would take that combination. */
function isAllowed(run, description) {
  try {
    checkConstraints(run, description);
    return true;
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return false;
  }
}

describe.each(scenarioNames)('%s', (name) => {
  test('has something behind each metric, summary and action that it declares', async () => {
    expect(findUnwired(await loadModel(name), [])).toEqual([]);
  });

  test(
    'gives finite, non-negative metrics, and the same state after a rewind',
    { tags: ['slow'] },
    () => expectLawful(0, FEW_CASES),
  );

  test('does so in many more cases', { tags: ['thorough'] }, () =>
    expectLawful(FEW_CASES, MANY_CASES),
  );

  /** Both tests take their cases from one sequence, so that none is played twice. */
  async function expectLawful(firstCase, endCase) {
    const model = await loadModel(name);
    // For the interpreter, as any case may have code.
    await loadModel(name, [{ params: model.description.parameters }]);
    const everyMs = Math.min(model.description.everyMs, LONGEST_BUCKET_MS);
    const rewindable = { keyframeBudgetBytes: 2e6, keyframeSpacingEvents: 20 };
    const law = (spec, backMs) => {
      const run = resolveRun(spec, { ...model.description, constraints: [] });
      fc.pre(isAllowed(run, model.description));
      const straight = new Playback(model, run, { everyMs: 0.7 * everyMs });
      expect(straight.seek(run.untilMs, 2e6), 'It should not take millions of events.').toBe(true);
      const values = Object.values(straight.result().series).flat();
      expect(values.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);

      const rewound = new Playback(model, run, { everyMs: 10 * everyMs, ...rewindable });
      for (const timeMs of [run.untilMs, backMs]) rewound.seek(timeMs);
      // With no keyframes, this plays again from the start.
      straight.seek(backMs);
      expect(rewound.digest()).toBe(straight.digest());
      expect(structuredClone(rewound.frame())).toEqual(straight.frame());
    };
    fc.assert(fc.property(specsOf(model.description, everyMs), moments(everyMs), law), {
      path: `${firstCase}`,
      numRuns: endCase - firstCase,
    });
  }
});
