import { languagePath } from 'virtual:course/site';
import slugs from 'virtual:course/slugs';
import { parseRoot } from './address.ts';

/** Like `parseRoot`, but also accepts the address of one of the site's pages, and strips its path. */
export function parseAddress(text: string): string {
  const lesson = `(${slugs.join('|')})`;
  const pages = [
    `lessons/${lesson}(/present|/teaching)?`,
    `embed/(sandbox|${lesson}/[^/]+)`,
    'offline/[^/]+\\.html',
    'sandbox|workshops|grade|field-guide|inspect|reference',
  ];
  return parseRoot(text).replace(
    new RegExp(`(//.+?/)(${languagePath})?((${pages.join('|')})/)?$`),
    '$1',
  );
}
