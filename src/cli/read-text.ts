import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../base/decode-text.ts';
import { InputError, messageOf, quote } from '../base/errors.ts';
import { formatCount } from '../base/units.ts';

/** A whole file, or with `-` standard input. */
export function readText(path: string, maxBytes: number): string {
  let bytes: Uint8Array | undefined;
  try {
    if (path === '-' || statSync(path).size <= maxBytes)
      bytes = readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw new InputError(
      `${quote(path)} cannot be read: ${messageOf(error).replace(/^\w+: |,.*/g, '')}.`,
    );
  }
  if (!bytes || bytes.length > maxBytes)
    throw new InputError(
      `${quote(path)} is larger than the ${formatCount(maxBytes)} bytes allowed.`,
    );
  const text = decodeText(bytes);
  if (text === undefined)
    throw new InputError(
      `${quote(path)} is not text in UTF-8. Save it so: in Excel, as "CSV UTF-8".`,
    );
  return text;
}
