import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import { build, mergeConfig, type InlineConfig } from 'vite';
import { messageOf } from '../../base/errors.ts';
import { wholeSource, type Edition } from '../edition.ts';
import { inPackage } from '../../cli/paths.ts';
import { TaskError } from '../task-error.ts';
import { viteConfigOf } from './vite-config.ts';

/** With no edition, it is of the whole course as it was written. */
export async function bundle(config: InlineConfig, edition?: Edition): Promise<void> {
  const shared = viteConfigOf(edition ?? (await wholeSource()));
  // Vite set this to "development" when it loaded these scripts, and a build would inherit that.
  process.env.NODE_ENV = 'production';
  try {
    await build(mergeConfig({ ...shared, logLevel: 'warn', publicDir: false }, config));
  } catch (error) {
    // The message shows the faulty line. Where in the bundler it was noticed helps nobody.
    throw new TaskError(
      messageOf(error)
        .replace(/^\s+at .*$/gm, '')
        .trim(),
    );
  }
}

/** Bundles one of the package's files for Node with all that it imports, lessons included. */
export async function bundleForNode(
  entry: string,
  outDir: string,
  edition?: Edition,
): Promise<string> {
  await bundle(
    {
      ssr: { noExternal: true },
      build: {
        ssr: inPackage(entry),
        outDir,
        emptyOutDir: true,
        target: 'node20',
        assetsInlineLimit: 0,
      },
    },
    edition,
  );
  return resolve(outDir, basename(entry).replace(/\.ts$/, '.js'));
}

/** Simulations run faster from a bundle than through Vite's module runner. */
export async function loadBundled<Module>(
  entry: string,
  outDir: string,
  edition?: Edition,
): Promise<Module> {
  // `import` would be rewritten to go through that runner, which loads these scripts.
  return createRequire(import.meta.url)(await bundleForNode(entry, outDir, edition));
}
