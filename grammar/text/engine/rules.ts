/**
 * The notation in which the grammar is written. A production is a template of words and rules:
 *
 *   p`deal ${amount} damage? to ${things}`((amount, to) => ({ ... }))
 *
 * `a|b` is either word, `word?` is optional, `(a b|c)` is a choice of runs of words and may take `?`,
 * and `verb~` is the verb with or without its -s. Everything becomes plain alternatives of sequences.
 */
import type { Word, WordClass } from '../lexer.ts';

export interface Terminal {
  id: number;
  words: ReadonlySet<string>;
  class?: WordClass;
  productions?: undefined;
}

export interface Element {
  symbol: Terminal | Rule<unknown>;
  /** Whether its value is passed to the production's action. */
  captured: boolean;
}

export interface Production<T> {
  elements: Element[];
  build(this: void, ...values: unknown[]): T;
  /** It is not tried where one of these words comes first. */
  unless?: string[];
  /** What its action is given after the values: the word at which it starts, or its words as they are written. */
  sees?: 'next word' | 'its words';
}

export interface Rule<T> {
  id: number;
  name: string;
  productions: Production<T>[];
}

export const ALL_RULES: Rule<unknown>[] = [];
export const ALL_TERMINALS: Terminal[] = [];
/** Every word that the grammar knows. */
export const VOCABULARY = new Set<string>();

export const isRule = (symbol: Terminal | Rule<unknown>): symbol is Rule<unknown> =>
  symbol.productions !== undefined;

/** Declares a rule. Where several of its productions fit the same words, the earlier is the likelier reading. */
export function rule<T>(name: string, ...productions: Production<T>[]): Rule<T> {
  const declared = { id: ALL_RULES.length, name, productions };
  ALL_RULES.push(declared);
  return declared;
}

/** Adds productions to a rule that had to be declared earlier, because rules refer to each other. */
export function define<T>(target: Rule<T>, ...productions: NoInfer<Production<T>>[]): void {
  target.productions.push(...productions);
}

const terminals = new Map<string, Terminal>();

function terminal(written: string, wordClass?: WordClass): Terminal {
  let known = terminals.get(written);
  if (!known) {
    const forms = (word: string): string[] =>
      word.endsWith('~') ? [word.slice(0, -1), thirdPerson(word.slice(0, -1))] : [word];
    const words = new Set(wordClass ? [] : written.split('|').flatMap(forms));
    known = { id: ALL_TERMINALS.length, words, ...(wordClass && { class: wordClass }) };
    for (const word of words) VOCABULARY.add(word);
    terminals.set(written, known);
    ALL_TERMINALS.push(known);
  }
  return known;
}

export function thirdPerson(verb: string): string {
  if (verb === 'have') return 'has';
  if (/(sh|ch|o)$/.test(verb)) return `${verb}es`;
  return /[^aeiou]y$/.test(verb) ? `${verb.slice(0, -1)}ies` : `${verb}s`;
}

const groups = new Map<string, Rule<unknown>>();
const nothing = (): undefined => undefined;

function literals(text: string): Element[] {
  if (text === '' || text === ' ') return [];
  return (text.match(/\([^()]*\)\??|\S+/g) ?? []).map((piece) => {
    const optional = piece.length > 1 && piece.endsWith('?');
    const body = optional ? piece.slice(0, -1) : piece;
    if (!optional && !body.startsWith('(')) return { symbol: terminal(body), captured: false };
    let group = groups.get(piece);
    if (!group) {
      const runs = body.startsWith('(') ? body.slice(1, -1).split('|') : [body];
      group = rule<unknown>(
        'words',
        ...[...runs, ...(optional ? [''] : [])].map((run) => ({ elements: literals(run), build: nothing })),
      );
      groups.set(piece, group);
    }
    return { symbol: group, captured: false };
  });
}

type ValuesOf<Rules> = { [Index in keyof Rules]: Rules[Index] extends Rule<infer Value> ? Value : never };

export function p<Rules extends Rule<unknown>[]>(
  strings: TemplateStringsArray,
  ...rules: Rules
): <T>(action: (...values: ValuesOf<Rules>) => T) => Production<T> {
  const elements = strings.flatMap((text, index) => {
    const symbol = rules[index];
    return symbol ? [...literals(text), { symbol, captured: true }] : literals(text);
  });
  // The parser passes exactly the values of the captured rules, in order.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return (action) => ({ elements, build: action as Production<never>['build'] });
}

/** A rule that takes any one word of a class. */
export function wordOf(wordClass: WordClass): Rule<Word> {
  const elements = [{ symbol: terminal(wordClass, wordClass), captured: true }];
  // A terminal's value is its word.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return rule(wordClass, { elements, build: (word) => word as Word });
}

/** A rule that gives a fixed value for each run of words. */
export function table<const T>(name: string, entries: Record<string, T>): Rule<T> {
  return rule(
    name,
    ...Object.entries(entries).map(([words, value]) => ({
      elements: literals(words),
      build: (): T =>
        typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : value,
    })),
  );
}

export function optional<T>(inner: Rule<T> | Production<T>): Rule<T | undefined> {
  return rule<T | undefined>(
    'optional',
    'productions' in inner ? p`${inner}`((value) => value) : inner,
    p``(nothing),
  );
}

/** Whether some optional words are there. */
export const flag = (words: string): Rule<boolean> => table('optional', { [words]: true, '': false });

/** Takes no word, and gives the one that comes next. */
export const ahead = rule<Word | undefined>('ahead', {
  elements: [],
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  build: (word) => word as Word | undefined,
  sees: 'next word',
});

/** With its words as they are written, for an option that a player will be shown. */
export function worded<T>(inner: Rule<T>): Rule<{ value: T; words: string }> {
  const { elements } = p`${inner}`(nothing);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return rule('worded', {
    elements,
    build: (value, words) => ({ value: value as T, words: String(words) }),
    sees: 'its words',
  });
}

/** None or more, as many as will fit. */
export function many<T>(inner: Rule<T>): Rule<T[]> {
  const list = rule<T[]>('many');
  define(
    list,
    p`${inner} ${list}`((first, rest) => [first, ...rest]),
    p``(() => []),
  );
  return list;
}

/** Two or more, as in "A and B" or "A, B, and C". `joints` are the words that may join the last. */
export function series<T>(inner: Rule<T>, joints: string): Rule<T[]> {
  const joint = table('joint', { [`,? ${joints}`]: true });
  const list = rule<T[]>('series');
  define(
    list,
    p`${inner} ${joint} ${inner}`((first, _, last) => [first, last]),
    p`${inner} , ${list}`((first, rest) => [first, ...rest]),
    p`${inner} ${joint} ${list}`((first, _, rest) => [first, ...rest]),
  );
  return list;
}

/** One, or a series. The shorter reading is preferred, so that "and" before a verb starts a new instruction. */
export function oneOrMore<T>(inner: Rule<T>, joints: string): Rule<T[]> {
  return rule<T[]>(
    'oneOrMore',
    p`${inner}`((only) => [only]),
    p`${series(inner, joints)}`((all) => all),
  );
}
