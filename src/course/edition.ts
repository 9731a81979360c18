import { fileOf, readCourse, type Course, type Lesson } from './course.ts';
import { PSEUDO_LOCALE } from './languages/pseudo-locale.ts';

/** What one bundle is made of: a course in one language, or a part of that. */
export interface Edition {
  course: Course;
  /** Absent for the source as it was written, which the command line and the checks use. */
  language?: string;
  lessons: Lesson[];
  /** The scenarios that it holds, if not all of the course's. */
  scenarios?: string[];
}

export const sourceOf = (course: Course): Edition => ({ course, lessons: course.lessons });

/** With the lessons that the config leaves out, as tests and benchmarks name them. */
export const wholeSource = async (): Promise<Edition> =>
  sourceOf(await readCourse({ leaveOut: [] }));

/** The first has every lesson, and each other those that can be read in its language. */
export function editionsOf(course: Course): Edition[] {
  return course.languages.map((language, index) => ({
    course,
    language,
    lessons: course.lessons.filter(
      (lesson) =>
        index === 0 || [lesson.language, ...lesson.translations, PSEUDO_LOCALE].includes(language),
    ),
  }));
}

/** Its folder under the site's root. */
export function pathOf({ course, language = course.languages[0] }: Edition): string {
  return language === course.languages[0] ? '' : `${language}/`;
}

/** `lesson.md` or `teaching.md`, or its translation if the edition has one. */
export function translatedFileOf(
  { language }: Edition,
  lesson: Lesson,
  name: 'lesson' | 'teaching',
): string | undefined {
  return (language && fileOf(lesson, `${name}.${language}.md`)) ?? fileOf(lesson, `${name}.md`);
}

/**
 * From the edition's root to each lesson of the course. One that it lacks is read in the first language.
 * It does not depend on `edition.lessons`, so a lesson's offline file still links to the others.
 */
export function lessonPathsOf({ course, language }: Edition): Record<string, string> {
  const whole = editionsOf(course).find((each) => each.language === language) ?? sourceOf(course);
  return Object.fromEntries(
    course.lessons.map((lesson) => [
      lesson.slug,
      `${whole.lessons.includes(lesson) ? '' : '../'}lessons/${lesson.slug}/`,
    ]),
  );
}
