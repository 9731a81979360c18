import type { Scope } from '../../engine/scope.ts';
import { jitter } from './jitter.ts';

const NOT_SKIPPING = -1;
// Bounds the look-ahead for a loop that has nothing to do, ever.
const MAX_SKIPPED_TICKS = 1000;

export interface Ticker {
  /** Sleeps until the first tick at or after `notBeforeMs`, or simply until the next one. */
  sleep(node: number, notBeforeMs?: number): void;
  /** Wakes at the very next tick after all, because something has changed. */
  stopSkipping(node: number): void;
  stop(node: number): void;
  wakesAtMs(node: number): number;
}

/**
 * The sleeps of a sliding `wait.JitterUntil` loop on each node. Ticks that the caller knows to be
 * quiet are drawn but not run, so the ones that do run fall at exactly the same times.
 */
export function createTicker(
  scope: Scope,
  nodes: number,
  settings: { readonly tick: number; readonly tickJitter: number },
  onTick: (node: number) => void,
): Ticker {
  const state = scope.state(() => ({
    skippingSinceMs: new Float64Array(nodes).fill(NOT_SKIPPING),
  }));
  const draws = scope.random('sleep', nodes);
  const drawsBeforeSkip = scope.bookmarks('sleep', nodes);
  const wake = scope.timers('wake', nodes, (node) => {
    state.skippingSinceMs[node] = NOT_SKIPPING;
    onTick(node);
  });

  function firstTickMs(node: number, fromMs: number, notBeforeMs: number): number {
    const { tick, tickJitter } = settings;
    let tickMs = fromMs;
    let skipped = 0;
    do tickMs += jitter(tick, tickJitter, draws.next(node));
    while (tickMs < notBeforeMs && skipped++ < MAX_SKIPPED_TICKS);
    return tickMs;
  }

  function stopSkipping(node: number): void {
    const sinceMs = state.skippingSinceMs[node];
    if (sinceMs === NOT_SKIPPING) return;
    state.skippingSinceMs[node] = NOT_SKIPPING;
    draws.copyFrom(drawsBeforeSkip, node);
    wake.at(firstTickMs(node, sinceMs, scope.nowMs), node);
  }

  return {
    sleep(node, notBeforeMs = 0) {
      if (notBeforeMs > scope.nowMs) {
        state.skippingSinceMs[node] = scope.nowMs;
        drawsBeforeSkip.copyFrom(draws, node);
      }
      wake.at(firstTickMs(node, scope.nowMs, notBeforeMs), node);
    },
    stopSkipping,
    stop(node) {
      // Gives back the draws of ticks that will now never happen.
      stopSkipping(node);
      wake.cancel(node);
    },
    wakesAtMs: (node) => wake.dueMs(node),
  };
}
