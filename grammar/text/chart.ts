/**
 * Lookahead with the whole line in view. English needs it: whether "to" starts a destination or a
 * purpose, as in "exhaust a unit to draw 1", is settled only by what follows. A memoised walk finds every
 * place where each rule can end. That gives the parser its choices, the true position of an error, and
 * the words that could have come there.
 */
import type { Word } from './lexer.ts';
import type { Element, Rule, Terminal } from './rules.ts';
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

interface Openers {
  /** Every word and class that the rule can start with. */
  words: Set<string>;
  empty: boolean;
}

const openers: (Openers | undefined)[] = [];

/** The grammar has no left recursion, so this ends. */
function openersOf(target: Rule<unknown>): Openers {
  let found = openers[target.id];
  if (found) return found;
  found = { words: new Set(), empty: false };
  for (const { elements } of target.productions) {
    let empty = true;
    for (const { symbol } of elements) {
      const first = isRule(symbol)
        ? openersOf(symbol)
        : { words: symbol.class ? [symbol.class] : symbol.words, empty: false };
      for (const word of first.words) found.words.add(word);
      empty = first.empty;
      if (!empty) break;
    }
    found.empty ||= empty;
  }
  return (openers[target.id] = found);
}

class Chart {
  private readonly memo = new Map<number, number[]>();
  private readonly words: Word[];
  /** An exhaustive walk tries even the rules that cannot start here, to learn what was expected. */
  private readonly exhaustive: boolean;
  furthest = 0;
  expected = new Set<Terminal>();

  constructor(words: Word[], exhaustive: boolean) {
    this.words = words;
    this.exhaustive = exhaustive;
  }

  /** Where a symbol that starts at `from` can end, best reading first. */
  ends(symbol: Terminal | Rule<unknown>, from: number): number[] {
    const word = this.words[from];
    if (!isRule(symbol)) {
      if (this.exhaustive && from >= this.furthest) {
        if (from > this.furthest) this.expected = new Set();
        this.furthest = from;
        this.expected.add(symbol);
      }
      return word && fits(symbol, word) ? [from + 1] : NOWHERE;
    }
    if (!this.exhaustive) {
      const { words, empty } = openersOf(symbol);
      if (!word || !(words.has(word.text) || (word.class && words.has(word.class))))
        return empty ? [from] : NOWHERE;
    }
    const key = symbol.id * (this.words.length + 1) + from;
    let found = this.memo.get(key);
    if (found) return found;
    found = NOWHERE;
    for (const { elements, unless } of symbol.productions) {
      if (word && unless?.includes(word.text)) continue;
      for (const end of this.endsOfRun(elements, 0, from)) if (!found.includes(end)) found = [...found, end];
    }
    this.memo.set(key, found);
    return found;
  }

  private endsOfRun(elements: Element[], first: number, from: number): number[] {
    let positions = [from];
    for (let index = first; index < elements.length && positions.length > 0; index++) {
      const symbol = elements[index]?.symbol;
      if (!symbol) break;
      const [only] = positions;
      positions =
        positions.length === 1 && only !== undefined
          ? this.ends(symbol, only)
          : [...new Set(positions.flatMap((position) => this.ends(symbol, position)))];
    }
    return positions;
  }

  /** Writes down the best reading of a rule over exactly these words. */
  read(target: Rule<unknown>, from: number, to: number, reading: Reading): void {
    const choice = target.productions.findIndex(
      ({ elements, unless }) =>
        !unless?.includes(this.words[from]?.text ?? '') && this.endsOfRun(elements, 0, from).includes(to),
    );
    const elements = target.productions[choice]?.elements ?? [];
    reading.choices.push(choice);
    let position = from;
    elements.forEach(({ symbol }, index) => {
      const end =
        this.ends(symbol, position).find((middle) =>
          this.endsOfRun(elements, index + 1, middle).includes(to),
        ) ?? to;
      if (isRule(symbol)) this.read(symbol, position, end, reading);
      else reading.terminals.push(symbol);
      position = end;
    });
  }
}

export function readingOf(start: Rule<unknown>, words: Word[]): Reading | undefined {
  const chart = new Chart(words, false);
  if (!chart.ends(start, 0).includes(words.length)) return undefined;
  const reading: Reading = { choices: [], terminals: [] };
  chart.read(start, 0, words.length, reading);
  return reading;
}

/** How far any reading gets, and what could come there. For a line that is whole so far, what could come next. */
export function refusalOf(start: Rule<unknown>, words: Word[]): Refusal {
  const chart = new Chart(words, true);
  const reached = Math.max(0, ...chart.ends(start, 0));
  return reached > chart.furthest
    ? { at: reached, expected: [] }
    : { at: chart.furthest, expected: [...chart.expected] };
}
