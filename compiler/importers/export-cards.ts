/** Pool rows to files that `importCards` reads back. */
import { labelOf, noteKeys, valueOf } from './rows/card-values.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { FIELDS, OWN_HEADINGS } from './rows/columns.ts';
import { guardFormula } from './rows/formula.ts';
import { printTable } from './sheets/print-table.ts';
import type { Table } from './sheets/table.ts';
import { looseKey } from './rows/typography.ts';

/** The heading of a note's column, which must not be taken for that of a field. */
export function noteHeading(label: string): string {
  const isTaken = Object.values(OWN_HEADINGS).some((heading) => looseKey(heading) === looseKey(label));
  return guardFormula(isTaken ? `${label} (note)` : label);
}

/** The cards under our own headings. */
export function ownTable(cards: readonly PoolRow[]): Table {
  const fields = FIELDS.filter((field) => field !== 'errata' || cards.some(({ errata }) => errata));
  const notes = noteKeys(cards);
  return {
    name: '',
    separator: ',',
    columns: {},
    titles: [],
    headings: [...fields.map((field) => OWN_HEADINGS[field]), ...notes.map(labelOf).map(noteHeading)],
    rows: cards.map((card, at) => ({
      line: at + 2,
      cells: [...fields, ...notes].map((key) => guardFormula(valueOf(card, key))),
    })),
  };
}

export function exportCsv(rows: PoolRow[]): string {
  return printTable(ownTable(rows));
}

/** Our pool format, one card a line. */
export function exportJson(rows: PoolRow[]): string {
  const lines = rows.map(({ line: _line, ...row }) => JSON.stringify(row));
  return `[\n${lines.join(',\n')}\n]\n`;
}
