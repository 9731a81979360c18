import { escapeControls } from '../base/errors.ts';

/** Rows as indented, aligned columns. */
export function table(rows: string[][]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string =>
    `  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`.trimEnd();
  return rows.map(line).join('\n');
}

/** Titled blocks with a blank line between them. Empty ones are left out. */
export function sections(opening: string, blocks: Record<string, string>): string {
  const titled = Object.entries(blocks).flatMap(([title, body]) =>
    body ? `${title}:\n${body}` : [],
  );
  return `${[opening, ...titled].join('\n\n')}\n`;
}

export function json(value: unknown): string {
  // JSON.stringify leaves some control characters unescaped, and a terminal would act on them.
  return `${escapeControls(JSON.stringify(value))}\n`;
}
