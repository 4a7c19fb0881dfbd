/** A sheet's cells as their author wrote them, parted at the row of headings. */
import { checkLimit, IMPORT_LIMITS } from '../rows/limits.ts';
import { plainLine } from '../rows/typography.ts';
import { labelsOf, matchHeadings, type ColumnMap, type Field } from '../rows/columns.ts';
import { unguardFormula } from '../rows/formula.ts';
import type { ImportProblem } from '../rows/problem.ts';

export type Grid = string[][];

export interface TableRow {
  cells: string[];
  /** From 1, as the spreadsheet program counts. */
  line: number;
}

export interface Table {
  /** That of a workbook's sheet. Empty for CSV. */
  name: string;
  separator: string;
  /** The columns that were chosen. The others are found by their headings. */
  columns: ColumnMap;
  /** The rows above the headings. */
  titles: Grid;
  headings: string[];
  rows: TableRow[];
}

export interface ColumnOptions {
  columns?: ColumnMap | undefined;
  /** The choices of an earlier import. They hold where the sheet still has the heading, and `columns` does not say. */
  remembered?: ColumnMap | undefined;
}

/** How far down the headings may be, under titles and remarks. */
export const HEADING_ROWS = 50;

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

export function plainHeadings(cells: string[]): string[] {
  return cells.slice(0, IMPORT_LIMITS.columns).map((cell) => plainLine(unguardFormula(cell)));
}

export function fieldsOf({ headings, columns }: Table): (Field | undefined)[] {
  return matchHeadings(plainHeadings(headings), columns);
}

function chosenColumns(headings: string[], { columns, remembered = {} }: ColumnOptions): ColumnMap {
  const labels = labelsOf(headings);
  const valid = Object.entries(remembered).filter(([, label]) => label === null || labels.includes(label));
  const taken = Object.values(columns ?? {});
  return { ...Object.fromEntries(valid.filter(([, label]) => !label || !taken.includes(label))), ...columns };
}

/** The row that names the most fields, and how many. Where none names any, the first that is too full for a title. */
export function findHeadings(grid: Grid, options: ColumnOptions): { index: number; score: number } {
  const top = grid.slice(0, HEADING_ROWS).map(plainHeadings);
  const scores = top.map((row) => matchHeadings(row, chosenColumns(row, options)).filter(Boolean).length);
  const score = Math.max(0, ...scores);
  if (score > 0) return { index: scores.indexOf(score), score };
  const widths = top.map((row) => row.filter(isFilled).length);
  const widest = Math.max(0, ...widths);
  return {
    index: Math.max(
      0,
      widths.findIndex((width) => width * 2 > widest),
    ),
    score,
  };
}

export function tableOf(grid: Grid, options: ColumnOptions, name = '', separator = ','): Table {
  checkLimit(grid.length, IMPORT_LIMITS.rows, 'rows');
  for (const cells of grid) checkLimit(cells.length, IMPORT_LIMITS.columns, 'columns');
  const { index } = findHeadings(grid, options);
  const headings = grid[index] ?? [];
  const end = grid.findLastIndex((cells) => cells.some(isFilled)) + 1;
  return {
    name,
    separator,
    columns: chosenColumns(plainHeadings(headings), options),
    titles: grid.slice(0, index),
    headings,
    rows: grid.slice(index + 1, end).map((cells, below) => ({ cells, line: index + below + 2 })),
  };
}

export interface Sheet {
  table: Table;
  hidden: boolean;
  /** What the table does not show of how the sheet looks. */
  problems: ImportProblem[];
}
