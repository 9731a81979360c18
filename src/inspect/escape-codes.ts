// A terminal's colours and titles, which `grep --color` and a recorded session leave in a file.
import stripAnsi from 'strip-ansi';

const ESCAPE = '\x1b';
/** Room for a window's title. */
const LONGEST_CODE = 1000;
const FROM_ESCAPE_TO_LINE_END = new RegExp(`${ESCAPE}.*`, 'g');
/** Colour codes whose escape character was made visible, as `cat -v` and web forms do. */
const SHOWN_COLOUR = /(?:\^\[|[␛\ufffd])\[[\d;]{0,30}[mK]/g;

/** A line at a time, so that a code with no end cannot take lines with it. */
const strip = (text: string): string => text.replace(FROM_ESCAPE_TO_LINE_END, stripAnsi);

export async function* withoutEscapeCodes(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let heldBack = '';
  for await (const piece of pieces) {
    const text = heldBack + piece;
    // A code on the last line may end in the next piece.
    const from = Math.max(text.lastIndexOf('\n') + 1, text.length - LONGEST_CODE);
    const start = text.indexOf(ESCAPE, from);
    heldBack = start < 0 ? '' : text.slice(start);
    yield strip(text.slice(0, text.length - heldBack.length));
  }
  yield strip(heldBack);
}

export const withoutShownColours = (text: string): string => text.replace(SHOWN_COLOUR, '');
