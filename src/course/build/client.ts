import { readdir, readFile, rm } from 'node:fs/promises';
import { relative } from 'node:path';
import { normalizePath, type Manifest } from 'vite';
import type { Assets } from '../../site/prerender/page.ts';
import { fileOf } from '../course.ts';
import { translatedFileOf, type Edition } from '../edition.ts';
import { inPackage } from '../../cli/paths.ts';
import { bundle } from './bundle.ts';
import { PAGE_GROUPS, WORKER_GROUPS } from './chunks.ts';
import { dropPreloading, dropProse, dropWindowWatchers } from './size-plugins.ts';

const ENTRY = 'src/site/client.ts';

/** A page names its sources as a checkout has them, and the manifest by where they really are. */
function manifestKeyOf(source: string, edition: Edition): string {
  const [, slug, name] = /^lessons\/([^/]+)\/(.*)/.exec(source) ?? [];
  const lesson = edition.course.lessons.find((each) => each.slug === slug);
  if (!lesson) return normalizePath(relative('.', inPackage(source)));
  const file =
    name === 'lesson.md' ? translatedFileOf(edition, lesson, 'lesson') : fileOf(lesson, name);
  return normalizePath(relative('.', file!));
}

/** The scripts, styles and fonts that the pages load. */
export async function buildClient(edition: Edition, outDir: string): Promise<Assets> {
  await bundle(
    {
      plugins: [dropPreloading(), dropProse(), dropWindowWatchers()],
      worker: { rolldownOptions: { output: { codeSplitting: { groups: WORKER_GROUPS } } } },
      build: {
        outDir,
        emptyOutDir: true,
        manifest: true,
        // Each page's head lists its own chunks, and a list of everyone's would weigh on them all.
        modulePreload: false,
        cssCodeSplit: false,
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: inPackage(ENTRY),
          output: { codeSplitting: { groups: PAGE_GROUPS } },
        },
      },
    },
    edition,
  );
  const manifest: Manifest = JSON.parse(await readFile(`${outDir}/.vite/manifest.json`, 'utf8'));
  await rm(`${outDir}/.vite`, { recursive: true });

  const files = (await readdir(`${outDir}/assets`)).map((name) => `assets/${name}`);
  function chunksOf(sources: string[]): string[] {
    const reached = new Set(sources.map((source) => manifestKeyOf(source, edition)));
    for (const source of reached) manifest[source]?.imports?.forEach((next) => reached.add(next));
    return [...reached].flatMap((source) => manifest[source]?.file ?? []);
  }
  return {
    script: manifest[manifestKeyOf(ENTRY, edition)].file,
    styles: files.filter((file) => file.endsWith('.css')),
    fonts: files.filter((file) => file.endsWith('.woff2')),
    chunksOf,
    worker: files.find((file) => /simulation\.worker-.*\.js$/.test(file)),
  };
}
