/** Card text to syntax trees. Each line is read apart, so one bad line does not hide the next. */
import type { Span } from '../span.ts';
import type { Names, Word, WordClass } from './lexer.ts';
import type { Terminal } from './engine/rules.ts';
import type { Line } from './tree.ts';
import { line } from './english/categories.ts';
import { canRead, readingOf, refusalOf, rivalsOf } from './engine/chart.ts';
import { lex } from './lexer.ts';
import { VOCABULARY } from './engine/rules.ts';
import { kindsOf } from './engine/tables.ts';
// These define the rules that `line` is made of.
import './english/sentences.ts';
import './english/statements.ts';
import type { Derivation, Reading } from './engine/chart.ts';
import { treeOf } from './engine/building.ts';
import type { Preference } from './english/preferences.ts';
import { isDecided, preferenceAt } from './english/preferences.ts';
import { isByHand, openingsOf, readsOnlyOpening } from './by-hand.ts';

export { conjugate } from './english/lexicon.ts';
export type { Defined, DefinedClass, Names, Word, WordClass } from './lexer.ts';
export { PREFERENCE_NAMES } from './english/preferences.ts';
export { BY_HAND } from './by-hand.ts';
export { VOCABULARY } from './engine/rules.ts';
export type * from './tree.ts';

/** Far longer than any real line. It bounds the time and the depth of a parse. */
export const MOST_WORDS = 250;
/** Of one line, besides those that a preference decides. */
export const MOST_READINGS = 32;

/** The words and classes of word that could come at some point. */
export interface Expected {
  words: string[];
  classes: WordClass[];
}

export interface UnreadLine {
  words: Word[];
  /** The index of the word at which reading stopped: the length if the line ends too soon, -1 if it is too long. */
  at: number;
  expected: () => Expected;
}

/** Another reading of a line. `span` has the words that it takes otherwise. */
export interface OtherReading {
  tree: () => Line;
  span: Span;
}

/** `tree` makes new nodes at each call. */
export interface ReadLine {
  tree: () => Line;
  /** Those that a preference puts second, or those that none decides. One more than the limit is given. */
  others: (preference: Preference | undefined) => OtherReading[];
  /** For a line by hand, its tree with no trigger or cost read. */
  unopened?: () => Line;
}

export type ParsedLine = { span: Span; words: Word[] } & (ReadLine | { unread: UnreadLine });

function listed(terminals: Terminal[]): Expected {
  return {
    words: [...new Set(terminals.flatMap((terminal) => [...terminal.words]))],
    classes: terminals.flatMap((terminal) => (terminal.class ? [terminal.class] : [])),
  };
}

type Charted = Reading | Omit<UnreadLine, 'words'>;

/** An edit changes one line of a card, and a set repeats many, so what the chart finds is kept for a while. */
const charts = new Map<string, Charted>();
const MOST_CHARTS = 2000;

function charted(words: Word[]): Charted {
  if (words.length > MOST_WORDS) return { at: -1, expected: () => listed([]) };
  const kinds = kindsOf(words);
  // A character for each word.
  const key = String.fromCharCode(...kinds.map(({ id }) => id));
  let found = charts.get(key) ?? readingOf(line, kinds, isDecided, MOST_READINGS + 1);
  if (!found) {
    const { at, expected } = refusalOf(line, kinds);
    let known: Expected | undefined;
    found = { at, expected: () => (known ??= listed(expected())) };
  }
  if (charts.size >= MOST_CHARTS) charts.clear();
  charts.set(key, found);
  return found;
}

function parsedLine(text: string, words: Word[], found: Charted): ParsedLine {
  const spanOf = (from: number, to: number): Span => ({
    start: words[from]?.start ?? 0,
    end: words[to - 1]?.end ?? 0,
  });
  const span = spanOf(0, words.length);
  // The productions of `line` build a line.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  const builder = (derivation: Derivation) => (): Line => treeOf(derivation, words, text) as Line;
  if ('derivation' in found) {
    const others = (preference: Preference | undefined): OtherReading[] =>
      (preference
        ? rivalsOf(
            line,
            kindsOf(words),
            found.derivation,
            (fork) => preferenceAt(fork) === preference,
            MOST_READINGS + 1,
          )
        : found.undecided
      ).map(({ fork, derivation }) => ({ tree: builder(derivation), span: spanOf(fork.from, fork.to) }));
    return { span, words, tree: builder(found.derivation), others };
  }
  return { span, words, unread: { words, at: found.at, expected: found.expected } };
}

export function parseText(text: string, names: Names): ParsedLine[] {
  const parse = (words: Word[]): ParsedLine => parsedLine(text, words, charted(words));
  return lex(text, names).map((words) => {
    if (!isByHand(words)) return parse(words);
    const readings = openingsOf(text, words)
      .map(parse)
      .flatMap((one) => ('tree' in one && readsOnlyOpening(one.tree()) ? [one] : []));
    const [best, whole] = [readings[0], readings.at(-1)];
    return best && whole ? { ...best, others: () => [], unopened: whole.tree } : parse(words);
  });
}

/** Whether some words are a whole line, for trying out a repair. */
export const isReadable = (words: Word[]): boolean =>
  words.length <= MOST_WORDS && canRead(line, kindsOf(words));

/** What can follow the last line of a text. Nothing, if that line has already gone wrong. */
export function expectedAfter(text: string, names: Names): Expected {
  const words = /\n[ \t]*$/.test(text) ? [] : (lex(text, names).at(-1) ?? []);
  if (words.length > MOST_WORDS) return listed([]);
  const { at, expected } = refusalOf(line, kindsOf(words));
  return listed(at === words.length ? expected() : []);
}

export const isKnownWord = (word: Word): boolean => word.class !== undefined || VOCABULARY.has(word.text);
