import { render } from 'svelte/server';
import notesOf, { sourceFrontMatter, text } from 'virtual:course/notes';
import { InputError, unknownName } from '../../base/errors.ts';
import type { LessonMeta } from '../page-data.ts';
import { AGENDAS, type TeachingMeta } from '../pages/teaching/agendas.ts';

/** As it was written. Both are empty for a lesson with no teaching.md. */
export async function readNotes(
  slug: string,
): Promise<{ frontMatter: Partial<TeachingMeta>; text: string }> {
  return {
    frontMatter: (await sourceFrontMatter[slug]?.()) ?? {},
    text: (await text[slug]?.()) ?? '',
  };
}

/** A lesson with no teaching.md takes as long to teach as to read, and is on no agenda. */
export async function readTeachingMeta({
  slug,
  topic,
  title,
  minutes: readMinutes,
}: LessonMeta): Promise<TeachingMeta> {
  const { minutes = readMinutes, agendas = [] } = (await readNotes(slug)).frontMatter;
  const file = `lessons/${slug}/teaching.md`;
  if (!Number.isInteger(minutes) || minutes < 1) {
    throw new InputError(`${file}: minutes must be a whole number, such as 25.`);
  }
  if (!Array.isArray(agendas))
    throw new InputError(`${file}: agendas must be a list, such as [half-day].`);
  for (const name of agendas.filter((each) => !Object.hasOwn(AGENDAS, each))) {
    throw new InputError(
      `${file}: ${unknownName('agenda', String(name), Object.keys(AGENDAS)).message}`,
    );
  }
  return { slug, topic: topic || title, minutes, agendas };
}

/** Without its own title, and with each figure's id as a link to that figure's key moment. */
export async function renderNotes(slug: string, figureIds: string[]): Promise<string> {
  const notes = await notesOf[slug]?.();
  if (!notes) return '';
  return render(notes)
    .body.replace(/<!--.*?-->|<h1.*?<\/h1>/gs, '')
    .replace(/<code>([\w-]+)<\/code>/g, (code, id: string) =>
      figureIds.includes(id) ? `<a href="#moment-${id}">${code}</a>` : code,
    );
}
