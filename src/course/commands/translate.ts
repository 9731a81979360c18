import { copyFileSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, lookUp } from '../../base/errors.ts';
import { countOf } from '../../base/units.ts';
import { readNames } from '../../cli/arguments.ts';
import { checkLanguage } from '../config.ts';
import { fileOf, readCourse } from '../course.ts';
import { entryOf, readCatalogues, type Catalogue } from '../languages/catalogue.ts';
import { interfaceMessages, lessonMessages, type Collected } from '../languages/collect.ts';
import { updateCatalogue } from '../languages/update-catalogue.ts';

/** The file gets what it has already, and what no other catalogue has. */
function update(file: string, language: string, messages: Collected[], all: Catalogue[]): void {
  const wanted = messages.filter((message) => {
    const first = all.find((catalogue) => entryOf(catalogue, message));
    return !first || first.file === resolve(file);
  });
  if (wanted.length === 0) return;
  const empty = updateCatalogue(file, language, wanted);
  console.log(`${file}: ${countOf(wanted.length, 'string')}, with ${empty} to translate.`);
}

export default async function translate(args: string[]): Promise<void> {
  const [language, ...slugs] = readNames(args, {}).names;
  if (!language)
    throw new InputError('Name a language, and any lessons to begin: translate de slow-rollout');
  checkLanguage(language);
  const { lessons, languages } = await readCourse();
  const bySlug = Object.fromEntries(lessons.map((lesson) => [lesson.slug, lesson]));
  const begun = slugs.map((slug) => lookUp('lesson', slug, bySlug));

  if (language !== 'en')
    update(`locales/${language}.po`, language, interfaceMessages(), readCatalogues(language));
  for (const lesson of lessons.filter((each) => each.language !== language)) {
    const isBegun = lesson.translations.includes(language);
    if (!isBegun && !begun.includes(lesson) && language !== languages[0]) continue;
    const folder = `lessons/${lesson.slug}`;
    if (!isBegun && begun.includes(lesson)) {
      mkdirSync(folder, { recursive: true });
      copyFileSync(fileOf(lesson, 'lesson.md')!, `${folder}/lesson.${language}.md`);
      console.log(`${folder}/lesson.${language}.md: a copy of lesson.md, to translate.`);
    }
    update(
      `${folder}/${language}.po`,
      language,
      lessonMessages(lesson),
      readCatalogues(language, lesson),
    );
  }
}
