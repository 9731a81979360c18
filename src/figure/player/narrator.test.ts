import { expect, test } from 'vitest';
import { Narrator } from './narrator.ts';

const entry = (timeMs, kind) => ({ timeMs, kind, text: `${kind}.` });

test('a flood is told once in twenty seconds, and a rare event amid it still gets through', () => {
  const narrator = new Narrator(0);
  const [log, said] = [[], []];
  for (let nowMs = 0; nowMs < 45_000; nowMs += 100) {
    log.push(entry(nowMs, nowMs === 2000 ? 'killed' : 'reload'));
    said.push(narrator.next(log, nowMs, nowMs));
  }
  expect(said.filter(Boolean)).toEqual([
    'At 0:00: reload.',
    'At 0:02: killed.',
    'At 0:20: reload.',
    'At 0:40: reload.',
  ]);
});

test('it tells nothing from before it listened, and tells again after a rewind', () => {
  const narrator = new Narrator(9000);
  const log = [entry(3000, 'killed')];
  expect(narrator.next(log, 9000, 0)).toBeUndefined();
  expect(narrator.next([], 0, 1000)).toBeUndefined();
  expect(narrator.next(log, 4000, 2000)).toBe('At 0:03: killed.');
  expect(narrator.next(log, 5000, 60_000)).toBeUndefined();
});
