// Each language has a build of its own, with its words in place. So no page loads a catalogue.
import { sep } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { Lesson } from '../course.ts';
import type { Edition } from '../edition.ts';
import { inPackage } from '../../cli/paths.ts';
import { readCatalogues, translatorOf, type Translate } from './catalogue.ts';
import { findMessages, type Found } from './find-messages.ts';
import { PSEUDO_LOCALE } from './pseudo-locale.ts';
import { translateSource } from './translate-source.ts';

/** By a file's text. A build makes a dozen bundles of the same files. */
const foundIn = new Map<string, Found>();

const isIn = (folder: string, file: string): boolean =>
  file.startsWith(normalizePath(folder + sep));

export function translateSources({ course, language }: Edition): Plugin {
  const translators = new Map<Lesson | undefined, Translate | undefined>();
  function translatorFor(lesson?: Lesson): Translate | undefined {
    if (!translators.has(lesson)) {
      const catalogues =
        language === (lesson?.language ?? 'en') ? [] : readCatalogues(language, lesson);
      const hasWords = catalogues.length > 0 || language === PSEUDO_LOCALE;
      translators.set(lesson, hasWords ? translatorOf(language, catalogues) : undefined);
    }
    return translators.get(lesson);
  }

  return {
    name: 'translate-sources',
    enforce: 'pre',
    transform: {
      filter: { id: /\.(ts|svelte)(\?v=\w+)?$/ },
      handler(code, id) {
        const [file] = id.split('?');
        const lesson = course.lessons.find(({ folders }) =>
          folders.some((each) => isIn(each, file)),
        );
        if (!language || (!lesson && !isIn(inPackage('src'), file))) return undefined;
        const translate = translatorFor(lesson);
        if (!translate && !/\bt\(/.test(code)) return undefined;
        const key = file + code;
        if (!foundIn.has(key)) foundIn.set(key, findMessages(file, code));
        return {
          code: translateSource(code, foundIn.get(key)!, translate ?? (() => undefined)),
          map: null,
        };
      },
    },
  };
}
