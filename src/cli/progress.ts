// Shows the progress of long work, and yields to the event loop so that Ctrl-C is handled.
import { setImmediate } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { InputError } from '../base/errors.ts';
import { formatClock } from '../base/units.ts';
import { loaded } from '../engine/policy.ts';
import type { Playback } from '../run/playback.ts';

const BAR_CHARACTERS = 30;
const CLEAR_LINE = '\r\x1b[K';
const REDRAW_EVERY_MS = 200;
const EVENTS_IN_A_SLICE = 20_000;
/** A thousand events take a few milliseconds, so this leaves room for a machine that stalls. */
const MOST_SLICE_MS = 10_000;
const PLAY = new Script('play()');
const guard = createContext({});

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

/** QuickJS cannot interrupt its own built-in functions, such as a search of a long text. Node can. */
function playSlice(playback: Playback, untilMs: number): boolean {
  if (!loaded.interpreter) return playback.seek(untilMs, EVENTS_IN_A_SLICE);
  guard.play = (): boolean => playback.seek(untilMs, EVENTS_IN_A_SLICE / 20);
  try {
    return PLAY.runInContext(guard, { timeout: MOST_SLICE_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(
      `A policy stopped the run at ${formatClock(playback.timeMs, 3)}. It was busy for too long.`,
    );
  }
}

/** Plays a run to its end a slice at a time, unless `signal` stops it. `report` gets the share that is done. */
export async function playInSlices(
  playback: Playback,
  untilMs: number,
  report: (share: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  do {
    report(playback.timeMs / untilMs);
    if (signal) await setImmediate();
  } while (!signal?.aborted && !playSlice(playback, untilMs));
}
