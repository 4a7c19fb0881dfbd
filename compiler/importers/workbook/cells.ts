/** One cell of a worksheet, as it is shown. */
import { isDateFormat } from 'numfmt';
import { unsavedFormula } from '../rows/formula.ts';
import { fontOf, plainNumber, shownNumber, type Font, type Style } from './styles.ts';
import { child, isTrue, type Element } from './xml.ts';

/** A run without a font has that of its cell. */
export interface Run {
  text: string;
  font?: Font;
}

export interface Cell {
  /** Without what is struck through. */
  text: string;
  struck: string;
  /** The value of a number that is no date, whatever its format makes of it. */
  number?: string;
  /** A sentence that italics alone set apart from the rest. */
  aside?: string | undefined;
}

export interface CellSources {
  sharedStrings: Run[][];
  /** Days to add to a date, in a workbook that counts from 1904. */
  dateOffset: number;
}

/** The last day of 9999. A spreadsheet shows no later date. */
const LAST_DAY = 2_958_465;

function unescaped(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r+\n?/g, '\n');
}

/** Phonetic guides are not part of the text. */
export function runsOf(string: Element | undefined): Run[] {
  return (string?.children ?? [])
    .flatMap((part): Run[] => {
      if (part.name === 't') return [{ text: unescaped(part.text) }];
      if (part.name !== 'r') return [];
      const font = child(part, 'rPr');
      return [{ text: unescaped(child(part, 't')?.text ?? ''), ...(font && { font: fontOf(font) }) }];
    })
    .filter(({ text }) => text !== '');
}

export function readCell(cell: Element, style: Style | undefined, sources: CellSources): Cell {
  const { t: type = 'n' } = cell.attributes;
  const [saved, formula] = [child(cell, 'v'), child(cell, 'f')];
  const value = saved?.text ?? '';
  const plain = (text: string): Cell => shown([{ text }], style);
  if (child(cell, 'is')) return shown(runsOf(child(cell, 'is')), style);
  // Only a formula that gives text can have saved an empty value.
  if (formula && value === '' && !(saved && type === 'str')) return plain(unsavedFormula(formula.text));
  if (value === '') return plain('');
  if (type === 's') {
    const runs = sources.sharedStrings[Number(value)];
    if (!runs) throw new Error('a cell names a shared string that the workbook lacks');
    return shown(runs, style);
  }
  if (type === 'b') return plain(isTrue(value) ? 'TRUE' : 'FALSE');
  if (type === 'd') return plain(value.replace(/T00:00:00(?:\.0+)?Z?$/, ''));
  const number = Number(value);
  if (type !== 'n' || !Number.isFinite(number)) return plain(unescaped(value));
  const pattern = style?.numberFormat;
  if (pattern && isDateFormat(pattern)) {
    return plain(
      number >= 0 && number <= LAST_DAY
        ? shownNumber(number + sources.dateOffset, pattern)
        : plainNumber(number),
    );
  }
  return { ...plain(shownNumber(number, pattern)), ...(!style?.struck && { number: plainNumber(number) }) };
}

function shown(runs: Run[], style: Font | undefined): Cell {
  const isStruck = ({ font = style }: Run): boolean => font?.struck === true;
  const live = runs.filter((run) => !isStruck(run));
  const text = live.map((run) => run.text).join('');
  const struck = runs
    .filter(isStruck)
    .map((run) => run.text.trim())
    .filter(Boolean)
    .join(' … ');
  // What is struck out leaves no gap behind.
  const closed =
    struck === ''
      ? text
      : text
          .replace(/ +/g, ' ')
          .replace(/ (?=[.,])/g, '')
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean)
          .join('\n');
  return { text: closed, struck, aside: live.length > 1 ? asideOf(live, style) : undefined };
}

function asideOf(runs: Run[], style: Font | undefined): string | undefined {
  const [opening, closing] = ['\uE000', '\uE001'];
  const marked = runs
    .map(({ text, font = style }) => (font?.italic ? opening + text + closing : text))
    .join('')
    .replace(/\uE001(\s*)\uE000/g, '$1')
    .replace(/\([^()]*\)/g, (reminder) => reminder.replace(/[^\uE000\uE001]/g, ''));
  const parts = marked.split(/[\uE000\uE001]/);
  const isItalic = (at: number): boolean => at % 2 === 1;
  if (parts.every((part, at) => isItalic(at) || part.trim() === '')) return undefined;
  const startsSentence = (at: number): boolean => /(?:^|[\].\n]) *$/.test((parts[at - 1] ?? '').slice(-10));
  return parts
    .find((part, at) => isItalic(at) && startsSentence(at) && part.trim().split(/\s+/).length > 2)
    ?.trim();
}
