import { languagePath } from 'virtual:course/site';
import { isPrivate, parseRoot, urlInFile, urlOnSite, type Target } from './address.ts';

const KEY = 'stampede:share-address';

function stored(): string {
  try {
    return parseRoot(localStorage.getItem(KEY) ?? '');
  } catch {
    // There is none, or there is no storage.
    return '';
  }
}

let address = $state(stored());

/** The teacher's share address, or nothing. */
export const shareAddress = (): string => address;

/** Takes the site's root, or empty text to clear it. */
export function setShareAddress(root: string): void {
  address = root;
  try {
    if (address) localStorage.setItem(KEY, address);
    else localStorage.removeItem(KEY);
  } catch {
    // With no storage, the address lasts until the page closes.
  }
}

/** The site's root for other people, if one is known: the teacher's, or else `homepage` in site.config.ts. */
export function publicRoot(): string | undefined {
  return address || document.querySelector<HTMLMetaElement>('meta[name="homepage"]')?.content;
}

/** A page's whole URL, for other people. `root` is the path from this page to the site's root. */
export function sharedUrl(root: string, target: Target): string {
  const isFile = import.meta.env.MODE === 'offline';
  const here = isFile
    ? urlInFile(location.href, target)
    : // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is only read
      urlOnSite(new URL(root, location.href).href, target);
  const elsewhere = address || isFile || isPrivate(here) ? publicRoot() : undefined;
  return elsewhere ? urlOnSite(elsewhere + languagePath, target) : here;
}
