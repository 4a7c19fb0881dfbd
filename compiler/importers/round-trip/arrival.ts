/** What a row becomes in a `.rift` file. One that could not stand there as a card is a draft. */
import { FILE_LIMITS, quote } from '../../../grammar/index.ts';
import { CARD_TYPES } from '../../../runtime/abilities/index.ts';
import { LIMITS } from '../../model/limits.ts';
import { spelled } from '../../declare/card-header.ts';
import { loadFile, loadRow } from '../../declare/load.ts';
import { printCard, toRow } from '../../declare/row-text.ts';
import { isError } from '../../declare/source.ts';
import { asDraft, isDraft, unreadNote } from '../rows/drafts.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { mergeReprints } from '../rows/printings.ts';
import { Refusal, type ImportProblem } from '../rows/problem.ts';
import { readTable } from '../sheets/read-table.ts';
import type { Table } from '../sheets/table.ts';

/** Short enough for a header line, even if every character needs an escape. */
const CUT_LENGTH = 1_000;

export function arrivalOf(rows: readonly PoolRow[]): { cards: PoolRow[]; problems: ImportProblem[] } {
  const problems: ImportProblem[] = [];
  const names = new Map<string, PoolRow>();
  const cards = rows.map((row) => {
    const warn = (code: 'bad-cell' | 'bad-row', message: string): void =>
      void problems.push({ severity: 'warning', code, message, line: row.line, card: row.name });
    const { key, problems: own } = loadRow(row, '', 1);
    const faults = own.filter(isError);
    // What a draft lacks follows from the cell that has been reported, or is known to its author.
    for (const { code, message } of faults)
      if (!isDraft(row) || code !== 'missing-field') warn('bad-cell', message);
    const namesake = names.get(key);
    if (namesake)
      warn(
        'bad-row',
        `a different card${namesake.line ? `, in row ${namesake.line},` : ''} is named "${row.name}" too`,
      );
    else names.set(key, row);

    const card = withKnownTypes({ ...row, name: row.name.slice(0, LIMITS.name + 1) });
    const notes = Object.entries(card.notes ?? {}).map(([label, value]): [string, string] => {
      if (quote(label + value).length < FILE_LIMITS.line - 20) return [label, value];
      warn('bad-cell', `the note "${label.slice(0, 80)}" is too long for a card, which holds only its start`);
      return [label.slice(0, LIMITS.name), `${value.slice(0, CUT_LENGTH)}…`];
    });
    if (notes.length > 0) card.notes = Object.fromEntries(notes);
    return faults.length > 0 || namesake ? asDraft(card) : card;
  });
  return { cards, problems };
}

function withKnownTypes(row: PoolRow): PoolRow {
  if (row.types.every((type) => spelled(type, CARD_TYPES))) return row;
  return { ...row, types: [], notes: { ...row.notes, [unreadNote('types')]: row.types.join(' ') } };
}

/** The card as a file gives it back, so that it can be compared with one that was edited there. */
export function asInFile(card: PoolRow): PoolRow {
  const [declared] = loadFile({ name: '', text: printCard(card) }).cards;
  return declared ? { ...toRow(declared), set: card.set } : card;
}

export interface TableCard {
  card: PoolRow;
  /** The `line` of its row, and of any that repeat it. */
  lines: number[];
}

/** The cards that importing these tables gives. A table whose headings were damaged gives none. */
export function cardsOfTables(tables: readonly Table[]): TableCard[] {
  const rows = tables.flatMap((table) => {
    try {
      return readTable(table).rows;
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  const merged = mergeReprints(rows, 'design');
  return arrivalOf(merged.rows).cards.map((card, at) => ({
    card: asInFile(card),
    lines: merged.printings[at]?.flatMap(({ line }) => line ?? []) ?? [],
  }));
}
