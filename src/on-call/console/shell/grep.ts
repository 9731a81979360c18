import { t } from '../../../base/messages.ts';
import { parseLineCount, parseOptions } from './options.ts';
import { Refusal } from './refusal.ts';

const OPTIONS = {
  'ignore-case': 'i',
  'invert-match': 'v',
  count: 'c',
  'extended-regexp': 'E',
  'word-regexp': 'w',
  'after-context': 'A=',
};

const CLASSES = { digit: '0-9', alpha: 'a-zA-Z', alnum: 'a-zA-Z0-9', space: '\\s' };

/** A basic expression has these operators only after a backslash, which is JavaScript's reverse. */
const fromBasic = (pattern: string): string =>
  pattern.replace(/\\?./gs, (piece) => {
    if (!/[+?|(){}]$/.test(piece)) return piece;
    return piece.length === 1 ? `\\${piece}` : piece[1];
  });

function compile(extended: string, flags: string): RegExp {
  // Unlike grep, JavaScript backtracks, and `(.*)*x` would freeze the page.
  if (/\)(?:[*+]|\{\d*,)|\)\{\d\d/.test(extended.replace(/\\./gs, '_'))) {
    throw new Refusal(t('grep: repeating a group is not simulated here.'));
  }
  const source = Object.entries(CLASSES).reduce(
    (source, [name, range]) => source.replaceAll(`[:${name}:]`, range),
    extended,
  );
  try {
    return new RegExp(source, flags);
  } catch {
    throw new Refusal('grep: Invalid regular expression');
  }
}

export function grep(words: string[], lines: string[]): string[] {
  const { operands, options } = parseOptions('grep', words, OPTIONS);
  if (operands.length === 0) throw new Refusal('Usage: grep [OPTION]... PATTERN [FILE]...');
  if (operands.length > 1) {
    const hint = t('Put a pattern that has spaces in quotes.');
    throw new Refusal(`grep: ${operands[1]}: No such file or directory`, hint);
  }
  const extended = options['extended-regexp'] ? operands[0] : fromBasic(operands[0]);
  const pattern = compile(
    options['word-regexp'] ? `(?<!\\w)(?:${extended})(?!\\w)` : extended,
    options['ignore-case'] ? 'i' : '',
  );
  const isWanted = (line: string): boolean => pattern.test(line) === !options['invert-match'];
  if (options.count) return [String(lines.filter(isWanted).length)];

  const linesAfter = parseLineCount('grep', options['after-context'] ?? '0');
  let shownUntil = -1;
  return lines.flatMap((line, at) => {
    if (!isWanted(line)) return at <= shownUntil ? line : [];
    const followsGap = linesAfter > 0 && shownUntil >= 0 && at > shownUntil + 1;
    shownUntil = at + linesAfter;
    return followsGap ? ['--', line] : line;
  });
}
