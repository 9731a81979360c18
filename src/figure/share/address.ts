// The address at which other people can reach the site, which is not always the one in use here.
import { InputError, quote } from '../../base/errors.ts';

/** A page of the site, from its root. `query` has no `?`, and `fragment` has its `#`. */
export interface Target {
  path: string;
  query?: string;
  fragment?: string;
}

const IMAGINARY_SITE = 'https://stampede.invalid/';

/** The page that a link on the page at `path` leads to. Undefined for an anchor, or another site. */
export function targetOf(href: string, path: string): Target | undefined {
  const { href: whole, pathname, search, hash } = new URL(href, IMAGINARY_SITE + path);
  if (href.startsWith('#') || !whole.startsWith(IMAGINARY_SITE)) return undefined;
  return { path: pathname.slice(1), query: search.slice(1), fragment: hash };
}

/** Takes the address of a site's root as someone might type it, such as `10.0.0.5:8080`. */
export function parseRoot(text: string): string {
  const trimmed = text.trim();
  const hasScheme = /^[a-z][\w+.-]*:(?!\d)/i.test(trimmed);
  const whole = hasScheme ? trimmed : `http://${trimmed}`;
  const isMistyped =
    /\s/.test(whole) || (!hasScheme && /^(\/|https?\b[;/]|[^/]*\/\/)/i.test(trimmed));
  const url = URL.canParse(whole) && !isMistyped ? new URL(whole) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || /^https?$/.test(url.hostname)) {
    throw new InputError(
      `A share address starts with http:// or https://, such as http://192.168.1.20:8080/, not ${quote(trimmed)}.`,
    );
  }
  return url.origin + url.pathname.replace(/index\.html$/, '').replace(/\/?$/, '/');
}

/** Whether an address works only on this machine: a file, or a loopback host. */
export function isPrivate(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  const isLoopback = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
  return !protocol.startsWith('http') || isLoopback;
}

export function urlOnSite(root: string, { path, query, fragment = '' }: Target): string {
  return root + path + (query ? `?${query}` : '') + fragment;
}

/** An offline file holds many pages, and its query says which to show. */
export function urlInFile(fileUrl: string, { path, query, fragment = '' }: Target): string {
  return `${fileUrl.replace(/[?#].*/s, '')}?page=${path}${query ? `&${query}` : ''}${fragment}`;
}
