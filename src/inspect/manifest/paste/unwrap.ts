// Takes YAML, JSON and kubectl's descriptions out of what was pasted around them.
import { isFence, isPrompt } from '../../pasted-text.ts';
import { isDescription, opensLongProbe } from '../describe/entries.ts';
import { removeElisions } from './elisions.ts';
import { keepHelmManifests } from './helm-output.ts';
import { completeJson, isJson } from './json.ts';
import {
  hasContent,
  indentOf,
  leastIndentOf,
  opensBlockText,
  SEPARATOR,
  type Stretch,
} from './lines.ts';
import { addLostParents, restoreFirstIndent } from './outline.ts';

const OBJECT_KEY = /(^|[\s{,])["']?(apiVersion|kind|containers|spec)["']?[ \t]*:/i;
/** Of a container, a chart's values, a Kustomization or a patch. Prose uses them too, but not first. */
const OTHER_KEYS = `image resources limits requests initContainers [a-zA-Z]{1,20}[pP]robes? probes
  httpGet tcpSocket initialDelaySeconds periodSeconds timeoutSeconds failureThreshold manifest
  bases components images patches[a-zA-Z0-9]* helmCharts configMapGenerator op`.split(/\s+/);
const OTHER_KEY = new RegExp(
  String.raw`(^[ \t\u00a0\ufeff]*(-[ \u00a0]+)?|\{ ?|, ?(?="))["']?(${OTHER_KEYS.join('|')})["']? ?:`,
  'm',
);
const DESCRIBED_KEY = /^[ \t\u00a0]*(Liveness|Readiness|Startup|Limits|Requests):/m;

export const hasManifestKey = (text: string): boolean =>
  OBJECT_KEY.test(text) || OTHER_KEY.test(text) || DESCRIBED_KEY.test(text);

export interface Unwrapped {
  yaml: string;
  /** The line of the paste that a line of `yaml` came from. */
  lineInPaste(line: number): number;
  descriptions: Stretch[];
  /** The first line that stands for lines left out. */
  elisionLine?: number;
}

type Piece = Stretch & { isFenced: boolean };

function dedent(lines: string[]): string[] {
  const indent = leastIndentOf(
    lines.filter((line) => hasContent(line) && !line.startsWith(SEPARATOR)),
  );
  return lines.map((line) => line.slice(Math.min(indent, indentOf(line))));
}

/** The stretches between fences and prompts. */
function split(lines: string[]): Piece[] {
  const stretches: Piece[] = [{ firstLine: 1, lines: [], isFenced: false }];
  // A ConfigMap's script, a description or a probe's command may hold prompts and fences of its own.
  let blockTextIndent = Infinity;
  let keyIndent = Infinity;
  let [isCommand, isProbe] = [false, false];
  for (const [index, line] of lines.entries()) {
    const [text, indent] = [line.trim(), indentOf(line)];
    if (text && indent <= blockTextIndent) blockTextIndent = Infinity;
    const isOutside = !isProbe && indent <= Math.min(blockTextIndent, keyIndent);
    if (isCommand || (isOutside && (isFence(text) || isPrompt(text)))) {
      isCommand = text.endsWith('\\');
      keyIndent = Infinity;
      const isFenced = stretches.at(-1)!.isFenced !== isFence(text);
      stretches.push({ firstLine: index + 2, lines: [], isFenced });
      continue;
    }
    stretches.at(-1)!.lines.push(line);
    isProbe = opensLongProbe(text) || (isProbe && !text.includes('#failure='));
    if (keyIndent === Infinity && hasManifestKey(text)) keyIndent = indent;
    if (opensBlockText(text)) blockTextIndent = Math.min(blockTextIndent, indent);
  }
  return stretches;
}

function withoutProse(stretches: Piece[]): Piece[] {
  if (stretches.length === 1) return stretches;
  const keyed = stretches.filter(({ lines }) => lines.some(hasManifestKey));
  if (!keyed.some(({ isFenced }) => isFenced)) return keyed;
  // A bug report's form has lines such as `image: nginx` outside its fences.
  return keyed.filter(
    ({ isFenced, lines }) => isFenced || lines.some((line) => OBJECT_KEY.test(line)),
  );
}

/** An entry for each line, in which any lines that were added come before or after it. */
function mend(lines: string[], gaps: number[]): string[] {
  if (isJson(lines)) return completeJson(dedent(lines));
  // Under a gap, deeper lines are no sign of a lost indent.
  const isGapFirst = gaps[0] <= lines.findIndex(hasContent) + 1;
  return addLostParents(dedent(isGapFirst ? lines : restoreFirstIndent(lines)), gaps);
}

export function unwrap(text: string): Unwrapped {
  // Web pages indent with no-break spaces, and joined files keep their byte-order marks.
  const plain = text.replaceAll('\u00a0', ' ').replaceAll('\ufeff', '');
  const stretches = split(keepHelmManifests(plain.split('\n')));
  const [documents, descriptions, numbers]: [string[], Stretch[], number[]] = [[], [], []];
  let elisionLine: number | undefined;
  for (const { firstLine, lines: written } of withoutProse(stretches)) {
    const { lines, gaps } = removeElisions(written);
    if (gaps.length > 0) elisionLine ??= firstLine + gaps[0];
    if (isDescription(lines)) {
      descriptions.push({ firstLine, lines });
      continue;
    }
    if (documents.length > 0) numbers.push(firstLine - 1);
    const mended = mend(lines, gaps);
    mended.forEach((entry, index) =>
      entry.split('\n').forEach(() => numbers.push(firstLine + index)),
    );
    documents.push(mended.join('\n'));
  }
  return {
    yaml: documents.join(`\n${SEPARATOR}\n`),
    lineInPaste: (line) => numbers[line - 1] ?? line,
    descriptions,
    elisionLine,
  };
}
