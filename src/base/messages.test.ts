import { expect, test } from 'vitest';
import { plural, t } from './messages.ts';

const nodes = (count) => plural('{count} node', '{count} nodes', { count });

test('English needs no catalogue', () => {
  expect([0, 1, 5000].map(nodes)).toEqual(['0 nodes', '1 node', '5,000 nodes']);
});

test('a value is text, and is never filled in itself', () => {
  expect(t('{a} then {b}', { a: '{b} $&', b: 2 })).toBe('{b} $& then 2');
});
