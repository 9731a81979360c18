import { render } from 'svelte/server';
import { STILLS } from '../../figure/stills.ts';
import { loadPage } from '../load-page.ts';
import { ALTERNATES, type Alternate } from '../page-data.ts';
import type { OfflinePage } from './page.ts';

export async function renderBody(
  { data, stills }: OfflinePage,
  alternates?: Alternate[],
): Promise<string> {
  const { Page, props } = await loadPage(data);
  const context = new Map<unknown, unknown>([
    [STILLS, stills],
    [ALTERNATES, alternates],
  ]);
  // The server build writes imported images as /assets/… whatever the base.
  return render(Page, { props, context }).body.replace(
    /(src|href)="\/assets\//g,
    `$1="${data.root}assets/`,
  );
}
