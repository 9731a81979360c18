import { DECIMAL_MARK, GROUP_MARK, LANGUAGE } from './messages.ts';
import { TIME_UNIT_LABELS } from './units.ts';

/**
 * A quantity as the page's language types it, written as a link would have it. NFKC turns
 * full-width digits into plain ones. Empty if it could be either of two numbers.
 */
export function asWritten(typed: string, isCount = false): string {
  let text = typed.normalize('NFKC').trim();
  // A field shows 5,000, so that must be fine to type. Only in a count, as 1,500 may be meant for 1.5.
  const [first, ...thousands] = text.split(GROUP_MARK.normalize('NFKC'));
  if (/^[1-9]\d{0,2}( \d{3})+$/.test([first, ...thousands].join(' ')) && thousands.length > 0)
    return isCount ? first + thousands.join('') : '';
  text = text.replace('。', '.');
  if (LANGUAGE === 'en') return text;
  for (const [unit, label] of Object.entries(TIME_UNIT_LABELS))
    text = text
      .split(/(\s*[\d.,]+\s*)/)
      .map((piece) => (piece === label ? unit : piece))
      .join('');
  return text.replaceAll(DECIMAL_MARK, '.');
}

/** Between the values of a list that a reader may edit. */
export const LIST_MARK = DECIMAL_MARK === ',' ? '; ' : ', ';

/** With commas between its values. Where the comma is the decimal mark, one between digits is that. */
export function asList(typed: string): string {
  const text = typed.normalize('NFKC');
  // The ideographic full stop, which `asWritten` never takes for a mark between thousands.
  const pointed = DECIMAL_MARK === ',' ? text.replace(/(?<=\d),(?=\d)/g, '。') : text;
  return pointed.replace(/[;、]/g, ',');
}
