// Reads a lesson as the build would, and runs its checks.
import { checkLesson } from '../../authoring/checks/check.ts';
import type { Depth, Simulator } from '../../authoring/checks/inputs.ts';
import type { Problem } from '../../authoring/checks/problem.ts';
import { messageOf } from '../../base/errors.ts';
import { isBuiltIn, loadModel } from '../../worker/registry.ts';
import { findBlankStages } from './blank-stages.ts';
import { readGuide } from './guides.ts';
import { figuresOf, readFrontMatter, readGame, readMeta, readProse } from './lessons.ts';
import { readNotes, readTeachingMeta } from './teaching.ts';

/** The words of its claims. A lesson that cannot be read has none, and `problemsOf` says why. */
export async function claimsOf(slug: string): Promise<string[]> {
  const lesson = await figuresOf(slug).catch(() => undefined);
  return lesson?.claims?.map(({ says }) => says) ?? [];
}

export async function problemsOf(
  slug: string,
  runner: Pick<Simulator, 'play' | 'rewind'>,
  depth: Depth,
): Promise<Problem[]> {
  try {
    // Reading the front matter compiles the prose, which finds its syntax errors too.
    await readTeachingMeta(await readMeta(slug));
    const lesson = {
      slug,
      prose: await readProse(slug),
      frontMatter: await readFrontMatter(slug),
      figures: await figuresOf(slug),
      notes: await readNotes(slug),
      guide: await readGuide(slug),
      game: await readGame(slug),
    };
    const problems = await checkLesson(lesson, { ...runner, loadModel, isBuiltIn }, depth);
    // It fails only on a figure that cannot be read, which is among the problems already.
    return [...problems, ...(await findBlankStages(slug).catch(() => []))];
  } catch (error) {
    return [{ file: '', text: messageOf(error) }];
  }
}
