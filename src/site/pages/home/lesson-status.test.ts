import { expect, test } from 'vitest';
import { nextStep, lessonStatusOf } from './lesson-status.ts';

const COURSE = [
  { slug: 'herds', topic: 'Herds', allGoals: ['upgrade'] },
  { slug: 'leaks', topic: '', title: 'Why it leaks', allGoals: [] },
];
const opened = { opened: true, read: false, goals: [] };
const read = (...goals) => ({ opened: true, read: true, goals });

test.each([
  ['Start the first lesson', 'lessons/herds/', {}],
  ['Start the first lesson', 'lessons/herds/', { gone: opened }],
  ['Continue with Why it leaks', 'lessons/leaks/', { leaks: opened }],
  ['Continue with Why it leaks', 'lessons/leaks/', { herds: read() }],
  ['Continue with Herds', 'lessons/herds/', { herds: read('gone'), leaks: read() }],
  ['Continue with the sandbox', 'sandbox/', { herds: read('upgrade'), leaks: read() }],
])('"%s" leads to %s after %j', (label, path, lessons) => {
  expect(nextStep(COURSE.map((lesson) => lessonStatusOf(lesson, { lessons })))).toEqual({
    label,
    path,
  });
});
