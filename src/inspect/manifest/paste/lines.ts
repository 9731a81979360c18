// What a line of YAML shows of its place, before any parser has seen it.

export const SEPARATOR = '---';
const OPENS_BLOCK_TEXT = /[:-] +[|>][+\d-]*$/;

export const indentOf = (line: string): number => line.length - line.trimStart().length;
export const hasContent = (line: string): boolean => /^\s*[^\s#]/.test(line);
export const isItem = (line: string): boolean => /^\s*-(\s|$)/.test(line);
export const isSeparator = (line: string): boolean => /^\s*---(\s|$)/.test(line);
export const opensBlockText = (line: string): boolean =>
  OPENS_BLOCK_TEXT.test(line.trimEnd().slice(-40));
/** Its value is on the lines below. */
export const opensBlock = (line: string): boolean => /(:|^\s*-)\s*(#.*)?$/.test(line.slice(-200));

/** Where its key begins, past a list's dash. */
export const keyIndentOf = (line: string): number => /^\s*(-\s+(?=[^\s|>]))?/.exec(line)![0].length;

export const leastIndentOf = (lines: string[]): number =>
  lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);

/** Lines that belong together, such as those in one fence. */
export interface Stretch {
  firstLine: number;
  lines: string[];
}
