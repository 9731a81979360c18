// Turns a route into a whole HTML document, for the build and for the development server alike.
import { render } from 'svelte/server';
import { languagePath } from 'virtual:course/site';
import { LANGUAGE } from '../../base/messages.ts';
import type { PageData } from '../page-data.ts';
import { alternatesOf } from './alternates.ts';
import { documentOf, publicRoot } from './document.ts';
import Head from './Head.svelte';
import type { Assets, RenderedPage } from './page.ts';
import { renderBody } from './render-body.ts';
import { findRoutes } from './routes.ts';
import { startWorker } from './start-worker.ts';

export type { Assets, RenderedPage };
export { offlineContentsOf } from './offline-contents.ts';
export { renderOfflineFile } from './offline.ts';
export { makeOpeningsWith } from './openings.ts';
export { playWith } from './play.ts';

/** Found only at layout, a font would reflow the first screen. What lies below can wait for the script. */
function fontsFor(body: string, { fonts }: Assets): string[] {
  const shown = body.split('</figure>')[0].replace(/<details.*?<\/details>/gs, '');
  return fonts.filter((font) => {
    if (font.includes('italic')) return shown.includes('<em>');
    return !font.includes('mono') || shown.includes('<code');
  });
}

export async function listPaths(): Promise<string[]> {
  return Object.keys(await findRoutes());
}

export async function renderPage(path: string, assets: Assets): Promise<RenderedPage> {
  const page = await (await findRoutes())[path]();
  // Every link is relative, so that one build works under any path.
  const root = path.replace(/[^/]+/g, '..') || './';
  const data: PageData = { ...page.data, root };
  const rendered = { path, title: page.title, data, stills: page.stills };
  const alternates = alternatesOf(path, root).filter(({ language }) => language !== LANGUAGE);
  const body = await renderBody(rendered, alternates);
  const tags = render(Head, {
    props: {
      page,
      assets: { ...assets, fonts: fontsFor(body, assets) },
      root,
      homepage: publicRoot && publicRoot + languagePath,
      alternates: alternatesOf(path, root, publicRoot),
    },
  }).head;
  const head = `${tags.replace(/<!--.*?-->/g, '')}\n<script type="module" src="${root}${assets.script}"></script>`;
  const early =
    page.headStart && assets.worker && startWorker(root + assets.worker, page.headStart);
  const html = documentOf({ head, body, data: { ...data, alternates }, earlyScript: early });
  return { ...rendered, html, files: page.files };
}
