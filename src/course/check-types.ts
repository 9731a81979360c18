import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import type { Problem } from '../authoring/checks/problem.ts';
import { inPackage } from '../cli/paths.ts';

const SVELTE_CHECK = [
  resolve(
    createRequire(import.meta.url).resolve('svelte-check/package.json'),
    '../bin/svelte-check',
  ),
  ...['--output', 'machine-verbose'],
];

/** All that a script printed, however it ended. */
function outputOf(args: string[]): Promise<string> {
  return new Promise((done) => {
    execFile(process.execPath, args, { maxBuffer: Infinity }, (_, stdout, stderr) =>
      done(stdout + stderr),
    );
  });
}

/** The compiler's errors in these lessons, found by another process. Files are named from the project's root. */
export async function findTypeErrors(slugs: string[]): Promise<Problem[]> {
  if (slugs.length === 0) return [];
  const folders = slugs.map((slug) => resolve('lessons', slug));
  const config = resolve('.cache/types', slugs[0], 'tsconfig.json');
  const base = existsSync('tsconfig.json')
    ? resolve('tsconfig.json')
    : inPackage('tsconfig.course.json');
  mkdirSync(dirname(config), { recursive: true });
  writeFileSync(config, JSON.stringify({ extends: base, include: folders }));

  const names = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }),
  );
  const hasComponents = names.some((name) => name.endsWith('.svelte'));
  const tool = hasComponents
    ? [...SVELTE_CHECK, '--tsconfig']
    : [inPackage('src/course/print-type-errors.js')];
  const output = await outputOf([...tool, config]);
  if (!/^(\d+ )?COMPLETED/m.test(output))
    return [{ file: 'lessons/', text: `The types could not be checked.\n${output}` }];
  return [...output.matchAll(/\{"type":"ERROR".*/g)].map(([json]) => {
    const { filename, start, message } = JSON.parse(json);
    return { file: relative('.', filename), text: `Line ${start.line + 1}: ${message}` };
  });
}
