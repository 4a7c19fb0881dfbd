/** A file's bytes as text. This brings in the tables of every encoding, so it is loaded only once a file is opened. */
import { decodeText } from '../../compiler/importers/index.ts';

export function textOf(name: string, bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new Error(`${name} cannot be opened: it is not text.`);
  return text;
}
