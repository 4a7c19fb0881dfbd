/** Undoes what word processors and spreadsheets do to characters. */

/** One line of printable ASCII with single spaces, as most cells are. */
const isTidy = (text: string): boolean => !/[^ -~]|^ | $| {2}/.test(text);

/** No byte order mark, and lines that end in "\n". */
export function plainLineEnds(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
}

/** Straight quotes, single plain spaces, composed accents and nothing invisible. Lines are kept. */
export function plainText(text: string): string {
  if (!/[^ -~\n—]|^\s|\s$|\s\s/.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/[‘’‚‛′ʼ´]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

/** A value of one line, such as a name or a number. Every dash is a hyphen. */
export function plainLine(text: string): string {
  if (isTidy(text)) return text;
  return plainText(text)
    .replace(/\n+/g, ' ')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‐-―−]/g, '-');
}

/** Equal for spellings that differ only in case, accents, spaces and punctuation. */
export function looseKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
