// Grades as text, for a teacher and for a spreadsheet.
import { rowsToCsv } from '../../base/csv.ts';
import { formatLimit, formatReading } from '../../base/reading.ts';
import type { Grade } from './grade.ts';

const rounded = (value: number): number => +value.toPrecision(4);

function listOf<Value>(
  table: Record<string, Value>,
  write: (value: Value, name: string) => string | number,
): string {
  return Object.entries(table)
    .map(([name, value]) => `${name}=${write(value, name)}`)
    .join('; ');
}

/** Each with its unit, and with more digits than a reading, which could show a miss as the limit. */
export const labelMeasures = ({ measures, units }: Grade): string =>
  listOf(measures, (value, name) =>
    value === null ? formatReading(null, units[name]) : formatLimit(rounded(value), units[name]),
  );

/** A spreadsheet would run a cell that begins as a formula does, unless an apostrophe comes first. */
const asText = (text: string): string => text.replace(/^(?=\s*[=+\-@＝＋－＠]|[\t\r])/, "'");

/** Its measures are bare numbers, for a script to read, and their units have a column of their own. */
export function gradesToCsv(grades: Grade[]): string {
  return rowsToCsv(
    grades.map(({ name, id = '', challenge, verdict, why, link, ...grade }) => {
      const measures = listOf(grade.measures, (value) => (value === null ? '' : rounded(value)));
      const units = listOf(grade.units, (unit) => unit);
      const cells = { name, id, challenge, verdict, why, measures, link, units };
      return Object.fromEntries(Object.entries(cells).map(([key, text]) => [key, asText(text)]));
    }),
  );
}
