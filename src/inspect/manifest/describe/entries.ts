// What `kubectl describe` prints looks like YAML, and is not. This takes it a line at a time.
import { indentOf, leastIndentOf, type Stretch } from '../paste/lines.ts';

const SIGNATURE =
  /^\s*((Init )?Containers:\s*$|(Limits|Requests):\s*$|(Liveness|Readiness|Startup):\s+(http-get|tcp-socket|exec|grpc|unknown) )/;
const MANIFEST_KEY = /^\s*"?(apiVersion|kind|spec|containers)"?:/;
const ENTRY = /^([\w -]{1,253}):(?:\s+(.*))?$/s;

export interface Entry {
  key: string;
  value: string;
  indent: number;
  line: number;
}

/** A probe whose command has line ends in it, or that a terminal has wrapped. */
export const opensLongProbe = (text: string): boolean =>
  /^(Liveness|Readiness|Startup):\s+(http-get|tcp-socket|exec|grpc) /.test(text) &&
  !text.includes('#failure=');

/** A manifest may quote a description, and a description a manifest. The outer one counts. */
export function isDescription(lines: string[]): boolean {
  const indentOfAny = (pattern: RegExp): number =>
    leastIndentOf(lines.filter((line) => pattern.test(line)));
  return indentOfAny(SIGNATURE) < indentOfAny(MANIFEST_KEY);
}

export function entriesOf({ lines, firstLine }: Stretch): Entry[] {
  const entries: Entry[] = [];
  let isProbe = false;
  for (const [index, line] of lines.entries()) {
    const text = line.trim();
    const [, key, value = ''] = ENTRY.exec(text) ?? [];
    // Otherwise a probe that is cut off would take the numbers of the next.
    if (isProbe && !/^(Liveness|Readiness|Startup|Environment|Mounts)$/.test(key)) {
      entries.at(-1)!.value += ` ${text}`;
      isProbe = !text.includes('#failure=');
    } else {
      if (key) entries.push({ key, value, indent: indentOf(line), line: firstLine + index });
      isProbe = opensLongProbe(text);
    }
  }
  return entries;
}
