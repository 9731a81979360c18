// The awk that people type at a prompt: at most one condition, and one print of fields.
import { t } from '../../../base/messages.ts';
import { parseOptions } from './options.ts';
import { compile } from './pattern.ts';
import { Refusal, unsupported } from './refusal.ts';
import { compare } from './sort.ts';

const EXAMPLES = ["awk '{print $1, $3}'", "awk '$4 > 0'", "awk '/Running/ {print $NF}'"];
const TERM = String.raw`\$(?:\d+|NF)|NR|NF|"[^"]*"|-?\d+(?:\.\d+)?`;
const COMPARISON = new RegExp(`^(${TERM})\\s*([<>]=?|[!=]=)\\s*(${TERM})$`);
const MATCH = new RegExp(`^(?:(${TERM})\\s*(!?)~\\s*|(!?))/((?:[^/\\\\]|\\\\.)*)/$`);
const PRINTED = new RegExp(`${TERM}|,`, 'g');

interface Line {
  /** The whole line comes first, as $0. */
  fields: string[];
  number: number;
}

function valueOf(term: string, { fields, number }: Line): string {
  if (term === 'NR') return String(number);
  if (term === 'NF') return String(fields.length - 1);
  if (term === '$NF') return fields.at(-1)!;
  if (term.startsWith('$')) return fields[Number(term.slice(1))] ?? '';
  return term.replace(/^"|"$/g, '').replaceAll('\\t', '\t');
}

/** Two values are compared as numbers only if both look like numbers. */
function holds(left: string, operator: string, right: string): boolean {
  const isNumeric = [left, right].every((value) => /^-?\d+(\.\d+)?$/.test(value));
  const order = isNumeric ? compare(Number(left), Number(right)) : compare(left, right);
  return operator === '!=' ? order !== 0 : operator.includes('<=>'[order + 1]);
}

function parseCondition(text: string): ((line: Line) => boolean) | undefined {
  if (!text) return () => true;
  const [, left, operator, right] = COMPARISON.exec(text) ?? [];
  if (operator) return (line) => holds(valueOf(left, line), operator, valueOf(right, line));
  const [isMatch, term = '$0', not, notAlone, source] = MATCH.exec(text) ?? [];
  if (!isMatch) return undefined;
  const pattern = compile('awk', source);
  return (line) => pattern.test(valueOf(term, line)) === !(not || notAlone);
}

export function awk(words: string[], lines: string[]): string[] {
  const { operands, options } = parseOptions('awk', words, { 'field-separator': 'F=' }, '-v -f');
  if (operands.length !== 1) throw new Refusal("usage: awk [-F separator] 'program'");
  const [, condition, printed = ''] = /^(.*?)(?:\{\s*print\b([^{};]*)[;\s]*\})?$/s.exec(
    operands[0].trim(),
  )!;
  const isWanted = parseCondition(condition.trim());
  if (!isWanted || printed.replace(PRINTED, '').trim())
    throw unsupported(t('That awk program'), EXAMPLES);

  const terms = printed.match(PRINTED) ?? ['$0'];
  const { 'field-separator': given = ' ' } = options;
  const separator = given.length > 1 ? compile('awk', given) : given;
  const split = (text: string): string[] =>
    separator === ' ' ? (text.match(/\S+/g) ?? []) : text.split(separator);
  return lines
    .map((text, at) => ({ fields: [text, ...split(text)], number: at + 1 }))
    .filter(isWanted)
    .map((line) => terms.map((term) => (term === ',' ? ' ' : valueOf(term, line))).join(''));
}
