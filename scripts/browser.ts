import { chromium } from '@playwright/test';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds, TaskError } from './commands.ts';

const CHROME_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const HEADLESS_SHELL = 'chromium-headless-shell';

/** Without these, Chromium calls home at every start. */
export const QUIET_BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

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

const thisMachine = (): Machine => ({
  env: process.env,
  isRoot: process.getuid?.() === 0,
  playwrightPath: chromium.executablePath(),
  isExecutable,
  succeeds: (commandLine) => succeeds(commandLine, { DEBIAN_FRONTEND: 'noninteractive' }),
});

/** A program that the tests need, and the ways of getting it. */
interface Need {
  title: string;
  /** The environment variable that names another. */
  setting: string;
  names: string[];
  aptPackages: string;
  /** Where it may be besides the PATH, and a command that puts it there. */
  elsewhere?: string;
  otherInstall?: string;
}

function ensure(need: Need, machine: Machine): string {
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

const chromeOn = (machine: Machine): Need => ({
  title: 'Chrome or Chromium',
  setting: 'CHROME_PATH',
  names: CHROME_NAMES,
  aptPackages: 'chromium',
  elsewhere: machine.playwrightPath,
  otherInstall: 'npx playwright install chromium',
});

/** Each of these gives the program's path, and installs it if there is none. */
export function ensureBrowser(machine: Machine = thisMachine()): string {
  return ensure(chromeOn(machine), machine);
}

/** Chromium without its windows runs the browser tests a quarter faster. Any other will do. */
export function ensureTestBrowser(machine: Machine = thisMachine()): string {
  const names = [HEADLESS_SHELL, ...CHROME_NAMES];
  return ensure(
    { ...chromeOn(machine), names, aptPackages: `chromium ${HEADLESS_SHELL}` },
    machine,
  );
}

export function ensureFirefox(machine: Machine = thisMachine()): string {
  const need = {
    title: 'Firefox',
    setting: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    aptPackages: '--no-install-recommends firefox-esr',
    elsewhere: '/Applications/Firefox.app/Contents/MacOS/firefox',
  };
  return ensure(need, machine);
}

export function ensureWebKit(machine: Machine = thisMachine()): [xvfbRun: string, driver: string] {
  const aptPackages = '--no-install-recommends webkit2gtk-driver xvfb xauth';
  const find = (name: string, setting: string): string =>
    ensure({ title: name, setting, names: [name], aptPackages }, machine);
  return [find('xvfb-run', 'XVFB_RUN_PATH'), find('WebKitWebDriver', 'WEBKIT_DRIVER_PATH')];
}
