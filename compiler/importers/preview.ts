/** What a dialog needs to let columns be chosen from lists. It works on a file whose cards cannot be read yet. */
import { jsonGrid } from './json.ts';
import { openFile } from './open-file.ts';
import { Refusal, type ImportProblem } from './rows/problem.ts';
import { labelsOf, REQUIRED_FIELDS, type ColumnMap, type Field } from './rows/columns.ts';
import { likelyColumns, type Candidates } from './sheets/likely-columns.ts';
import {
  fieldsOf,
  isFilled,
  plainHeadings,
  tableOf,
  type ColumnOptions,
  type TableRow,
} from './sheets/table.ts';
import type { Sheet } from './sheets/table.ts';

export interface SheetPreview {
  /** Empty but in a workbook. */
  name: string;
  hidden: boolean;
  /** Each is different from the others, and is what a `ColumnMap` names. */
  headings: string[];
  /** The field that each column is read as, or null for a note. */
  fields: (Field | null)[];
  /** The choices that hold for this sheet, given or remembered. */
  columns: ColumnMap;
  /** The likely headings of the fields that have no column. */
  candidates: Candidates;
  /** The fields that must get a column before any card can be read. */
  missing: Field[];
  /** The first rows that hold anything. */
  rows: TableRow[];
  rowCount: number;
}

export interface Preview {
  /** None for a catalogue, whose fields are fixed. */
  sheets: SheetPreview[];
  /** Why the file cannot be opened at all. */
  problem?: ImportProblem;
}

const PREVIEW_ROWS = 5;

export async function previewSheets(
  input: Uint8Array | string,
  options: ColumnOptions = {},
): Promise<Preview> {
  try {
    const file = await openFile(input, options);
    if (file.format !== 'json') return { sheets: file.sheets.map(previewOf) };
    const grid = jsonGrid(file.text);
    return {
      sheets: grid ? [previewOf({ table: tableOf(grid, options), hidden: false, problems: [] })] : [],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { sheets: [], problem: error.problem };
  }
}

function previewOf({ table, hidden }: Sheet): SheetPreview {
  const fields = fieldsOf(table);
  const rows = table.rows.filter(({ cells }) => cells.some(isFilled));
  return {
    name: table.name,
    hidden,
    headings: labelsOf(plainHeadings(table.headings)),
    fields: fields.map((field) => field ?? null),
    columns: table.columns,
    candidates: likelyColumns(table),
    missing: REQUIRED_FIELDS.filter((field) => !fields.includes(field)),
    rows: rows.slice(0, PREVIEW_ROWS),
    rowCount: rows.length,
  };
}
