// Reads a user's file: detects its kind from the first lines, and streams the rest.
import { t } from '../base/messages.ts';
import { InputError } from '../base/errors.ts';
import type { CgroupReport } from './cgroups/counts.ts';
import { DumpReader, isSample } from './cgroups/dump.ts';
import { readLines } from './cgroups/lines.ts';
import { isListed, ListingReader } from './cgroups/listing.ts';
import { decode, type Chunks } from './decode.ts';
import { checkSize, MAX_DUMP_BYTES, MAX_MANIFEST_BYTES } from './limits.ts';
import type { ManifestReport } from './manifest/container.ts';
import { isFence, isPrompt } from './pasted-text.ts';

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

function kindOf(opening: string): Report['kind'] {
  const lines = opening.split('\n', 500).map((line) => line.trim());
  const fence = lines.findIndex(isFence);
  // Text before a Markdown fence is prose, unless it already looks like a manifest.
  const isIntroduced = !lines.slice(0, fence).some((line) => /^"?(apiVersion|kind)\b/.test(line));
  for (const line of [...(isIntroduced ? lines.slice(fence + 1) : []), ...lines]) {
    if (/^# (HELP|TYPE) \w+ /.test(line) || isSample(line)) return 'cadvisor';
    if (isPrompt(line)) continue;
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
  const pieces = decode(counted());
  let opening = '';
  while (opening.length < OPENING_LENGTH) {
    const { value, done } = await pieces.next();
    if (done && !opening.trim()) throw new InputError('There is nothing in it.');
    if (done) break;
    opening += value;
  }

  const kind = kindOf(opening.slice(0, OPENING_LENGTH));
  async function* allPieces(what: string, maxBytes: number): AsyncGenerator<string> {
    checkSize(what, sizeBytes ?? readBytes, maxBytes);
    yield opening;
    for await (const piece of pieces) {
      checkSize(what, readBytes, maxBytes);
      if (sizeBytes && kind !== 'manifest') onProgress?.(readBytes / sizeBytes);
      yield piece;
    }
  }

  if (kind !== 'manifest') {
    const reader = kind === 'cadvisor' ? new DumpReader() : new ListingReader();
    return readLines(allPieces(t('a dump or a listing'), MAX_DUMP_BYTES), reader, opening);
  }
  let text = '';
  for await (const piece of allPieces(t('a manifest'), MAX_MANIFEST_BYTES)) text += piece;
  const { readManifest } = await import('./manifest/manifest.ts');
  return readManifest(text, onProgress);
}
