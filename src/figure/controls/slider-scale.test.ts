import { expect, test } from 'vitest';
import { boundsOf, formatValue, parseValue } from '../../base/parameters.ts';
import { loadModel, scenarioNames } from '../../worker/registry.ts';
import { sliderStops } from './slider-scale.ts';

test.each(scenarioNames)(
  'every slider of %s stops only at values that a link can carry',
  async (name) => {
    const { description } = await loadModel(name);
    for (const parameter of Object.values(description.parameters).filter((each) => 'min' in each)) {
      const [min, max] = boundsOf(parameter);
      const stops = sliderStops(parameter.kind, min, max, [parameter.defaultValue]);
      expect(stops).toEqual(expect.arrayContaining([min, max, parameter.defaultValue]));
      expect(
        stops.map((stop) => parseValue(parameter.name, parameter, formatValue(parameter, stop))),
      ).toEqual(stops);
    }
  },
);

test('a wide range is spaced by ratio', () => {
  const stops = sliderStops('count', 1, 10_000, []);
  expect(stops[Math.floor(stops.length / 2)]).toBeLessThan(300);
});
