/** Any card file to pool rows. */
import { readJson } from './json.ts';
import { openFile, type ImportOptions } from './open-file.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { mergeReprints } from './rows/printings.ts';
import { Refusal, type ImportProblem, type Rows } from './rows/problem.ts';
import { readTable } from './sheets/read-table.ts';
import { fieldsOf, type Table } from './sheets/table.ts';
import { looseKey } from './rows/typography.ts';
import type { Sheet } from './sheets/table.ts';

export interface Imported {
  /** `unreadable` comes with no rows and one problem that names the cause. */
  format: 'csv' | 'xlsx' | 'pool' | 'riftcodex' | 'gallery' | 'unreadable';
  /** The cards that could be read in full. */
  rows: PoolRow[];
  /** Every card. One that could not be read in full is a draft, and keeps the cells at fault in its notes. */
  cards: PoolRow[];
  /** The sheets that the cards are from, as they were written. */
  tables: Table[];
  /** Set when one sheet of a workbook was asked for. */
  sheet?: string;
  problems: ImportProblem[];
}

type Read = Rows & Pick<Imported, 'format' | 'tables' | 'sheet'>;

export async function importCards(
  input: Uint8Array | string,
  options: ImportOptions = {},
): Promise<Imported> {
  try {
    const { rows, problems, ...source } = await read(input, options);
    // The compiler would only add an unrelated error about a reminder that has no parentheses.
    const faulty = new Set(problems.flatMap(({ code, card }) => (code === 'italic-reminder' ? [card] : [])));
    return {
      ...source,
      rows: rows.filter(({ incomplete, name }) => !incomplete && !faulty.has(name)),
      cards: rows.map(({ incomplete: _incomplete, ...card }) => card),
      problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { format: 'unreadable', rows: [], cards: [], tables: [], problems: [error.problem] };
  }
}

async function read(input: Uint8Array | string, options: ImportOptions): Promise<Read> {
  const file = await openFile(input, options);
  if (file.format === 'json') return { ...readJson(file.text, options.columns ?? {}), tables: [] };
  const only = file.format === 'xlsx' ? options.sheet : undefined;
  const parts = only === undefined ? readAll(file.sheets) : [readSheet(sheetNamed(only, file.sheets), false)];
  const merged = mergeReprints(
    parts.flatMap(({ rows }) => rows),
    'design',
  );
  return {
    format: file.format,
    rows: merged.rows,
    tables: parts.flatMap(({ table }) => table ?? []),
    ...(only !== undefined && { sheet: only }),
    problems: [...parts, merged].flatMap(({ problems }) => problems),
  };
}

function sheetNamed(name: string, sheets: Sheet[]): Sheet {
  const sheet =
    sheets.find(({ table }) => table.name === name) ??
    sheets.find(({ table }) => looseKey(table.name) === looseKey(name));
  if (sheet) return sheet;
  const names = sheets.map(({ table }) => `"${table.name}"`).join(', ');
  throw new Refusal('unreadable-file', `the workbook has no sheet "${name}", only ${names}`);
}

function readSheet({ table, problems: seen }: Sheet, isOneOfSeveral: boolean): Rows & { table: Table } {
  const { rows, problems } = readTable(table);
  const placed = (problem: ImportProblem): ImportProblem =>
    isOneOfSeveral ? { ...problem, message: `in the sheet "${table.name}", ${problem.message}` } : problem;
  return { table, rows, problems: [...seen, ...problems].map(placed) };
}

function readAll(sheets: Sheet[]): (Rows & { table?: Table })[] {
  const scoreOf = ({ table }: Sheet): number => fieldsOf(table).filter(Boolean).length;
  const visible = sheets.filter(({ hidden, table }) => !hidden && table.headings.length > 0);
  if (visible.length === 0)
    throw new Refusal('unreadable-file', 'no visible sheet of the workbook holds anything');
  let refusal: { error: Refusal; score: number } | undefined;
  const parts = sheets.map((sheet): Rows & { table?: Table } => {
    const { name, headings } = sheet.table;
    // A sheet with several of our headings was probably meant to hold cards.
    const severity = scoreOf(sheet) > 1 ? 'warning' : 'hint';
    const skipped = (why: string): Rows => ({
      rows: [],
      problems:
        headings.length > 0
          ? [{ severity, code: 'skipped-row', message: `the sheet "${name}" is not read: ${why}` }]
          : [],
    });
    if (sheet.hidden || headings.length === 0)
      return skipped('it is hidden. Unhide it, or name it with --sheet');
    try {
      return readSheet(sheet, visible.length > 1);
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem.code !== 'missing-column') throw error;
      if (!refusal || scoreOf(sheet) > refusal.score) refusal = { error, score: scoreOf(sheet) };
      return skipped(error.message);
    }
  });
  if (refusal && !parts.some(({ table }) => table)) throw refusal.error;
  return parts;
}
