import { t } from '../../../base/messages.ts';
import { parseLineCount, parseOptions, type Parsed } from './options.ts';
import { compile, fromBasic, fromFixed } from './pattern.ts';
import { Refusal } from './refusal.ts';

const OPTIONS = {
  'ignore-case': 'i',
  'invert-match': 'v',
  count: 'c',
  'extended-regexp': 'E',
  'fixed-strings': 'F',
  'word-regexp': 'w',
  'only-matching': 'o',
  'line-number': 'n',
  regexp: 'e=',
  'max-count': 'm=',
  'after-context': 'A=',
  'before-context': 'B=',
  context: 'C=',
  'line-buffered': '',
};
const UNSIMULATED = `-P -G -f -x -z -s -b -H -h -q -a -I -d -D -r -R -L -l -T -Z -U -V --perl-regexp
  --basic-regexp --file --line-regexp --quiet --silent --text --recursive --include --exclude
  --files-with-matches --with-filename --no-filename --no-group-separator --help --version`;

function patternOf({ operands, options, values }: Parsed<keyof typeof OPTIONS>): RegExp {
  const patterns = values.regexp ?? operands.slice(0, 1);
  const [file] = operands.slice(values.regexp ? 0 : 1);
  if (patterns.length === 0) throw new Refusal('Usage: grep [OPTION]... PATTERN [FILE]...');
  if (file !== undefined) {
    const advice = t('Put a pattern that has spaces in quotes.');
    throw new Refusal(`grep: ${file}: No such file or directory`, advice);
  }
  const convert = options['extended-regexp'] ? String : fromBasic;
  const extended = patterns.map(options['fixed-strings'] ? fromFixed : convert).join('|');
  return compile(
    'grep',
    options['word-regexp'] ? `(?<!\\w)(?:${extended})(?!\\w)` : extended,
    options['ignore-case'] ? 'gi' : 'g',
  );
}

export function grep(words: string[], lines: string[]): string[] {
  // Colour changes no text, and `-3` is the older way to write `-C3`.
  const modern = words
    .filter((word) => !/^--colou?r(=|$)/.test(word))
    .map((word, at, all) =>
      /^-[ABCem]$/.test(all[at - 1]) ? word : word.replace(/^-(?=\d+$)/, '-C'),
    );
  const parsed = parseOptions('grep', modern, OPTIONS, UNSIMULATED);
  const { options } = parsed;
  const pattern = patternOf(parsed);
  const matches = lines
    .flatMap((line, at) => (line.search(pattern) >= 0 === !options['invert-match'] ? at : []))
    .slice(0, parseLineCount('grep', options['max-count'] ?? String(lines.length)));
  const numbered = (text: string, at: number, mark = ':'): string =>
    options['line-number'] ? `${at + 1}${mark}${text}` : text;
  if (options.count) return [String(matches.length)];
  if (options['only-matching']) {
    return matches.flatMap((at) =>
      (lines[at].match(pattern) ?? []).filter(Boolean).map((text) => numbered(text, at)),
    );
  }

  const [before, after] = [options['before-context'], options['after-context']].map((count) =>
    parseLineCount('grep', count ?? options.context ?? '0'),
  );
  const isMatch = new Set(matches);
  const shown: string[] = [];
  let next = 0;
  for (const match of matches) {
    const first = Math.max(next, match - before);
    if (before + after > 0 && next > 0 && first > next) shown.push('--');
    next = Math.min(lines.length, match + after + 1);
    for (let at = first; at < next; at++)
      shown.push(numbered(lines[at], at, isMatch.has(at) ? ':' : '-'));
  }
  return shown;
}
