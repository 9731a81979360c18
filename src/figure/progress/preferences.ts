// What the reader can decide about their progress. Each returns whether it could be stored.
import { loadProgress, noProgress, saveProgress } from './storage.ts';

/** Switching off stops the recording. It erases nothing. */
export function setRemembering(remembers: boolean): boolean {
  const progress = loadProgress();
  return typeof progress !== 'string' && saveProgress({ ...progress, remembers });
}

/** The only thing that replaces damaged or newer data. A reader who switched off stays off. */
export function resetProgress(): boolean {
  const progress = loadProgress();
  const remembers = typeof progress === 'string' || progress.remembers;
  return saveProgress({ ...noProgress(), remembers });
}
