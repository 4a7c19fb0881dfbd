/** What `import` and `export` share: cards from any files, to one file of another format. */
import { extname } from 'node:path';
import { exportCsv, exportJson } from '../compiler/importers/index.ts';
import { riftToRows, rowsToRift } from '../compiler/index.ts';
import { Failure, type ExitCode } from './failure.ts';
import { isRift, writeFiles } from './files.ts';
import type { JsonOption, OutOptions, TableOptions } from './options.ts';
import { exitCodeOf, showDiagnostics, tally } from './report.ts';
import { readCardFile, readSource, type CardFile } from './sources.ts';
import { counted, printJson, remark } from './terminal.ts';

const WRITERS = { rift: rowsToRift, csv: exportCsv, json: exportJson };

type Format = keyof typeof WRITERS;

export interface ConversionOptions extends TableOptions, OutOptions, JsonOption {
  format?: Format;
}

export async function readRows(file: string, options: TableOptions): Promise<CardFile> {
  return isRift(file) ? { file, ...riftToRows(readSource(file)) } : readCardFile(file, options);
}

/** The format that is asked for, or that the output's name implies, or else the first. */
export function formatOf({ format, out }: ConversionOptions, formats: [Format, ...Format[]]): Format {
  if (format) return format;
  if (out === undefined) return formats[0];
  const implied = formats.find((each) => extname(out).toLowerCase() === `.${each}`);
  if (implied) return implied;
  throw new Failure(
    `end the name ${out} in ${formats.map((each) => `.${each}`).join(' or ')}, or give --format`,
  );
}

export function convert(
  files: CardFile[],
  format: Format,
  { out, force, json }: ConversionOptions,
): ExitCode {
  const rows = files.flatMap((file) => file.rows);
  const diagnostics = files.flatMap((file) => file.diagnostics);
  const text = WRITERS[format]([...rows]);
  if (out !== undefined) writeFiles([{ path: out, text }], () => force === true);

  if (json) printJson({ cards: rows, diagnostics, ...(out === undefined ? { text } : { file: out }) });
  else {
    if (out === undefined) process.stdout.write(text);
    showDiagnostics(diagnostics, process.stderr);
    const problems = diagnostics.length > 0 ? `, with ${tally(diagnostics)}` : '';
    remark(`Wrote ${counted(rows.length, 'card')}${out === undefined ? '' : ` to ${out}`}${problems}.`);
  }
  return exitCodeOf(diagnostics);
}
