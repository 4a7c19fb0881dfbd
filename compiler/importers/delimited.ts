/** CSV and TSV to a grid. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { ColumnMap } from './columns.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { Refusal } from './problem.ts';
import { findHeadings, HEADING_ROWS, type Grid } from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 20_000;

/** The delimiter is the one that uncovers the most headings. */
export function readDelimited(text: string, mapped: ColumnMap): Grid {
  const sample = text.slice(0, SAMPLE_LENGTH).split('\n', HEADING_ROWS);
  const scores = DELIMITERS.map((delimiter) => {
    const roughly = sample.map((line) => line.split(delimiter));
    return findHeadings(roughly, mapped).score;
  });
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      ltrim: delimiter !== '\t',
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
