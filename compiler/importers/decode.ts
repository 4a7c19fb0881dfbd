/** Bytes to text, however the file was saved. */

/** Windows-1252 from 0x80 to 0x9F. Some Node versions decode this encoding as Latin-1. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

/** Reads UTF-8, UTF-16 or Windows-1252. The result has no byte order mark, and its lines end in "\n". */
export function decodeText(input: Uint8Array | string): string {
  const text = typeof input === 'string' ? input : decodeBytes(input);
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
}

function decodeBytes(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009F]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
  }
}

/** Without a byte order mark, UTF-16 shows in the zero half of every Latin letter. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 200);
  const mostlyZero = (half: number): boolean =>
    start.filter((byte, index) => index % 2 === half && byte === 0).length > start.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}
