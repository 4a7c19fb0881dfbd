/** The grammar in the form that the chart walks: one shape for every symbol, and sets of words as bits. */
import type { Word } from '../lexer.ts';
import type { Element, Production, Rule, Terminal } from './rules.ts';
import { ALL_RULES, ALL_TERMINALS, isRule } from './rules.ts';

export interface Step {
  /** The rule's or the terminal's. */
  id: number;
  /** The set of words and classes that it can start with. */
  openers: number;
  canBeEmpty: boolean;
  /** Null for a terminal. */
  runs: Run[] | null;
}

/** A production. */
export interface Run {
  rule: string;
  production: Production<unknown>;
  steps: Step[];
  /** Those whose values its action takes. */
  captured: Step[];
  openers: number;
  canBeEmpty: boolean;
  /** The set of words at which it is not tried, or -1. */
  barred: number;
}

/** Words that the grammar cannot tell apart. */
export interface Kind {
  /** There are at most a few thousand. */
  id: number;
  /** Where a set has the bit of their text, and that of their class. */
  textAt: number;
  textBit: number;
  classAt: number;
  classBit: number;
}

/** A number from 1 for each word and class of word. */
const keys = new Map<string, number>();
/** All the sets, one after another. A set is known by the index at which it starts. */
let bits = new Int32Array(0);
let rules: Step[] | undefined;

export const opens = (set: number, kind: Kind): boolean =>
  (((bits[set + kind.textAt] ?? 0) & kind.textBit) | ((bits[set + kind.classAt] ?? 0) & kind.classBit)) !== 0;

const spellingsOf = ({ words, class: wordClass }: Terminal): string[] =>
  wordClass ? [`<${wordClass}>`] : [...words];

function keyFor(word: string): number {
  if (!keys.has(word)) keys.set(word, keys.size + 1);
  return keys.get(word) ?? 0;
}

function build(): Step[] {
  const spellings = ALL_TERMINALS.map((terminal) => spellingsOf(terminal).map(keyFor));
  const all = ALL_RULES.flatMap(({ productions }) => productions);
  const bars = all.filter(({ unless }) => unless);
  for (const { unless } of bars) unless?.forEach(keyFor);
  const size = (keys.size >> 5) + 1;
  bits = new Int32Array(size * (ALL_TERMINALS.length + ALL_RULES.length + all.length + bars.length));
  let sets = 0;
  const newSet = (): number => size * sets++;

  function addAll(set: number, more: number): void {
    for (let index = 0; index < size; index++)
      bits[set + index] = (bits[set + index] ?? 0) | (bits[more + index] ?? 0);
  }

  function setOf(own: number[]): number {
    const set = newSet();
    for (const key of own) bits[set + (key >> 5)] = (bits[set + (key >> 5)] ?? 0) | (1 << (key & 31));
    return set;
  }

  const terminals = spellings.map((own, id): Step => ({
    id,
    openers: setOf(own),
    canBeEmpty: false,
    runs: null,
  }));
  const steps = ALL_RULES.map(({ id }): Step => ({ id, openers: newSet(), canBeEmpty: false, runs: [] }));
  const stepOf = ({ symbol }: Element): Step => found((isRule(symbol) ? steps : terminals)[symbol.id]);

  /** The grammar has no left recursion, so this ends. */
  function fill(rule: Step): Step {
    if (!rule.runs || rule.runs.length > 0) return rule;
    const { name, productions } = found(ALL_RULES[rule.id]);
    for (const production of productions) {
      const { elements, unless } = production;
      const run: Run = {
        rule: name,
        production,
        steps: elements.map(stepOf),
        captured: elements.filter(({ captured }) => captured).map(stepOf),
        openers: newSet(),
        canBeEmpty: true,
        barred: unless ? setOf(unless.map(keyFor)) : -1,
      };
      for (const step of run.steps) {
        if (!run.canBeEmpty) break;
        addAll(run.openers, fill(step).openers);
        run.canBeEmpty = step.canBeEmpty;
      }
      if (unless && run.canBeEmpty)
        throw new Error('A production that can be empty has no first word to bar.');
      addAll(rule.openers, run.openers);
      rule.canBeEmpty ||= run.canBeEmpty;
      rule.runs.push(run);
    }
    return rule;
  }
  return steps.map(fill);
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('The grammar has a rule that was made after it was first used.');
  return value;
}

export const stepFor = ({ id }: Rule<unknown>): Step => found((rules ??= build())[id]);

/** The key 0 is in no set. */
function newKind(id: number, text: number, wordClass: number): Kind {
  return {
    id,
    textAt: text >> 5,
    textBit: 1 << (text & 31),
    classAt: wordClass >> 5,
    classBit: 1 << (wordClass & 31),
  };
}

/** The end of a line, at which nothing opens. */
export const END = newKind(0, 0, 0);

const kinds = new Map<number, Kind>();

function kindOf(word: Word): Kind {
  const text = keys.get(word.text) ?? 0;
  const wordClass = (word.class && keys.get(`<${word.class}>`)) ?? 0;
  const both = wordClass * (keys.size + 1) + text;
  let kind = kinds.get(both);
  if (!kind) kinds.set(both, (kind = newKind(kinds.size + 1, text, wordClass)));
  return kind;
}

export function kindsOf(words: Word[]): Kind[] {
  rules ??= build();
  return words.map(kindOf);
}

export const isBarred = ({ barred }: Run, kind: Kind): boolean => barred >= 0 && opens(barred, kind);

/** For loops too hot to call `opens`. */
export const allSets = (): Int32Array => bits;
