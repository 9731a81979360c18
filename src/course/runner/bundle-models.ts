import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { bundleForNode } from '../build/bundle.ts';
import type { Edition } from '../edition.ts';
import { hashOf, hashOfLanguage, hashOfLesson, openCache } from './cache.ts';

/** The path of a bundle of one of the package's files, which is built only if the source has changed. */
export async function bundleModels(
  edition: Edition,
  entry = 'src/course/runner/models.ts',
  cache = openCache(),
): Promise<string> {
  const folder = resolve(
    cache,
    hashOf(
      entry,
      hashOfLanguage(edition.language),
      ...edition.lessons.map(({ slug }) => slug),
      ...edition.course.lessons.map(hashOfLesson),
    ),
  );
  if (!existsSync(folder)) {
    // Another process may be building the same one, and the first to finish wins.
    const draft = resolve(cache, randomUUID());
    await bundleForNode(entry, draft, edition);
    await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  }
  return resolve(folder, entry.replace(/.*\/(.*)\.ts$/, '$1.js'));
}
