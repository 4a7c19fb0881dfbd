/** A line that has gone wrong, and the means to try a repair on it. */
import type { Span } from '../../grammar/span.ts';
import type { Names, ParsedLine, Word } from '../../grammar/text/index.ts';
import { isKnownWord, isReadable } from '../../grammar/text/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import type { Problem } from '../model/contract.ts';

export interface Attempt {
  text: string;
  names: Names;
  line: ParsedLine;
  /** What the binder says about a whole text. */
  problemsIn: (text: string) => Problem[];
}

export type Edit = Pick<Problem, 'span' | 'fix'>;

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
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

/** Whether the edits leave a line with no error at all. */
export function mends(attempt: Attempt, edits: Edit[]): boolean {
  if (!reads(attempt, edits)) return false;
  const { text, line } = attempt;
  const mended = text.slice(0, line.span.start) + edited(attempt, edits);
  return !attempt
    .problemsIn(mended + text.slice(line.span.end))
    .some(
      ({ severity, span }) =>
        severity === 'error' && overlaps(span, { start: line.span.start, end: mended.length }),
    );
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
