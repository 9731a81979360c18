// A lesson's offline file may be sent to someone who should not see the others.
// @module-tag slow
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIST } from '../scripts/dist.js';
import { readTestedCourse } from '../scripts/tested-course.ts';
import { fileOf } from '../src/course/course.ts';
import { interfaceMessages, lessonMessages } from '../src/course/languages/collect.ts';

const { lessons } = await readTestedCourse();
const read = (path) => readFileSync(path, 'utf8');
const shared = interfaceMessages()
  .map(({ id }) => id)
  .join('\n');

/** Stretches that no compiler or escaping would change, from its title, its prose and its code. */
function wordsOf(lesson) {
  const texts = [read(fileOf(lesson, 'lesson.md')), ...lessonMessages(lesson).map(({ id }) => id)];
  // What is set as code is the real tools' output, which the models print too.
  const stretches = texts
    .join('\n')
    .replace(/```.*?```|`.*?`/gs, '\n')
    .match(/[a-z][a-z ]{30,}/gi);
  const [, title] = /^title: '?(.*?)'?$/m.exec(texts[0]);
  return [title, ...stretches.filter((each) => !shared.includes(each.trim()))];
}

const words = new Map(lessons.map((lesson) => [lesson, wordsOf(lesson)]));

test.each(lessons)('$slug’s file has its own words, and no other lesson’s', (lesson) => {
  const html = read(`${DIST}/site/offline/${lesson.slug}.html`);
  const own = words.get(lesson);
  expect(html).toContain(own[0]);
  const ownText =
    ['lesson.md', 'teaching.md'].map((name) => read(fileOf(lesson, name))).join() + own.join();
  const foreign = lessons.filter((other) => other !== lesson).flatMap((other) => words.get(other));
  expect(foreign.length).toBeGreaterThan(500);
  expect(foreign.filter((each) => !ownText.includes(each.trim()) && html.includes(each))).toEqual(
    [],
  );
});

test('the course’s file has them all', () => {
  const html = read(`${DIST}/site/offline/stampede.course.html`);
  for (const [title] of words.values()) expect(html).toContain(title);
});
