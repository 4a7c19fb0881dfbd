/** Any card file to pool rows. The content tells the format, whatever the file is called. */
import type { ColumnMap } from './columns.ts';
import { decodeText } from './decode.ts';
import { readJson } from './json.ts';
import { IMPORT_LIMITS, MEGABYTE } from './limits.ts';
import { mergeReprints } from './printings.ts';
import { Refusal, type Rows } from './problem.ts';
import { findHeadings, readTable } from './table.ts';
import { looseKey } from './typography.ts';

export interface ImportOptions {
  columns?: ColumnMap;
  /** The one sheet of a workbook to read. By default, every sheet that has cards. */
  sheet?: string | undefined;
}

export interface Imported extends Rows {
  /** `unreadable` comes with no rows and one problem that names the cause. */
  format: 'csv' | 'xlsx' | 'pool' | 'riftcodex' | 'gallery' | 'unreadable';
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

export async function importCards(
  input: Uint8Array | string,
  options: ImportOptions = {},
): Promise<Imported> {
  try {
    const imported = await read(input, options);
    imported.problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    return imported;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { format: 'unreadable', rows: [], problems: [error.problem] };
  }
}

async function read(input: Uint8Array | string, { columns = {}, sheet }: ImportOptions): Promise<Imported> {
  if (input.length > IMPORT_LIMITS.fileBytes) {
    throw new Refusal('file-too-large', `the file is larger than ${IMPORT_LIMITS.fileBytes / MEGABYTE} MB`);
  }
  if (typeof input !== 'string') {
    const startsWith = (magic: number[]): boolean => magic.every((byte, at) => input[at] === byte);
    if (startsWith(ZIP)) return { format: 'xlsx', ...joined(await readSheets(input, columns, sheet)) };
    if (startsWith(OLD_OFFICE)) {
      const message = 'this is an old .xls workbook, or one with a password. Save it as plain xlsx or CSV';
      throw new Refusal('unreadable-file', message);
    }
  }
  // Old tools end a file with Ctrl-Z.
  const text = decodeText(input).replaceAll('\u001A', '');
  if (text.trim() === '') throw new Refusal('unreadable-file', 'the file is empty');
  if (text.includes('\0')) {
    throw new Refusal(
      'unreadable-file',
      'this is not text in UTF-8, UTF-16 or Windows-1252, nor an xlsx workbook',
    );
  }
  if (/^\s*(?:\{|\[\s*(?:[[\]{"\d]|$))/.test(text)) return readJson(text, columns);
  if (/^\s*(?:```|\/\/|#).*[\r\n]\s*(?:\[\s*)?\{\s*"/.test(text.slice(0, 1_000))) {
    throw new Refusal('unreadable-file', 'this is JSON under a comment or a code fence: remove that line', 1);
  }
  const { readDelimited } = await import('./delimited.ts');
  return { format: 'csv', ...joined([readTable(readDelimited(text, columns), columns)]) };
}

async function readSheets(bytes: Uint8Array, columns: ColumnMap, only: string | undefined): Promise<Rows[]> {
  const { readWorkbook } = await import('./workbook.ts');
  const sheets = await readWorkbook(bytes);
  if (only !== undefined) {
    const sheet = sheets.find(({ name }) => looseKey(name) === looseKey(only));
    if (sheet) return [readTable(sheet.grid, columns)];
    const names = sheets.map(({ name }) => `"${name}"`).join(', ');
    throw new Refusal('unreadable-file', `the workbook has no sheet "${only}", only ${names}`);
  }
  const scores = sheets.map(({ grid }) => findHeadings(grid, columns).score);
  const best = scores.indexOf(Math.max(...scores));
  return sheets.map(({ name, grid }, at): Rows => {
    try {
      return readTable(grid, columns);
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem.code !== 'missing-column' || at === best) throw error;
      // A sheet with several of our headings was probably meant to hold cards.
      const severity = (scores[at] ?? 0) > 1 ? 'warning' : 'hint';
      const message = `the sheet "${name}" is not read: ${error.message}`;
      return { rows: [], problems: grid.length > 0 ? [{ severity, code: 'skipped-row', message }] : [] };
    }
  });
}

function joined(tables: Rows[]): Rows {
  const merged = mergeReprints(
    tables.flatMap((table) => table.rows),
    'design',
  );
  return { rows: merged.rows, problems: [...tables, merged].flatMap((each) => each.problems) };
}
