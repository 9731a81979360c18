// What can follow a pipe.
import { t } from '../../../base/messages.ts';
import { grep } from './grep.ts';
import { lastLines, parseLineCount, parseOptions, type Parsed } from './options.ts';
import { Refusal, unsupported } from './refusal.ts';

type Filter = (words: string[], lines: string[]) => string[];

function optionsOf<Name extends string>(
  program: string,
  words: string[],
  spec: Record<Name, string>,
): Parsed<Name>['options'] {
  const { operands, options } = parseOptions(program, words, spec);
  if (operands.length === 0) return options;
  throw new Refusal(`${program}: ${operands[0]}: No such file or directory`);
}

/** Reads `-n 5`, or the older `-5`. */
function amountOf(program: string, words: string[]): string {
  const modern = words.map((word, at) => (at === 0 ? word.replace(/^-(?=\d)/, '-n') : word));
  return optionsOf(program, modern, { lines: 'n=' }).lines ?? '10';
}

function tail(words: string[], lines: string[]): string[] {
  const amount = amountOf('tail', words);
  const count = parseLineCount('tail', amount);
  return amount.startsWith('+') ? lines.slice(Math.max(0, count - 1)) : lastLines(lines, count);
}

function wc(words: string[], lines: string[]): string[] {
  if (optionsOf('wc', words, { lines: 'l' }).lines) return [String(lines.length)];
  throw unsupported(t('Counting words'), ['wc -l']);
}

function sort(words: string[], lines: string[]): string[] {
  const spec = { key: 'k=', 'numeric-sort': 'n', reverse: 'r', unique: 'u' };
  const options = optionsOf('sort', words, spec);
  const [, first, last] = /^([1-9]\d*)(?:,(\d+))?$/.exec(options.key ?? '1') ?? [];
  if (!first) throw new Refusal(`sort: invalid field specification '${options.key}'`);

  function keyOf(line: string): string | number {
    const fields = line.trim().split(/\s+/);
    const key = fields.slice(Number(first) - 1, Number(last ?? Infinity)).join(' ');
    return options['numeric-sort'] ? parseFloat(key) || 0 : key;
  }
  const sorted = lines
    .map((line) => ({ line, key: keyOf(line) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.line, b.line))
    .filter(({ key }, at, all) => !options.unique || key !== all[at - 1]?.key)
    .map(({ line }) => line);
  return options.reverse ? sorted.reverse() : sorted;
}

export const compare = <Key>(a: Key, b: Key): number => Number(a > b) - Number(a < b);

export const FILTERS: Record<string, Filter> = {
  grep,
  head: (words, lines) => lines.slice(0, parseLineCount('head', amountOf('head', words))),
  tail,
  wc,
  sort,
};
