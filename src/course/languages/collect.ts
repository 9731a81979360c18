// All the messages of the interface, or of one lesson.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath } from 'vite';
import type { Lesson } from '../course.ts';
import { inPackage, PACKAGE_ROOT } from '../../cli/paths.ts';
import { findMessages } from './find-messages.ts';
import { entryKeyOf, type MessageIds } from './message.ts';

export interface Collected extends MessageIds {
  /** Where it is used, with no line numbers, which every edit would change. */
  files: string[];
}

function collect(folders: string[], nameOf: (file: string, folder: string) => string): Collected[] {
  const byId = new Map<string, Collected>();
  for (const folder of folders) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(normalizePath);
    for (const name of names.filter((each) => /(?<!\.test|\.d)\.(ts|svelte)$/.test(each)).sort()) {
      const file = join(folder, name);
      const { messages } = findMessages(file, readFileSync(file, 'utf8'));
      for (const { id, pluralId, context } of messages.sort((a, b) => a.start - b.start)) {
        const key = entryKeyOf(id, context);
        const known = byId.get(key);
        const files = new Set(known?.files).add(normalizePath(nameOf(file, folder)));
        byId.set(key, { id, pluralId: pluralId ?? known?.pluralId, context, files: [...files] });
      }
    }
  }
  return [...byId.values()];
}

let ofInterface: Collected[] | undefined;

export const interfaceMessages = (): Collected[] =>
  (ofInterface ??= collect([inPackage('src')], (file) => relative(PACKAGE_ROOT, file)));

export const lessonMessages = ({ folders }: Lesson): Collected[] =>
  collect(folders, (file, folder) => relative(folder, file));
