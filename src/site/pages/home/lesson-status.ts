import { progressOf, type Progress } from '../../../figure/progress/storage.ts';
import type { CourseLesson } from '../../page-data.ts';

/** The reader's progress in one lesson, counted against its current goals. */
export interface LessonStatus {
  lesson: CourseLesson;
  opened: boolean;
  read: boolean;
  /** Goals that the lesson no longer has do not count. */
  goalsMet: number;
  /** How many of those were met only with help. */
  goalsHelped: number;
}

export function lessonStatusOf(lesson: CourseLesson, progress: Progress): LessonStatus {
  const { opened, read, goals, helped = [] } = progressOf(progress, lesson.slug);
  const goalsMet = lesson.allGoals.filter((goal) => goals.includes(goal)).length;
  const goalsHelped = lesson.allGoals.filter((goal) => helped.includes(goal)).length;
  return { lesson, opened, read, goalsMet, goalsHelped };
}

/** The page that the reader should open next, from the site's root. */
export function nextStep(course: LessonStatus[]): { path: string; label: string } {
  const next =
    course.find(({ opened, read }) => opened && !read) ??
    course.find(({ read }) => !read) ??
    course.find(({ lesson, goalsMet }) => goalsMet < lesson.allGoals.length);
  if (!next) return { path: 'sandbox/', label: 'Continue with the sandbox' };
  const { slug, topic, title } = next.lesson;
  const hasBegun = course.some(({ opened }) => opened);
  return {
    path: `lessons/${slug}/`,
    label: hasBegun ? `Continue with ${topic || title}` : 'Start the first lesson',
  };
}
