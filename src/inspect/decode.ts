import { InputError } from '../base/errors.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Windows PowerShell's `>` writes UTF-16, with a byte-order mark. */
function encodingOf([first, second]: number[]): string {
  if (first === 0x1f && second === 0x8b) {
    throw new InputError('This is a gzip file. Unpack it first.');
  }
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The text, piece by piece, with `\n` for every kind of line end. */
export async function* decode(chunks: Chunks): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const opening: number[] = [];
  let heldBack = '';
  for await (const chunk of chunks) {
    let text = heldBack;
    if (!decoder) {
      const earlier = Uint8Array.from(opening);
      if (opening.push(...chunk.subarray(0, 2)) < 2) continue;
      decoder = new TextDecoder(encodingOf(opening));
      text = decoder.decode(earlier, { stream: true });
    }
    text += decoder.decode(chunk, { stream: true });
    if (text.includes('\0')) {
      throw new InputError('This is not text, or it is UTF-16 with no byte-order mark.');
    }
    // Its line feed may be in the next chunk.
    heldBack = text.endsWith('\r') ? '\r' : '';
    yield (heldBack ? text.slice(0, -1) : text).replace(/\r\n?/g, '\n');
  }
  yield (heldBack && '\n') + (decoder?.decode() ?? String.fromCharCode(...opening));
}
