// Where bundles of the models, and their results, are kept. Each is named by a hash of all that it
// depends on, so nothing there is ever stale.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Lesson } from '../course.ts';
import { interfaceCatalogueFiles } from '../languages/catalogue.ts';
import { inPackage } from '../../cli/paths.ts';

const CACHE = '.cache/runs';
/** The import rules keep all of these out of a model. */
const NO_PART_OF_A_MODEL =
  /^(draw|stages|figure|on-call|workshop|site|inspect|course[\\/]commands)[\\/]|[\\/]view[\\/]|\.test\.ts$/;
const NO_PART_OF_A_LESSONS_MODEL = /\.(md|svelte|png)$/;

export function hashOf(...parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, 24);
}

const hashOfFiles = (paths: string[]): string =>
  hashOf(...paths.filter(existsSync).flatMap((path) => [relative('.', path), readFileSync(path)]));

/** Of the names and contents of its files, but for those whose path within it matches. */
function hashOfFolder(folder: string, except: RegExp): string {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return hashOfFiles(paths.filter((path) => !except.test(relative(folder, path))).sort());
}

export const hashOfLesson = ({ folders }: Lesson): string =>
  hashOf(...folders.map((folder) => hashOfFolder(folder, NO_PART_OF_A_LESSONS_MODEL)));

export const hashOfLanguage = (language?: string): string =>
  language ? language + hashOfFiles(interfaceCatalogueFiles(language)) : '';

/** The folder for the source as it stands. Those of earlier source are deleted. */
export function openCache(): string {
  const name = hashOf(
    process.version,
    hashOfFolder(inPackage('src'), NO_PART_OF_A_MODEL),
    hashOfFiles(['package-lock.json']),
  );
  mkdirSync(join(CACHE, name), { recursive: true });
  for (const other of readdirSync(CACHE)) {
    if (other !== name) rmSync(join(CACHE, other), { recursive: true, force: true });
  }
  return join(CACHE, name);
}
