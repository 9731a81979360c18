// Reads a user's file: detects its kind from the first lines, and streams the rest.
import { t } from '../base/messages.ts';
import { InputError } from '../base/errors.ts';
import type { CgroupReport } from './cgroups/counts.ts';
import { DumpReader, isSample } from './cgroups/dump.ts';
import { readLines } from './cgroups/lines.ts';
import { isListed, ListingReader } from './cgroups/listing.ts';
import { explainTotals, isTotal } from './cgroups/totals.ts';
import { isTreeLine, TreeReader } from './cgroups/tree.ts';
import { decode, type Chunks } from './decode.ts';
import { withoutEscapeCodes, withoutShownColours } from './escape-codes.ts';
import { checkSize, MAX_DUMP_BYTES, MAX_MANIFEST_BYTES } from './limits.ts';
import type { ManifestReport } from './manifest/container.ts';
import { isElisionLine, isFence, isPrompt } from './pasted-text.ts';

export type Report = ManifestReport | CgroupReport;

export interface Source {
  chunks: Chunks;
  /** Unknown for a pipe. */
  sizeBytes?: number;
  /** From 0 to 1. It is called often. */
  onProgress?(share: number): void;
}

const OPENING_LENGTH = 32_000;
const YAML_KEY = /^(- )?"?[\w.-]+"?:(\s|$)|^[[{]/;

/** Prose that introduces what follows. */
const LABEL = /^[A-Z][a-z]+:$/;

const READERS = { cadvisor: DumpReader, listing: ListingReader, tree: TreeReader };

function formatOf(lines: string[]): keyof typeof READERS | 'totals' | 'manifest' {
  const fence = lines.findIndex(isFence);
  // Text before a Markdown fence is prose, unless it already looks like a manifest.
  const isIntroduced = !lines.slice(0, fence).some((line) => /^"?(apiVersion|kind)\b/.test(line));
  for (const line of [...(isIntroduced ? lines.slice(fence + 1) : []), ...lines]) {
    if (isTotal(line)) return 'totals';
    if (isTreeLine(line)) return 'tree';
    if (/^# (HELP|TYPE) \w+ /.test(line) || isSample(line)) return 'cadvisor';
    if (isPrompt(line) || isElisionLine(line) || LABEL.test(line)) continue;
    if (isListed(line)) return 'listing';
    if (YAML_KEY.test(line) && !line.startsWith('find:')) break;
  }
  return 'manifest';
}

/** Throws an InputError that says why, and where, when it cannot be sure of the answer. */
export async function readReport({ chunks, sizeBytes, onProgress }: Source): Promise<Report> {
  let readBytes = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      readBytes += chunk.length;
      yield chunk;
    }
  }
  const pieces = withoutEscapeCodes(decode(counted()));
  let opening = '';
  while (opening.length < OPENING_LENGTH) {
    const { value, done } = await pieces.next();
    if (done && !opening.trim()) throw new InputError('There is nothing in it.');
    if (done) break;
    opening += value;
    // A file of nothing but escape codes would never fill the opening.
    checkSize(t('a dump or a listing'), readBytes, MAX_DUMP_BYTES);
  }

  const lines = withoutShownColours(opening.slice(0, OPENING_LENGTH))
    .split('\n', 500)
    .map((line) => line.trim());
  const format = formatOf(lines);
  if (format === 'totals') throw explainTotals(lines);
  async function* allPieces(what: string, maxBytes: number): AsyncGenerator<string> {
    checkSize(what, sizeBytes ?? readBytes, maxBytes);
    yield opening;
    for await (const piece of pieces) {
      checkSize(what, readBytes, maxBytes);
      if (sizeBytes && format !== 'manifest') onProgress?.(readBytes / sizeBytes);
      yield piece;
    }
  }

  if (format !== 'manifest') {
    const reader = new READERS[format]();
    return readLines(allPieces(t('a dump or a listing'), MAX_DUMP_BYTES), reader, opening);
  }
  let text = '';
  for await (const piece of allPieces(t('a manifest'), MAX_MANIFEST_BYTES)) text += piece;
  const { readManifest } = await import('./manifest/manifest.ts');
  return readManifest(withoutShownColours(text), onProgress);
}
