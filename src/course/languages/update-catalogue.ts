import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readCatalogue, usualPluralForms } from './catalogue.ts';
import type { Collected } from './collect.ts';
import { entryKeyOf } from './message.ts';

function emptyCatalogue(language: string): GetTextTranslations {
  const headers = {
    Language: language.replace('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
    'Plural-Forms': usualPluralForms(language),
  };
  return { charset: 'utf-8', headers, translations: {} };
}

function tableOf(entries: GetTextTranslation[]): GetTextTranslations['translations'] {
  const table: GetTextTranslations['translations'] = {};
  for (const entry of entries) (table[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  return table;
}

/**
 * Gives the file an entry for each message, as msgmerge would. A translation that has lost its
 * message is kept as a comment, and comes back if the message does. Returns how many are empty.
 */
export function updateCatalogue(file: string, language: string, messages: Collected[]): number {
  const before = existsSync(file)
    ? readCatalogue(file, language).contents
    : emptyCatalogue(language);
  const old = [before.obsolete ?? {}, before.translations]
    .flatMap(Object.values)
    .flatMap(Object.values);
  const left = new Map<string, GetTextTranslation>(
    old.map((entry) => [entryKeyOf(entry.msgid, entry.msgctxt), entry]),
  );
  const forms = Number(/nplurals\s*=\s*(\d+)/.exec(before.headers['Plural-Forms'])?.[1] ?? 2);
  const entries = messages.map(({ id, pluralId, context, files }): GetTextTranslation => {
    const known = left.get(entryKeyOf(id, context));
    const isSame = known && Boolean(known.msgid_plural) === Boolean(pluralId);
    left.delete(entryKeyOf(id, context));
    return {
      msgctxt: context,
      msgid: id,
      msgid_plural: pluralId,
      msgstr: isSame ? known.msgstr : Array(pluralId ? forms : 1).fill(''),
      comments: { ...known?.comments, reference: files.join('\n') },
    };
  });
  const obsolete = [...left.values()].filter(({ msgid, msgstr }) => msgid && msgstr.some(Boolean));
  const header = left.get(entryKeyOf('')) ?? { msgid: '', msgstr: [''] };
  const after = {
    ...before,
    charset: 'utf-8',
    translations: tableOf([header, ...entries]),
    obsolete: tableOf(obsolete),
  };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${po.compile(after, { foldLength: 0 })}`.replace(/\n*$/, '\n'));
  return entries.filter(({ msgstr }) => !msgstr.every(Boolean)).length;
}
