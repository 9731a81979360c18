// Quantities as text. Links and flags are written as Go and Kubernetes write them, and a label is for
// readers. Parsers take both, and return NaN for text that they do not understand.
import { formatCount, formatDecimal, t } from './messages.ts';

export { formatCount };

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const BYTES_PER_MB = 1e6;

const DECIMAL = String.raw`(?:\d+\.?\d*|\.\d+)`;
const MS_PER_UNIT: Record<string, number> = {
  d: DAY_MS,
  h: HOUR_MS,
  min: MINUTE_MS,
  m: MINUTE_MS,
  s: SECOND_MS,
  ms: 1,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ns: 1e-6,
};
const DURATION_TERM = new RegExp(`(${DECIMAL}) ?(min|ms|us|µs|μs|ns|d|h|m|s) ?`, 'gy');
const PLAIN_NUMBER = new RegExp(`^[-+]?${DECIMAL}(?:e[-+]?\\d+)?$`);
// Anything longer is not a quantity, and would make the patterns above slow.
const MAX_LENGTH = 64;

/** A Go duration, plus days: `317ms`, `1m30s`, `7d`, `0`, or a label. Exact to a microsecond. */
export function parseDurationMs(text: string): number {
  if (text === '0') return 0;
  if (text.length > MAX_LENGTH) return NaN;
  let totalMs = 0;
  let read = 0;
  for (const [term, amount, unit] of text.matchAll(DURATION_TERM)) {
    totalMs += Number(amount) * MS_PER_UNIT[unit];
    read += term.length;
  }
  return read > 0 && read === text.length ? Math.round(totalMs * 1000) / 1000 : NaN;
}

export function formatDuration(durationMs: number): string {
  let restUs = Math.round(durationMs * 1000);
  if (restUs === 0) return '0';
  if (restUs < 1e6) return `${restUs / 1000}ms`;
  let text = '';
  for (const unit of ['d', 'h', 'm']) {
    const unitUs = MS_PER_UNIT[unit] * 1000;
    if (restUs >= unitUs) text += `${Math.floor(restUs / unitUs)}${unit}`;
    restUs %= unitUs;
  }
  return restUs > 0 ? `${text}${restUs / 1e6}s` : text;
}

/** By the unit's name in a link. */
export const TIME_UNIT_LABELS: Record<string, string> = {
  d: t('d'),
  h: t('h'),
  m: t('min'),
  ms: t('ms'),
  s: t('s'),
};

/** `317 ms`, `1 min 30 s`. Minutes are never `m`, which is thousandths of a core. */
export function labelDuration(durationMs: number): string {
  return formatDecimal(formatDuration(durationMs))
    .replace(/[a-z]+/g, (unit) => ` ${TIME_UNIT_LABELS[unit]} `)
    .trim();
}

/** In one unit, for where there is little room: `90 s`, `5 min`, `36 h`. */
export function labelShortDuration(durationMs: number): string {
  if (durationMs < MINUTE_MS) return labelDuration(durationMs);
  const unit = ['d', 'h', 'm'].find((each) => durationMs % MS_PER_UNIT[each] === 0) ?? 's';
  return `${formatDecimal(+(durationMs / MS_PER_UNIT[unit]).toFixed(6))} ${TIME_UNIT_LABELS[unit]}`;
}

export function parseNumber(text: string): number {
  // Adding zero turns -0 into 0.
  return text.length <= MAX_LENGTH && PLAIN_NUMBER.test(text) ? Number(text) + 0 : NaN;
}

/** A Kubernetes CPU quantity: `100m`, `0.5`, `2`. Finer than `1m` is not one. */
export function parseCores(text: string): number {
  const millis = text.endsWith('m') ? parseNumber(text.slice(0, -1)) : parseNumber(text) * 1000;
  return Math.abs(millis - Math.round(millis)) < 1e-6 ? Math.round(millis) / 1000 : NaN;
}

export function formatCores(cores: number): string {
  return Number.isInteger(cores) ? String(cores) : `${Math.round(cores * 1000)}m`;
}

/** From the largest down. */
const BYTES_PER_UNIT: Record<string, number> = {
  Ti: 1024 * 1024 * 1024 * 1024,
  T: 1e12,
  Gi: 1024 * 1024 * 1024,
  G: 1e9,
  Mi: 1024 * 1024,
  M: 1e6,
  Ki: 1024,
  k: 1e3,
};

/** A Kubernetes memory quantity, to the nearest byte: `512Mi`, `64G`, `5.2k`, `100`, or a label. */
export function parseBytes(written: string): number {
  const text = written.replace(/ ?([kKMGT]i?)?B$/, '$1');
  const unit = Object.keys(BYTES_PER_UNIT).find((each) => text.endsWith(each));
  return Math.round(
    unit ? parseNumber(text.slice(0, -unit.length)) * BYTES_PER_UNIT[unit] : parseNumber(text),
  );
}

/** In the largest unit that leaves no fraction. */
export function formatBytes(bytes: number): string {
  const unit = Object.keys(BYTES_PER_UNIT).find((each) => bytes % BYTES_PER_UNIT[each] === 0);
  return unit && bytes > 0 ? `${bytes / BYTES_PER_UNIT[unit]}${unit}` : String(bytes);
}

/** The shortest that is exact, with at most two decimals: `512 MiB`, `1.5 GB`. */
export function labelBytes(bytes: number): string {
  if (bytes === 0) return '0';
  const labels = Object.entries(BYTES_PER_UNIT)
    .filter(([, size]) => bytes >= size && ((bytes % size) * 100) % size === 0)
    .map(([unit, size]) => `${formatDecimal(bytes / size)} ${unit}B`);
  return [...labels, `${bytes} B`].sort((a, b) => a.length - b.length)[0];
}

/** In English, for the command line and for authors. */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`}`;
}

/** A moment of a run: `4:05`, `1:04:05`, `2d 1:04:05`, or with decimals `4:05.25`. */
export function formatClock(timeMs: number, decimals = 0): string {
  const whole = (unit: string): number => Math.floor(timeMs / MS_PER_UNIT[unit]);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const fraction = String(whole('ms') % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  const seconds = twoDigits(whole('s')) + (fraction && `.${fraction}`);
  if (whole('h') === 0) return `${whole('m')}:${seconds}`;
  const days = whole('d') > 0 ? `${whole('d')}d ` : '';
  return `${days}${whole('h') % 24}:${twoDigits(whole('m'))}:${seconds}`;
}

/** `15:16:30`, on a clock that starts again at midnight. */
export function formatTimeOfDay(sinceMidnightMs: number): string {
  return formatClock(DAY_MS + (sinceMidnightMs % DAY_MS)).slice('1d '.length);
}
