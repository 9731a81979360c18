// The tests name our lessons and our title, so they run on this course, whatever a fork has made of its own.
import { isDeepStrictEqual } from 'node:util';
import { readCourse, withoutDrafts, type Course } from '../src/course/course.ts';

const OUR_LESSONS = `cache-stampede cascading-failure cgroup-leak cpu-limits gossip-blowup jitter
  list-storm on-call retry-storms starved-probes thundering-herd`.split(/\s+/);

export async function readTestedCourse(): Promise<Course> {
  const course = await readCourse({
    title: 'Stampede',
    heading: '',
    description: '',
    homepage: '',
    repository: '',
    leaveOut: [],
    order: [],
    languages: ['en', 'ja'],
  });
  const lessons = course.lessons
    .filter(({ slug }) => OUR_LESSONS.includes(slug))
    .map((lesson) => ({ ...lesson, isDraft: false }));
  return { ...course, lessons };
}

export async function isOwnCourseTested(): Promise<boolean> {
  return isDeepStrictEqual(withoutDrafts(await readCourse()), await readTestedCourse());
}
