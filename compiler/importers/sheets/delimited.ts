/** CSV and TSV to a table. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { isTypeCell } from '../rows/entry.ts';
import { IMPORT_LIMITS } from '../rows/limits.ts';
import { Refusal } from '../rows/problem.ts';
import {
  fieldsOf,
  findHeadings,
  HEADING_ROWS,
  isFilled,
  tableOf,
  type ColumnOptions,
  type Grid,
  type Table,
} from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 20_000;

/** The delimiter is the one that uncovers the most headings, or else the most cells. */
export function readDelimited(text: string, options: ColumnOptions): Table {
  const sample = text.slice(0, SAMPLE_LENGTH).split('\n', HEADING_ROWS);
  const [best] = DELIMITERS.map((delimiter) => {
    const roughly = sample.map((line) => line.split(delimiter));
    const { index, score } = findHeadings(
      roughly.map((cells) => cells.map((cell) => cell.replaceAll('"', ''))),
      options,
    );
    return {
      delimiter,
      score,
      headings: roughly[index] ?? [],
      width: roughly[score > 0 ? index : 0]?.length ?? 0,
    };
  }).sort((a, b) => b.score - a.score || b.width - a.width);
  const { delimiter = ',', headings = [] } = best ?? {};
  // A space that starts a cell is the author's, unless the headings show that it belongs to the separator.
  const isSpaced =
    delimiter !== '\t' && headings.length > 1 && headings.slice(1).every((cell) => /^\s/.test(cell));
  const table = tableOf(gridOf(text, delimiter, isSpaced), options, '', delimiter);
  checkQuotes(table);
  return table;
}

function gridOf(text: string, delimiter: string, ltrim: boolean): Grid {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      ltrim,
      relax_column_count: true,
      relax_quotes: true,
      max_record_size: IMPORT_LIMITS.cellLength * 20,
      to: IMPORT_LIMITS.rows + 1,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    const cause =
      error.code === 'CSV_MAX_RECORD_SIZE'
        ? 'is far too long, or opens a quote that is never closed'
        : 'has a quote that is not closed where its cell ends';
    throw new Refusal('unreadable-file', `row ${row} ${cause}`, row);
  }
}

/** A quote that is left open ends at the next one, and takes the rows between them into its cell. */
function checkQuotes(table: Table): void {
  const { separator, headings, rows } = table;
  const typeColumn = fieldsOf(table).indexOf('types');
  const isRow = (line: string): boolean => {
    const cells = line.split(separator);
    if (cells.length < 3) return false;
    return (
      isTypeCell((cells[typeColumn] ?? '').slice(0, 100)) ||
      (separator === '\t' && cells.length >= headings.length)
    );
  };
  for (const { cells, line } of rows) {
    const overflows = cells.slice(headings.length).some(isFilled);
    for (const cell of cells.filter((each) => each.includes('\n'))) {
      const [first = '', ...others] = cell.split('\n');
      if (!others.some(isRow) && !(overflows && cell.startsWith('"'))) continue;
      const message = `row ${line} has a quote that is not closed, at "${first.replace(/^"/, '').slice(0, 40)}", so the rows below it would be read as part of that cell. Close the quote, or remove it`;
      throw new Refusal('unreadable-file', message, line);
    }
  }
}
