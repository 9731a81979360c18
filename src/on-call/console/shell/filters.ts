// What can follow a pipe.
import { t } from '../../../base/messages.ts';
import { awk } from './awk.ts';
import { cut } from './cut.ts';
import { grep } from './grep.ts';
import { lastLines, parseFilterOptions, parseLineCount } from './options.ts';
import { unsupported } from './refusal.ts';
import { sort } from './sort.ts';

type Filter = (words: string[], lines: string[]) => string[];

/** Reads `-n 5`, or the older `-5`. */
function amountOf(program: string, words: string[]): string {
  const modern = words.map((word, at) => (at === 0 ? word.replace(/^-(?=\d)/, '-n') : word));
  const unsimulated = '-c -f -F -q -v -z --bytes --follow --quiet --verbose --help --version';
  return parseFilterOptions(program, modern, { lines: 'n=' }, unsimulated).options.lines ?? '10';
}

function tail(words: string[], lines: string[]): string[] {
  const amount = amountOf('tail', words);
  const count = parseLineCount('tail', amount);
  return amount.startsWith('+') ? lines.slice(Math.max(0, count - 1)) : lastLines(lines, count);
}

function wc(words: string[], lines: string[]): string[] {
  const unsimulated = '-c -m -w -L --bytes --chars --words --max-line-length --help --version';
  const { options } = parseFilterOptions('wc', words, { lines: 'l' }, unsimulated);
  if (options.lines) return [String(lines.length)];
  throw unsupported(t('Counting words'), ['wc -l']);
}

function uniq(words: string[], lines: string[]): string[] {
  const spec = { count: 'c', repeated: 'd', unique: 'u' };
  const unsimulated = `-D -f -i -s -w -z --all-repeated --skip-fields --ignore-case --skip-chars
    --check-chars --group --help --version`;
  const { options } = parseFilterOptions('uniq', words, spec, unsimulated);
  const runs: { line: string; count: number }[] = [];
  for (const line of lines) {
    if (runs.at(-1)?.line === line) runs.at(-1)!.count += 1;
    else runs.push({ line, count: 1 });
  }
  return runs
    .filter(({ count }) => !(count > 1 ? options.unique : options.repeated))
    .map(({ line, count }) => (options.count ? `${String(count).padStart(7)} ${line}` : line));
}

/** The screen scrolls, so a pager has nothing to add. */
const pager: Filter = (_, lines) => lines;

export const FILTERS: Record<string, Filter> = {
  grep,
  egrep: (words, lines) => grep(['-E', ...words], lines),
  fgrep: (words, lines) => grep(['-F', ...words], lines),
  head: (words, lines) => lines.slice(0, parseLineCount('head', amountOf('head', words))),
  ...{ tail, wc, sort, uniq, cut, awk },
  ...{ less: pager, more: pager },
};

/** Whether it can be given a running command's lines a few at a time. */
export function isLineByLine([name, ...words]: string[]): boolean {
  if (name === 'awk') return !words.some((word) => word.includes('NR'));
  if (name.endsWith('grep'))
    return !words.some((word) => /^-(\w*[cmn]|-count|-max|-line-n)/.test(word));
  return ['cut', 'less', 'more'].includes(name);
}
