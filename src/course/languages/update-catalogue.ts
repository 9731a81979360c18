import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readCatalogue, usualPluralForms } from './catalogue.ts';
import type { Collected } from './collect.ts';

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

/**
 * Gives the file an entry for each message, as msgmerge would. A translation that has lost its
 * message is kept as a comment, and comes back if the message does. Returns how many are empty.
 */
export function updateCatalogue(file: string, language: string, messages: Collected[]): number {
  const before = existsSync(file)
    ? readCatalogue(file, language).contents
    : emptyCatalogue(language);
  const left = new Map(Object.entries({ ...before.obsolete?.[''], ...before.translations[''] }));
  const forms = Number(/nplurals\s*=\s*(\d+)/.exec(before.headers['Plural-Forms'])?.[1] ?? 2);
  const entries = messages.map(({ id, pluralId, files }): GetTextTranslation => {
    const old = left.get(id);
    const isSame = old && Boolean(old.msgid_plural) === Boolean(pluralId);
    left.delete(id);
    return {
      msgid: id,
      msgid_plural: pluralId,
      msgstr: isSame ? old.msgstr : Array(pluralId ? forms : 1).fill(''),
      comments: { ...old?.comments, reference: files.join('\n') },
    };
  });
  const byId = (list: GetTextTranslation[]): GetTextTranslations['translations'] => ({
    '': Object.fromEntries(list.map((entry) => [entry.msgid, entry])),
  });
  const obsolete = [...left.values()].filter(({ msgid, msgstr }) => msgid && msgstr.some(Boolean));
  const header = left.get('') ?? { msgid: '', msgstr: [''] };
  const after = {
    ...before,
    charset: 'utf-8',
    translations: byId([header, ...entries]),
    obsolete: byId(obsolete),
  };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${po.compile(after, { foldLength: 0 })}`.replace(/\n*$/, '\n'));
  return entries.filter(({ msgstr }) => !msgstr.every(Boolean)).length;
}
