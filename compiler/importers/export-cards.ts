/** Pool rows to files that `importCards` reads back. */
import { guardFormula } from './formula.ts';
import type { PoolRow } from './pool-row.ts';
import { looseKey } from './typography.ts';

const COLUMNS: [heading: string, cell: (row: PoolRow) => string | string[] | number | null][] = [
  ['ID', (row) => row.id],
  ['Name', (row) => row.name],
  ['Set', (row) => row.set],
  ['Types', (row) => row.types],
  ['Supertypes', (row) => row.supertypes],
  ['Domains', (row) => row.domains],
  ['Tags', (row) => row.tags],
  ['Energy', (row) => row.energy],
  ['Power', (row) => row.power],
  ['Might', (row) => row.might],
  ['Might Bonus', (row) => row.mightBonus],
  ['Text', (row) => row.text],
  ['Effect Text', (row) => row.effectText],
];
const ERRATA: (typeof COLUMNS)[number] = ['Errata', (row) => (row.errata ? 'yes' : '')];

/** With a byte order mark and CRLF, which is what Excel needs to open UTF-8. */
export function exportCsv(rows: PoolRow[]): string {
  const columns = rows.some((row) => row.errata) ? [...COLUMNS, ERRATA] : [...COLUMNS];
  const taken = new Set(columns.map(([heading]) => looseKey(heading)));
  for (const note of new Set(rows.flatMap((row) => Object.keys(row.notes ?? {})))) {
    const heading = taken.has(looseKey(note)) ? `${note} (note)` : note;
    columns.push([heading, ({ notes = {} }) => (Object.hasOwn(notes, note) ? (notes[note] ?? '') : '')]);
  }
  const lines = [
    columns.map(([heading]) => csvCell(heading)),
    ...rows.map((row) => columns.map(([, cell]) => csvCell(cell(row)))),
  ];
  return `\uFEFF${lines.map((cells) => `${cells.join(',')}\r\n`).join('')}`;
}

function csvCell(value: string | string[] | number | null): string {
  if (typeof value === 'number') return String(value);
  const text = guardFormula([value ?? []].flat().join(', '));
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Our pool format, one card a line. */
export function exportJson(rows: PoolRow[]): string {
  const lines = rows.map(({ line: _line, ...row }) => JSON.stringify(row));
  return `[\n${lines.join(',\n')}\n]\n`;
}
