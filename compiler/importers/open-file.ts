/** Tells a file's format by its content, whatever it is called, and opens it. */
import { IMPORT_LIMITS, MEGABYTE } from './rows/limits.ts';
import { Refusal } from './rows/problem.ts';
import type { ColumnOptions, Sheet } from './sheets/table.ts';
import { plainLineEnds } from './rows/typography.ts';

export interface ImportOptions extends ColumnOptions {
  /** The one sheet of a workbook to read. By default, every visible sheet that has cards. */
  sheet?: string | undefined;
}

export type OpenedFile = { format: 'csv' | 'xlsx'; sheets: Sheet[] } | { format: 'json'; text: string };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

export async function openFile(input: Uint8Array | string, options: ColumnOptions): Promise<OpenedFile> {
  if (input.length > IMPORT_LIMITS.fileBytes) {
    throw new Refusal('file-too-large', `the file is larger than ${IMPORT_LIMITS.fileBytes / MEGABYTE} MB`);
  }
  if (typeof input !== 'string') {
    const startsWith = (magic: number[]): boolean => magic.every((byte, at) => input[at] === byte);
    if (startsWith(ZIP)) {
      const { readWorkbook } = await import('./workbook/workbook.ts');
      return { format: 'xlsx', sheets: readWorkbook(input, options) };
    }
    if (startsWith(OLD_OFFICE)) {
      const message = 'this is an old .xls workbook, or one with a password. Save it as plain xlsx or CSV';
      throw new Refusal('unreadable-file', message);
    }
  }
  const decoded =
    typeof input === 'string' ? plainLineEnds(input) : (await import('./decode.ts')).decodeText(input);
  // Old tools end a file with Ctrl-Z.
  const text = decoded.replaceAll('\u001A', '');
  if (text.trim() === '') throw new Refusal('unreadable-file', 'the file is empty');
  if (text.includes('\0')) throw new Refusal('unreadable-file', 'this is not text, nor an xlsx workbook');
  if (/^\s*(?:\{|\[\s*(?:[[\]{"\d]|$))/.test(text)) return { format: 'json', text };
  if (/^\s*(?:```|\/\/|#).*[\r\n]\s*(?:\[\s*)?\{\s*"/.test(text.slice(0, 1_000))) {
    throw new Refusal('unreadable-file', 'this is JSON under a comment or a code fence: remove that line', 1);
  }
  const { readDelimited } = await import('./sheets/delimited.ts');
  return { format: 'csv', sheets: [{ table: readDelimited(text, options), hidden: false, problems: [] }] };
}
