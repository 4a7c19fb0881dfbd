/** What an explanation knows as it goes, and the joints of its sentences. */
import type { Comparison, KeywordAbility, Library } from '../../runtime/abilities/index.ts';

export interface Narrator {
  library: Library;
  /** What `self` is called, such as "this unit". */
  self: string;
  /** What each bound name is called. */
  names: Map<string, string>;
  /** How many things have been numbered, by label. */
  counts: Map<string, number>;
  /** The keywords being spelt out, innermost last. It holds the arguments of their parameters. */
  keywords: KeywordAbility[];
  /** Remarks on when a word is read, for the end of the explanation. */
  remarks: Set<string>;
}

/** Gives a bound name the next of "target 1", "target 2" and so on. */
export function number(n: Narrator, name: string, label: string): string {
  const count = (n.counts.get(label) ?? 0) + 1;
  n.counts.set(label, count);
  n.names.set(name, `${label} ${count}`);
  return `${label} ${count}`;
}

export function list(items: string[], joint: 'and' | 'or'): string {
  return items.length < 2 ? (items[0] ?? '') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** Joins the parts that are there with spaces. */
export function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(...parts: (string | false | undefined)[]): string {
  return `${capital(phrase(...parts).replaceAll(' ,', ','))}.`;
}

export function under(heading: string, lines: string[]): string[] {
  return [`${capital(heading.replaceAll(' ,', ','))}:`, ...lines.map((line) => `  ${line}`)];
}

export function withArticle(noun: string): string {
  return `${/^(?!unit)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export const COMPARISONS: Record<Comparison, string> = {
  '<': 'less than',
  '<=': 'at most',
  '=': 'exactly',
  '>=': 'at least',
  '>': 'more than',
};
