import { expect, test } from 'vitest';
import { bareScope } from '../../tests/support/rig.ts';
import { RingBuffers } from './ring-buffers.ts';

test('each actor keeps its own latest notes, oldest first', () => {
  const { scope, runUntil } = bareScope();
  const rings = new RingBuffers(scope, 3, 2);
  for (const value of [1, 2, 3]) {
    runUntil(10 * value);
    rings.add(1, 7, value);
  }
  rings.add(2, 8);
  expect(rings.read(0)).toEqual([]);
  expect(rings.read(1)).toEqual([
    { timeMs: 20, kind: 7, value: 2 },
    { timeMs: 30, kind: 7, value: 3 },
  ]);
  expect(rings.read(2)).toEqual([{ timeMs: 30, kind: 8, value: 0 }]);
});
