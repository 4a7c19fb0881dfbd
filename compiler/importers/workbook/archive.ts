/** The parts of a workbook's zip archive. */
import { Unzip, UnzipInflate } from 'fflate';
import { IMPORT_LIMITS, MEGABYTE } from '../rows/limits.ts';
import { Refusal } from '../rows/problem.ts';

/** Deflate expands at most a thousandfold, so one step cannot pass the limit by much. */
const STEP_BYTES = 8 * 1024;

/** One spelling of a part's name, which may be written from the part at `from`. Letter case does not count. */
export function partName(name: string, from = ''): string {
  return new URL(name, `file:///${from}`).pathname.slice(1).toLowerCase();
}

/** The XML parts. Bytes are counted as they come, because the sizes that an archive declares can be wrong. */
export function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/i.test(file.name)) return;
    const name = partName(file.name);
    const decoder = new TextDecoder();
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      total += chunk.length;
      if (total > IMPORT_LIMITS.unpackedBytes) {
        const limit = IMPORT_LIMITS.unpackedBytes / MEGABYTE;
        throw new Refusal('file-too-large', `the workbook unpacks to more than ${limit} MB`);
      }
      parts.set(name, (parts.get(name) ?? '') + decoder.decode(chunk, { stream: !final }));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}
