import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Problem } from '../../authoring/checks/problem.ts';
import { findUnescapedCharacters } from '../../authoring/checks/unescaped-characters.ts';
import { lookUp } from '../../base/errors.ts';
import { readNames } from '../../cli/arguments.ts';
import type * as Checks from '../../site/prerender/run-lesson-checks.ts';
import { loadBundled } from '../build/bundle.ts';
import { checkColors } from '../check-colors.ts';
import { findTypeErrors } from '../check-types.ts';
import { fileOf, readCourse, type Lesson } from '../course.ts';
import { sourceOf } from '../edition.ts';
import { checkTranslations } from '../languages/check-translations.ts';
import { withRunner } from '../runner/runner.ts';
import { TaskError } from '../task-error.ts';

function report(problems: Problem[]): void {
  const lineOf = ({ file, text }: Problem): string => `${file}: ${text}`;
  for (const problem of problems)
    if (problem.isWarning) console.error(`Warning: ${lineOf(problem)}\n`);
  const failures = problems.filter(({ isWarning }) => !isWarning);
  if (failures.length > 0) throw new TaskError(failures.map(lineOf).join('\n\n'));
}

function findStrayMarks(lesson: Lesson): Problem[] {
  return ['lesson.md', ...lesson.translations.map((tag) => `lesson.${tag}.md`)].flatMap((name) =>
    findUnescapedCharacters(readFileSync(fileOf(lesson, name)!, 'utf8')).map((text) => ({
      file: `lessons/${lesson.slug}/${name}`,
      text,
    })),
  );
}

/** With no slug, it checks every lesson in the course's own folder. */
export default async function check(args: string[]): Promise<void> {
  const { flags, names } = readNames(args, { quick: { type: 'boolean' } });
  const named = [...new Set(names)];
  const whole = await readCourse(named.length > 0 ? { leaveOut: [] } : {});
  const bySlug = Object.fromEntries(whole.lessons.map((lesson) => [lesson.slug, lesson]));
  const isOwn = ({ folders }: Lesson): boolean => folders[0].startsWith(resolve('lessons'));
  const lessons =
    named.length > 0
      ? named.map((slug) => lookUp('lesson', slug, bySlug))
      : whole.lessons.filter(isOwn);
  const slugs = lessons.map(({ slug }) => slug);

  // Before it is compiled, as the compiler's message would not say what to do.
  report(lessons.flatMap(findStrayMarks));

  const typeErrors = findTypeErrors(lessons.filter(isOwn).map(({ slug }) => slug));
  // So that it waits for no other lesson, and fails for none. Those of the package lend their scenarios.
  const kept = whole.lessons.filter((each) => lessons.includes(each) || !isOwn(each));
  const edition = { ...sourceOf({ ...whole, lessons: kept }), lessons };
  const { problemsOf, claimsOf } = await loadBundled<typeof Checks>(
    'src/site/prerender/run-lesson-checks.ts',
    `.cache/check/${slugs[0]}`,
    edition,
  );
  const depth = flags.quick ? 'quick' : 'full';
  const problems = await withRunner(
    (runner) =>
      Promise.all(
        slugs.map(async (slug) =>
          (await problemsOf(slug, runner, depth)).map((problem) => ({
            ...problem,
            file: `lessons/${slug}/${problem.file}`,
          })),
        ),
      ),
    edition,
  );
  const claims = await Promise.all(slugs.map(async (slug) => [slug, await claimsOf(slug)]));
  report([
    ...(await typeErrors),
    ...problems.flat(),
    ...checkColors(whole.colors),
    ...checkTranslations(whole, Object.fromEntries(claims)),
  ]);
  const extent = flags.quick ? ', on one seed' : '';
  for (const slug of slugs) {
    console.log(
      `${slug}: every figure runs, every claim holds and every goal can be met${extent}.`,
    );
  }
}
