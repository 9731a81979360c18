import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { bundleForNode } from '../bundle.ts';
import { leftOutLessons } from '../lesson-links.js';
import { hashOf, hashOfFolder, openCache } from './cache.ts';

/** The path of a bundle of models.ts, which is built only if the source has changed. */
export async function bundleModels(cache = openCache()): Promise<string> {
  const slugs = existsSync('lessons') ? readdirSync('lessons') : [];
  const included = slugs.filter((slug) => !leftOutLessons().includes(slug)).sort();
  const folder = resolve(cache, hashOf(...included.map((slug) => hashOfFolder(`lessons/${slug}`))));
  if (!existsSync(folder)) {
    // Another process may be building the same one, and the first to finish wins.
    const draft = resolve(cache, randomUUID());
    await bundleForNode('scripts/runner/models.ts', draft);
    await rename(draft, folder).catch(() => rm(draft, { recursive: true }));
  }
  return resolve(folder, 'models.js');
}
