// Where bundles of the models, and their results, are kept. Each is named by a hash of all that it
// depends on, so nothing there is ever stale.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const CACHE = '.cache/runs';
const SETTINGS = [
  'package-lock.json',
  'vite.config.ts',
  'scripts/csv-plugin.ts',
  'scripts/runner/models.ts',
];
/** The import rules keep all of these out of a model. */
const NO_PART_OF_A_MODEL =
  /^src[\\/](draw|stages|figure|on-call|workshop|site|cli|inspect)[\\/]|[\\/]view[\\/]|\.(test\.ts|md|svelte|png)$/;

export function hashOf(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 24);
}

/** Of the names and contents of the files in a folder that a model could import. */
export function hashOfFolder(folder: string): string {
  const entries = existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
    : [];
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const sources = paths.filter((path) => !NO_PART_OF_A_MODEL.test(path)).sort();
  return hashOf(...sources.flatMap((path) => [path, readFileSync(path)]));
}

/** The folder for the source as it stands. Those of earlier source are deleted. */
export function openCache(): string {
  const name = hashOf(
    process.version,
    hashOfFolder('src'),
    ...SETTINGS.map((path) => readFileSync(path)),
  );
  mkdirSync(join(CACHE, name), { recursive: true });
  for (const other of readdirSync(CACHE)) {
    if (other !== name) rmSync(join(CACHE, other), { recursive: true, force: true });
  }
  return join(CACHE, name);
}
