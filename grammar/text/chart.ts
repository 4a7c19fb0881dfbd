/**
 * Lookahead with the whole line in view. English needs it: whether "to" starts a destination or a
 * purpose, as in "exhaust a unit to draw 1", is settled only by what follows. A memoised walk finds every
 * place where each rule can end. That gives the parser its choices, the true position of an error, and
 * the words that could have come there.
 */
import type { Word } from './lexer.ts';
import type { Rule, Terminal } from './rules.ts';
import type { Run, Step } from './tables.ts';
import { ALL_RULES, ALL_TERMINALS } from './rules.ts';
import { has, keysOf, stepFor } from './tables.ts';

export interface Reading {
  /** The production taken by each rule that has several, in the order that a descent meets them. */
  choices: number[];
  /** The id of the terminal that each word was read as. */
  terminals: number[];
}

export interface Refusal {
  /** The index of the first word that fits no reading; the line's length if it ends too soon. */
  at: number;
  expected: Terminal[];
}

const NOWHERE: number[] = [];

/** Lists of one position are shared. */
const singles: number[][] = [];
const only = (position: number): number[] => (singles[position] ??= [position]);

/** Neither list is changed. */
function merged(these: number[], those: number[]): number[] {
  if (these.length === 0) return those;
  let all = these;
  for (const position of those) {
    if (all.includes(position)) continue;
    if (all === these) all = these.slice();
    all.push(position);
  }
  return all;
}

class Chart {
  private readonly memo = new Map<number, number[]>();
  private readonly words: Word[];
  private readonly keys: number[];
  /** An exhaustive walk tries even the rules that cannot start here, to learn what was expected. */
  private readonly exhaustive: boolean;
  /** The last position at which anything was looked for. */
  furthest = 0;
  /** All that was looked for there, if that is of interest. */
  readonly wanted: Step[] | null;

  constructor(words: Word[], manner: 'reading' | 'noting' | 'exhaustive') {
    this.words = words;
    this.keys = keysOf(words);
    this.exhaustive = manner === 'exhaustive';
    this.wanted = manner === 'reading' ? null : [];
  }

  private opens(openers: Int32Array, from: number): boolean {
    return has(openers, this.keys[2 * from] ?? 0) || has(openers, this.keys[2 * from + 1] ?? 0);
  }

  private isWorthTrying({ openers, canBeEmpty, unless }: Run, from: number): boolean {
    if (!canBeEmpty && !this.exhaustive && !this.opens(openers, from)) return false;
    return !unless?.includes(this.words[from]?.text ?? '');
  }

  private note(wanted: Step[], step: Step, from: number): void {
    if (from > this.furthest) {
      this.furthest = from;
      wanted.length = 0;
    }
    if (from === this.furthest) wanted.push(step);
  }

  /** Where a symbol that starts at `from` can end, best reading first. */
  ends(step: Step, from: number): number[] {
    if (this.wanted) this.note(this.wanted, step, from);
    const opens = this.opens(step.openers, from);
    if (!step.runs) return opens ? only(from + 1) : NOWHERE;
    if (!opens && !step.canBeEmpty && !this.exhaustive) return NOWHERE;
    const key = from * ALL_RULES.length + step.id;
    let found = this.memo.get(key);
    if (found) return found;
    found = NOWHERE;
    for (const run of step.runs)
      if (this.isWorthTrying(run, from)) found = merged(found, this.endsOfRun(run.steps, 0, from));
    this.memo.set(key, found);
    return found;
  }

  private endsOfRun(steps: Step[], first: number, from: number): number[] {
    let positions = only(from);
    for (let index = first; index < steps.length && positions.length > 0; index++) {
      const step = steps[index];
      if (!step) break;
      let next = NOWHERE;
      for (const position of positions) next = merged(next, this.ends(step, position));
      positions = next;
    }
    return positions;
  }

  /** Writes down the best reading of a symbol over exactly these words. */
  read({ id, runs }: Step, from: number, to: number, reading: Reading): void {
    if (!runs) {
      reading.terminals.push(id);
      return;
    }
    for (let choice = 0; choice < runs.length; choice++) {
      const run = runs[choice];
      if (!run || !this.isWorthTrying(run, from)) continue;
      if (choice < runs.length - 1 && !this.endsOfRun(run.steps, 0, from).includes(to)) continue;
      if (runs.length > 1) reading.choices.push(choice);
      let position = from;
      let index = 0;
      for (const step of run.steps) {
        const end = this.split(step, position, run.steps, ++index, to);
        this.read(step, position, end, reading);
        position = end;
      }
      return;
    }
  }

  /** The best end for a symbol from which the rest of its production reaches `to`. */
  private split(step: Step, from: number, steps: Step[], rest: number, to: number): number {
    if (rest === steps.length) return to;
    const ends = this.ends(step, from);
    for (const end of ends)
      if (ends.length === 1 || this.endsOfRun(steps, rest, end).includes(to)) return end;
    return to;
  }
}

export const canRead = (start: Rule<unknown>, words: Word[]): boolean =>
  new Chart(words, 'reading').ends(stepFor(start), 0).includes(words.length);

export function readingOf(start: Rule<unknown>, words: Word[]): Reading | undefined {
  const chart = new Chart(words, 'reading');
  if (!chart.ends(stepFor(start), 0).includes(words.length)) return undefined;
  const reading: Reading = { choices: [], terminals: [] };
  chart.read(stepFor(start), 0, words.length, reading);
  return reading;
}

/** How far any reading gets, and what could come there. For a line that is whole so far, what could come next. */
export function refusalOf(start: Rule<unknown>, words: Word[]): Refusal {
  const chart = new Chart(words, 'noting');
  const reached = Math.max(0, ...chart.ends(stepFor(start), 0));
  const at = chart.furthest;
  if (reached > at) return { at: reached, expected: [] };
  const onward = new Chart(words, 'exhaustive');
  for (const step of chart.wanted ?? []) onward.ends(step, at);
  const steps = [...new Set(onward.wanted)];
  return { at, expected: steps.flatMap(({ id, runs }) => (runs ? [] : (ALL_TERMINALS[id] ?? []))) };
}
