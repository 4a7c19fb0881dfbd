/** The lines of a `sheet` block: a word, then texts in quotes. A row may be of any length. */
import { firstWord, type Line } from './outline.ts';
import { quote } from './spelling.ts';
import { SHEET_WORDS, type SheetLine } from './tree.ts';

export function printSheetLine({ word, values }: SheetLine): string {
  return `${word} ${values.map(quote).join(', ')}`.trimEnd();
}

export function readSheetLine(line: Line): SheetLine | undefined {
  const word = SHEET_WORDS.find((each) => each === firstWord(line));
  try {
    const values: unknown = word && JSON.parse(`[${line.text.slice(word.length)}]`);
    const areTexts = Array.isArray(values) && values.every((value) => typeof value === 'string');
    return word && areTexts ? { word, values } : undefined;
  } catch {
    return undefined;
  }
}
