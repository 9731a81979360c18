// Finds the table in a CSV: its delimiter, its header, and the column of times.
import { dsvFormat, greatest, range } from 'd3';
import { InputError } from '../../base/errors.ts';
import { isTime, type Cell } from './parse-timestamps.ts';

export interface Table {
  delimiter: string;
  times: Cell[];
  columns: { name: string; cells: Cell[] }[];
}

const DELIMITERS = ['\t', ';', '|', ','];
const TIME_HEADING = /^(date ?)?(time|timestamp|date)$/i;
const TIME_OF_DAY = /^\d\d?:\d\d/;

/** Each row keeps the number of its first line, since a quoted cell may hold line breaks. */
function rowsOf(lines: string[], delimiter: string): { line: number; cells: string[] }[] {
  let nextLine = 1;
  return dsvFormat(delimiter).parseRows(lines.join('\n'), (cells) => {
    const line = nextLine;
    nextLine += cells.join().split('\n').length;
    return { line, cells: cells.map((cell) => cell.replace(/\s+/g, ' ').trim()) };
  });
}

function tableOf(lines: string[], delimiter: string): Table | undefined {
  const rows = rowsOf(lines, delimiter).filter(({ cells }) => cells.some(Boolean));
  // A title may have a date in it too, but it has no second field.
  const first = rows.findIndex(
    ({ cells }, row) =>
      cells.filter(Boolean).length + Number(rows[row - 1]?.cells.filter(Boolean).length > 1) > 1 &&
      isTime(cells[timeColumnOf(rows[row - 1]?.cells ?? [], cells)]),
  );
  if (first < 0) return undefined;
  const header = rows[first - 1]?.cells ?? [];
  const body = rows
    .slice(first)
    .filter(({ cells }) => cells.join() !== header.join() && !cells[0].startsWith('#'));
  const at = timeColumnOf(header, rows[first].cells);
  const isSplit =
    !rows[first].cells[at].includes(':') && TIME_OF_DAY.test(rows[first].cells[at + 1] ?? '');
  const width = Math.max(header.length, rows[first].cells.length);
  const overlong = body.find(({ cells }) => cells.slice(header.length || width).some(Boolean));
  if (overlong && header.length > 1) {
    throw new InputError(
      `Line ${overlong.line} has more fields than the header. Quote any that holds a "${delimiter}".`,
    );
  }
  const column = (index: number): Cell[] =>
    body.map(({ cells, line }) => ({ text: cells[index] ?? '', line }));
  return {
    delimiter,
    times: body.map(({ cells, line }) => ({
      text: cells.slice(at, at + (isSplit ? 2 : 1)).join(' '),
      line,
    })),
    columns: range(width)
      .filter((index) => index !== at && !(isSplit && index === at + 1))
      .map((index) => ({ name: header[index] || `column ${index + 1}`, cells: column(index) })),
  };
}

/** The column with a heading such as "Time", or else the first that is not empty. */
function timeColumnOf(header: string[], cells: string[]): number {
  const named = header.findIndex((name, index) => TIME_HEADING.test(name) && index < cells.length);
  return named >= 0 ? named : cells.findIndex(Boolean);
}

export function readTable(text: string): Table {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const [, declared] = /^"?sep=(.)/.exec(lines[0]) ?? [];
  const unquoted = lines
    .join('\n')
    .replace(/"[^"]*"/g, '')
    .split('\n');
  // On a tie the earlier wins, since commas may be decimal marks.
  const delimiter =
    declared ??
    greatest(DELIMITERS, (each) => unquoted.filter((line) => line.includes(each)).length)!;
  const table = tableOf(declared ? ['', ...lines.slice(1)] : lines, delimiter);
  if (table) return table;
  throw new InputError(
    'No row has a time and a value. A time is written as 2024-04-30 13:05:00, in epoch time, or as 90s.',
  );
}
