// A copy of the project without its lessons, and the ways to edit it and run its commands.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { colors } from '../../site.config.ts';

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

/** One for the test file that calls this, made before its tests and deleted after them. */
export function useProjectCopy(settings = {}) {
  // Only named here, so that a file whose tests are all skipped leaves nothing behind.
  const root = join(tmpdir(), `stampede-${randomUUID()}`);
  const options = { cwd: root, encoding: 'utf8', env: { PATH: process.env.PATH, NO_COLOR: '1' } };
  const node = (...args) => spawnSync(process.execPath, args, options);
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const edit = (path, change) => write(path, change(read(path)));
  const copy = (from, to = from) => cpSync(from, join(root, to), { recursive: true });

  function write(path, text, encoding = 'utf8') {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, encoding);
  }

  /** What `run` gives while the files are changed. */
  function withEdits(edits, run) {
    const before = Object.keys(edits).map((path) => [path, read(path)]);
    for (const [path, change] of Object.entries(edits)) edit(path, change);
    try {
      return run();
    } finally {
      for (const [path, text] of before) write(path, text);
    }
  }

  beforeAll(() => {
    const lines = Object.entries({ colors, ...settings }).map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
    );
    write('site.config.ts', lines.join('\n'));
    for (const path of COPIED) copy(path);
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  });
  afterAll(() => rmSync(root, { recursive: true }));

  return {
    root,
    options,
    read,
    write,
    edit,
    copy,
    withEdits,
    task: (...args) => node('scripts/task.js', ...args),
    tool: (name, ...args) => node(`node_modules/.bin/${name}`, ...args),
    stampede: (...args) => JSON.parse(node('dist/cli/stampede.js', ...args, '--json').stdout),
  };
}
