// Translations are gettext PO files: `locales/<language>.po` for the interface, and `<language>.po` in a lesson.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { getPluralFormsHeader, hasLang } from 'plural-forms';
import { InputError, messageOf, quote } from '../../base/errors.ts';
import type { Lesson } from '../course.ts';
import { inPackage } from '../../cli/paths.ts';
import { faultOf, type MessageIds } from './message.ts';
import { PSEUDO_LOCALE, pseudoOf } from './pseudo-locale.ts';

/** A plural has a form for each of the language's categories. */
export type Translation = string | Partial<Record<Intl.LDMLPluralRule, string>>;
export type Translate = (message: MessageIds) => Translation | undefined;

export interface Catalogue {
  file: string;
  contents: GetTextTranslations;
  isByModel: boolean;
  /** Which of an entry's forms each category takes. */
  formOf: Partial<Record<Intl.LDMLPluralRule, number>>;
}

export const usualPluralForms = (language: string): string =>
  `${getPluralFormsHeader(hasLang(language) ? language : 'en').replaceAll(/ = /g, '=')};`;

/** gettext numbers its forms by an expression, where a browser names them. */
function formsOf(header: string, language: string): Catalogue['formOf'] {
  const [, rule] = /\bplural\s*=([\sn\d%=!<>&|?:()]+)(;|$)/.exec(header) ?? [];
  if (!rule) throw new Error(`Its Plural-Forms cannot be read: ${quote(header)}.`);
  const formOf = runInNewContext(`(n) => Number(${rule})`);
  const rules = new Intl.PluralRules(language);
  const counts = [1e6, ...Array.from({ length: 200 }, (_, count) => 199 - count)];
  return Object.fromEntries(counts.map((count) => [rules.select(count), formOf(count)]));
}

export function readCatalogue(file: string, language: string): Catalogue {
  try {
    const text = legacyHookDecode(readFileSync(file));
    if (text.includes('\uFFFD')) throw new Error('Save it as UTF-8.');
    const contents = po.parse(text);
    const { 'Plural-Forms': header, 'X-Translated-By': by } = contents.headers ?? {};
    const formOf = formsOf(header || usualPluralForms(language), language);
    return { file, contents, isByModel: by === 'model', formOf };
  } catch (error) {
    throw new InputError(
      `${relative('.', file)} is not a PO file as gettext writes it. ${messageOf(error)}`,
    );
  }
}

/** The course's comes first, so that it can reword the package's. */
export const interfaceCatalogueFiles = (language: string): string[] => [
  ...new Set([resolve('locales', `${language}.po`), inPackage('locales', `${language}.po`)]),
];

/** Those that a message is looked for in, in turn. */
export function readCatalogues(language?: string, lesson?: Lesson): Catalogue[] {
  if (!language) return [];
  const own = lesson?.folders.map((folder) => join(folder, `${language}.po`)) ?? [];
  return [...own, ...interfaceCatalogueFiles(language)]
    .filter((file) => existsSync(file))
    .map((file) => readCatalogue(file, language));
}

/** Undefined if it is empty, or marked as a guess. */
export function entryOf(
  { contents }: Catalogue,
  { id, pluralId, context = '' }: MessageIds,
): GetTextTranslation | undefined {
  const entries = contents.translations[context] ?? {};
  const entry = Object.hasOwn(entries, id) ? entries[id] : undefined;
  const isDone = entry?.msgstr.every(Boolean) && !entry.comments?.flag?.includes('fuzzy');
  return isDone && Boolean(entry!.msgid_plural) === Boolean(pluralId) ? entry : undefined;
}

export function faultOfEntry({
  msgid,
  msgid_plural: many,
  msgstr,
}: GetTextTranslation): string | undefined {
  return msgstr.map((text) => faultOf(many ?? msgid, text, Boolean(many))).find(Boolean);
}

export function translatorOf(language: string | undefined, catalogues: Catalogue[]): Translate {
  if (language === PSEUDO_LOCALE) {
    return ({ id, pluralId }) =>
      pluralId ? { one: pseudoOf(id), other: pseudoOf(pluralId) } : pseudoOf(id);
  }
  return (message) => {
    for (const catalogue of catalogues) {
      const entry = entryOf(catalogue, message);
      if (!entry || faultOfEntry(entry)) continue;
      if (!message.pluralId) return entry.msgstr[0];
      const forms = Object.entries(catalogue.formOf).map(([name, form]) => [
        name,
        entry.msgstr[form],
      ]);
      return {
        other: entry.msgstr.at(-1),
        ...Object.fromEntries(forms.filter(([, text]) => text)),
      };
    }
    return undefined;
  };
}
