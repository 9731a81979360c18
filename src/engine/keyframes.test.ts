import { expect, test } from 'vitest';
import { Keyframes } from './keyframes.ts';

const taking = (bytes, ...shared) => ({ bytes, shared: new Map(shared) });

test('a state too large to be worth copying is refused, and not measured again at once', () => {
  const keyframes = new Keyframes(100, 10);
  expect(keyframes.accepts(taking(1000), 0)).toBe(true);
  keyframes.add({ timeMs: 0, eventCount: 0, content: 'start', ...taking(10) });
  expect([50, 51].map((bytes) => keyframes.accepts(taking(bytes), 10))).toEqual([true, false]);
  expect([keyframes.isDue(20), keyframes.isDue(1e6)]).toEqual([false, true]);
});

test('what keyframes share is counted once, against a budget of its own', () => {
  const keyframes = new Keyframes(100, 10);
  const page = [{}, 80];
  keyframes.add({ timeMs: 0, eventCount: 0, content: 'start', ...taking(40, page) });
  expect(keyframes.accepts(taking(40, page, [{}, 20]), 10)).toBe(true);
  expect(keyframes.accepts(taking(40, [{}, 21]), 10)).toBe(false);
});
