// What a translation lacks, and where it has drifted from its lesson.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Problem } from '../../authoring/checks/problem.ts';
import { quote } from '../../base/errors.ts';
import { countOf } from '../../base/units.ts';
import { outlineOf } from '../../workshop/presenter/screens.ts';
import { fileOf, type Course, type Lesson } from '../course.ts';
import { editionsOf } from '../edition.ts';
import { entryOf, faultOfEntry, readCatalogues, translatorOf } from './catalogue.ts';
import { interfaceMessages, lessonMessages, type Collected } from './collect.ts';
import { PSEUDO_LOCALE } from './pseudo-locale.ts';

const MOST_LISTED = 20;

/** What every reader sees is listed first. */
const isOnEveryPage = ({ files }: Collected): boolean =>
  files.some((file) => /^src\/(figure\/|site\/(prerender\/document|pages\/Shell))/.test(file));

function checkCatalogues(language: string, messages: Collected[], lesson?: Lesson): Problem[] {
  const catalogues = readCatalogues(language, lesson);
  const faults = messages.flatMap((message) =>
    catalogues.flatMap((catalogue) => {
      const entry = entryOf(catalogue, message);
      const fault = entry && faultOfEntry(entry);
      return fault
        ? { file: relative('.', catalogue.file), text: `${quote(message.id)}: ${fault}` }
        : [];
    }),
  );
  const translate = translatorOf(language, catalogues);
  const missing = messages
    .filter((message) => !translate(message))
    .sort((a, b) => Number(isOnEveryPage(b)) - Number(isOnEveryPage(a)));
  if (missing.length === 0) return faults;
  const lines = [
    `${countOf(missing.length, 'string')} will be shown untranslated. "npm run translate -- ${language}" adds any that this file lacks.`,
    ...missing.slice(0, MOST_LISTED).map(({ id }) => `  ${quote(id)}`),
    ...(missing.length > MOST_LISTED ? [`  and ${missing.length - MOST_LISTED} more`] : []),
  ];
  const file = `${lesson ? `lessons/${lesson.slug}` : 'locales'}/${language}.po`;
  return [...faults, { file, text: lines.join('\n'), isWarning: true }];
}

/** With no marks between digits, as each language has its own. */
const numbersIn = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(/(?<=\d)[., ](?=\d)/g, '')
    .match(/\d+/g) ?? [];

function checkTranslatedProse(language: string, lesson: Lesson, claims: string[]): Problem[] {
  const path = fileOf(lesson, `lesson.${language}.md`);
  if (!path) return [];
  const file = `lessons/${lesson.slug}/lesson.${language}.md`;
  const [source, prose] = [fileOf(lesson, 'lesson.md')!, path].map((each) =>
    readFileSync(each, 'utf8'),
  );
  const [wanted, shown] = [source, prose].map((text) => outlineOf(text).join(', '));
  const stated = numbersIn(prose);
  const unstated = claims.filter(
    (says) =>
      source.replace(/\s+/g, ' ').includes(says) &&
      numbersIn(says).some((each) => !stated.includes(each)),
  );
  return [
    ...(shown === wanted
      ? []
      : [
          {
            file,
            text: `It shows ${shown || 'no figure'}, where lesson.md shows ${wanted || 'none'}.`,
          },
        ]),
    ...unstated.map((says) => ({
      file,
      text: `lesson.md claims "${says}", and that number is not here. Has the lesson changed since?`,
      isWarning: true,
    })),
  ];
}

/** `claims` are the words of each lesson's claims, by slug, for the lessons that are to be checked. */
export function checkTranslations(course: Course, claims: Record<string, string[]>): Problem[] {
  return editionsOf(course).flatMap(({ language = 'en', lessons }) => {
    if (language === PSEUDO_LOCALE) return [];
    const translated = lessons.filter((each) => each.slug in claims && each.language !== language);
    return [
      ...(language === 'en' ? [] : checkCatalogues(language, interfaceMessages())),
      ...translated.flatMap((lesson) => [
        ...checkTranslatedProse(language, lesson, claims[lesson.slug]),
        ...checkCatalogues(language, lessonMessages(lesson), lesson),
      ]),
    ];
  });
}
