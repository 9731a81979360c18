import { expect, test } from 'vitest';
import { emptyTrace } from '../../engine/recorder.ts';
import { traceShapes } from './trace-shapes.ts';

const trace = { timeMs: [10, 20], low: [1, 2], high: [3, 4.26] };
const same = (value) => value;

test('a line starts at time 0, and its band rises from zero', () => {
  expect(traceShapes({ ...trace, bucketsPerPoint: 1 }, same, same)).toEqual({
    peaks: 'M0,3L10,3L20,4.3',
    band: 'M0,3L10,3L20,4.3L20,0L10,0L0,0Z',
    lows: '',
  });
});

test('where a point covers many buckets, the band spans their range', () => {
  const { band, lows } = traceShapes({ ...trace, bucketsPerPoint: 5 }, same, same);
  expect([band, lows]).toEqual(['M0,3L10,3L20,4.3L20,2L10,1L0,1Z', 'M0,1L10,1L20,2']);
});

test('a run that has not begun has no shapes', () => {
  expect(traceShapes(emptyTrace(), same, same)).toEqual({ peaks: '', band: '', lows: '' });
});
