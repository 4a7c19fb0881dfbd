/** The zip that holds all of a designer's files. */
import { strToU8, unzipSync, zipSync } from 'fflate';
import { decodeText, IMPORT_LIMITS } from '../../compiler/importers/index.ts';
import type { SourceFile } from '../../compiler/index.ts';

const MOST_FILES = 1000;

export function pack(files: readonly SourceFile[]): Uint8Array<ArrayBuffer> {
  const entries = files.map(({ name, text }) => [name.replace(/^[./\\]+|\.\.+[/\\]/g, ''), strToU8(text)]);
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}

/** Its `.rift` files. An entry is never unpacked beyond the size that it declares. */
export function unpack(archive: string, bytes: Uint8Array): SourceFile[] {
  let [size, count] = [0, 0];
  const isTooLarge = (): boolean => size > IMPORT_LIMITS.fileBytes || count > MOST_FILES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!/\.rift$/i.test(name) || name.startsWith('__MACOSX/')) return false;
    [size, count] = [size + originalSize, count + 1];
    return !isTooLarge();
  };
  let entries: [string, Uint8Array][];
  try {
    entries = Object.entries(unzipSync(bytes, { filter }));
  } catch {
    throw new Error(`${archive} cannot be opened: it is damaged.`);
  }
  if (isTooLarge()) throw new Error(`${archive} holds too much to open.`);
  if (entries.length === 0) throw new Error(`${archive} holds no .rift file.`);
  return entries.map(([name, content]) => ({ name, text: decodeText(content) }));
}
