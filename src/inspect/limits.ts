// What the readers refuse. docs/inspect.md and the page state the same limits.
import { InputError } from '../engine/errors.ts';

export const MAX_MANIFEST_BYTES = 20e6;
export const MAX_DUMP_BYTES = 200e6;
export const MAX_DUMP_LINE_LENGTH = 100_000;
export const MAX_CGROUPS = 2_000_000;
/** 20 MB from kubectl has five million. The parser's memory follows these, and not the bytes. */
export const MAX_YAML_TOKENS = 6_000_000;
export const MAX_NESTING = 100;
/** What a file's aliases may stand for, in all. */
export const MAX_ALIASED_VALUES = 1_000_000;

export function checkSize(what: string, bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new InputError(`This is larger than the ${maxBytes / 1e6} MB allowed for ${what}.`);
}
