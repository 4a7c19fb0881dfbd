/** The XML of one sheet to its cells, with what is hidden and merged. */
import { checkLimit, IMPORT_LIMITS } from '../rows/limits.ts';
import { readCell, type Cell, type CellSources } from './cells.ts';
import type { Styles } from './styles.ts';
import { eachElement, isTrue, type Element } from './xml.ts';

/** Rows and columns count from 0. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Worksheet {
  /** Only the rows and cells that hold something, by their index. */
  rows: Map<number, Map<number, Cell>>;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  merges: Merge[];
  /** The ranges that a conditional format may strike through. */
  struckByRule: string[];
}

export interface WorkbookParts extends CellSources {
  styles: Styles;
  /** Called with the size of each cell. A shared string can stand in any number of them. */
  count: (characters: number) => void;
}

/** Excel's own limit, which a sheet of empty formatted rows may reach. */
const MOST_ROWS = 1_048_576;

function placeOf(address = ''): { row: number; column: number } | undefined {
  const [, letters, digits] = /^\$?([a-z]{1,3})\$?([1-9]\d*)$/i.exec(address) ?? [];
  if (letters === undefined) return undefined;
  const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

export function readWorksheet(xml: string, parts: WorkbookParts): Worksheet {
  const sheet: Worksheet = {
    rows: new Map(),
    hiddenRows: new Set(),
    hiddenColumns: new Set(),
    merges: [],
    struckByRule: [],
  };
  const columnStyles = new Map<number, string | undefined>();
  let row = -1;

  const readColumns = ({ attributes: { min, max, hidden, width, style } }: Element): void => {
    for (let at = Math.max(0, Number(min) - 1); at < Math.min(Number(max), IMPORT_LIMITS.columns); at++) {
      if (isTrue(hidden) || Number(width) === 0) sheet.hiddenColumns.add(at);
      columnStyles.set(at, style);
    }
  };
  // A row or a cell without an address follows the one before it.
  const readRow = ({ attributes: { r, s, hidden, ht }, children }: Element): void => {
    row = /^[1-9]\d*$/.test(r ?? '')
      ? Number(r) - 1
      : (placeOf(children[0]?.attributes['r'])?.row ?? row + 1);
    checkLimit(row, MOST_ROWS, 'rows');
    const cells = new Map<number, Cell>();
    let column = -1;
    for (const element of children.filter(({ name }) => name === 'c')) {
      column = placeOf(element.attributes['r'])?.column ?? column + 1;
      const style = parts.styles.cells[Number(element.attributes['s'] ?? s ?? columnStyles.get(column) ?? 0)];
      const cell = readCell(element, style, parts);
      if (cell.text === '' && cell.struck === '' && cell.number === undefined) continue;
      checkLimit(row + 1, IMPORT_LIMITS.rows, 'rows');
      checkLimit(column + 1, IMPORT_LIMITS.columns, 'columns');
      parts.count(cell.text.length + cell.struck.length);
      cells.set(column, cell);
    }
    if (cells.size === 0) return;
    sheet.rows.set(row, cells);
    if (isTrue(hidden) || Number(ht) === 0) sheet.hiddenRows.add(row);
  };

  eachElement(xml, ['col', 'row', 'mergeCell', 'conditionalFormatting'], (element) => {
    const { name, attributes, children } = element;
    if (name === 'col') readColumns(element);
    else if (name === 'row') readRow(element);
    else if (name === 'mergeCell') {
      const [from, to] = (attributes['ref'] ?? '').split(':').map((address) => placeOf(address));
      if (from && to)
        sheet.merges.push({ top: from.row, left: from.column, bottom: to.row, right: to.column });
    } else if (children.some((rule) => parts.styles.conditional[Number(rule.attributes['dxfId'])]?.struck)) {
      sheet.struckByRule.push(attributes['sqref'] ?? 'some cells');
    }
  });
  return sheet;
}
