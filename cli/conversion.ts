/** What `import` and `export` share: cards from any files, to one file of another format. */
import { basename, extname } from 'node:path';
import { importCards, type ImportOptions, type ImportProblem } from '../compiler/importers/index.ts';
import {
  exportCards,
  exportWorkbook,
  importedToRift,
  type Diagnostic,
  type ImportedFile,
  type Loss,
  type PoolRow,
  type SourceFile,
} from '../compiler/index.ts';
import { Failure, type ExitCode } from './failure.ts';
import { isRift, readBytes, writeFiles } from './files.ts';
import type { JsonOption, OutOptions, TableOptions } from './options.ts';
import { exitCodeOf, isError, showDiagnostics, tally } from './report.ts';
import { diagnosticOf, readSource } from './sources.ts';
import { counted, printJson, remark } from './terminal.ts';

type Format = 'rift' | 'csv' | 'tsv' | 'json';

export interface ConversionOptions extends TableOptions, OutOptions, JsonOption {
  format?: Format;
}

export type SheetFile = ImportedFile & { path: string };

export type Input = SourceFile | SheetFile;

export interface Converted<Content = string> {
  text: Content;
  cards: PoolRow[];
  diagnostics: Diagnostic[];
  losses: Loss[];
}

export async function readSheetFile(
  path: string,
  options: ImportOptions,
  content: Uint8Array | string = readBytes(path),
): Promise<SheetFile> {
  const imported = await importCards(content, options);
  const [refusal] = imported.format === 'unreadable' ? imported.problems : [];
  if (refusal)
    throw new Failure(`cannot read ${path}${refusal.line ? `:${refusal.line}` : ''}: ${refusal.message}`);
  return { path, name: basename(path), imported };
}

export async function readInput(path: string, { column, sheet }: TableOptions): Promise<Input> {
  return isRift(path) ? readSource(path) : readSheetFile(path, { columns: column, sheet });
}

/** The format that is asked for, or that the output's name implies, or else the first. */
export function formatOf<Known extends string>(
  { format, out }: OutOptions & { format?: Known },
  formats: [Known, ...Known[]],
): Known {
  if (format) return format;
  if (out === undefined) return formats[0];
  const implied = formats.find((each) => extname(out).toLowerCase() === `.${each}`);
  if (implied) return implied;
  throw new Failure(
    `end the name ${out} in ${formats.map((each) => `.${each}`).join(' or ')}, or give --format`,
  );
}

/** The library knows a sheet by its name, and a message shows its path. */
export function diagnosticsOf(problems: (ImportProblem & { file: string })[], inputs: Input[]): Diagnostic[] {
  const paths = new Map(inputs.map((input) => [input.name, 'path' in input ? input.path : input.name]));
  return problems.map((problem) => diagnosticOf(problem, paths.get(problem.file) ?? problem.file));
}

export function convert(inputs: Input[], format: Format, { sheet }: TableOptions): Converted {
  const sources = inputs.filter((input) => 'text' in input);
  const sheets = inputs.filter((input) => 'imported' in input);
  if (format === 'rift') {
    const { cards, losses, diagnostics } = exportCards(sources, { format: 'json' });
    const own: ImportedFile = {
      name: '',
      imported: { format: 'pool', rows: cards, cards, tables: [], problems: [] },
    };
    const converted = importedToRift([...sheets, own]);
    const aboutSheets = diagnosticsOf(converted.problems, inputs);
    const refusal = aboutSheets.find(isError);
    if (refusal) throw new Failure(refusal.message);
    return {
      ...converted,
      losses,
      diagnostics: [...diagnostics, ...aboutSheets.filter(({ file }) => file !== '')],
    };
  }
  return withSheetProblems(exportCards(inputs, { format, sheet: sheetOf(inputs, sheet) }), inputs);
}

export async function convertToWorkbook(
  inputs: Input[],
  { sheet }: TableOptions,
): Promise<Converted<Uint8Array>> {
  const { bytes, ...exported } = await exportWorkbook(inputs, { sheet: sheetOf(inputs, sheet) });
  return withSheetProblems({ ...exported, text: bytes }, inputs);
}

/** Where a workbook is read, `--sheet` has chosen from it already. */
const sheetOf = (inputs: Input[], sheet: string | undefined): string | undefined =>
  inputs.some((input) => 'imported' in input) ? undefined : sheet;

function withSheetProblems<Content>(
  { refusal, ...exported }: Converted<Content> & { refusal?: string },
  inputs: Input[],
): Converted<Content> {
  if (refusal) throw new Failure(refusal);
  const sheets = inputs.filter((input) => 'imported' in input);
  const problems = importedToRift(sheets).problems.filter(({ severity }) => severity !== 'error');
  return { ...exported, diagnostics: [...exported.diagnostics, ...diagnosticsOf(problems, inputs)] };
}

export function deliver(
  { text, cards, diagnostics, losses }: Converted<string | Uint8Array>,
  { out, force, json }: OutOptions & JsonOption,
): ExitCode {
  if (out !== undefined) writeFiles([{ path: out, text }], () => force === true);

  if (json) printJson({ cards, diagnostics, losses, ...(out === undefined ? { text } : { file: out }) });
  else {
    if (out === undefined) process.stdout.write(text);
    showDiagnostics(diagnostics, process.stderr);
    const problems = diagnostics.length > 0 ? `, with ${tally(diagnostics)}` : '';
    remark(`Wrote ${counted(cards.length, 'card')}${out === undefined ? '' : ` to ${out}`}${problems}.`);
    for (const { message } of losses) remark(message);
  }
  return exitCodeOf(diagnostics);
}
