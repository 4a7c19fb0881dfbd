/**
 * Lookahead with the whole line in view. English needs it: whether "to" starts a destination or a
 * purpose, as in "exhaust a unit to draw 1", is settled only by what follows. A memoised walk finds every
 * place where each rule can end. That gives the parser its choices, the true position of an error, and
 * the words that could have come there.
 */
import type { Word } from './lexer.ts';
import type { Element, Production, Rule, Terminal } from './rules.ts';
import { isRule } from './rules.ts';

export interface Reading {
  /** The production taken by each rule, in the order that a descent meets them. */
  choices: number[];
  /** The terminal that each word was read as. */
  terminals: Terminal[];
}

export interface Refusal {
  /** The index of the first word that fits no reading; the line's length if it ends too soon. */
  at: number;
  expected: Terminal[];
}

const NOWHERE: number[] = [];

export const fits = (terminal: Terminal, word: Word): boolean =>
  terminal.class ? word.class === terminal.class : terminal.words.has(word.text);

/** The productions of a rule, by the words and classes that they can start with. */
interface Openers {
  byWord: Map<string, Production<unknown>[]>;
  /** Those that can match no words at all, and so are tried whatever comes. */
  empty: Production<unknown>[];
}

const openers: (Openers | undefined)[] = [];

/** The grammar has no left recursion, so this ends. */
function openersOf({ id, productions }: Rule<unknown>): Openers {
  const found: Openers = { byWord: new Map(), empty: [] };
  for (const production of productions) {
    const file = (_: unknown, word: string): void => {
      const list = found.byWord.get(word);
      if (!list) found.byWord.set(word, [...found.empty, production]);
      else if (list[list.length - 1] !== production) list.push(production);
    };
    const canBeEmpty = production.elements.every(({ symbol }) => {
      if (!isRule(symbol)) {
        if (symbol.class) file(null, symbol.class);
        symbol.words.forEach(file);
        return false;
      }
      const inner = openers[symbol.id] ?? openersOf(symbol);
      inner.byWord.forEach(file);
      return inner.empty.length > 0;
    });
    if (!canBeEmpty) continue;
    found.byWord.forEach(file);
    found.empty.push(production);
  }
  return (openers[id] = found);
}

/** The productions worth trying at a word, in their order. */
function candidates(target: Rule<unknown>, word: Word | undefined): Production<unknown>[] {
  const { byWord, empty } = openers[target.id] ?? openersOf(target);
  if (!word) return empty;
  const byText = byWord.get(word.text);
  const byClass = word.class && byWord.get(word.class);
  return byText && byClass ? inEither(target, byText, byClass) : (byText ?? byClass ?? empty);
}

const inEither = (target: Rule<unknown>, these: unknown[], those: unknown[]): Production<unknown>[] =>
  target.productions.filter((production) => these.includes(production) || those.includes(production));

/** Lists of one position are shared. */
const singles: number[][] = [];
const only = (position: number): number[] => (singles[position] ??= [position]);

/** Neither list is changed. */
function merged(these: number[], those: number[]): number[] {
  if (these.length === 0) return those;
  let all = these;
  for (const position of those) if (!all.includes(position)) all = all.concat(position);
  return all;
}

class Chart {
  private readonly memo = new Map<number, number[]>();
  private readonly words: Word[];
  /** An exhaustive walk tries even the rules that cannot start here, to learn what was expected. */
  private readonly exhaustive: boolean;
  /** The last position at which anything was looked for, and all that was looked for there. */
  furthest = 0;
  wanted: Element['symbol'][] = [];

  constructor(words: Word[], exhaustive: boolean) {
    this.words = words;
    this.exhaustive = exhaustive;
  }

  /** Where a symbol that starts at `from` can end, best reading first. */
  ends(symbol: Terminal | Rule<unknown>, from: number): number[] {
    const word = from < this.words.length ? this.words[from] : undefined;
    if (from > this.furthest) {
      this.furthest = from;
      this.wanted.length = 0;
    }
    if (from === this.furthest) this.wanted.push(symbol);
    if (!isRule(symbol)) return word && fits(symbol, word) ? only(from + 1) : NOWHERE;
    const key = symbol.id * (this.words.length + 1) + from;
    let found = this.memo.get(key);
    if (found) return found;
    const productions = this.exhaustive ? symbol.productions : candidates(symbol, word);
    if (productions.length === 0) return NOWHERE;
    found = NOWHERE;
    for (const { elements, unless } of productions) {
      if (!(word && unless?.includes(word.text))) found = merged(found, this.endsOfRun(elements, 0, from));
    }
    this.memo.set(key, found);
    return found;
  }

  private endsOfRun(elements: Element[], first: number, from: number): number[] {
    let positions = only(from);
    for (let index = first; index < elements.length && positions.length > 0; index++) {
      const symbol = elements[index]?.symbol;
      if (!symbol) break;
      let next = NOWHERE;
      for (const position of positions) next = merged(next, this.ends(symbol, position));
      positions = next;
    }
    return positions;
  }

  /** Writes down the best reading of a rule over exactly these words. */
  read(target: Rule<unknown>, from: number, to: number, reading: Reading): void {
    const word = from < this.words.length ? this.words[from] : undefined;
    const productions = candidates(target, word);
    for (const production of productions) {
      const { elements, unless } = production;
      const isLast = production === productions[productions.length - 1];
      if (
        !isLast &&
        ((word && unless?.includes(word.text)) || !this.endsOfRun(elements, 0, from).includes(to))
      )
        continue;
      reading.choices.push(target.productions.indexOf(production));
      let position = from;
      let index = 0;
      for (const { symbol } of elements) {
        const end = this.split(symbol, position, elements, ++index, to);
        if (isRule(symbol)) this.read(symbol, position, end, reading);
        else reading.terminals.push(symbol);
        position = end;
      }
      return;
    }
  }

  /** The best end for a symbol from which the rest of its production reaches `to`. */
  private split(
    symbol: Element['symbol'],
    from: number,
    elements: Element[],
    rest: number,
    to: number,
  ): number {
    if (rest === elements.length) return to;
    const ends = this.ends(symbol, from);
    for (const end of ends)
      if (ends.length === 1 || this.endsOfRun(elements, rest, end).includes(to)) return end;
    return to;
  }
}

export const canRead = (start: Rule<unknown>, words: Word[]): boolean =>
  new Chart(words, false).ends(start, 0).includes(words.length);

export function readingOf(start: Rule<unknown>, words: Word[]): Reading | undefined {
  const chart = new Chart(words, false);
  if (!chart.ends(start, 0).includes(words.length)) return undefined;
  const reading: Reading = { choices: [], terminals: [] };
  chart.read(start, 0, words.length, reading);
  return reading;
}

/** How far any reading gets, and what could come there. For a line that is whole so far, what could come next. */
export function refusalOf(start: Rule<unknown>, words: Word[]): Refusal {
  const chart = new Chart(words, false);
  const reached = Math.max(0, ...chart.ends(start, 0));
  const at = chart.furthest;
  if (reached > at) return { at: reached, expected: [] };
  const onward = new Chart(words, true);
  for (const symbol of chart.wanted) onward.ends(symbol, at);
  return {
    at,
    expected: [...new Set(onward.wanted)].filter((symbol): symbol is Terminal => !isRule(symbol)),
  };
}
