// A copy of the project without its lessons, and the ways to edit it and run its commands.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const COPIED = [
  'src',
  'scripts',
  'public',
  'locales',
  'templates',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.course.json',
  'svelte.config.js',
  'vite.config.ts',
  'eslint.config.js',
];
export const root = mkdtempSync(join(tmpdir(), 'stampede-'));
export const options = {
  cwd: root,
  encoding: 'utf8',
  env: { PATH: process.env.PATH, NO_COLOR: '1' },
};
export const task = (...args) => spawnSync(process.execPath, ['scripts/task.js', ...args], options);
export const tool = (name, ...args) =>
  spawnSync(process.execPath, [`node_modules/.bin/${name}`, ...args], options);
export const read = (path) => readFileSync(join(root, path), 'utf8');

export const edit = (path, change) => writeFileSync(join(root, path), change(read(path)));

export const stampede = (...args) =>
  JSON.parse(
    spawnSync(process.execPath, ['dist/cli/stampede.js', ...args, '--json'], options).stdout,
  );

/** What `run` gives while the files are changed. */
export function withEdits(edits, run) {
  const before = Object.keys(edits).map((path) => [path, read(path)]);
  for (const [path, change] of Object.entries(edits)) edit(path, change);
  try {
    return run();
  } finally {
    for (const [path, text] of before) writeFileSync(join(root, path), text);
  }
}

export function copyProject(settings) {
  const lines = Object.entries(settings).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
  );
  writeFileSync(join(root, 'site.config.ts'), lines.join('\n'));
  for (const path of COPIED) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
}
