/** Writes a card's values into its row, in the columns and the manner of the designer's sheet. */
import { isField, isSameNote, labelOf, valueOf, type ValueKey } from '../rows/card-values.ts';
import { HEADER_NOTES } from '../rows/drafts.ts';
import { noteHeading } from '../export-cards.ts';
import { DOMAIN_SYMBOLS, restoreLines } from '../rows/notation.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { labelsOf, OWN_HEADINGS, type Field } from '../rows/columns.ts';
import { guardFormula } from '../rows/formula.ts';
import { lacksLineBreaks } from '../sheets/read-table.ts';
import { fieldsOf, plainHeadings, type Table } from '../sheets/table.ts';
import { mapLastColumn } from './join-tables.ts';

const TYPE_WITH_TAGS = /\s[-–—]\s|equipment/i;

export type CellWriter = (cells: string[], card: PoolRow, key: ValueKey) => void;

/** A value that the table has no column for gets a new one, at the right. */
export function cellWriter(table: Table): CellWriter {
  const isFlat = lacksLineBreaks(table);
  const places = new Map<ValueKey, number[]>();

  const columnsOf = (key: ValueKey): number[] => {
    const found = places.get(key) ?? findColumns(table, key);
    places.set(key, found);
    return found;
  };
  const addColumn = (key: ValueKey): number[] => {
    const at = table.rows.reduce((most, { cells }) => Math.max(most, cells.length), table.headings.length);
    while (table.headings.length < at) table.headings.push('');
    table.headings.push(isField(key) ? OWN_HEADINGS[key] : noteHeading(labelOf(key)));
    if (isField(key) && table.columns[key] === null) mapLastColumn(table, key);
    places.set(key, [at]);
    return [at];
  };
  /** One item a column, and the rest in the last. */
  const put = (cells: string[], key: ValueKey, items: string[], joint = ', '): void => {
    const columns = columnsOf(key).length > 0 || items.join('') === '' ? columnsOf(key) : addColumn(key);
    columns.forEach((at, nth) => {
      while (cells.length < at) cells.push('');
      cells[at] = guardFormula(
        items.slice(nth, nth === columns.length - 1 ? undefined : nth + 1).join(joint),
      );
    });
  };
  const has = (field: Field): boolean => columnsOf(field).length > 0;
  const cellOf = (cells: string[], field: Field): string => cells[columnsOf(field)[0] ?? -1] ?? '';

  const putTypeLine = (cells: string[], card: PoolRow): void => {
    const holdsTags = TYPE_WITH_TAGS.test(cellOf(cells, 'types'));
    const types = card.types.length > 0 ? card.types : [valueOf(card, 'types')];
    const head = [...(has('supertypes') ? [] : card.supertypes), ...types].join(' ').trim();
    const tags = holdsTags && !has('tags') ? valueOf(card, 'tags') : '';
    put(cells, 'types', [head, tags].filter(Boolean), ' - ');
    if (has('supertypes')) put(cells, 'supertypes', card.supertypes);
    if (holdsTags && has('tags')) put(cells, 'tags', card.tags);
  };

  const putCost = (cells: string[], card: PoolRow, key: ValueKey): void => {
    const own =
      (card.domains.length === 1 && DOMAIN_SYMBOLS.get(card.domains[0]?.toLowerCase() ?? '')) || 'C';
    const noted = valueOf(card, `note ${HEADER_NOTES.power}`);
    const variable =
      card.energy !== null && noted.startsWith('[X]') && (card.energy ? `[X][${card.energy}]` : '[X]');
    const listed = variable ? noted.slice('[X]'.length) : noted;
    const fitsCell = /^(?:\[[AC]\])*$/.test(listed);
    const symbols = ((fitsCell && listed) || '[C]'.repeat(card.power ?? 0)).replaceAll('C', own);
    if (!has('power') && card.energy !== null)
      put(cells, 'energy', [
        variable ? variable + symbols : symbols ? `[${card.energy}]${symbols}` : String(card.energy),
      ]);
    else {
      const holdsBoth = variable || /\d.*\p{L}|^[[{]?X/u.test(cellOf(cells, 'energy'));
      if (key === 'energy' || holdsBoth) put(cells, 'energy', [variable || valueOf(card, 'energy')]);
      if (key !== 'energy' || holdsBoth)
        put(cells, 'power', [listed && fitsCell ? symbols : valueOf(card, 'power')]);
    }
    put(cells, `note ${HEADER_NOTES.power}`, [fitsCell ? '' : listed]);
  };

  /** In a table without line breaks they are guessed. Any break, even at the end of a cell, stops that. */
  const linesOf = (text: string): string[] => {
    const flat = text.replaceAll('\n', ' ');
    if (isFlat && restoreLines(flat) === text) return [flat];
    return isFlat && flat === text ? [`${text}\n`] : text.split('\n');
  };

  return (cells, card, key) => {
    const typeLineHoldsTags = TYPE_WITH_TAGS.test(cellOf(cells, 'types'));
    if (key === 'types' || (key === 'supertypes' && !has(key)) || (key === 'tags' && typeLineHoldsTags))
      putTypeLine(cells, card);
    else if (key === 'energy' || key === 'power' || key === `note ${HEADER_NOTES.power}`)
      putCost(cells, card, key);
    else if (key === 'text') put(cells, key, linesOf(valueOf(card, key)), '\n');
    else if ((key === 'domains' || key === 'tags') && card[key].length > 0) put(cells, key, card[key]);
    else put(cells, key, [valueOf(card, key)]);
  };
}

function findColumns(table: Table, key: ValueKey): number[] {
  const fields = fieldsOf(table);
  if (isField(key)) return fields.flatMap((field, at) => (field === key ? [at] : []));
  const labels = labelsOf(plainHeadings(table.headings)).map((label, at) => (fields[at] ? '' : label));
  const label = labelOf(key);
  const places = [
    labels.indexOf(label),
    labels.indexOf(noteHeading(label)),
    labels.findIndex((each) => each.toLowerCase() === label || isSameNote(each, label)),
  ];
  return places.filter((at) => at >= 0).slice(0, 1);
}
