import { parseFilterOptions } from './options.ts';
import { Refusal, unsupported } from './refusal.ts';

const OPTIONS = {
  key: 'k=',
  'field-separator': 't=',
  'numeric-sort': 'n',
  'human-numeric-sort': 'h',
  'version-sort': 'V',
  'ignore-case': 'f',
  'ignore-leading-blanks': 'b',
  reverse: 'r',
  stable: 's',
  unique: 'u',
};
const UNSIMULATED = `-d -g -i -M -R -c -C -m -o -S -T -z --dictionary-order --general-numeric-sort
  --month-sort --random-sort --check --merge --output --sort --parallel --debug --help --version`;
const ORDERINGS = [
  'numeric-sort',
  'human-numeric-sort',
  'version-sort',
  'ignore-case',
  'reverse',
] as const;

export const compare = <Key>(a: Key, b: Key): number => Number(a > b) - Number(a < b);

/** `letters` are the flags that say how it is ordered. */
interface Key {
  first: number;
  last: number;
  letters: string;
}

/** A key with letters of its own, as in `-k3nr`, takes none of the command's. */
function parseKey(text: string, commandLetters: string): Key {
  if (/^\d+\.\d|,\d+\.\d|[dgiMR]/.test(text)) throw unsupported(`sort -k${text}`, ['sort -k3nr']);
  const [, first, early, last, late = ''] =
    /^([1-9]\d*)([bfhnrV]*)(?:,([1-9]\d*)([bfhnrV]*))?$/.exec(text) ?? [];
  if (!first) throw new Refusal(`sort: invalid field specification '${text}'`);
  const letters = early + late || commandLetters;
  return { first: Number(first), last: Number(last ?? Infinity), letters };
}

function valueOf(text: string, letters: string): string | number {
  const [, digits = 0, unit = ''] = /^\s*(-?\d*\.?\d+)([kKMGT])?/.exec(text) ?? [];
  if (letters.includes('h')) return Number(digits) * 1024 ** ' KMGT'.indexOf(unit.toUpperCase());
  if (letters.includes('n')) return Number(digits);
  if (letters.includes('V')) return text.replace(/\d+/g, (number) => number.padStart(20, '0'));
  return letters.includes('f') ? text.toUpperCase() : text;
}

export function sort(words: string[], lines: string[]): string[] {
  const { options, values } = parseFilterOptions('sort', words, OPTIONS, UNSIMULATED);
  const separator = options['field-separator'];
  if (separator !== undefined && separator.length !== 1) {
    throw new Refusal(`sort: multi-character tab '${separator}'`);
  }
  const letters = ORDERINGS.map((name) => (options[name] ? OPTIONS[name] : '')).join('');
  const keys = (values.key ?? ['1']).map((text) => parseKey(text, letters));
  const rows = lines.map((line) => {
    const fields = separator ? line.split(separator) : line.trim().split(/\s+/);
    const keyOf = ({ first, last, letters }: Key): string | number =>
      valueOf(fields.slice(first - 1, last).join(separator ?? ' '), letters);
    return { line, keys: keys.map(keyOf) };
  });

  type Row = (typeof rows)[number];
  const signOf = (letters: string): number => (letters.includes('r') ? -1 : 1);
  const byKeys = (a: Row, b: Row): number =>
    keys.reduce(
      (order, key, at) => order || signOf(key.letters) * compare(a.keys[at], b.keys[at]),
      0,
    );
  const byLine = (a: Row, b: Row): number =>
    options.stable || options.unique ? 0 : signOf(letters) * compare(a.line, b.line);
  return rows
    .sort((a, b) => byKeys(a, b) || byLine(a, b))
    .filter((row, at) => !options.unique || at === 0 || byKeys(row, rows[at - 1]) !== 0)
    .map(({ line }) => line);
}
