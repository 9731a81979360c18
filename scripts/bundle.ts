import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import { build, mergeConfig, type InlineConfig } from 'vite';
import { messageOf } from '../src/base/errors.ts';
import { TaskError } from './commands.ts';
import { leaveOut } from './drafts.ts';
import { leftOutLessons } from './lesson-links.js';

export async function bundle(config: InlineConfig): Promise<void> {
  // Vite set this to "development" when it loaded these scripts, and a build would inherit that.
  process.env.NODE_ENV = 'production';
  try {
    await build(mergeConfig({ logLevel: 'warn', ...leaveOut(leftOutLessons()) }, config));
  } catch (error) {
    // The message shows the faulty line. Where in the bundler it was noticed helps nobody.
    throw new TaskError(
      messageOf(error)
        .replace(/^\s+at .*$/gm, '')
        .trim(),
    );
  }
}

/** Bundles one entry for Node with all that it imports, globs of lessons included. */
export async function bundleForNode(entry: string, outDir: string): Promise<string> {
  await bundle({
    publicDir: false,
    ssr: { noExternal: true },
    build: { ssr: entry, outDir, emptyOutDir: true, target: 'node20', assetsInlineLimit: 0 },
  });
  return resolve(outDir, basename(entry).replace(/\.ts$/, '.js'));
}

/** Simulations run faster from a bundle than through Vite's module runner. */
export async function loadBundled<Module>(entry: string, outDir: string): Promise<Module> {
  // `import` would be rewritten to go through that runner, which loads these scripts.
  return createRequire(import.meta.url)(await bundleForNode(entry, outDir));
}
