// Size limits for users' files. docs/inspect.md and the page state the same limits.
import { InputError } from '../base/errors.ts';

export const MAX_MANIFEST_BYTES = 20e6;
export const MAX_DUMP_BYTES = 200e6;
export const MAX_DUMP_LINE_LENGTH = 100_000;
export const MAX_CGROUPS = 2_000_000;

/** Allows one item per `charactersEach` characters, but at least `always` and at most `most`. */
export interface CountLimit {
  always: number;
  charactersEach: number;
  most: number;
}
/** kubectl's output has at most one token per 4 characters. */
export const YAML_TOKENS: CountLimit = { always: 1_000_000, charactersEach: 2.5, most: 6_000_000 };
/** kubectl's YAML has one value per 15 characters, and minified JSON one per 9. An inline list or mapping counts as three. */
export const YAML_VALUES: CountLimit = { always: 300_000, charactersEach: 6, most: 2_500_000 };

export const MAX_NESTING = 100;
/** The most values that all of a file's YAML aliases may expand to. */
export const MAX_ALIASED_VALUES = 1_000_000;

export function checkSize(what: string, bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new InputError(`This is larger than the ${maxBytes / 1e6} MB allowed for ${what}.`);
}
