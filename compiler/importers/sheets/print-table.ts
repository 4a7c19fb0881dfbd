/** A table to CSV or TSV. */
import { asText } from '../rows/formula.ts';
import type { Table } from './table.ts';

/** With a byte order mark and CRLF, which is what Excel needs to open UTF-8. */
export function printTable({ titles, headings, rows, separator }: Table): string {
  const grid = [...titles, headings, ...rows.map(({ cells }) => cells)];
  return `\uFEFF${grid.map((cells) => `${cells.map(asText).map(quoted).join(separator)}\r\n`).join('')}`;
}

function quoted(cell: string): string {
  return /[",;\t\r\n]|^\s|\s$/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
