// What the readers refuse. docs/inspect.md and the page state the same limits.
import { InputError } from '../base/errors.ts';

export const MAX_MANIFEST_BYTES = 20e6;
export const MAX_DUMP_BYTES = 200e6;
export const MAX_DUMP_LINE_LENGTH = 100_000;
export const MAX_CGROUPS = 2_000_000;

/** A file may have one for each so many characters, within these bounds. */
export interface CountLimit {
  always: number;
  charactersEach: number;
  most: number;
}
/** What kubectl writes has one for each 4 characters or more. */
export const YAML_TOKENS: CountLimit = { always: 1_000_000, charactersEach: 2.5, most: 6_000_000 };
/** It has one for each 15, and for each 9 as minified JSON. An inline list or mapping counts as three. */
export const YAML_VALUES: CountLimit = { always: 300_000, charactersEach: 6, most: 2_500_000 };

export const MAX_NESTING = 100;
/** What a file's aliases may stand for, in all. */
export const MAX_ALIASED_VALUES = 1_000_000;

export function checkSize(what: string, bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new InputError(`This is larger than the ${maxBytes / 1e6} MB allowed for ${what}.`);
}
