// POSIX regular expressions as JavaScript's.
import { t } from '../../../base/messages.ts';
import { Refusal } from './refusal.ts';

const MAX_WILDCARDS = 3;
const CLASSES = {
  ...{ digit: '0-9', alpha: 'a-zA-Z', alnum: 'a-zA-Z0-9' },
  ...{ upper: 'A-Z', lower: 'a-z', space: '\\s', blank: ' \\t' },
};

/** A basic expression has these operators only after a backslash, which is JavaScript's reverse. */
export const fromBasic = (pattern: string): string =>
  pattern.replace(/\\?./gs, (piece) => {
    if (!/[+?|(){}]$/.test(piece)) return piece;
    return piece.length === 1 ? `\\${piece}` : piece[1];
  });

export const fromFixed = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function compile(program: string, extended: string, flags = ''): RegExp {
  // Unlike grep, JavaScript backtracks, and `(.*)*x` would freeze the page.
  const plain = extended.replace(/\\./gs, '_');
  if (/\)(?:[*+]|\{\d*,)|\)\{\d\d/.test(plain)) {
    throw new Refusal(t(`${program}: repeating a group is not simulated here.`));
  }
  if (plain.split('|').some((choice) => choice.split(/\.[*+]/).length > MAX_WILDCARDS + 1)) {
    throw new Refusal(t(`${program}: a pattern can have .* at most ${MAX_WILDCARDS} times here.`));
  }
  const source = Object.entries(CLASSES).reduce(
    (source, [name, range]) => source.replaceAll(`[:${name}:]`, range),
    extended.replace(/\\[<>]/g, '\\b'),
  );
  try {
    return new RegExp(source, flags);
  } catch {
    throw new Refusal(`${program}: Invalid regular expression`);
  }
}
