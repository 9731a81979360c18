// Pages link to each other by relative paths, which mean nothing inside one file.
import { targetOf, urlInFile } from '../../figure/share/address.ts';

/** Each link is rewritten just before it is used, so those that come later need no watching. */
export function redirectLinks(path: string): void {
  for (const type of ['click', 'auxclick', 'contextmenu', 'dragstart']) {
    addEventListener(
      type,
      ({ target }) => {
        const anchor = (target as Element).closest?.<HTMLAnchorElement>('a[href]');
        const page = anchor && targetOf(anchor.getAttribute('href')!, path);
        if (!page) return;
        anchor.href = urlInFile(location.href, page);
        anchor.removeAttribute('download');
      },
      { capture: true },
    );
  }
}
