// Finds the lines that stand for lines left out, which a parser would refuse or take for the end.
import { isElisionLine } from '../../pasted-text.ts';
import {
  hasContent,
  indentOf,
  isItem,
  isSeparator,
  keyIndentOf,
  leastIndentOf,
  opensBlockText,
  SEPARATOR,
} from './lines.ts';

const END_MARKER = /^\s*\.\.\.\s*(#.*)?$/;
const IDENTITY = /^\s*(apiVersion|kind):/;

const isMark = (line: string): boolean => isElisionLine(line.trim());

/** Which lines are inside a `|` or `>` text, where anything may be written. */
export function blockTextIn(lines: string[]): boolean[] {
  let keyIndent = Infinity;
  return lines.map((line) => {
    if (indentOf(line) > keyIndent) return true;
    if (hasContent(line) && !isMark(line))
      keyIndent = opensBlockText(line) ? keyIndentOf(line) : Infinity;
    return false;
  });
}

/** The lines with their marks blanked, and the indexes of those. */
export function removeElisions(written: string[]): { lines: string[]; gaps: number[] } {
  const isText = blockTextIn(written);
  const isMarked = written.map((line, index) => !isText[index] && isMark(line));
  const isKept = (line: string, index: number): boolean => hasContent(line) && !isMarked[index];
  const margin = leastIndentOf(
    written.filter((line, at) => isKept(line, at) && !isSeparator(line)),
  );
  const identities = new Set<string>();
  let next = 0;

  /** YAML's own `...` is at the margin, and what follows it is another document or nothing. */
  function endsDocument(line: string, index: number): boolean {
    if (!END_MARKER.test(line) || indentOf(line) !== margin) return false;
    next = Math.max(next, index);
    while (next < written.length && !isKept(written[next], next)) next++;
    const following = written[next] ?? SEPARATOR;
    if (isSeparator(following) || following.startsWith('%')) return true;
    return indentOf(following) === margin && identities.has(IDENTITY.exec(following)?.[1] ?? '');
  }

  const gaps: number[] = [];
  const lines = written.map((line, index) => {
    const isEnd = isMarked[index] && endsDocument(line, index);
    if (isEnd || isSeparator(line)) identities.clear();
    if (isMarked[index] && !isEnd) {
      gaps.push(index);
      // The rest of the item may follow.
      return isItem(line) ? `${' '.repeat(indentOf(line))}-` : '';
    }
    const identity = indentOf(line) === margin && IDENTITY.exec(line);
    if (identity) identities.add(identity[1]);
    return line;
  });
  return { lines, gaps };
}
