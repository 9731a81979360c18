// A printed page or PDF is read elsewhere, where a link to this machine means nothing.
import { isPrivate, targetOf } from '../figure/share/address.ts';
import { sharedUrl } from '../figure/share/share-address.svelte.ts';

/** While the page at `path` is printed, its links lead to the share address, or nowhere if there is none. */
export function shareLinksInPrint(path: string, root: string): void {
  const written = new Map<Element, string>();
  addEventListener('beforeprint', () => {
    for (const anchor of document.querySelectorAll<HTMLAnchorElement>('a[href]:not([href^="#"])')) {
      const href = anchor.getAttribute('href')!;
      const target = targetOf(href, path);
      if (!target && !/^(file|https?):/.test(anchor.href)) continue;
      const url = target ? sharedUrl(root, target) : anchor.href;
      if (!written.has(anchor)) written.set(anchor, href);
      if (isPrivate(url)) anchor.removeAttribute('href');
      else anchor.href = url;
    }
  });
  addEventListener('afterprint', () => {
    for (const [anchor, href] of written) anchor.setAttribute('href', href);
    written.clear();
  });
}
