// Pages link to each other by relative paths, which mean nothing inside one file.
import { urlInFile } from '../../figure/share/address.ts';

const IMAGINARY_SITE = 'https://stampede.invalid/';

/** Where a link on the page at `path` leads within the file, or undefined if it needs no help. */
function linkInFile(href: string, path: string, fileUrl: string): string | undefined {
  const { href: whole, pathname, search, hash } = new URL(href, IMAGINARY_SITE + path);
  if (href.startsWith('#') || !whole.startsWith(IMAGINARY_SITE)) return undefined;
  return urlInFile(fileUrl, { path: pathname.slice(1), query: search.slice(1), fragment: hash });
}

/** Each link is rewritten just before it is used, so those that come later need no watching. */
export function redirectLinks(path: string): void {
  for (const type of ['click', 'auxclick', 'contextmenu', 'dragstart']) {
    addEventListener(
      type,
      ({ target }) => {
        const anchor = (target as Element).closest?.<HTMLAnchorElement>('a[href]');
        const href = anchor && linkInFile(anchor.getAttribute('href')!, path, location.href);
        if (!href) return;
        anchor.href = href;
        anchor.removeAttribute('download');
      },
      { capture: true },
    );
  }
}
