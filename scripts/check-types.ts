import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Problem } from '../src/authoring/checks/problem.ts';
import { outputOf } from './commands.ts';

const SVELTE_CHECK = ['node_modules/svelte-check/bin/svelte-check', '--output', 'machine-verbose'];

/** The compiler's errors in these lessons, found by another process. Files are named from the project's root. */
export async function findTypeErrors(slugs: string[]): Promise<Problem[]> {
  const folders = slugs.map((slug) => resolve('lessons', slug));
  const config = resolve('.cache/types', slugs[0], 'tsconfig.json');
  const include = [...folders, resolve('src/**/*.d.ts')];
  mkdirSync(dirname(config), { recursive: true });
  writeFileSync(config, JSON.stringify({ extends: resolve('tsconfig.json'), include }));

  const names = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }),
  );
  const hasComponents = names.some((name) => name.endsWith('.svelte'));
  const tool = hasComponents ? [...SVELTE_CHECK, '--tsconfig'] : ['scripts/print-type-errors.js'];
  const output = await outputOf(process.execPath, [...tool, config]);
  if (!/^(\d+ )?COMPLETED/m.test(output))
    return [{ file: 'lessons/', text: `The types could not be checked.\n${output}` }];
  return [...output.matchAll(/\{"type":"ERROR".*/g)].map(([json]) => {
    const { filename, start, message } = JSON.parse(json);
    return { file: relative('.', filename), text: `Line ${start.line + 1}: ${message}` };
  });
}
