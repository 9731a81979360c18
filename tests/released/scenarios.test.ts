// The released names of each scenario, and the values that they take. More may be added.
import { describe, expect, test } from 'vitest';
import { parseDuration, parseValue } from '../../src/base/parameters.ts';
import { findNamed } from '../../src/run/parse-change.ts';
import { loadModel } from '../support/bundled.ts';
import scenarios from './scenarios.json';

/** `takes` is `min..max`, or options with `|` between them. */
function expectToTake(name, domain, takes) {
  for (const text of takes.split(/\.\.|\|/))
    expect(() => parseValue(name, domain, text)).not.toThrow();
}

describe.each(Object.entries(scenarios))('%s', async (scenario, pinned) => {
  const { description } = await loadModel(scenario);

  test('has each parameter under both its names, with at least its range and reach', () => {
    for (const [name, text] of Object.entries(pinned.parameters)) {
      const [fullName, , takes, live] = text.split(' ');
      const parameter = findNamed(name, description.parameters);
      expect(parameter, name).toBeDefined();
      expect(findNamed(fullName, description.parameters), fullName).toBe(parameter);
      expectToTake(name, parameter, takes);
      const reaches = ['start', 'cluster', 'node'];
      expect(reaches.slice(reaches.indexOf(live)), name).toContain(parameter.live ?? 'start');
    }
  });

  test('has each action under both its names, with its default, range and aim', () => {
    for (const [name, text] of Object.entries(pinned.actions)) {
      const [fullName, usual, takes, reach] = text.split(' ');
      const action = findNamed(name, description.actions);
      expect(action, name).toBeDefined();
      expect(findNamed(fullName, description.actions), fullName).toBe(action);
      if (takes !== '-') expect(action.value.default, name).toBe(usual);
      if (takes !== '-') expectToTake(name, action.value, takes);
      if (reach === 'node') expect(action.isClusterWide, name).toBeFalsy();
    }
  });

  test('has each metric and summary in its unit, and runs as long', () => {
    for (const table of ['metrics', 'summaries']) {
      const units = Object.entries(description[table]).map(([name, { unit }]) => [name, unit]);
      expect(Object.fromEntries(units)).toMatchObject(pinned[table]);
    }
    expect(description.everyMs).toBe(pinned.everyMs);
    expect(() => parseDuration('until', pinned.maxUntil, '0', description.maxUntil)).not.toThrow();
  });
});
