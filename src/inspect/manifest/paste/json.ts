// Makes whole documents of JSON that was cut out of something larger, or printed object by object.
import { hasContent, SEPARATOR } from './lines.ts';

const MEMBER = /^\s*"[^"]*"\s*:/;

export function isJson(lines: string[]): boolean {
  const first = lines.find(hasContent) ?? '';
  return /^\s*[[{]/.test(first) || (MEMBER.test(first) && /[,[\]{}]$/.test(first.trimEnd()));
}

function enclose(lines: string[], [opening, closing]: string): string[] {
  const [first, last] = [lines.findIndex(hasContent), lines.findLastIndex(hasContent)];
  const opened = lines.with(first, opening + lines[first]);
  return opened.with(last, `${opened[last]}\n${closing}`);
}

export function completeJson(lines: string[]): string[] {
  const first = lines.find(hasContent)!;
  if (MEMBER.test(first)) return enclose(lines, '{}');
  if (!first.startsWith('{')) return lines;
  const isListed =
    lines.findLast(hasContent)!.trimEnd().endsWith(',') ||
    lines.some((line) => /^(\{.*)?\},\s*$/.test(line));
  if (isListed) return enclose(lines, '[]');
  // `jq` prints one object after another, with nothing between them.
  let previous = '';
  return lines.map((line) => {
    const isNext = line.startsWith('{') && previous.endsWith('}');
    previous = line.trimEnd() || previous;
    return isNext ? `${SEPARATOR} ${line}` : line;
  });
}
