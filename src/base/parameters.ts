import { formatDecimal, t } from './messages.ts';
import { InputError, quote } from './errors.ts';
import { asWritten } from './typed.ts';
import {
  formatBytes,
  formatCores,
  formatCount,
  formatDuration,
  labelBytes,
  labelDuration,
  parseBytes,
  parseCores,
  parseDurationMs,
  parseNumber,
} from './units.ts';

/** Durations are in milliseconds, CPU is in cores and sizes are in bytes. */
export type Value = number | boolean | string;

/** Defaults and bounds are written as `--set` takes them. */
export interface Quantity {
  kind: 'count' | 'number' | 'duration' | 'cpu' | 'size';
  min: string;
  max: string;
}
export interface Switch {
  kind: 'switch';
}
export interface Choice {
  kind: 'choice';
  options: readonly string[];
  /** Other values that it takes, though its control does not offer them: a regular expression, and its name. */
  others?: { pattern: string; name: string };
}
/** The source of a policy. With none, the part's own rule holds. */
export interface Code {
  kind: 'code';
  /** What `--policy` and messages call it. */
  policy: string;
  /** The naive policy, which the editor opens on. */
  starter: string;
}
export type Domain = Quantity | Switch | Choice | Code;

export const MAX_CODE_LENGTH = 4000;

/** The one declaration behind a parameter's control, link, flag, validation and reference. */
export type Parameter = Domain & {
  label: string;
  help: string;
  default: string;
  /** Where the default comes from. A `method` changes how a run is computed, not what it models. */
  basis: 'sourced' | 'assumed' | 'fitted' | 'method';
  /** Where 0 turns it off: the word that its control shows in place of 0. */
  zeroMeans?: string;
  /** The real setting's name. */
  upstream?: string;
  /** Whether it can change mid-run: for the whole cluster, or for chosen nodes too. */
  live?: 'cluster' | 'node';
};

type Details<Kind> = Omit<
  Extract<Parameter, { kind: Kind extends Quantity['kind'] ? Quantity['kind'] : Kind }>,
  'kind' | 'label' | 'default' | 'basis'
>;

/** A shorter way to declare a parameter whose default is an assumption. */
export function assumed<Kind extends Domain['kind'], const More extends Details<Kind>>(
  kind: Kind,
  label: string,
  written: string,
  more: More,
): More & { kind: Kind; label: string; default: string; basis: 'assumed' } {
  return { kind, label, default: written, basis: 'assumed', ...more };
}

export type ValueOf<Declared> = Declared extends Switch
  ? boolean
  : Declared extends Code
    ? string
    : Declared extends Choice
      ? Declared extends { others: object }
        ? string
        : Declared['options'][number]
      : number;

const QUANTITIES = {
  count: { parse: parseNumber, format: String, label: formatCount, name: t('a whole number') },
  number: { parse: parseNumber, format: String, label: formatDecimal, name: t('a number') },
  duration: {
    parse: parseDurationMs,
    format: formatDuration,
    label: labelDuration,
    name: t('a duration with its unit (ms, s, m, h or d),'),
  },
  cpu: {
    parse: parseCores,
    format: formatCores,
    label: formatCores,
    name: t('an amount of CPU (in cores, or with m for thousandths),'),
  },
  size: {
    parse: parseBytes,
    format: formatBytes,
    label: labelBytes,
    name: t('a size (in bytes, or with k, Ki, M, Mi, G or Gi),'),
  },
};

const NAMES_FOR_READERS: Partial<Record<Quantity['kind'], string>> = {
  duration: t('a duration with its unit (ms, s, min, h or d),'),
  size: t('a size with its unit (B, kB, KiB, MB, MiB, GB or GiB),'),
};

/** Where a number comes from, for readers. */
export const BASIS_LABELS = {
  sourced: t('sourced'),
  assumed: t('assumed'),
  fitted: t('fitted'),
  method: t('method'),
  predicted: t('predicted'),
  'cross-checked': t('cross-checked'),
};

export function boundsOf(quantity: Quantity): [min: number, max: number] {
  const { parse } = QUANTITIES[quantity.kind];
  return [parse(quantity.min), parse(quantity.max)];
}

export function describeDomain(domain: Domain): string {
  if (domain.kind === 'switch') return t('true or false');
  if (domain.kind === 'code') return t(`JavaScript of up to ${MAX_CODE_LENGTH} characters`);
  if (domain.kind === 'choice')
    return domain.others?.name ?? t(`one of ${domain.options.join(', ')}`);
  return t(`${QUANTITIES[domain.kind].name} from ${domain.min} to ${domain.max}`);
}

/** `describeDomain` for readers. */
export function labelDomain(domain: Domain): string {
  if (!('min' in domain)) return describeDomain(domain);
  const name = NAMES_FOR_READERS[domain.kind] ?? QUANTITIES[domain.kind].name;
  return t(
    `${name} from ${labelWritten(domain, domain.min)} to ${labelWritten(domain, domain.max)}`,
  );
}

/** Throws an InputError that names `name` and what is allowed. */
export function parseValue(
  name: string,
  domain: Domain,
  written: string,
  describe: (domain: Domain) => string = describeDomain,
  shown = written,
): Value {
  const text = written.trim();
  if (domain.kind === 'switch') {
    if (text === 'true' || text === 'false') return text === 'true';
  } else if (domain.kind === 'code') {
    // Half of a surrogate pair cannot go into a link.
    if (text.length <= MAX_CODE_LENGTH && !/\p{Cs}/u.test(text))
      return text.replace(/\r\n?/g, '\n');
  } else if (domain.kind === 'choice') {
    const { options, others } = domain;
    if (options.includes(text) || (others && new RegExp(others.pattern).test(text))) return text;
  } else {
    const value = QUANTITIES[domain.kind].parse(text);
    const [min, max] = boundsOf(domain);
    if (value >= min && value <= max && (domain.kind !== 'count' || Number.isInteger(value))) {
      return value;
    }
  }
  throw new InputError(`${name} must be ${describe(domain)}, not ${quote(shown)}.`);
}

/** `parseValue` for what a reader types into a field. */
export function parseTyped(name: string, domain: Domain, typed: string): Value {
  const written = 'min' in domain ? asWritten(typed, domain.kind === 'count') : typed;
  if (typed.trim() && !written)
    throw new InputError(t(`${name} must have no mark between thousands, not ${quote(typed)}.`));
  return parseValue(name, domain, written, labelDomain, typed);
}

export function parseDuration(name: string, text: string, min = '0', max = '3650d'): number {
  return parseValue(name, { kind: 'duration', min, max }, text) as number;
}

/** As links, flags and exported data have it. */
export function formatValue(domain: Domain, value: Value): string {
  if (!('min' in domain)) return String(value);
  return QUANTITIES[domain.kind].format(value as number);
}

/** For readers. `parseTyped` reads it back exactly. */
export function labelValue(domain: Domain, value: Value): string {
  if (domain.kind === 'code') return value ? t('in code') : t('built in');
  if (!('min' in domain)) return String(value);
  return QUANTITIES[domain.kind].label(value as number);
}

/** The label of a value that is written as in a link, whether or not it is in range. */
export function labelWritten(domain: Domain, written: string): string {
  if (!('min' in domain)) return written;
  const value = QUANTITIES[domain.kind].parse(written);
  return Number.isNaN(value) ? written : labelValue(domain, value);
}
