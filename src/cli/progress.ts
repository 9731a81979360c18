// Shows the progress of long work, and yields to the event loop so that Ctrl-C is handled.
import { setImmediate } from 'node:timers/promises';
import { loaded } from '../engine/policy.ts';
import type { Playback } from '../run/playback.ts';
import { withWatchdog } from './watchdog.ts';

const BAR_CHARACTERS = 30;
const CLEAR_LINE = '\r\x1b[K';
const REDRAW_EVERY_MS = 200;
const EVENTS_IN_A_SLICE = 20_000;
const EVENTS_IN_A_SLICE_WITH_CODE = 1000;

let drawnMs = performance.now();
let isShown = false;

/** Only on a terminal, so that a script's standard error stays clean. Short work ends before it is drawn. */
export function showCount(words: string): void {
  if (!process.stderr.isTTY || performance.now() - drawnMs < REDRAW_EVERY_MS) return;
  process.stderr.write(CLEAR_LINE + words);
  [drawnMs, isShown] = [performance.now(), true];
}

/** The same with a bar, for work whose end is known. */
export function showProgress(share: number, words: string): void {
  showCount(
    `[${'#'.repeat(Math.floor(BAR_CHARACTERS * share)).padEnd(BAR_CHARACTERS, '.')}] ${words}`,
  );
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}

/** Plays a run to its end a slice at a time, unless `signal` stops it. `report` gets the share that is done. */
export async function playInSlices(
  playback: Playback,
  untilMs: number,
  report: (share: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const events = loaded.interpreter ? EVENTS_IN_A_SLICE_WITH_CODE : EVENTS_IN_A_SLICE;
  do {
    report(playback.timeMs / untilMs);
    if (signal) await setImmediate();
  } while (!signal?.aborted && !withWatchdog(() => playback.seek(untilMs, events)));
}
