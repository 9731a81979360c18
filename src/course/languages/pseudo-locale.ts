// English with accents, a third longer. A word with no accent has escaped the catalogue.

export const PSEUDO_LOCALE = 'en-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const KEPT = /(\{\w+\}|<\/?\w+>|`[^`]*`)/;
const GROWS_BY = 1 / 3;

function stretch(word: string): string {
  const accented = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join('');
  return accented + accented.slice(0, Math.floor(word.length * GROWS_BY + 0.5)).toLowerCase();
}

export function pseudoOf(text: string): string {
  return text
    .split(KEPT)
    .map((piece, index) => (index % 2 ? piece : piece.replace(/[a-z]+/gi, stretch)))
    .join('');
}
