// The commands that work on a course. They are run from the package's source, as they need the build tools.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import type * as Vite from 'vite';
import { InputError } from '../base/errors.ts';
import type { Command } from './arguments.ts';
import { inPackage, isCheckout, PACKAGE_ROOT } from './paths.ts';
import { installMissingTools } from './tools.ts';

/** Whether the working folder is a course that depends on this copy of the package. */
export function isInCourse(): boolean {
  if (!existsSync('site.config.ts')) return false;
  try {
    const { resolve: find } = createRequire(resolve('package.json'));
    return dirname(find('stampede/package.json')) === PACKAGE_ROOT;
  } catch {
    return false;
  }
}

async function load<Exported>(path: string): Promise<Exported> {
  if (!isInCourse()) {
    throw new InputError(
      existsSync('site.config.ts')
        ? 'This course has a Stampede of its own. Run "npm install", and then its scripts, such as "npm start".'
        : 'This folder is not a course, as it has no site.config.ts. "stampede init <folder>" makes one.',
    );
  }
  if (!isCheckout()) installMissingTools();
  // By a variable, so that it stays out of this command's bundle.
  const vite = 'vite';
  const { runnerImport }: typeof Vite = await import(/* @vite-ignore */ vite);
  return (await runnerImport<{ default: Exported }>(inPackage(path))).module.default;
}

export const courseCommand =
  (name: string): Command =>
  async (args) => {
    await (
      await load<(args: string[]) => Promise<void>>(`src/course/commands/${name}.ts`)
    )(args);
    return '';
  };

export async function scenarioCommandsOfCourse(): Promise<Record<string, Command>> {
  return (await load<() => Promise<Record<string, Command>>>('src/course/scenario-commands.ts'))();
}
