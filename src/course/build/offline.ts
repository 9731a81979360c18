import { readFile } from 'node:fs/promises';
import type { InlineAssets } from '../../site/prerender/offline.ts';
import type { Edition } from '../edition.ts';
import { inPackage } from '../../cli/paths.ts';
import { bundle } from './bundle.ts';
import { iconFile } from './vite-config.ts';

const NOT_IN_A_LESSONS_FILE = {
  find: /^\.\/pages\/(Grade|Home|Inspect|Reference|Workshops)\.svelte$/,
  replacement: inPackage('src/site/offline/PageNotFound.svelte'),
};

/** The client as one script with its worker inside, and one stylesheet with its fonts inside. */
export async function buildOfflineAssets(edition: Edition, outDir: string): Promise<InlineAssets> {
  const spawn = { find: /^\.\/spawn\.ts$/, replacement: inPackage('src/worker/spawn-inline.ts') };
  await bundle(
    {
      mode: 'offline',
      resolve: { alias: edition.scenarios ? [spawn, NOT_IN_A_LESSONS_FILE] : [spawn] },
      worker: { format: 'iife', rolldownOptions: { output: { codeSplitting: false } } },
      build: {
        outDir,
        emptyOutDir: true,
        cssCodeSplit: false,
        modulePreload: false,
        assetsInlineLimit: () => true,
        chunkSizeWarningLimit: Infinity,
        reportCompressedSize: false,
        rolldownOptions: {
          input: inPackage('src/site/offline/client.ts'),
          output: {
            codeSplitting: false,
            entryFileNames: 'script.js',
            assetFileNames: 'style[extname]',
          },
        },
      },
    },
    edition,
  );
  const [script, style, icon] = await Promise.all(
    [`${outDir}/script.js`, `${outDir}/style.css`, iconFile()].map((file) =>
      readFile(file, 'utf8'),
    ),
  );
  return { script, style, icon };
}
