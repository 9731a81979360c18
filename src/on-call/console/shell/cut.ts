import { parseFilterOptions } from './options.ts';
import { Refusal } from './refusal.ts';

const OPTIONS = { characters: 'cb=', fields: 'f=', delimiter: 'd=', 'only-delimited': 's' };
const UNSIMULATED =
  '-n -z --bytes --complement --output-delimiter --zero-terminated --help --version';

/** Reads `1,3-5,8-` as a filter of an array. */
function parseList(list: string): (item: string, index: number) => boolean {
  const ranges = list.split(',').map((range) => {
    const [whole, first, dash, last] = /^([1-9]\d*)?(-)?([1-9]\d*)?$/.exec(range) ?? [];
    if (!whole || whole === '-') throw new Refusal(`cut: invalid range: '${range}'`);
    return [Number(first ?? 1), Number(dash ? (last ?? Infinity) : first)];
  });
  return (_, index) => ranges.some(([first, last]) => first <= index + 1 && index + 1 <= last);
}

export function cut(words: string[], lines: string[]): string[] {
  const { options } = parseFilterOptions('cut', words, OPTIONS, UNSIMULATED);
  const { characters, fields, delimiter = '\t' } = options;
  const list = characters ?? fields;
  if (list === undefined)
    throw new Refusal('cut: you must specify a list of bytes, characters, or fields');
  if (characters && fields) throw new Refusal('cut: only one type of list may be specified');
  if (delimiter.length !== 1) throw new Refusal('cut: the delimiter must be a single character');
  const isListed = parseList(list);
  if (characters) return lines.map((line) => [...line].filter(isListed).join(''));
  return lines.flatMap((line) => {
    if (line.includes(delimiter)) return line.split(delimiter).filter(isListed).join(delimiter);
    return options['only-delimited'] ? [] : line;
  });
}
