// Reads a course's site.config.ts.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';
import { InputError, lookUp, messageOf, quote } from '../base/errors.ts';
import { inPackage, isCheckout } from '../cli/paths.ts';

/** What site.config.ts may export. Each is optional. */
export interface Config {
  title: string;
  /** The home page's heading, and the sentence under it. */
  heading: string;
  description: string;
  homepage: string;
  repository: string;
  colors: Record<string, [light: string, dark: string]>;
  /** The slugs of the package's lessons to add to the course's own. */
  builtInLessons: string[];
  leaveOut: string[];
  /** These come first. The rest follow by the `order` in their front matter. */
  order: string[];
  /** The first is that of the site's root. With none, it is English and whatever has a translation. */
  languages: string[];
}

export const CONFIG_FILE = 'site.config.ts';

const DEFAULTS: Config = {
  title: 'Stampede',
  heading: '',
  description: '',
  homepage: '',
  repository: '',
  colors: {},
  builtInLessons: [],
  leaveOut: [],
  order: [],
  languages: [],
};

const isText = (value: unknown): value is string => typeof value === 'string';
const isList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** A language's tag names a folder and files, so it has to be in its one standard spelling. */
export function checkLanguage(tag: string): void {
  const standard = /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.test(tag) && standardOf(tag);
  if (standard === tag) return;
  const advice = standard ? `Write it "${standard}".` : 'Use one such as "ja" or "pt-BR".';
  throw new InputError(`${quote(tag)} is not a language's tag. ${advice}`);
}

function standardOf(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}

function check(written: Partial<Config>, defaults: Config): void {
  for (const [name, value] of Object.entries(written)) {
    if (name === 'default')
      throw new InputError("Export each setting by its name: export const title = '…';");
    const usual = lookUp<unknown>('setting', name, { ...defaults });
    if (isText(usual) && !isText(value)) throw new InputError(`${name} must be text, in quotes.`);
    if (isList(usual) && !isList(value))
      throw new InputError(`${name} must be a list of names, such as ['one', 'another'].`);
  }
  for (const [name, pair] of Object.entries(written.colors ?? {})) {
    lookUp('colour', name, defaults.colors);
    if (!isList(pair) || pair.length !== 2 || pair.some((color) => /[;<>{}]/.test(color)))
      throw new InputError(`colors.${name} must be a pair: ['#fcfaf5', '#15171b'].`);
  }
  written.languages?.forEach(checkLanguage);
}

const load = async (path: string): Promise<Partial<Config>> =>
  (await runnerImport<Partial<Config>>(path, { logLevel: 'silent' })).module;

export async function readConfig(): Promise<Config> {
  try {
    const written = await load(resolve(CONFIG_FILE));
    const { colors } = isCheckout() ? written : await load(inPackage(CONFIG_FILE));
    const defaults = { ...DEFAULTS, colors: { ...colors } };
    check(written, defaults);
    return { ...defaults, ...written, colors: { ...colors, ...written.colors } };
  } catch (error) {
    throw new InputError(`${CONFIG_FILE}: ${messageOf(error).replace(/^\s+at .*$/gm, '')}`.trim());
  }
}
