/** An xlsx workbook to grids. The archive is measured before the reader sees it. */
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { checkLimit, IMPORT_LIMITS, MEGABYTE } from './limits.ts';
import { Refusal } from './problem.ts';
import type { Grid } from './table.ts';

export interface Sheet {
  name: string;
  grid: Grid;
}

/** Deflate expands at most a thousandfold, so one step cannot pass the limit by much. */
const STEP_BYTES = 8 * 1024;

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    if (!parts.has('xl/workbook.xml')) {
      throw new Refusal('unreadable-file', 'this archive is not an xlsx workbook. Save it as xlsx or CSV');
    }
    const files = Object.fromEntries([...parts].map(([name, xml]) => [name, trimmed(name, xml)]));
    const sheets = await readXlsxFile(zipSync(files, { level: 0 }), { trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'unreadable-file',
      'the workbook is damaged. Open it and save it again, as xlsx or CSV',
    );
  }
}

/** The XML parts. Bytes are counted as they come, because the sizes that an archive declares can be wrong. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      total += chunk.length;
      if (total > IMPORT_LIMITS.unpackedBytes) {
        const limit = IMPORT_LIMITS.unpackedBytes / MEGABYTE;
        throw new Refusal('file-too-large', `the workbook unpacks to more than ${limit} MB`);
      }
      parts.set(file.name, (parts.get(file.name) ?? '') + decoder.decode(chunk, { stream: !final }));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}

/** The reader makes room up to the last cell, so a far one is refused, or dropped if it is only formatted. */
function trimmed(name: string, xml: string): Uint8Array {
  if (!name.includes('worksheets/')) return new TextEncoder().encode(xml);
  const kept = xml
    // A failed formula is read as its "#DIV/0!", not as an empty cell.
    .replace(/(<(?:\w+:)?c [^<>]{0,80})t="e"/g, '$1t="str"')
    .replace(/<(?:\w+:)?(?:c r|dimension ref)=[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row r=[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '');
  for (const [, letters = '', row] of kept.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)["']/g)) {
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    checkLimit(Number(row), IMPORT_LIMITS.rows, 'rows');
    checkLimit(column, IMPORT_LIMITS.columns, 'columns');
  }
  return new TextEncoder().encode(kept);
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  if (typeof cell === 'string') return cell.replace(/_x000D_/g, '');
  return typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '';
}
