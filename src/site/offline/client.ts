// The entry of an offline file, which holds many pages and shows the one that `?page=` names.
import { mount } from 'svelte';
import { startBufferingMessages } from '../../workshop/embed/message-buffer.ts';
import { initHistoryState } from '../../figure/history-state.ts';
import { STILLS } from '../../figure/stills.ts';
import { fieldOf } from '../../run/link.ts';
import { loadPage } from '../load-page.ts';
import { shareLinksInPrint } from '../print-links.ts';
import '../styles/index.css';
import { redirectLinks } from './links.ts';
import PageNotFound from './PageNotFound.svelte';
import { unpack, type OfflineBundle } from './pack-pages.ts';

/** A lesson's file has a sandbox, but not for every scenario. */
function holds({ pages, opensOn }: OfflineBundle, path: string): boolean {
  if (!Object.hasOwn(pages, path)) return false;
  const { data } = pages[path];
  const scenario = fieldOf(location.hash, 'run');
  if (
    !opensOn ||
    !scenario ||
    !path.endsWith('sandbox/') ||
    data.kind === 'grade' ||
    !('descriptions' in data)
  )
    return true;
  return data.descriptions.some(({ name }) => name === scenario);
}

function fragmentId(): string {
  return new URLSearchParams(`id=${location.hash.slice(1)}`).get('id')!;
}

async function show(): Promise<void> {
  const bundle = unpack(JSON.parse(document.getElementById('page-data')!.textContent));
  const asked = new URLSearchParams(location.search).get('page') ?? bundle.opensOn;
  // Normalised as a web server would.
  const path = asked.replace(/^\.?\/|index\.html$/g, '').replace(/(?<!\/|^|\.html)$/, '/');
  shareLinksInPrint(path, '');
  const target = document.getElementById('page')!;
  if (!holds(bundle, path)) {
    redirectLinks('');
    mount(PageNotFound, { target, props: { path, bundle } });
    return;
  }
  redirectLinks(path);
  document.title = bundle.pages[path].title;
  const { Page, props } = await loadPage(bundle.pages[path].data);
  mount(Page, { target, props, context: new Map([[STILLS, bundle.pages[path].stills]]) });
  // The browser looked for the anchor before there was a page.
  document.getElementById(fragmentId())?.scrollIntoView();
}

startBufferingMessages();
initHistoryState();
void show();
