/** Brings the sheets that were imported up to date with the cards, changing as few cells as it can. */
import { differences, isField, noteKeys, valueOf, type ValueKey } from '../rows/card-values.ts';
import { HEADER_NOTES } from '../rows/drafts.ts';
import { toNotation } from '../rows/notation.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { cardId } from '../rows/printings.ts';
import { FIELDS } from '../rows/columns.ts';
import { fieldsOf, isFilled, type Table, type TableRow } from '../sheets/table.ts';
import { plainLine } from '../rows/typography.ts';
import { asInFile, cardsOfTables } from './arrival.ts';
import { cellWriter } from './cell-writer.ts';
import { joinTables, numberedThrough } from './join-tables.ts';
import { pairCards } from './pairing.ts';

/** A card, and the rows that stand for it: its own, then any that repeat it. */
export interface Placed {
  card: PoolRow;
  rows: TableRow[];
}

/** One cell can change how others are read, as the first line break or supertype of a table does. */
const CORRECTIONS = 3;

export interface Updated {
  table: Table;
  placed: Placed[];
  corrected: Placed[];
}

/** Joins the tables that `isWanted` picks by their place. With `takesNew`, cards from no sheet are added at the end. */
export function updatedTable(
  kept: readonly Table[],
  cards: readonly PoolRow[],
  isWanted: (at: number) => boolean,
  takesNew: boolean,
): Updated | undefined {
  const tables = numberedThrough(kept);
  const [first, ...others] = tables.filter((_, at) => isWanted(at));
  if (!first) return undefined;
  const table = joinTables(first, others);
  const rowAt = new Map(table.rows.map((row) => [row.line, row]));
  const before = cardsOfTables(tables);
  const pairs = pairCards(
    before.map(({ card }) => card),
    cards,
  );

  // A `set` line above the cards is no reason for a new column.
  const hasSets = fieldsOf(table).includes('set');
  const isHeld = (key: ValueKey): boolean => key !== 'set' || hasSets;
  const writing = (): ((placed: Placed, keys: ValueKey[]) => void) => {
    const write = cellWriter(table);
    return ({ card, rows }, keys) =>
      rows.forEach(({ cells }, nth) => {
        for (const key of keys.filter(isHeld)) if (nth === 0 || isShared(key)) write(cells, card, key);
      });
  };

  const write = writing();
  const placed: Placed[] = [];
  const deleted = new Set<TableRow>();
  for (const { card: old, lines } of before) {
    const [card, rows] = [pairs.get(old), lines.flatMap((line) => rowAt.get(line) ?? [])];
    if (!card) for (const row of rows) deleted.add(row);
    if (!card || rows.length === 0) continue;
    placed.push({ card, rows });
    write({ card, rows }, differences(old, card));
  }
  table.rows = table.rows.filter((row) => !deleted.has(row));
  const known = new Set(pairs.values());
  let line = tables.reduce((sum, { rows }) => sum + rows.length, 0);
  for (const card of takesNew ? cards.filter((each) => !known.has(each)) : []) {
    const rows = [{ cells: [], line: ++line }];
    table.rows.push(...rows);
    placed.push({ card, rows });
    write({ card, rows }, [...FIELDS, ...noteKeys([card])]);
  }

  const corrected = new Set<Placed>();
  for (let pass = 0; pass < CORRECTIONS; pass++) {
    const wrong = misreadings(table, placed).filter(({ keys }) => keys.some(isHeld));
    if (wrong.length === 0) break;
    const correct = writing();
    for (const { entry, keys } of wrong) {
      const written = JSON.stringify(entry.rows);
      correct(entry, keys);
      if (keys.some(isField) && JSON.stringify(entry.rows) !== written) corrected.add(entry);
    }
  }
  for (const { cells } of table.rows)
    while (cells.some(isFilled) && cells.length < table.headings.length) cells.push('');
  return { table, placed, corrected: [...corrected] };
}

/** Whether a reprint's row has this value in common with its card. */
function isShared(key: ValueKey): boolean {
  return isField(key) ? key !== 'id' && key !== 'set' : key === `note ${HEADER_NOTES.power}`;
}

const READ_BY_COMPILER: ValueKey[] = [
  ...FIELDS,
  ...Object.values(HEADER_NOTES).map((label): ValueKey => `note ${label}`),
];

/** The values that importing the table would not give back. Notation may differ. */
export function misreadings(table: Table, placed: Placed[]): { entry: Placed; keys: ValueKey[] }[] {
  const read = new Map(
    cardsOfTables([table]).flatMap(({ card, lines }) => lines.map((line) => [line, card] as const)),
  );
  const spelling = (card: PoolRow, key: ValueKey): string => {
    const value = valueOf(card, key);
    if (key === 'text' || key === 'effectText') return toNotation(value);
    return key === 'id' ? cardId(value) : plainLine(value).toLowerCase().split(', ').sort().join();
  };
  return placed.flatMap((entry) => {
    const [card, back] = [asInFile(entry.card), read.get(entry.rows[0]?.line ?? 0)];
    const isMisread = (key: ValueKey): boolean =>
      !back ||
      (valueOf(card, key) !== valueOf(back, key) && spelling(card, key) !== spelling(back, key)) ||
      (key === 'tags' && card.tags.length !== back.tags.length);
    // A card with an error comes back as a draft, which is no loss.
    const keys = READ_BY_COMPILER.filter(
      (key) => isMisread(key) && (key !== `note ${HEADER_NOTES.draft}` || valueOf(card, key) !== ''),
    );
    return keys.length > 0 ? [{ entry, keys }] : [];
  });
}
