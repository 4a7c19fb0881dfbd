/** The grammar in the form that the chart walks: one shape for every symbol, and sets of words as bits. */
import type { Word } from './lexer.ts';
import type { Element, Rule, Terminal } from './rules.ts';
import { ALL_RULES, ALL_TERMINALS, isRule } from './rules.ts';

export interface Step {
  /** The rule's or the terminal's. */
  id: number;
  /** The words and classes that it can start with. */
  openers: Int32Array;
  canBeEmpty: boolean;
  /** Null for a terminal. */
  runs: Run[] | null;
}

/** A production. */
export interface Run {
  steps: Step[];
  openers: Int32Array;
  canBeEmpty: boolean;
  unless: string[] | undefined;
}

interface Tables {
  /** A number from 1 for each word and class of word. */
  keys: Map<string, number>;
  rules: Step[];
}

let tables: Tables | undefined;

export const has = (bits: Int32Array, key: number): boolean =>
  ((bits[key >> 5] ?? 0) & (1 << (key & 31))) !== 0;

function addAll(bits: Int32Array, more: Int32Array): void {
  for (let index = 0; index < bits.length; index++) bits[index] = (bits[index] ?? 0) | (more[index] ?? 0);
}

const spellingsOf = ({ words, class: wordClass }: Terminal): Iterable<string> =>
  wordClass ? [`<${wordClass}>`] : words;

function build(): Tables {
  const keys = new Map<string, number>();
  for (const terminal of ALL_TERMINALS)
    for (const word of spellingsOf(terminal)) if (!keys.has(word)) keys.set(word, keys.size + 1);
  const size = (keys.size >> 5) + 1;
  const count = ALL_RULES.reduce(
    (sum, { productions }) => sum + 1 + productions.length,
    ALL_TERMINALS.length,
  );
  const memory = new Int32Array(size * count);
  let used = 0;
  const noBits = (): Int32Array => memory.subarray(used, (used += size));

  const terminals = ALL_TERMINALS.map((terminal): Step => {
    const openers = noBits();
    for (const word of spellingsOf(terminal)) {
      const key = keys.get(word) ?? 0;
      openers[key >> 5] = (openers[key >> 5] ?? 0) | (1 << (key & 31));
    }
    return { id: terminal.id, openers, canBeEmpty: false, runs: null };
  });
  const rules = ALL_RULES.map(({ id }): Step => ({ id, openers: noBits(), canBeEmpty: false, runs: [] }));
  const stepOf = ({ symbol }: Element): Step => found((isRule(symbol) ? rules : terminals)[symbol.id]);

  /** The grammar has no left recursion, so this ends. */
  function fill(rule: Step): Step {
    if (!rule.runs || rule.runs.length > 0) return rule;
    for (const { elements, unless } of found(ALL_RULES[rule.id]).productions) {
      const run: Run = { steps: elements.map(stepOf), openers: noBits(), canBeEmpty: true, unless };
      for (const step of run.steps) {
        if (!run.canBeEmpty) break;
        addAll(run.openers, fill(step).openers);
        run.canBeEmpty = step.canBeEmpty;
      }
      addAll(rule.openers, run.openers);
      rule.canBeEmpty ||= run.canBeEmpty;
      rule.runs.push(run);
    }
    return rule;
  }
  return { keys, rules: rules.map(fill) };
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('The grammar has a rule that was made after it was first used.');
  return value;
}

export const stepFor = ({ id }: Rule<unknown>): Step => found((tables ??= build()).rules[id]);

/** For each word and for the end of the line: the key of its text, and that of its class. 0 is in no set. */
export function keysOf(words: Word[]): number[] {
  const { keys } = (tables ??= build());
  const all: number[] = [];
  for (const word of words)
    all.push(keys.get(word.text) ?? 0, (word.class && keys.get(`<${word.class}>`)) || 0);
  all.push(0, 0);
  return all;
}
