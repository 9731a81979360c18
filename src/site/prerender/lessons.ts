import edition from 'virtual:course/edition';
import gameOf from 'virtual:course/games';
import * as prose from 'virtual:course/prose-source';
import { InputError, lookUp, messageOf } from '../../base/errors.ts';
import type { LessonContent, MeasuredRow } from '../../figure/page-context.ts';
import { FigureRuns } from '../../authoring/figure-runs.ts';
import type { Game } from '../../authoring/game.ts';
import type { LessonFigures } from '../../authoring/lesson.ts';
import { lessonSlugs, loadFigures, loadModel } from '../../worker/registry.ts';
import type { LessonMeta } from '../page-data.ts';
import { keyframeFilesOf } from './openings.ts';
import { runner } from './play.ts';

export async function readGame(slug: string): Promise<Game | undefined> {
  return gameOf[slug]?.();
}

/** As it was written, with any keys that nothing reads. */
export async function readFrontMatter(slug: string): Promise<Partial<LessonMeta>> {
  return (await prose.sourceFrontMatter[slug]()) ?? {};
}

export function readProse(slug: string): Promise<string> {
  return lookUp('lesson', slug, prose.text)();
}

export async function readMeta(slug: string): Promise<LessonMeta> {
  const front = await readFrontMatter(slug);
  const { minutes = 5, order = 100 } = front;
  // A translation has its own words, and shares the rest.
  const worded: Partial<LessonMeta> = { ...front, ...(await prose.frontMatter[slug]()) };
  const { title, description, topic = '', incident = '', modelTranslated } = worded;
  if (!title || !description) {
    throw new InputError(
      `lessons/${slug}/lesson.md needs a title and a description in its front matter.`,
    );
  }
  const { goals = [] } = front;
  if (!Array.isArray(goals) || goals.some((goal) => typeof goal !== 'string')) {
    throw new InputError(
      `lessons/${slug}/lesson.md: goals must be a list of ids, such as [named-the-cause].`,
    );
  }
  const { hidden = false, draft = false } = front as { hidden?: boolean; draft?: boolean };
  for (const [name, value] of Object.entries({ hidden, draft })) {
    if (typeof value === 'boolean') continue;
    throw new InputError(
      `lessons/${slug}/lesson.md: ${name} must be true or false, with no quotes.`,
    );
  }
  for (const [name, value] of Object.entries({ minutes, order })) {
    if (!Number.isFinite(value))
      throw new InputError(`lessons/${slug}/lesson.md: ${name} must be a number.`);
  }
  const { language } = edition.lessons[slug];
  return {
    slug,
    language,
    title,
    description,
    topic,
    incident,
    minutes,
    order,
    hidden,
    goals,
    modelTranslated,
  };
}

export const slugs = Object.keys(edition.lessons);

/** In the course's order. */
export async function readListedLessons(): Promise<LessonMeta[]> {
  const all = await Promise.all(slugs.map(readMeta));
  const placeOf = ({ slug }: LessonMeta): number => [...edition.order, slug].indexOf(slug);
  return all
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => placeOf(a) - placeOf(b) || a.order - b.order);
}

/** A hidden lesson is outside the course, and has none. */
export async function readNext(slug: string): Promise<LessonMeta | undefined> {
  const course = await readListedLessons();
  return course.find((_, index) => course[index - 1]?.slug === slug);
}

/** A lesson may be prose alone, with no figures.ts. */
export async function figuresOf(slug: string): Promise<LessonFigures> {
  return lessonSlugs.includes(slug) ? loadFigures(slug) : { figures: {} };
}

export async function readGoals({ slug, goals }: LessonMeta): Promise<string[]> {
  const { figures } = await figuresOf(slug);
  return [...new Set([...Object.keys(figures).filter((id) => figures[id].goal), ...goals])];
}

/** A lesson's figures as data, with the scenarios that they use. */
export async function readFigures(slug: string): Promise<Omit<LessonContent, 'reality'>> {
  const lesson = await figuresOf(slug);
  const runs = new FigureRuns(lesson, loadModel);
  const content: Omit<LessonContent, 'reality'> = { figures: {}, descriptions: {} };
  for (const id of Object.keys(lesson.figures)) {
    try {
      const { figure, model } = await runs.figure(id);
      const keyframeFiles = await keyframeFilesOf(figure, model.description);
      content.figures[id] = { ...figure, lesson: slug, keyframeFiles };
      content.descriptions[figure.run.scenario] = model.description;
    } catch (error) {
      throw new InputError(`lessons/${slug}/figures.ts, figure "${id}": ${messageOf(error)}`);
    }
  }
  return content;
}

/** What a page has to know of a lesson's game before it loads it. */
export async function readGameOutline(
  slug: string,
): Promise<Pick<LessonContent, 'lessonPaths' | 'hasHardLevel'>> {
  const game = await readGame(slug);
  const incidents = [game ?? [], game?.earlier ?? []]
    .flat()
    .flatMap((each) => Object.values(each.incidents));
  const paths = incidents.map(({ lesson }) => [lesson, edition.lessonPaths[lesson]]);
  return { lessonPaths: Object.fromEntries(paths), hasHardLevel: game?.chains && true };
}

export async function readReality(slug: string): Promise<MeasuredRow[]> {
  const lesson = await figuresOf(slug);
  const values = import.meta.env.DEV
    ? []
    : await new FigureRuns(lesson, loadModel, runner.play).measureReality();
  return (lesson.reality ?? []).map(({ quantity, unit, reference, source, basis }, row) => ({
    quantity,
    unit,
    reference,
    source,
    basis,
    model: values[row],
  }));
}
