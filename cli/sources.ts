/** Files as the compiler takes them, and edited ones back to disk. */
import { decodeText, importCards, type ImportProblem } from '../compiler/importers/index.ts';
import type { Diagnostic, RowFile, SourceFile } from '../compiler/index.ts';
import { Failure } from './failure.ts';
import { readBytes, writeFiles } from './files.ts';
import type { TableOptions } from './options.ts';

export interface CardFile extends RowFile {
  diagnostics: Diagnostic[];
}

export function readSource(path: string): SourceFile {
  return { name: path, text: decodeText(readBytes(path)) };
}

/** Writes UTF-8, with the line ends that each file had. */
export function replaceSources(sources: SourceFile[]): void {
  const files = sources.map(({ name, text }) => ({
    path: name,
    text: readBytes(name).includes(0x0d) ? text.replaceAll('\n', '\r\n') : text,
  }));
  writeFiles(files, () => true);
}

export async function readCardFile(
  file: string,
  { column = {}, sheet }: TableOptions,
  content: Uint8Array | string = readBytes(file),
): Promise<CardFile> {
  const { format, rows, problems } = await importCards(content, { columns: column, sheet });
  const [refusal] = format === 'unreadable' ? problems : [];
  if (refusal) {
    throw new Failure(`cannot read ${file}${refusal.line ? `:${refusal.line}` : ''}: ${refusal.message}`);
  }
  return { file, rows, diagnostics: problems.map((problem) => diagnosticOf(problem, file)) };
}

export function diagnosticOf(problem: ImportProblem, file: string): Diagnostic {
  const { severity, code, message, line = 1, card = null, excerpt = '' } = problem;
  return { severity, code, message, file, line, column: 1, card, excerpt, sourceLine: excerpt };
}
