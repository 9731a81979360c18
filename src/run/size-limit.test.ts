import { expect, test } from 'vitest';
import { initialState } from '../engine/runtime.ts';
import { SizeLimit } from './size-limit.ts';

test('a state that has outgrown the limit is refused at the next check, with the part that grew', () => {
  const state = initialState('seed', {});
  const limit = new SizeLimit(2e6);
  state.parts = { 'small/state': [1], 'queue/state': new Uint8Array(1e6) };
  state.kernel.eventCount = limit.check(state);
  const next = limit.check(state);
  expect(next).toBeGreaterThan(state.kernel.eventCount);

  state.parts['queue/state'] = new Uint8Array(3e6);
  expect(limit.check(state)).toBe(next);
  Object.assign(state.kernel, { eventCount: next, nowMs: 90_000 });
  expect(() => limit.check(state)).toThrow(/By 1:30 .* 2 MB allowed.* the part "queue"/);
});
