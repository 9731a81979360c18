// What building a course needs. The package depends on none of it, so that `run`, `serve` and `inspect` install fast.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { devDependencies } from '../../package.json';
import { InputError } from '../base/errors.ts';
import { inPackage } from './paths.ts';

const NAMES: (keyof typeof devDependencies)[] = [
  '@codemirror/commands',
  '@codemirror/lang-javascript',
  '@codemirror/language',
  '@codemirror/state',
  '@codemirror/view',
  '@exodus/bytes',
  '@fontsource-variable/ibm-plex-sans',
  '@fontsource-variable/newsreader',
  '@fontsource/ibm-plex-mono',
  '@jitl/quickjs-singlefile-browser-release-sync',
  '@lezer/highlight',
  '@sveltejs/vite-plugin-svelte',
  '@types/d3',
  '@types/seedrandom',
  'comlink',
  'd3',
  'devalue',
  'fflate',
  'gettext-parser',
  'gifenc',
  'leven',
  'mdsvex',
  'modern-screenshot',
  'plural-forms',
  'quickjs-emscripten-core',
  'rehype-autolink-headings',
  'rehype-slug',
  'seedrandom',
  'strip-ansi',
  'svelte',
  'svelte-check',
  'tinypool',
  'typescript',
  'uqr',
  'vite',
  'yaml',
  'zimmerframe',
];

/** Each at the one version that this release was tested with. The build reaches into some, so a patch can break it. */
export const TOOLS = Object.fromEntries(NAMES.map((name) => [name, devDependencies[name]]));

function isInstalled([name, version]: [string, string]): boolean {
  const folders = createRequire(inPackage('package.json')).resolve.paths(name) ?? [];
  const file = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
  return file !== undefined && JSON.parse(readFileSync(file, 'utf8')).version === version;
}

/** A new release may need other tools. This is what makes an upgrade a change of one line. */
export function installMissingTools(): void {
  const missing = Object.entries(TOOLS).filter((tool) => !isInstalled(tool));
  if (missing.length === 0) return;
  console.error(
    `Installing what this release builds with: ${missing.map(([name]) => name).join(', ')}.`,
  );
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  manifest.devDependencies = { ...manifest.devDependencies, ...Object.fromEntries(missing) };
  writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
  // Standard output is kept clear for commands that print JSON.
  const { status } = spawnSync('npm install --include=dev', { shell: true, stdio: [0, 2, 2] });
  if (status !== 0)
    throw new InputError('They could not be installed. Run "npm install" to see why.');
}
