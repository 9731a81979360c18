import { expect, test } from 'vitest';
import { copyOf, digest, footprintOf, seal, sizeInBytes } from './plain-data.ts';

const state = () => ({
  times: new Float64Array([1, 2]),
  waiting: new Map([[3, { kind: 'read' }]]),
  last: null,
});

test('a copy has the same digest, and the last bit of any number changes it', () => {
  const nudged = state();
  nudged.times[1] += 2 * Number.EPSILON;
  expect(digest(copyOf(state()))).toBe(digest(state()));
  expect(digest(nudged)).not.toBe(digest(state()));
  expect(digest([[1], []])).not.toBe(digest([[], [1]]));
});

test('state that a keyframe could not copy is named', () => {
  expect(() => digest({ part: { callback() {} } })).toThrow(
    'state.part.callback is not plain data',
  );
  expect(() => sizeInBytes({ when: new URL('https://example.com') })).toThrow('state.when');
});

test('the size counts typed arrays by their bytes', () => {
  expect(sizeInBytes([new Float64Array(1000)])).toBeCloseTo(8000, -2);
});

test('a copy shares nothing with its original, and keeps what was one value as one', () => {
  const names = [1, 2];
  const cells = new Uint16Array(4);
  const original = {
    names,
    byNames: new Map([[names, new Set([names])]]),
    cells,
    tail: cells.subarray(2),
    frozen: Object.freeze({ counts: [0] }),
  };
  const before = structuredClone(original);
  const copy = copyOf(original);
  expect(copy).toEqual(before);

  copy.names.push(3);
  copy.tail[0] = 9;
  copy.frozen.counts[0] = 1;
  expect(copy.byNames.get(copy.names).has(copy.names)).toBe(true);
  expect([...copy.cells]).toEqual([0, 0, 9, 0]);
  expect(original).toEqual(before);
});

test('what is sealed is shared by a copy, and still counts in the digest', () => {
  const page = { cells: new Uint8Array(5000).fill(1) };
  const before = digest([page]);
  seal(page);
  expect(copyOf([page])[0]).toBe(page);
  expect(digest([page])).toBe(before);
  expect(footprintOf([page])).toEqual({ bytes: 16, shared: new Map([[page, 5016]]) });
});
