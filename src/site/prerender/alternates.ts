import edition from 'virtual:course/edition';
import { languagePath } from 'virtual:course/site';
import type { Alternate } from '../page-data.ts';

function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language)!;
  return name[0].toLocaleUpperCase(language) + name.slice(1);
}

/** The page at `path` in each language that has it, this one included. `root` is this language's. */
export function alternatesOf(path: string, root: string, homepage?: string): Alternate[] {
  const slug = /^(?:lessons|embed)\/(?!sandbox\/$)([^/]+)/.exec(path)?.[1];
  const siteRoot = homepage ?? root + (languagePath && '../');
  return edition.editions
    .filter(({ slugs }) => !slug || slugs.includes(slug))
    .map(({ language, path: folder }) => ({
      language,
      name: nameOf(language),
      href: siteRoot + folder + path,
    }));
}
