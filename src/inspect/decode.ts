import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../base/errors.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const UTF16_BOM_BYTES = 2;

/** UTF-8, unless a byte-order mark says otherwise: Windows PowerShell's `>` writes UTF-16. */
async function* textOf(chunks: Chunks): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let opening: Uint8Array = new Uint8Array();
  for await (let chunk of chunks) {
    if (!decoder) {
      // A pipe may deliver the mark a byte at a time.
      chunk = opening = opening.length > 0 ? new Uint8Array([...opening, ...chunk]) : chunk;
      if (opening.length < UTF16_BOM_BYTES) continue;
      decoder = new TextDecoder(getBOMEncoding(opening) ?? 'utf-8');
    }
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(opening);
}

/** The text, piece by piece, with `\n` for every kind of line end. */
export async function* decode(chunks: Chunks): AsyncGenerator<string> {
  let heldBack = '';
  for await (const piece of textOf(chunks)) {
    if (piece.includes('\0')) {
      throw new InputError(
        'This is not text. Unpack it first if it is compressed, as a gzip file is. Save it as UTF-8 if it is UTF-16 with no byte-order mark.',
      );
    }
    const text = heldBack + piece;
    // The `\n` of a `\r\n` may be in the next piece.
    heldBack = text.endsWith('\r') ? '\r' : '';
    yield (heldBack ? text.slice(0, -1) : text).replace(/\r\n?/g, '\n');
  }
  if (heldBack) yield '\n';
}
