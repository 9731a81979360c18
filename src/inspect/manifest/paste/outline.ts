// Mends the indentation of YAML that was cut out of something larger, or that has lines left out.
import { MAX_NESTING } from '../../limits.ts';
import { LOST_KEY } from '../field.ts';
import { blockTextIn } from './elisions.ts';
import {
  hasContent,
  indentOf,
  isItem,
  isSeparator,
  keyIndentOf,
  leastIndentOf,
  opensBlock,
  opensBlockText,
} from './lines.ts';

/** A list is inside a key of the same indent, so it comes between that indent and the next. */
const levelOf = (line: string): number => 2 * indentOf(line) + Number(isItem(line));
const openerAt = (level: number): string =>
  ' '.repeat(level >> 1) + (level % 2 ? '-' : `${LOST_KEY}:`);

/** A selection that begins at a line's first word leaves that line's indent behind. */
export function restoreFirstIndent(lines: string[]): string[] {
  const at = lines.findIndex(hasContent);
  const rest = lines.slice(at + 1).filter(hasContent);
  const [first, second] = [lines[at], rest[0]];
  if (!second || isSeparator(first) || !/^\s*(- +)?[\w.-]+:(\s|$)/.test(first)) return lines;
  const least = leastIndentOf(rest);
  if (least <= indentOf(first) || opensBlockText(first)) return lines;
  const sibling = opensBlock(first) ? rest.find((line) => levelOf(line) < levelOf(second)) : second;
  if (!sibling) return lines;
  const shift = keyIndentOf(sibling) - keyIndentOf(first);
  return shift > 0 ? lines.with(at, ' '.repeat(shift) + first) : lines;
}

/**
 * Puts a stand-in above lines whose parents are missing: at the start, and after each of the `gaps`.
 * A stand-in shares its entry with the line below it.
 */
export function addLostParents(lines: string[], gaps: number[]): string[] {
  const isText = blockTextIn(lines);
  const isGap = new Set(gaps);
  const open: number[] = [];
  let [isAfterGap, wantsChild] = [false, false];

  /** The levels that the lines from here on step out to, which no line above has opened. */
  function unopenedFrom(start: number): number[] {
    const levels: number[] = [];
    for (let index = start; index < lines.length && levels.at(-1) !== 0; index++) {
      const line = lines[index];
      if (isGap.has(index) && index > start && open.length > 0) break;
      if (isText[index] || !hasContent(line)) continue;
      if (isSeparator(line)) break;
      const level = levelOf(line);
      if (level >= (levels.at(-1) ?? Infinity)) continue;
      if (open.includes(level)) break;
      levels.push(level);
    }
    return levels.reverse();
  }

  function enter(level: number): void {
    while ((open.at(-1) ?? -1) >= level) open.pop();
    open.push(level);
  }

  return lines.map((line, index) => {
    isAfterGap ||= isGap.has(index);
    // The parser refuses what is nested deeper.
    if (isText[index] || !hasContent(line) || open.length > 2 * MAX_NESTING) return line;
    if (isSeparator(line)) {
      open.length = 0;
      return line;
    }
    const unopened = isAfterGap || open.length === 0 ? unopenedFrom(index) : [];
    const lost = unopened.slice(0, -1);
    const parent = open.findLast((level) => level < unopened[0]);
    if (parent !== undefined && !(wantsChild && parent === open.at(-1))) lost.unshift(parent);
    [...lost, levelOf(line)].forEach(enter);
    if (isItem(line) && line.includes(':')) enter(2 * keyIndentOf(line));
    [isAfterGap, wantsChild] = [isGap.has(index), opensBlock(line)];
    return lost.length > 0 ? [...lost.map(openerAt), line].join('\n') : line;
  });
}
