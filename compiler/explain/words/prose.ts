/** The joints of sentences. */
import { articleFor } from '../../../grammar/text/inflection.ts';
import type { Comparison } from '../../../runtime/abilities/index.ts';

export type Part = string | false | undefined;

/** A noun phrase. */
export interface Phrase {
  words: string;
  /** Whether a verb agrees with it as with a plural, which "you" does too. */
  plural: boolean;
  /** Its possessive, if it is short enough to have one. */
  whose?: string;
}

export type Noun = readonly [one: string, many: string];

/** What comes before a description, and the number that it gives it. */
export interface Determiner {
  words: string;
  plural: boolean;
}

export const ONE: Determiner = { words: 'a', plural: false };
export const EACH: Determiner = { words: 'each', plural: false };
export const NO: Determiner = { words: 'no', plural: false };
export const MANY: Determiner = { words: '', plural: true };

export function list(items: string[], joint: 'and' | 'or'): string {
  return items.length < 2 ? (items[0] ?? '') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** Joins the parts that are there with spaces. A part that starts with a comma needs none. */
export function phrase(...parts: Part[]): string {
  return parts.filter(Boolean).join(' ').replaceAll(' ,', ',');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(...parts: Part[]): string {
  return `${capital(phrase(...parts))}.`;
}

export function under(heading: string, lines: string[]): string[] {
  return [`${capital(heading)}:`, ...lines.map((line) => `  ${line}`)];
}

export function withArticle(noun: string): string {
  return `${articleFor(noun)} ${noun}`;
}

/** A phrase that takes "'s". */
export function short(words: string, plural = false): Phrase {
  return { words, plural, whose: plural && words.endsWith('s') ? `${words}'` : `${words}'s` };
}

/** "The target's Might", or "the Might of a unit you control". */
export function owned(owner: Phrase, thing: string): string {
  return owner.whose ? `${owner.whose} ${thing}` : `the ${thing} of ${owner.words}`;
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return (
    ORDINALS[place - 1] ??
    `${place}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`
  );
}

export function often(times: number): string {
  return times === 1 ? 'once' : times === 2 ? 'twice' : `${times} times`;
}

export const COMPARISONS: Record<Comparison, string> = {
  '<': 'less than',
  '<=': 'at most',
  '=': 'exactly',
  '>=': 'at least',
  '>': 'more than',
};

/** A bound on a count, as the determiner of what is counted: "at least 2", "fewer than 3", "no". */
export function howMany(compare: Comparison, value: number): Determiner {
  if (compare === '=' && value === 0) return NO;
  return { words: `${compare === '<' ? 'fewer than' : COMPARISONS[compare]} ${value}`, plural: value !== 1 };
}
