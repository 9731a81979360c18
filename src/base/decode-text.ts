import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file in UTF-8, or in UTF-16 with its mark, as Excel may save one. Undefined for any other. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = legacyHookDecode(bytes);
  return /[\0\uFFFD]/.test(text) ? undefined : text;
}
