/** The grammar in the form that the chart walks: one shape for every symbol, and sets of words as bits. */
import type { Word } from './lexer.ts';
import type { Element, Rule, Terminal } from './rules.ts';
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
  /** Its place among the rule's productions. */
  choice: number;
  elements: Element[];
  steps: Step[];
  openers: number;
  canBeEmpty: boolean;
  unless: string[] | undefined;
}

/** Words that the grammar cannot tell apart. */
export interface Kind {
  /** There are at most a few thousand. */
  id: number;
  /** The keys of their text and of their class. 0 is in no set. */
  text: number;
  class: number;
  /** By rule, the productions that are worth trying at such a word, as far as they have been asked for. */
  runs: Map<number, Run[]>;
}

/** A number from 1 for each word and class of word. */
const keys = new Map<string, number>();
/** All the sets, one after another. A set is known by the index at which it starts. */
let bits = new Int32Array(0);
let rules: Step[] | undefined;

const has = (set: number, key: number): boolean => ((bits[set + (key >> 5)] ?? 0) & (1 << (key & 31))) !== 0;

export const opens = (set: number, kind: Kind): boolean => has(set, kind.text) || has(set, kind.class);

const spellingsOf = ({ words, class: wordClass }: Terminal): string[] =>
  wordClass ? [`<${wordClass}>`] : [...words];

function keyFor(word: string): number {
  if (!keys.has(word)) keys.set(word, keys.size + 1);
  return keys.get(word) ?? 0;
}

function build(): Step[] {
  const spellings = ALL_TERMINALS.map((terminal) => spellingsOf(terminal).map(keyFor));
  const all = ALL_RULES.flatMap(({ productions }) => productions);
  for (const { unless } of all) unless?.forEach(keyFor);
  const size = (keys.size >> 5) + 1;
  bits = new Int32Array(size * (ALL_TERMINALS.length + ALL_RULES.length + all.length));
  let sets = 0;
  const newSet = (): number => size * sets++;

  function addAll(set: number, more: number): void {
    for (let index = 0; index < size; index++)
      bits[set + index] = (bits[set + index] ?? 0) | (bits[more + index] ?? 0);
  }

  const terminals = spellings.map((own, id): Step => {
    const openers = newSet();
    for (const key of own) bits[openers + (key >> 5)] = (bits[openers + (key >> 5)] ?? 0) | (1 << (key & 31));
    return { id, openers, canBeEmpty: false, runs: null };
  });
  const steps = ALL_RULES.map(({ id }): Step => ({ id, openers: newSet(), canBeEmpty: false, runs: [] }));
  const stepOf = ({ symbol }: Element): Step => found((isRule(symbol) ? steps : terminals)[symbol.id]);

  /** The grammar has no left recursion, so this ends. */
  function fill(rule: Step): Step {
    if (!rule.runs || rule.runs.length > 0) return rule;
    for (const { elements, unless } of found(ALL_RULES[rule.id]).productions) {
      const choice = rule.runs.length;
      const run: Run = {
        choice,
        elements,
        steps: elements.map(stepOf),
        openers: newSet(),
        canBeEmpty: true,
        unless,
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

/** The end of a line, at which nothing opens. */
export const END: Kind = { id: 0, text: 0, class: 0, runs: new Map() };

const kinds = new Map<number, Kind>();

function kindOf(word: Word): Kind {
  const text = keys.get(word.text) ?? 0;
  const wordClass = (word.class && keys.get(`<${word.class}>`)) ?? 0;
  const both = wordClass * (keys.size + 1) + text;
  const kind = kinds.get(both) ?? { id: kinds.size + 1, text, class: wordClass, runs: new Map() };
  kinds.set(both, kind);
  return kind;
}

export function kindsOf(words: Word[]): Kind[] {
  rules ??= build();
  return words.map(kindOf);
}

export const isBarred = ({ unless }: Run, kind: Kind): boolean =>
  unless !== undefined && unless.some((word) => keys.get(word) === kind.text);

/** The productions of a rule that can start at a word of this kind, or be empty before it. */
export function runsAt({ id, runs }: Step, kind: Kind): Run[] {
  let worth = kind.runs.get(id);
  if (!worth) {
    worth = (runs ?? []).filter(
      (run) => (run.canBeEmpty || opens(run.openers, kind)) && !isBarred(run, kind),
    );
    kind.runs.set(id, worth);
  }
  return worth;
}
