import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { InputError, messageOf, quote } from '../base/errors.ts';
import { readArguments, type Command } from './arguments.ts';
import { findOrigin, parseOrigin } from './origin.ts';
import { copyTemplate, titleOf } from './templates.ts';
import { TOOLS } from './tools.ts';

const FIRST_LESSON = 'rolling-restart';
/** What a repository may have when it has just been made on a forge and cloned. */
const HARMLESS = /^(\.git|\.DS_Store|README(\.md)?|LICEN[CS]E(\.\w+)?)$/;

const SCRIPTS = {
  start: 'stampede dev',
  test: 'stampede check',
  build: 'stampede build',
  'new-lesson': 'stampede new',
  'check-lesson': 'stampede check',
  translate: 'stampede translate',
  stampede: 'stampede',
};

async function writeCourse(folder: string, origin: string): Promise<void> {
  const manifest = {
    private: true,
    type: 'module',
    scripts: SCRIPTS,
    dependencies: { stampede: origin },
    devDependencies: TOOLS,
  };
  await copyTemplate('course', folder, { TITLE: titleOf(basename(resolve(folder))) });
  const lesson = join(folder, 'lessons', FIRST_LESSON);
  await copyTemplate('lessons/scenario', lesson, { TITLE: titleOf(FIRST_LESSON) }, ['teaching.md']);
  // As templates, these would act on this repository, and npm would not pack the last.
  const files = {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'tsconfig.json': '{ "extends": "stampede/tsconfig.course.json" }\n',
    '.gitignore': 'node_modules/\ndist/\n.cache/\n',
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
}

export const initCommand: Command = async (args, warn) => {
  const { flags, subject: folder } = readArguments(args, { from: { type: 'string' } }, 'a folder');
  const origin = flags.from === undefined ? findOrigin() : parseOrigin(flags.from);
  const isEmpty = (): boolean =>
    statSync(folder).isDirectory() && readdirSync(folder).every((name) => HARMLESS.test(name));
  if (!folder || (existsSync(folder) && !isEmpty()))
    throw new InputError(`${quote(folder)} is there already. Name a new folder, or an empty one.`);
  await writeCourse(folder, origin).catch((error) => {
    throw new InputError(`The course could not be written: ${messageOf(error)}`);
  });
  const git = (...words: string[]): number | null =>
    spawnSync('git', words, { cwd: folder }).status;
  if (git('rev-parse') !== 0) git('init', '--initial-branch=main');

  if (/^(git\+)?file:/.test(origin)) {
    warn(
      'It depends on a path of this machine. Before others build it, or its workflow does, ' +
        'point "stampede" in its package.json at an address that they can reach.',
    );
  }
  return `Made a course in ${folder}, which depends on ${origin}.

  cd ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}
  npm install
  npm start

The guide will be in node_modules/stampede/docs/authoring.md.
`;
};
