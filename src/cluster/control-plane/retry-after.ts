import type { Scope } from '../../engine/scope.ts';

const MAX_RETRY_AFTER_SECONDS = 32;

export interface RejectionTracker {
  seconds: number;
  raisedAtSecond: number;
  history: { second: number; rejections: number }[];
}

export const newTracker = (): RejectionTracker => ({
  seconds: 1,
  raisedAtSecond: -Infinity,
  history: [],
});

function review(state: RejectionTracker, second: number): void {
  state.history = state.history.filter((past) => second - past.second <= MAX_RETRY_AFTER_SECONDS);
  const recentRejections = state.history
    .filter((past) => second - past.second <= state.seconds)
    .reduce((total, past) => total + past.rejections, 0);
  if (recentRejections >= 3 * state.seconds && second - state.raisedAtSecond >= state.seconds) {
    state.seconds = Math.min(2 * state.seconds, MAX_RETRY_AFTER_SECONDS);
    state.raisedAtSecond = second;
  } else if (recentRejections < state.seconds) {
    state.seconds = Math.max(state.seconds - 1, 1);
  }
}

/**
 * The Retry-After that grows while rejections last, after k8s.io/apiserver's
 * flowcontrol/dropped_requests_tracker.go. Call it once for each 429.
 */
export function nextRetryAfterMs(state: RejectionTracker, nowMs: number): number {
  const second = Math.floor(nowMs / 1000);
  const latest = state.history.at(-1);
  if (latest?.second === second) {
    latest.rejections += 1;
  } else {
    review(state, second);
    state.history.push({ second, rejections: 1 });
  }
  return state.seconds * 1000;
}

/** With one tracker, which lasts for the whole run. */
export function createRetryAfter(scope: Scope): () => number {
  const state = scope.state(newTracker);
  return () => nextRetryAfterMs(state, scope.nowMs);
}
