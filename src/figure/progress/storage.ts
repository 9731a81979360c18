// The stored format. Every later release must open it: see docs/progress.md.

const PROGRESS_KEY = 'stampede-progress';
const FORMAT_VERSION = 1;

export interface LessonProgress {
  opened: boolean;
  /** Whether the reader has reached the end of the lesson. */
  read: boolean;
  /** The ids of the goals that were met. */
  goals: string[];
  /** Those of them that have been met only by a loaded solution, or by someone's link. */
  helped?: string[];
  /** The incidents of the game's latest shifts, newest first. */
  recent?: string[];
}

export interface Progress {
  version: number;
  remembers: boolean;
  lessons: Record<string, LessonProgress>;
}

/** Why there is no progress to show or to add to. */
export type Problem = 'unavailable' | 'newer' | 'damaged';

export function noProgress(): Progress {
  return { version: FORMAT_VERSION, remembers: true, lessons: {} };
}

export function progressOf({ lessons }: Progress, slug: string): LessonProgress {
  return Object.hasOwn(lessons, slug) ? lessons[slug] : { opened: false, read: false, goals: [] };
}

function isLesson({ opened, read, goals, helped = [] }: LessonProgress): boolean {
  return (
    typeof opened === 'boolean' &&
    typeof read === 'boolean' &&
    [goals, helped].every(Array.isArray) &&
    [...goals, ...helped].every((goal) => typeof goal === 'string')
  );
}

/** Returns the parsed object itself, so that fields which this release does not know survive. */
function parse(text: string): Progress | Problem {
  try {
    const progress: Progress = JSON.parse(text);
    const { version, remembers, lessons } = progress;
    if (version > FORMAT_VERSION) return 'newer';
    const isWhole =
      version === FORMAT_VERSION &&
      typeof remembers === 'boolean' &&
      Object.getPrototypeOf(lessons) === Object.prototype &&
      Object.values(lessons).every(isLesson);
    return isWhole ? progress : 'damaged';
  } catch {
    return 'damaged';
  }
}

export function loadProgress(): Progress | Problem {
  try {
    const text = localStorage.getItem(PROGRESS_KEY);
    return text === null ? noProgress() : parse(text);
  } catch {
    return 'unavailable';
  }
}

/** False if the storage is blocked or full. */
export function saveProgress(progress: Progress): boolean {
  try {
    localStorage.setItem(PROGRESS_KEY, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}
