// Takes a manifest out of what was pasted around it. Every line keeps its number.
import { isFence, isPrompt } from '../pasted-text.ts';

const SEPARATOR = '---';
const OPENS_BLOCK_TEXT = /[:-] +[|>][+\d-]*$/;

export const hasManifestKey = (text: string): boolean =>
  /(^|[\s{,])["']?(apiVersion|kind|containers|spec)["']?[ \t]*:/i.test(text);

const indentOf = (line: string): number => line.length - line.trimStart().length;
const hasContent = (line: string): boolean => /^\s*[^\s#]/.test(line);

function dedent(lines: string[]): string[] {
  const indent = lines
    .filter((line) => hasContent(line) && !line.startsWith(SEPARATOR))
    .reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return lines.map((line) => line.slice(Math.min(indent, indentOf(line))));
}

/** `jq` prints one object after another, with nothing between them. */
function separateJson(lines: string[]): string[] {
  if (!lines.find(hasContent)?.startsWith('{')) return lines;
  let previous = '';
  return lines.map((line) => {
    const isNext = line.startsWith('{') && previous.endsWith('}');
    previous = line.trimEnd() || previous;
    return isNext ? `${SEPARATOR} ${line}` : line;
  });
}

/** The stretches between fences and prompts. */
function split(lines: string[]): string[][] {
  const stretches: string[][] = [[]];
  // A ConfigMap's script or a description may hold prompts and fences of its own.
  let blockTextIndent = Infinity;
  let keyIndent = Infinity;
  let isCommand = false;
  for (const line of lines) {
    const [text, indent] = [line.trim(), indentOf(line)];
    if (text && indent <= blockTextIndent) blockTextIndent = Infinity;
    const isOutside = indent <= Math.min(blockTextIndent, keyIndent);
    if (isCommand || (isOutside && (isFence(text) || isPrompt(text)))) {
      isCommand = text.endsWith('\\');
      keyIndent = Infinity;
      stretches.push([]);
      continue;
    }
    stretches.at(-1)!.push(line);
    if (keyIndent === Infinity && hasManifestKey(text)) keyIndent = indent;
    if (OPENS_BLOCK_TEXT.test(text.slice(-40))) blockTextIndent = Math.min(blockTextIndent, indent);
  }
  return stretches;
}

export function unwrap(text: string): string {
  // Web pages indent with no-break spaces, and joined files keep their byte-order marks.
  const plain = text.replaceAll('\u00a0', ' ').replaceAll('\ufeff', '');
  return split(plain.split('\n'))
    .map((lines, _, all) => {
      const isProse = all.length > 1 && !lines.some(hasManifestKey);
      return isProse ? lines.map(() => '') : separateJson(dedent(lines));
    })
    .flatMap((lines, index) => (index > 0 ? [SEPARATOR, ...lines] : lines))
    .join('\n');
}
