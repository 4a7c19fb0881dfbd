/** What an explanation knows as it goes, and what it calls the things that abilities bind to names. */
import type { Card, Filter, KeywordAbility, Library, Selector } from '../../runtime/abilities/index.ts';
import { holds } from '../resolve/search.ts';
import { ordinal, short, type Noun, type Phrase } from './words/prose.ts';

export interface Referent extends Phrase {
  noun: Noun;
  /** What it is called once a loop has gathered it from every round. */
  gathered?: string;
  /** What it is called in the rounds of one player, before "by" and that player. */
  perRound?: Phrase;
  /** What was done to it, such as "killed this way". */
  result?: string;
  /** Says whether the instruction that bound it was performed. */
  done?: (isSo: boolean, by: Phrase | undefined) => string;
}

export interface Narrator {
  library: Library;
  card: Card;
  /** What `self` is called, such as "this unit". */
  self: string;
  /** By name. A part of an event is under the event's name and its role. */
  names: Map<string, Referent>;
  /** How often each of those is read. */
  reads: Map<string, number>;
  /** How many things have been given each label so far. */
  counts: Map<string, number>;
  /** The labels that a first draft gave to several things. Only these are numbered. */
  repeated: Set<string>;
  /** Which of the card's abilities is being told. Each numbers its own targets and steps. */
  section: number;
  /** The labels of the loops and descriptions that are open, which an inner one must not take. */
  taken: string[];
  /** The keywords being spelt out, innermost last. It holds the arguments of their parameters. */
  keywords: KeywordAbility[];
  /** What is already said of the card that "the next ... you play" waits for. */
  next: Filter[];
  /** The player who is carrying out the instruction, whose things are "their" things. */
  doer?: Selector | undefined;
  /** The domains that [C] stands for, where a game has settled that. */
  domains?: readonly string[];
  /** Remarks on when a word is read, for the end of the explanation. */
  remarks: Set<string>;
}

export const THING: Noun = ['object', 'objects'];
export const CARD: Noun = ['card', 'cards'];
export const PLAYER: Noun = ['player', 'players'];
export const LOCATION: Noun = ['location', 'locations'];

/** Adds the names that some abilities read. A test of whether a step was done counts under "did" too. */
export function readsIn(abilities: unknown, known?: Map<string, number>): Map<string, number> {
  const reads = new Map(known);
  const count = (key: string): void => void reads.set(key, (reads.get(key) ?? 0) + 1);
  holds(abilities, (part) => {
    if (part.kind === 'bound' || part.kind === 'did' || part.kind === 'number') count(part.name);
    if (part.kind === 'remember') count(part.what);
    if (part.kind === 'history' && part.since) count(part.since);
    if (part.kind === 'did') count(`did ${part.name}`);
    if (part.kind === 'event') count(`${part.name} ${part.role}`);
    return false;
  });
  return reads;
}

/** The next number for a label, unless the card has only one thing with that label. */
export function numberFor(n: Narrator, label: string): number | undefined {
  const count = (n.counts.get(label) ?? 0) + 1;
  n.counts.set(label, count);
  return n.repeated.has(label) ? count : undefined;
}

/**
 * Calls something "the chosen unit", or "the second chosen unit" if there are several. Then it
 * returns that as an aside, for the line that brings the thing in.
 */
export function label(n: Narrator, name: string, noun: Noun, [one, many]: Noun, plural: boolean): string {
  if (!n.reads.has(name)) return '';
  const place = numberFor(n, `${n.section} ${one}`);
  const group = place ? `the ${ordinal(place)} group of ${many}` : `the ${many}`;
  const words = plural ? group : place ? `the ${ordinal(place)} ${one}` : `the ${one}`;
  const said = one.endsWith(noun[0]) && !(plural && place) ? short(words, plural) : { words, plural };
  n.names.set(name, { ...said, noun, gathered: group });
  return place ? `(${words})` : '';
}

/** Calls something "that unit" in what the returned narrator says, unless that is taken. */
export function pointingAt(n: Narrator, name: string, noun: Noun): Narrator {
  const [one] = noun;
  const words =
    [`that ${one}`, `that other ${one}`].find((each) => !n.taken.includes(each)) ??
    `${one} ${n.taken.length + 1}`;
  n.names.set(name, { ...short(words), noun });
  return { ...n, taken: [...n.taken, words] };
}

/** The narrator for the arguments of the keyword being spelt out. */
export const outside = (n: Narrator): Narrator => ({ ...n, keywords: n.keywords.slice(0, -1) });
