// A course is a folder of lessons and a config.
import { compile } from 'mdsvex';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, messageOf, unknownName } from '../base/errors.ts';
import { checkLanguage, CONFIG_FILE, readConfig, type Config } from './config.ts';
import { inPackage, isCheckout } from '../cli/paths.ts';

export interface Lesson {
  slug: string;
  /** Where its files are looked for. A course's folder can add a translation to a built-in lesson. */
  folders: string[];
  isDraft: boolean;
  /** That of its lesson.md. */
  language: string;
  /** Those of its `lesson.<language>.md` files. */
  translations: string[];
}

export interface Course extends Omit<Config, 'builtInLessons' | 'leaveOut'> {
  /** Drafts included. */
  lessons: Lesson[];
}

/** Where a build puts the lessons that it published, for the package to offer. */
const PACKED_LESSONS = 'dist/lessons';

export function fileOf({ folders }: Lesson, name: string): string | undefined {
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function slugsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => existsSync(join(folder, name, 'lesson.md'))).sort();
}

async function readLesson(slug: string, folders: string[], usual: string): Promise<Lesson> {
  const text = readFileSync(join(folders.at(-1)!, 'lesson.md'), 'utf8');
  const [frontMatter = ''] = /^\uFEFF?---.*?\n---/s.exec(text) ?? [];
  const front = ((await compile(`${frontMatter}\n`))?.data?.fm ?? {}) as Record<string, unknown>;
  const language = String(front.lang ?? usual);
  const tags = folders
    .flatMap((folder) => readdirSync(folder))
    .flatMap((name) => /^lesson\.([^.]+)\.md$/.exec(name)?.[1] ?? []);
  // A name such as lesson.backup.md is no translation.
  const translations = [...new Set(tags)].filter((tag) => /^[a-z]{2}([-_]|$)/i.test(tag));
  try {
    [language, ...translations].forEach(checkLanguage);
  } catch (error) {
    throw new InputError(`lessons/${slug}: ${messageOf(error)}`);
  }
  // Whatever is not plainly false, so that a slip of the pen publishes nothing.
  const isDraft = front.draft !== undefined && front.draft !== false;
  return { slug, folders, isDraft, language, translations };
}

/** The course in the working folder. `changes` take the place of its settings. */
export async function readCourse(changes: Partial<Config> = {}): Promise<Course> {
  const { builtInLessons, leaveOut, ...config } = { ...(await readConfig()), ...changes };
  const own = slugsIn('lessons');
  const offered = isCheckout() ? own : slugsIn(inPackage(PACKED_LESSONS));
  const all = [...new Set([...own, ...builtInLessons])].sort();
  for (const [setting, named, known] of [
    ['builtInLessons', builtInLessons, offered],
    ['leaveOut', leaveOut, [...new Set([...own, ...offered])]],
    ['order', config.order, all],
  ] as const) {
    for (const slug of named.filter((each) => !known.includes(each))) {
      const { message } = unknownName('lesson', slug, [...known]);
      throw new InputError(`${CONFIG_FILE}: ${setting}: ${message}`);
    }
  }

  const [first = 'en'] = config.languages;
  const lessons = await Promise.all(
    all
      .filter((slug) => !leaveOut.includes(slug))
      .map((slug) => {
        const packed = own.includes(slug) ? [] : [inPackage(PACKED_LESSONS, slug)];
        return readLesson(slug, [resolve('lessons', slug), ...packed].filter(existsSync), first);
      }),
  );
  // A course in one language should not gain another by adding a lesson of ours.
  const found = lessons.flatMap((lesson) =>
    lesson.translations.filter((tag) => existsSync(`lessons/${lesson.slug}/lesson.${tag}.md`)),
  );
  const languages = config.languages.length > 0 ? config.languages : [first, ...found.sort()];
  return { ...config, languages: [...new Set(languages)], lessons };
}

/** A draft is often private, so a build leaves out its code as well as its pages. */
export function withoutDrafts(course: Course): Course {
  return { ...course, lessons: course.lessons.filter(({ isDraft }) => !isDraft) };
}
