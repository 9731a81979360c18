import { expect, test } from 'vitest';
import { Occupancy } from './occupancy.ts';

test('a mean over all the room becomes one over the nodes that were there at each time', () => {
  let integral = 0;
  const occupancy = new Occupancy({ share: 0.25, before: {} });
  const read = occupancy.correct('cores', () => integral);
  integral += 10;
  expect(read()).toBe(40);
  occupancy.set(0.5, 1);
  expect(read()).toBe(40);
  integral += 10;
  expect(read()).toBe(60);
});
