// Text in columns.

export type Cell = string | number;

/** Pads every column to its widest cell, as Go's tabwriter does. */
export function columns(rows: Cell[][], gap = 3): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, String(cell).length)));
  }
  const pad = (cell: Cell, at: number): string => String(cell).padEnd(widths[at] + gap);
  return rows.map((row) => row.map(pad).join('').trimEnd());
}

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** `Name:  value` lines, with the values in line. */
export const fields = (values: Record<string, Cell>): string[] =>
  columns(
    Object.entries(values).map(([name, value]) => [`${name}:`, value]),
    2,
  );

export const section = (title: string, lines: string[]): string[] => [
  `${title}:`,
  ...indent(lines),
];

/** A table inside `kubectl describe`, which underlines its headings. */
export const underlined = (headings: string[], rows: Cell[][]): string[] =>
  columns([headings, headings.map((heading) => '-'.repeat(heading.length)), ...rows], 2);
