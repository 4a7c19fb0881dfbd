/** Cuts a file into lines, and the lines into blocks by their indentation. */
import { WORD_SORTS } from './tree.ts';
import type { Span } from '../span.ts';
import { closest } from './spelling.ts';

/** A line that is not blank. `text` and the span leave out the space around it. */
export interface Line extends Span {
  text: string;
  /** Where its indentation starts. */
  margin: number;
  afterBlank: boolean;
}

export interface Section {
  head: Line;
  body: Line[];
}

export const BLOCK_WORDS = [
  'riftscript',
  'needs',
  'set',
  'tags',
  'keyword',
  ...WORD_SORTS,
  'rewrite',
  'deck',
  'scenario',
] as const;

export const CARD_WORDS = [
  'unit',
  'gear',
  'spell',
  'rune',
  'legend',
  'battlefield',
  'champion',
  'signature',
  'basic',
  'token',
] as const;

/** Opens a card that has no type yet. */
export const UNTYPED = 'card';

/** Import writes the last two, so they are not among the words that a message suggests. */
const OPENERS = new Set<string>([...BLOCK_WORDS, ...CARD_WORDS, UNTYPED, 'sheet']);

export function isCardWord(word: string): boolean {
  const written = word.toLowerCase();
  return written === UNTYPED || CARD_WORDS.some((each) => each === written);
}

export function isComment(line: Line): boolean {
  return line.text.startsWith('//');
}

export function isIndented(line: Line): boolean {
  return line.start > line.margin;
}

export function firstWord(line: Line): string {
  return /^[^\s,"“”„[{]*/.exec(line.text)?.[0].toLowerCase() ?? '';
}

/** Which text a `---` line opens. Word processors turn the hyphens into a dash. */
export function separatorOf(text: string): 'rules' | 'effect' | undefined {
  const match = /^(?:[-‐-―−]{3,}|[–—]-?)\s*(effect\s*)?(?:\/\/.*)?$/i.exec(text);
  return match ? (match[1] ? 'effect' : 'rules') : undefined;
}

export function splitLines(source: string): Line[] {
  const lines: Line[] = [];
  let margin = source.startsWith('\ufeff') ? 1 : 0;
  let afterBlank = false;
  let [feed, carriage] = [-1, -1];
  const next = (end: string): number => (source.indexOf(end, margin) + 1 || source.length + 1) - 1;
  while (margin < source.length) {
    if (feed < margin) feed = next('\n');
    if (carriage < margin) carriage = next('\r');
    const end = Math.min(feed, carriage);
    const rest = source.slice(margin, end).trimStart();
    const text = rest.trimEnd();
    const start = end - rest.length;
    if (text) lines.push({ text, start, end: start + text.length, margin, afterBlank });
    afterBlank = !text;
    margin = end + (carriage === end && feed === end + 1 ? 2 : 1);
  }
  return lines;
}

const hasBlockShape = ({ text }: Line): boolean =>
  /^\p{L}+(?: \p{L}+){0,3} ["“][^"“”]*["”](?: \w+)?$/u.test(text);

/** The first line of a card or scenario that was pasted with the indentation of the card above it. */
export function isIndentedHead(line: Line): boolean {
  const word = firstWord(line);
  return (
    line.afterBlank && isIndented(line) && (isCardWord(word) || word === 'scenario') && hasBlockShape(line)
  );
}

/** Whether a line in column 0 is meant to open a block, rather than being one that lost its indentation. */
function opensBlock(line: Line, inCardHeader: boolean): boolean {
  const word = firstWord(line);
  if (word === 'tags' && inCardHeader && !line.afterBlank) return false;
  if (OPENERS.has(word)) return true;
  // A misspelt block still has the shape of one.
  return line.afterBlank && (hasBlockShape(line) || closest(word, ['keyword']) !== undefined);
}

/** Comments in column 0 belong to a block only when more of its lines follow them. */
export function splitSections(lines: Line[]): Section[] {
  const sections: Section[] = [];
  let held: Line[] = [];
  let inCardHeader = false;
  for (const line of lines) {
    const open = sections.at(-1);
    if (isComment(line) && !(open && isIndented(line))) {
      held.push(line);
      continue;
    }
    if (!open || (!isIndented(line) && opensBlock(line, inCardHeader))) {
      sections.push({ head: line, body: [] });
      inCardHeader = isCardWord(firstWord(line));
    } else {
      for (const comment of held) open.body.push(comment);
      open.body.push(line);
      inCardHeader &&= !separatorOf(line.text);
    }
    held = [];
  }
  return sections;
}
