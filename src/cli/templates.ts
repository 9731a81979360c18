import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { inPackage } from './paths.ts';

/** A title for a folder's name, as a YAML or JavaScript string. Unquoted, "True" would not be text. */
export function titleOf(name: string): string {
  const title = (name[0].toUpperCase() + name.slice(1)).replace(/[-_]+/g, ' ');
  return /^[\w ]+$/.test(title) ? `'${title}'` : JSON.stringify(title);
}

/** Copies a folder of templates/, with each `'$NAME'` in it replaced by source text. Returns the files' names. */
export async function copyTemplate(
  name: string,
  folder: string,
  values: Record<string, string>,
  except: string[] = [],
): Promise<string[]> {
  const template = inPackage('templates', name);
  const entries = await readdir(template, { recursive: true, withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile() && !except.includes(entry.name))
    .map((entry) => relative(template, join(entry.parentPath, entry.name)));
  for (const each of names) {
    const text = await readFile(join(template, each), 'utf8');
    const path = join(folder, each);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(
      path,
      text.replace(/'\$([A-Z_]+)'/g, (whole, key) => values[key] ?? whole),
    );
  }
  return names.sort();
}
