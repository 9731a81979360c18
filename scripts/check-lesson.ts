import { readFileSync } from 'node:fs';
import type { Problem } from '../src/authoring/checks/problem.ts';
import { findUnescapedCharacters } from '../src/authoring/checks/unescaped-characters.ts';
import { readArguments } from '../src/cli/arguments.ts';
import { InputError, unknownName } from '../src/base/errors.ts';
import type * as Checks from '../src/site/prerender/run-lesson-checks.ts';
import { loadBundled } from './bundle.ts';
import { findTypeErrors } from './check-types.ts';
import { TaskError } from './commands.ts';
import { listLessons } from './drafts.ts';
import { setLeftOutLessons } from './lesson-links.js';
import { withRunner } from './runner/runner.ts';

const within = (slug: string, problems: Problem[]): Problem[] =>
  problems.map((problem) => ({ ...problem, file: `lessons/${slug}/${problem.file}` }));

function report(problems: Problem[]): void {
  const lineOf = ({ file, text }: Problem): string => `${file}: ${text}`;
  for (const problem of problems)
    if (problem.isWarning) console.error(`Warning: ${lineOf(problem)}\n`);
  const failures = problems.filter(({ isWarning }) => !isWarning);
  if (failures.length > 0) throw new TaskError(failures.map(lineOf).join('\n\n'));
}

export default async function checkLesson(args: string[]): Promise<void> {
  const slugs = [...new Set(args.filter((arg) => !arg.startsWith('-')))];
  const { flags } = readArguments(
    args.filter((arg) => arg.startsWith('-')),
    { quick: { type: 'boolean' } },
  );
  if (slugs.length === 0)
    throw new InputError('Name a lesson: npm run check-lesson -- <slug> [--quick]');
  const all = listLessons();
  for (const slug of slugs) if (!all.includes(slug)) throw unknownName('lesson', slug, all);

  // Before it is compiled, as the compiler's message would not say what to do.
  report(
    slugs.flatMap((slug) => {
      const file = `lessons/${slug}/lesson.md`;
      return findUnescapedCharacters(readFileSync(file, 'utf8')).map((text) => ({ file, text }));
    }),
  );

  const typeErrors = findTypeErrors(slugs);
  // So that it waits for no other lesson, and fails for none.
  setLeftOutLessons(all.filter((other) => !slugs.includes(other)));
  const { problemsOf } = await loadBundled<typeof Checks>(
    'src/site/prerender/run-lesson-checks.ts',
    `.cache/check/${slugs[0]}`,
  );
  const depth = flags.quick ? 'quick' : 'full';
  const problems = await withRunner((runner) =>
    Promise.all(slugs.map(async (slug) => within(slug, await problemsOf(slug, runner, depth)))),
  );
  report([...(await typeErrors), ...problems.flat()]);
  const extent = flags.quick ? ', on one seed' : '';
  for (const slug of slugs) {
    console.log(
      `${slug}: every figure runs, every claim holds and every goal can be met${extent}.`,
    );
  }
}
