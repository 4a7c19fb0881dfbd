/** A line that has gone wrong, and the means to try a repair on it. */
import type { Span } from '../../grammar/span.ts';
import type { Names, ParsedLine, Word } from '../../grammar/text/index.ts';
import { isKnownWord, isReadable } from '../../grammar/text/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import type { Alternative, BoundText, CardHeader, Problem, Vocabulary } from '../model/contract.ts';

/** A text, and what it is read with. */
export interface Reviewed {
  text: string;
  names: Names;
  vocabulary: Vocabulary;
  /** The card that speaks it. A keyword's text has none, and effect text is spoken by a unit. */
  card?: CardHeader;
  /** Binds another text in its place. */
  bind: (text: string, lines?: ParsedLine[]) => BoundText;
  /** For the rules text of an Equipment: binds a text as its effect text. */
  bindAsEffect?: (text: string) => BoundText;
}

export interface Attempt extends Reviewed {
  line: ParsedLine;
}

export type Edit = Pick<Problem, 'span' | 'fix'>;

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Of those that overlap, the first is kept. */
export function withoutOverlaps<T extends Edit>(edits: T[]): T[] {
  const apart: T[] = [];
  for (const each of edits) if (!apart.some(({ span }) => overlaps(span, each.span))) apart.push(each);
  return apart;
}

export function written({ text }: Attempt, { start, end }: Span): string {
  return text.slice(start, end);
}

/** The line with these edits, which must not overlap. */
export function edited({ text, line }: Attempt, edits: Edit[]): string {
  let [result, done] = ['', line.span.start];
  for (const { span, fix } of [...edits].sort((a, b) => a.span.start - b.span.start)) {
    if (fix === undefined) continue;
    result += text.slice(done, span.start) + fix;
    done = span.end;
  }
  return result + text.slice(done, line.span.end);
}

export function reads(attempt: Attempt, edits: Edit[]): boolean {
  return lex(edited(attempt, edits), attempt.names).every(isReadable);
}

/** The whole text with these edits to the line, and where the line then is. */
export function editedText(attempt: Attempt, edits: Edit[]): { text: string; span: Span } {
  const { text, line } = attempt;
  const upToEnd = text.slice(0, line.span.start) + edited(attempt, edits);
  return { text: upToEnd + text.slice(line.span.end), span: { start: line.span.start, end: upToEnd.length } };
}

export function errorWithin({ problems }: BoundText, line: Span): Problem | undefined {
  return problems.find(({ severity, span }) => severity === 'error' && overlaps(span, line));
}

/** What the text compiles to with these edits, if they leave the line with no error at all. */
export function mended(attempt: Attempt, edits: Edit[]): BoundText | undefined {
  if (!reads(attempt, edits)) return undefined;
  const { text, span } = editedText(attempt, edits);
  const bound = attempt.bind(text);
  return errorWithin(bound, span) ? undefined : bound;
}

export function mends(attempt: Attempt, edits: Edit[]): boolean {
  return mended(attempt, edits) !== undefined;
}

/** Where a place in the edited text was before the edits. One within a replacement goes to its start or its end. */
export function placeBefore(edits: Edit[], offset: number, side: keyof Span): number {
  let growth = 0;
  for (const { span, fix } of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    if (fix === undefined) continue;
    if (offset <= span.start + growth) break;
    if (offset < span.start + growth + fix.length) return span[side];
    growth += fix.length - (span.end - span.start);
  }
  return offset - growth;
}

export function alternative(span: Span, text: string, title = `write "${text}"`): Alternative {
  return { title, edits: [{ span, text }] };
}

/** A word that is neither the grammar's nor a declared name. */
export function isStrange(word: Word, { things, keywords }: Names): boolean {
  const name = word.name?.toLowerCase().replaceAll('\u2019', "'") ?? '';
  if (word.class === 'NAME') return !things.has(name);
  if (word.class === 'KEYWORD') return !keywords.has(name);
  return !isKnownWord(word) && /^\p{L}/u.test(word.text);
}

/** Gives a replacement the capital that the words it replaces had. */
export function inCaseOf(original: string, replacement: string): string {
  return /^\p{Lu}/u.test(original) ? replacement.charAt(0).toUpperCase() + replacement.slice(1) : replacement;
}

export function opensSentence({ line }: Attempt, offset: number): boolean {
  const before = line.words.findLast(({ end }) => end <= offset);
  return !before || ['.', ':', '—', '*', '[>]', '"'].includes(before.text);
}
