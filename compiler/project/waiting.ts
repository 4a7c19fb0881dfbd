/** Traces a text's problems back to a faulty definition, so that they are not taken for mistakes of its own. */
import type { Span } from '../../grammar/span.ts';
import { lex } from '../../grammar/text/lexer.ts';
import { LIMITS } from '../model/limits.ts';
import type { Cause, Problem, Vocabulary } from '../model/contract.ts';
import { nameKey } from '../declare/load.ts';
import { isError } from '../declare/source.ts';
import { namesOf } from '../read/index.ts';
import type { Use } from './uses.ts';

/** The defined words that a text spells. One that is refused has no abilities to find them in. */
export function wordsSpeltIn(text: string, vocabulary: Vocabulary): Use[] {
  return (text.length > LIMITS.text ? [] : lex(text, namesOf(vocabulary)).flat()).flatMap(
    ({ text: spelling, name, start, end }) =>
      name !== undefined && spelling.startsWith('<') ? { kind: 'keyword', name, span: { start, end } } : [],
  );
}

const UNKNOWN = new Set(['unknown-word', 'unknown-keyword', 'undefined-word']);

/** Of the first word, and equal for a verb's regular forms. */
const stemOf = (words: string): string => /\p{L}+/u.exec(nameKey(words))?.[0].replace(/e?[sd]?$/, '') ?? '';

/** A slip such as "keyword Rally X" becomes part of the name, and texts then use a "Rally" that nothing defines. */
export function misnamedIn(text: string, problems: Problem[], faulty: string[]): Use[] {
  return problems.flatMap(({ code, span }) => {
    const stem = stemOf(text.slice(span.start, span.end));
    const isMeant = (name: string): boolean => name.includes(' ') && stemOf(name) === stem;
    const name = UNKNOWN.has(code) ? faulty.find(isMeant) : undefined;
    return name === undefined ? [] : { kind: 'keyword', name, span };
  });
}

/** Whether two spans of a text have a line in common. */
export function shareLine(text: string, one: Span, other: Span): boolean {
  return !/[\r\n]/.test(text.slice(Math.min(one.end, other.end), Math.max(one.start, other.start)));
}

/** What something waits for, if it has no error of its own. */
export function waitOf(problems: Pick<Problem, 'severity' | 'waitsFor'>[]): { waitsFor?: Cause } {
  const errors = problems.filter(isError);
  const waitsFor = errors.every((each) => each.waitsFor) ? errors[0]?.waitsFor : undefined;
  return waitsFor ? { waitsFor } : {};
}
