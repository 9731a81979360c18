import { expect } from 'vitest';
import { formatValue } from '../../src/base/parameters.ts';
import { formatDuration } from '../../src/base/units.ts';
import { formatChange } from '../../src/run/change.ts';
import { findNamed } from '../../src/run/parse-change.ts';
import { findParameter, parseSettings } from '../../src/run/run-spec.ts';
import { startingValue } from '../../src/run/run.ts';
import scenarios from './scenarios.json';

/** Released text such as `90s:name@3=value`, with the name that it has today. */
export function inTodaysNames(text, { parameters, actions }) {
  return text.replace(
    /^([^:=]+:)?([^@=]+)/,
    (_, time = '', name) => time + findNamed(name, { ...parameters, ...actions })?.name,
  );
}

/** Every parameter that was released must have the value that it had then, written in the link or not. */
export function expectInputs(run, description, { seed, until, set, at }) {
  const defaults = Object.entries(scenarios[description.name].parameters).map(([name, pinned]) => [
    name,
    pinned.split(' ')[1],
  ]);
  const values = defaults.map(([name]) => {
    const parameter = findParameter(name, description);
    return [name, formatValue(parameter, startingValue(run, parameter))];
  });
  expect(
    {
      seed: run.seed,
      until: formatDuration(run.untilMs),
      params: Object.fromEntries(values),
      at: run.changes.map((change) => formatChange(change, description)),
    },
    'A released link opens with other inputs. See "Keeping links working" in docs/links.md.',
  ).toEqual({
    seed,
    until,
    params: { ...Object.fromEntries(defaults), ...parseSettings(set) },
    at: at.map((text) => inTodaysNames(text, description)),
  });
}
