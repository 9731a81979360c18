// Finds the links, and the names beside them, in text or in a CSV as a form or an LMS exports it.
import { dsvFormat, greatest } from 'd3';
import { InputError } from '../../base/errors.ts';
import { t } from '../../base/messages.ts';

const MOST_SUBMISSIONS = 2000;
export const MAX_SUBMISSIONS_BYTES = 20e6;

export interface Submission {
  name: string;
  /** An address or a login, where a table has one besides the name. */
  id?: string;
  /** Empty where a row has none. */
  link: string;
}

const DELIMITERS = ['\t', ';', ','];
const ID_HEADING = /e-?mail|login|user|\bid\b|student (number|no\b)|学籍|学生番号|メール/i;
const NAME_HEADING = RegExp(`name|student|名|${ID_HEADING.source}`, 'i');

/** Mail and chat programs put a link inside one of their own, such as `…/url?q=`. */
const unwrapped = (text: string): string =>
  text.replace(
    /https?:[^\s"<>,;]*?[?&](?:q|url)=(https?[^\s"<>,;&]*%23[^\s"<>,;&]*)[^\s"<>,;]*/g,
    (_, inner) => new URLSearchParams(`link=${inner}`).get('link')!,
  );

/** A link holds no space, quote, comma or semicolon, and ends with its version unless it was cut short. */
function linksIn(text: string): string[] {
  return text
    .split(/[\s"<>,;[\]]+/)
    .filter((word) => /#.*=/.test(word))
    .map((word) => word.replace(/^['(]+/, '').replace(/(&v=\d+).*/, '$1'));
}

function withoutLinks(cells: string[]): string {
  const words = cells
    .join(' ')
    .replace(/<[^<>]*#[^<>]*>|<\/\w+>/g, ' ')
    .split(/\s+/);
  return words
    .filter((word) => word && !/#.*=/.test(word))
    .join(' ')
    .replace(/^[:,;–-]+ |[\s:,;–-]+$/g, '');
}

/** Undefined for text that has no heading for its names. */
function readTable(text: string): Submission[] | undefined {
  const lines = text.split('\n');
  const firstLink = lines.findIndex((line) => linksIn(line).length > 0);
  const cellsOf = (line: string, delimiter: string): string[] =>
    dsvFormat(delimiter).parseRows(line)[0] ?? [];
  // A title may stand above the header.
  const at = lines.slice(0, firstLink).findIndex((line) =>
    DELIMITERS.some((each) => {
      const cells = cellsOf(line, each);
      return (
        cells.filter(Boolean).length > 1 && cells.some((cell) => NAME_HEADING.test(cell.trim()))
      );
    }),
  );
  if (at < 0) return undefined;
  const delimiter = greatest(DELIMITERS, (each) => cellsOf(lines[at], each).length)!;
  const [header, ...rows] = dsvFormat(delimiter).parseRows(lines.slice(at).join('\n'));
  const isLinkColumn = (column: number): boolean =>
    rows.some((cells) => linksIn(cells[column] ?? '').length > 0);
  const named = header.flatMap((heading, column) =>
    NAME_HEADING.test(heading.trim()) && !isLinkColumn(column) ? column : [],
  );
  return rows
    .filter((cells) => cells.some((cell) => cell.trim()) && cells.join() !== header.join())
    .flatMap((cells) => {
      const [name, id] = [false, true].map((isId) =>
        named
          .filter((column) => ID_HEADING.test(header[column]) === isId)
          .map((column) => cells[column]?.trim())
          .filter(Boolean)
          .join(' '),
      );
      const student = name && id ? { name, id } : { name: name || id };
      const links = [...new Set(linksIn(cells.join(' ')))];
      return (links.length > 0 || !student.name ? links : ['']).map((link) => ({
        ...student,
        link,
      }));
    });
}

/** A link on a line of its own takes the line before it for its name. */
function readLines(text: string): Submission[] {
  let above = '';
  return text.split('\n').flatMap((line) => {
    const links = [...new Set(linksIn(line))];
    const delimiter = DELIMITERS.find((each) => line.includes(each)) ?? ',';
    const name = withoutLinks(dsvFormat(delimiter).parseRows(line)[0] ?? []) || above;
    above = links.length > 0 ? '' : name;
    return links.map((link) => ({ name, link }));
  });
}

export function readSubmissions(written: string): Submission[] {
  const text = unwrapped(
    written
      .replace(/\r\n?/g, '\n')
      .replace(/^```.*/gm, '')
      .replaceAll('&amp;', '&'),
  );
  if (linksIn(text).length === 0)
    throw new InputError(
      t('There is no link to a run in it. Give text or a CSV, with a link for each submission.'),
    );
  const submissions = readTable(text) ?? readLines(text);
  if (submissions.length > MOST_SUBMISSIONS)
    throw new InputError(
      t('It has more than the {most} submissions allowed.', { most: MOST_SUBMISSIONS }),
    );
  return submissions;
}
