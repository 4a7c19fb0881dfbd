/** Files as the compiler takes them, and edited ones back to disk. */
import { isUtf8 } from 'node:buffer';
import { decodeText, importCards, type ImportProblem } from '../compiler/importers/index.ts';
import type { Diagnostic, RowFile, SourceFile } from '../compiler/index.ts';
import { Failure } from './failure.ts';
import { readBytes, writeFiles } from './files.ts';
import { withLineEndsOf } from './line-ends.ts';
import type { TableOptions } from './options.ts';
import { print } from './terminal.ts';

export interface CardFile extends RowFile {
  diagnostics: Diagnostic[];
}

export function readSource(path: string): SourceFile {
  return sourceOf(path, readBytes(path));
}

export function sourceOf(name: string, bytes: Uint8Array): SourceFile {
  return { name, text: decodeText(bytes) };
}

/** A file that a command would not change, and why. */
export interface Refusal {
  file: string;
  line: number;
  message: string;
}

/** Any other encoding is a guess, and writing a guess back would garble the file. UTF-16 shows by its zero bytes. */
export function encodingRefusal(file: string): Refusal | undefined {
  const bytes = readBytes(file);
  const isSound = (part: Uint8Array): boolean => isUtf8(part) && !part.includes(0);
  if (isSound(bytes)) return undefined;
  const lines = Buffer.from(bytes).toString('latin1').split('\n');
  return {
    file,
    line: lines.findIndex((line) => !isSound(Buffer.from(line, 'latin1'))) + 1,
    message: 'it is not valid UTF-8, so writing it could garble its accents and symbols. Save it as UTF-8',
  };
}

export function showRefusals(refusals: Refusal[]): void {
  for (const { file, line, message } of refusals) print(`${file}:${line}: left as it is: ${message}`);
}

/** Writes over UTF-8 files, each of which keeps its byte order mark and its line ends. */
export function replaceSources(sources: SourceFile[]): void {
  const files = sources.map(({ name, text }) => ({
    path: name,
    text: withLineEndsOf(Buffer.from(readBytes(name)).toString(), text),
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
