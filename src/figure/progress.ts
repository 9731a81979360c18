// Records the reader's progress. These functions never throw, and are idempotent.
import {
  loadProgress,
  noProgress,
  progressOf,
  saveProgress,
  type LessonProgress,
} from './progress/storage.ts';

/** Tabs share no lock, so a write can be lost to one that another tab had already begun. */
const RACE_WINDOW_MS = 2000;

function record(slug: string, change: (lesson: LessonProgress) => Partial<LessonProgress>): void {
  function write(isRepair: boolean): void {
    const progress = loadProgress();
    if (typeof progress === 'string' || !progress.remembers) return;
    // Another tab's write always holds a lesson. One with none was a reset, and must not be undone.
    if (isRepair && Object.keys(progress.lessons).length === 0) return;
    const lesson = progressOf(progress, slug);
    progress.lessons[slug] = { ...lesson, opened: true, ...change(lesson) };
    saveProgress(progress);
  }
  write(false);
  // For the page of a SCORM package, which keeps the learner's own record whatever this browser has stored.
  if (import.meta.env.MODE === 'offline' && parent !== window)
    parent.postMessage(
      { type: 'stampede:progress', ...change(progressOf(noProgress(), slug)) },
      '*',
    );
  // Storing the same text again raises no event, so two tabs cannot keep each other going.
  addEventListener('storage', () => write(true), { signal: AbortSignal.timeout(RACE_WINDOW_MS) });
}

export function recordOpened(lesson: string): void {
  record(lesson, () => ({}));
}

export function recordRead(lesson: string): void {
  record(lesson, () => ({ read: true }));
}

export function recordRecent(lesson: string, recent: string[]): void {
  record(lesson, () => ({ recent }));
}

/** `goal` is a figure's id, or one of the `goals` in the lesson's front matter. */
export function recordGoal(lesson: string, goal: string, { isHelped = false } = {}): void {
  record(lesson, ({ goals, helped = [] }) => {
    const others = helped.filter((other) => other !== goal);
    // Help after the fact takes nothing from a goal that was met without it.
    const isStillHelped = isHelped && (helped.includes(goal) || !goals.includes(goal));
    const now = isStillHelped ? [...others, goal] : others;
    return { goals: [...new Set([...goals, goal])], helped: now.length > 0 ? now : undefined };
  });
}
