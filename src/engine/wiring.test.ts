import { expect, test } from 'vitest';
import { definePart, named, onlyIf, provide, asPort } from './part.ts';
import { definePort } from './port.ts';
import { initialState } from './runtime.ts';
import { Simulation } from './simulation.ts';

const partOf = (name, build, more = {}) => definePart({ name, title: name, ...more }, build);
function built(parts, settings = {}) {
  const simulation = new Simulation(initialState('seed', settings));
  simulation.addAll(parts);
  return simulation;
}

const ENGINE = definePort('engine');
const car = partOf('car', (context) => `a car with ${context.use(ENGINE)}`);

test('a part is built once, and before those that use it', () => {
  const order = [];
  const first = partOf('first', (context) => order.push(`first, after ${context.use(second)}`));
  const second = partOf('second', () => order.push('second'));
  built([first, second]);
  expect(order).toEqual(['second', 'first, after 1']);
});

test('a missing port is named, with the part that needs it', () => {
  expect(() => built([car])).toThrow('The part "car" needs the port "engine"');
});

test('so is one that a part takes as an argument', () => {
  const takes = partOf('booth', (_, ports) => ports.printer.print());
  expect(() => built([takes])).toThrow('The part "booth" was not given the port "printer".');
  expect(() => built([]).add(takes)).toThrow('The part "booth" was not given the port "printer".');
  expect(() => built([]).add(takes, { other: 1 })).toThrow('not given the port "printer"');
  expect(built([]).add(partOf('lax', (_, ports) => ports.printer?.print() ?? 'none'))).toBe('none');
});

test('a part that is added by hand gets whatever it is handed, or its own default', () => {
  const echo = partOf('echo', (_, ports) => ports);
  for (const ports of [5, 0, null, new Map(), Math.max])
    expect(built([]).add(echo, ports)).toBe(ports);
  expect(built([]).add(partOf('usual', (_, ports = { size: 3 }) => ports.size))).toBe(3);
});

test('a circle is named', () => {
  const engine = provide(ENGINE, (context) => context.use(car));
  expect(() => built([car, engine])).toThrow('"car" uses "engine" uses "car"');
});

test('an instance uses its own parts first, and then those of no instance', () => {
  const { use } = built([
    provide(ENGINE, () => 'petrol'),
    ...named('old', [car]),
    ...named('new', [car, provide(ENGINE, () => 'a battery')]),
  ]);
  expect([use(car, 'old'), use(car, 'new')]).toEqual(['a car with petrol', 'a car with a battery']);
  expect(() => use(ENGINE, 'misspelt')).toThrow('needs the port "engine" of "misspelt"');
});

test('instances have their own parameters, metrics and random streams', () => {
  const die = partOf(
    'die',
    (context) => {
      context.gauge('sides').set(context.settings.sides);
      return context.random('roll').next();
    },
    { parameters: { sides: {} }, metrics: { sides: { label: 'Sides', unit: '' } } },
  );
  const simulation = built([...named('a', [die]), ...named('b', [die])], {
    'a.die.sides': 6,
    'b.die.sides': 20,
  });
  const { gauges } = simulation.hooks;
  expect([gauges.get('a.sides').value, gauges.get('b.sides').value]).toEqual([6, 20]);
  expect(simulation.use(die, 'a')).not.toBe(simulation.use(die, 'b'));
});

test.each(['petrol', 'diesel'])('a parameter can choose between parts: %s', (fuel) => {
  const choice = partOf('choice', (context) => context.settings.fuel);
  const engines = ['petrol', 'diesel'].flatMap((name) =>
    onlyIf(
      ({ use }) => use(choice) === name,
      [
        asPort(
          ENGINE,
          partOf(name, () => name),
        ),
      ],
    ),
  );
  expect(built([car, ...engines, choice], { 'choice.fuel': fuel }).use(car)).toContain(fuel);
});
