// A run in a URL's fragment. docs/links.md describes the format, which must stay backward compatible.
import { t } from '../base/messages.ts';
import { InputError, quote } from '../base/errors.ts';
import { parseDuration } from '../base/parameters.ts';
import { formatDuration } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';
import { migrate, MIGRATIONS } from './link-migrations.ts';
import { parseSettings, resolveRun, toSpec, type RunSpec } from './run-spec.ts';
import type { Run } from './run.ts';
import { formatTwin, parseTwin, type Twin } from './twin.ts';

const FORMAT_VERSION = MIGRATIONS.length + 1;
const MAX_FRAGMENT_LENGTH = 50_000;
const SINGLE_KEYS = ['run', 'seed', 'until', 'twin', 't', 'figure', 'model', 'v'];
const REPEATED_KEYS = ['set', 'at'];

/** A run and the state of its view, as a link records them. */
export interface Moment {
  run: Run;
  twin?: Twin;
  timeMs?: number;
  figure?: string;
}

/** A fragment taken apart, but not yet checked against its scenario. */
export interface Link {
  scenario: string;
  /** As its format wrote it. `specOf` gives what that means today. */
  spec: RunSpec;
  format: number;
  twin?: string;
  time?: string;
  figure?: string;
  modelVersion: number;
}

export function encodeFragment(moment: Moment, description: Description): string {
  const { seed, until, set, at } = toSpec(moment.run, description);
  const fields = [
    ['figure', moment.figure],
    ['run', description.name],
    ['seed', seed],
    ['until', until],
    ...Object.entries(set).map(([name, value]) => ['set', `${name}=${value}`]),
    ...at.map((change) => ['at', change]),
    ['twin', moment.twin && formatTwin(moment.twin, description)],
    ['t', moment.timeMs === undefined ? undefined : formatDuration(moment.timeMs)],
    ['model', String(description.modelVersion)],
    // The version comes last, so that a truncated link is detected by its absence.
    ['v', String(FORMAT_VERSION)],
  ];
  return `#${fields.flatMap(([key, value]) => (value ? `${key}=${escape(value)}` : [])).join('&')}`;
}

// These four are safe in a fragment, and a link reads better with them left alone.
function escape(text: string): string {
  return encodeURIComponent(text).replace(/%(3A|3D|40|2F)/g, decodeURIComponent);
}

/** Relative to the site's root. */
export function sandboxLink(moment: Moment, description: Description): string {
  return `sandbox/${encodeFragment(moment, description)}`;
}

/** Tells a run from a heading's anchor, and from a link to a game. */
export function holdsRun(url: string): boolean {
  return /#.*=/s.test(url) && !holdsGame(url);
}

/** A link to a game has a seed, and none of the fields that only a run has. */
export function holdsGame(url: string): boolean {
  const fields = fieldsOf(url);
  const ofRuns = [...SINGLE_KEYS, ...REPEATED_KEYS].filter((key) => key !== 'seed' && key !== 'v');
  return url.includes('#') && fields.has('seed') && !ofRuns.some((key) => fields.has(key));
}

/** The figure or scenario that a link names, even if the rest of it cannot be read. */
export function fieldOf(url: string, key: 'figure' | 'run'): string | undefined {
  return fieldsOf(url).get(key) ?? undefined;
}

export function fieldsOf(url: string): URLSearchParams {
  return new URLSearchParams(url.slice(url.indexOf('#') + 1));
}

/** Takes a whole URL or only its fragment. */
export function decodeLink(url: string): Link {
  if (url.length > MAX_FRAGMENT_LENGTH) {
    throw new InputError(`The link is longer than the ${MAX_FRAGMENT_LENGTH} characters allowed.`);
  }
  const fields = fieldsOf(url);
  const format = parseFormat(fields.get('v'));
  for (const key of fields.keys()) {
    if (REPEATED_KEYS.includes(key)) continue;
    if (!SINGLE_KEYS.includes(key)) {
      throw new InputError(`The link has an unknown field, ${quote(key)}.`);
    }
    if (fields.getAll(key).length > 1) throw new InputError(`The link gives ${key} twice.`);
  }
  const field = (key: string): string | undefined => fields.get(key) ?? undefined;
  const scenario = field('run');
  if (!scenario) throw new InputError('The link names no scenario: it has no "run" field.');
  const model = field('model') ?? '';
  if (!/^\d{1,9}$/.test(model)) {
    throw new InputError(`The link's model version must be a whole number, not ${quote(model)}.`);
  }
  return {
    scenario,
    spec: {
      seed: field('seed'),
      until: field('until'),
      set: parseSettings(fields.getAll('set')),
      at: fields.getAll('at'),
    },
    format,
    twin: field('twin'),
    time: field('t'),
    figure: field('figure'),
    modelVersion: Number(model),
  };
}

function parseFormat(version: string | null): number {
  if (!version) {
    throw new InputError(`The link is cut short: it should end in "v=${FORMAT_VERSION}".`);
  }
  if (!/^[1-9]\d*$/.test(version)) {
    throw new InputError(
      `The link's format version should be ${FORMAT_VERSION}, not ${quote(version)}.`,
    );
  }
  if (Number(version) > FORMAT_VERSION) {
    throw new InputError(
      `The link is in format ${quote(version)}, from a newer Stampede. This one reads format ${FORMAT_VERSION}.`,
    );
  }
  return Number(version);
}

export function specOf({ spec, format }: Link, description: Description): RunSpec {
  return migrate(spec, format, description);
}

export function resolveLink(link: Link, description: Description): Moment {
  const run = resolveRun(specOf(link, description), description);
  const moment: Moment = { run };
  if (link.twin !== undefined) moment.twin = parseTwin(link.twin, run, description);
  if (link.time !== undefined) {
    moment.timeMs = parseDuration(
      t('The link’s time'),
      link.time,
      '0',
      formatDuration(run.untilMs),
    );
  }
  if (link.figure !== undefined) moment.figure = link.figure;
  return moment;
}

/** What to tell someone whose link was made with another version of the model. */
export function modelNotice(link: Link, description: Description): string | undefined {
  if (link.modelVersion === description.modelVersion) return undefined;
  const [then, now] = [link.modelVersion, description.modelVersion];
  return t(
    `This link was made with version ${then} of the ${description.name} model, and this is version ${now}. The inputs are the same; the result may differ.`,
  );
}
