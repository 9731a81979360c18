import { existsSync } from 'node:fs';
import { chmod, cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { COURSE_FILE } from '../../site/page-data.ts';
import type * as Renderer from '../../site/prerender/render.ts';
import { fileOf, type Course } from '../course.ts';
import { editionsOf, pathOf, sourceOf, type Edition } from '../edition.ts';
import { withRunner } from '../runner/runner.ts';
import { bundleForNode, loadBundled } from './bundle.ts';
import { buildClient } from './client.ts';
import { buildOfflineAssets } from './offline.ts';
import { scormPackageOf } from './scorm.ts';
import { iconFile } from './vite-config.ts';

/** The static site, with each language after the first in a folder of its own. */
export async function buildSite(course: Course, outDir: string): Promise<void> {
  for (const edition of editionsOf(course)) {
    const folder = join(outDir, pathOf(edition), '/');
    console.error(`Playing the figures, and writing the pages in ${folder}`);
    const rendered = await buildPages(edition, folder);
    console.error(`Writing the offline files in ${join(folder, 'offline/')}`);
    await buildOffline(edition, folder, rendered);
  }
}

/** What a checkout builds besides its site, for `npm pack`. */
export async function buildPackage(course: Course, outDir: string): Promise<void> {
  await rm(`${outDir}/lessons`, { recursive: true, force: true });
  for (const { slug, folders } of course.lessons)
    await cp(folders[0], `${outDir}/lessons/${slug}`, { recursive: true });
  await chmod(await bundleForNode('src/cli/stampede.ts', `${outDir}/cli`, sourceOf(course)), 0o755);
}

async function write(path: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
}

interface Rendered {
  renderer: typeof Renderer;
  pages: Renderer.RenderedPage[];
}

/** Of one build. Node never loads the same path twice. */
const workFolderOf = (outDir: string): string => `.cache/build/${outDir.replace(/\W+/g, '-')}`;

export async function buildPages(edition: Edition, outDir: string): Promise<Rendered> {
  const assets = await buildClient(edition, outDir);
  if (existsSync('public')) await cp('public', outDir, { recursive: true });
  await cp(iconFile(), `${outDir}/icon.svg`);
  const renderer = await loadBundled<typeof Renderer>(
    'src/site/prerender/render.ts',
    `${workFolderOf(outDir)}/prerender`,
    edition,
  );
  const pages = await withRunner(async (runner) => {
    renderer.playWith(runner);
    renderer.makeOpeningsWith(runner.open, (name, bytes) =>
      write(`${outDir}/assets/${name}`, bytes),
    );
    const paths = await renderer.listPaths();
    return Promise.all(paths.map((path) => renderer.renderPage(path, assets)));
  }, edition);

  for (const { path, html, files } of pages) {
    for (const [name, text] of Object.entries({ [`${path}index.html`]: html, ...files }))
      await write(`${outDir}/${name}`, text);
  }
  for (const lesson of edition.lessons) {
    const preview = fileOf(lesson, 'preview.png');
    if (preview) await cp(preview, `${outDir}/lessons/${lesson.slug}/preview.png`);
  }
  return { renderer, pages };
}

/** Each lesson's file is bundled apart, so that no other lesson's code is in it. */
async function buildOffline(
  edition: Edition,
  outDir: string,
  { renderer, pages }: Rendered,
): Promise<void> {
  const work = `${workFolderOf(outDir)}/offline`;
  for (const lesson of edition.lessons) {
    const contents = await renderer.offlineContentsOf(lesson.slug, pages);
    const part = { ...edition, lessons: [lesson], scenarios: contents.scenarios };
    const assets = await buildOfflineAssets(part, work);
    const html = await renderer.renderOfflineFile(
      contents.pages,
      `lessons/${lesson.slug}/`,
      assets,
    );
    await write(`${outDir}/offline/${lesson.slug}.html`, html);
    await write(`${outDir}/scorm/${lesson.slug}.zip`, scormPackageOf(contents.lesson, html));
  }
  const assets = await buildOfflineAssets(edition, work);
  await write(
    `${outDir}/offline/${COURSE_FILE}.html`,
    await renderer.renderOfflineFile(pages, '', assets),
  );
}
