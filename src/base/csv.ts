import { csvFormat, csvFormatRows } from 'd3';

/** Columns of equal length, under a header of their names. */
export function columnsToCsv(columns: Record<string, number[]>): string {
  const values = Object.values(columns);
  const rows = values[0].map((_, row) => values.map((column) => String(column[row] ?? '')));
  return `${csvFormatRows([Object.keys(columns), ...rows])}\n`;
}

/** Under a header of the first row's keys. A null is an empty field. */
export function rowsToCsv(rows: Record<string, string | number | null>[]): string {
  return `${csvFormat(rows)}\n`;
}
