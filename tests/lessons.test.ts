// Covers every lesson, present and future, with the checks of `npm run check-lesson`. Types are checked
// for the whole project at once.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadBundled } from '../src/course/build/bundle.ts';
import { wholeSource } from '../src/course/edition.ts';
import { checkTranslations } from '../src/course/languages/check-translations.ts';
import { withRunner } from '../src/course/runner/runner.ts';
import { loadModel } from './support/bundled.ts';
import { findUnescapedCharacters } from '../src/authoring/checks/unescaped-characters.ts';

const edition = await wholeSource();
const { course } = edition;
const slugs = course.lessons.map(({ slug }) => slug);

// A link to an earlier model would greet the reader with a notice that the model has changed.
test.each(slugs)('%s links to the sandbox with today’s models', async (slug) => {
  const prose = readFileSync(`lessons/${slug}/lesson.md`, 'utf8');
  const links = [...prose.matchAll(/sandbox\/#run=([\w-]+)[^)\s]*&model=(\d+)/g)];
  const today = await Promise.all(links.map(([, scenario]) => loadModel(scenario)));
  expect(links.map(([, , version]) => Number(version))).toEqual(
    today.map(({ description }) => description.modelVersion),
  );
});

describe.each([
  { depth: 'quick', tag: 'slow' },
  { depth: 'full', tag: 'thorough' },
])('the $depth check', ({ depth, tag }) => {
  let checks;
  beforeAll(async () => {
    checks = await loadBundled(
      'src/site/prerender/run-lesson-checks.ts',
      '.cache/lessons-test',
      edition,
    );
  });

  test.each(slugs)(
    '%s: each figure runs, each claim holds and each goal is unmet until solved',
    { tags: [tag] },
    async (slug) => {
      expect(findUnescapedCharacters(readFileSync(`lessons/${slug}/lesson.md`, 'utf8'))).toEqual(
        [],
      );
      const problems = await withRunner(
        (runner) => checks.problemsOf(slug, runner, depth),
        edition,
      );
      problems.push(...checkTranslations(course, { [slug]: await checks.claimsOf(slug) }));
      for (const { file, text, isWarning } of problems) {
        if (isWarning) console.warn(`${slug}: ${file}: ${text}`);
      }
      expect(problems.filter(({ isWarning }) => !isWarning)).toEqual([]);
    },
  );
});
