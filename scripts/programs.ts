// Finds the programs that the tests need, and installs those that are missing.
import { chromium } from '@playwright/test';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { TaskError } from '../src/course/task-error.ts';
import { succeeds } from './commands.ts';

/** All that the search needs to know of a machine, so that tests can supply their own. */
export interface Machine {
  env: Record<string, string | undefined>;
  isRoot: boolean;
  playwrightPath: string;
  isExecutable(path: string): boolean;
  succeeds(commandLine: string): boolean;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** apt fails if another is running, and CI installs for two tasks at once. */
const inTurn = (commandLine: string): string =>
  commandLine.startsWith('apt-get') ? `flock /var/lib/apt --command "${commandLine}"` : commandLine;

export const thisMachine = (): Machine => ({
  env: process.env,
  isRoot: process.getuid?.() === 0,
  playwrightPath: chromium.executablePath(),
  isExecutable,
  succeeds: (commandLine) => succeeds(inTurn(commandLine), { DEBIAN_FRONTEND: 'noninteractive' }),
});

/** A program that the tests need, and the ways of getting it. */
export interface Need {
  title: string;
  /** The environment variable that names another. */
  setting: string;
  names: string[];
  aptPackages: string;
  /** Where it may be besides the PATH, and a command that puts it there. */
  elsewhere?: string;
  otherInstall?: string;
}

export function ensure(need: Need, machine: Machine): string {
  const { title, setting, elsewhere, otherInstall } = need;
  const { env, isExecutable } = machine;
  const chosen = env[setting];
  if (chosen) {
    if (isExecutable(chosen)) return chosen;
    throw new TaskError(`${setting} is ${chosen}, which is not a program. Correct it or unset it.`);
  }

  const onPath = (names: string[]): string[] =>
    (env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const find = (): string | undefined =>
    [...onPath(need.names), ...(elsewhere ? [elsewhere] : [])].find(isExecutable);
  const aptInstall = `apt-get update && apt-get install --yes ${need.aptPackages}`;
  const canUseApt = machine.isRoot && onPath(['apt-get']).some(isExecutable);
  const installs = [...(canUseApt ? [aptInstall] : []), ...(otherInstall ? [otherInstall] : [])];

  let found = find();
  for (const install of installs) found ??= machine.succeeds(install) ? find() : undefined;
  if (found) return found;
  throw new TaskError(
    `No ${title} was found, and none could be installed. Run "${installs[0] ?? aptInstall}", ` +
      `or set ${setting} to one that you have.`,
  );
}

export function ensurePromtool(machine: Machine = thisMachine()): string {
  const aptPackages = '--no-install-recommends prometheus';
  return ensure(
    { title: 'promtool', setting: 'PROMTOOL_PATH', names: ['promtool'], aptPackages },
    machine,
  );
}
