/** What the binder knows as it reads one text from left to right. */
import type { Span } from '../../grammar/span.ts';
import type { Duration as Lasting, Node, Step, Verb } from '../../grammar/text/tree.ts';
import type {
  Ability,
  Amount,
  CardType,
  Condition,
  Effect,
  EventPattern,
  Selector,
  Slot,
  Zone,
} from '../../runtime/abilities/index.ts';
import type { Details, KeywordHeader, Problem, Reference, Vocabulary } from '../model/contract.ts';
import type * as T from '../../grammar/text/tree.ts';
import { reads } from './search.ts';

/** The kinds of thing that a phrase can mean. */
export type Sort = CardType | 'ability' | 'player' | 'base';
export const OBJECT_SORTS: Sort[] = ['unit', 'gear', 'spell', 'rune', 'legend', 'battlefield', 'ability'];
export const PLACE_SORTS: Sort[] = ['battlefield', 'base'];

export interface Meaning {
  selector: Selector;
  sorts: Sort[];
  plural: boolean;
  /** Where it is, as far as the text says. Empty when that is not known. */
  zones: Zone[];
  side?: 'friendly' | 'enemy';
}

/** Something that later words can refer back to. */
export interface Mention extends Meaning {
  span: Span;
  /** The instruction that brought it up. Two from one instruction are equally good referents. */
  clause: number;
  /** Whether it was off the board when it was named. */
  offBoard: boolean;
  /** It was called a card. */
  isCard?: true;
  /** Its zones when it was named, before any instruction sent it elsewhere. */
  namedIn?: Zone[];
  /** An instruction has sent it somewhere since. */ isPutAway?: true;
  /** Named even less than in passing, as by a condition that asks whether there is one. It is the referent only where there is no other at all. */ isRemote?: true;
  /** The action that it was named for. */
  action?: string;
  /** Named only in passing, as "this" or a cost is. It is the referent only if nothing else fits. */
  weak?: true;
  /** "I" and "me", which "it" never means but "another" can. */
  speaker?: true;
  /** It was the subject of an instruction. */
  subject?: true;
  /** Cards that were looked at or revealed, and the names of those picked from them. */
  group?: { picks: string[]; revealed: boolean };
  /** It is what "the others" means, after "if I'm the only one". */
  isRest?: true;
  /** All that could have been chosen, for "the rest". */
  unchosen?: Selector;
  /** What it was chosen from. */
  pickedFrom?: Selector;
  /** The description that found it. */
  described?: Selector;
  /** For a token, the late names of the script that plays it. Throughout that script it is still on the chain. */
  pendingIn?: Set<string>;
  /** Its description said where it is, so "that battlefield" can mean its location. */
  placed?: Sort[];
  /** It was only counted by a condition: a number that `you` must reach, or that of some `other` things. */
  counted?: 'you' | 'other';
  /** The states that a condition has asked it about. */
  tested?: string[];
  /** It gathers one result from each player. */
  perPlayer?: true;
  /** It is one card of each player's own. */
  single?: true;
  /** The clause's subject damaged it. A pronoun for a thing that is harmed, or any at all, could be either of them. */
  struck?: 'harmed' | 'any';
  /** It stands for each of a group in turn, so "they" can mean it as well as "it". */
  each?: true;
  /** It is a group that was named with "each", so "it" can go on about its members. */
  isDistributed?: true;
  /** The adjectives and tags that it was named with, for "the stunned unit" and "the Mech". */
  marks: string[];
  /** It was named as friendly or as an enemy. */
  sided?: boolean;
  /** Called when it is referred to, to set up what its selector reads. */
  prepare?: () => void;
}

/** An action that "this way" or "the killed unit" can refer to. */
export interface Done {
  verb: Verb;
  meaning: Meaning;
  span: Span;
  /** What "if you can't" with its verb asks about. */
  attempt: Attempt | null;
  /** What the action did affect. */
  outcome: () => Selector;
  /** Who did it: one player, or `each` in a round of their own. */
  actor: Selector | 'each';
  /** The late names of the script that did it, which tell one script from another. */
  script: Set<string>;
}

/** What "if you do" and "if you can't" test. */
export interface Attempt {
  did: () => Condition;
  shortOf?: (count: number | undefined) => Condition;
  /** How many of what it asked for could not be done. */
  missed?: () => Amount;
  /** It was yours, and no other player's. */
  isYours?: boolean;
  /** The players who each made it, in a round of their own. */
  among?: Selector;
  /** After "unless they pay", the instruction itself, which is what "if you do" asks about. */
  yours?: Attempt;
  /** It was made under an "if you do" or "if you don't" about another, which the opposite question returns to. */
  answer?: { to: Attempt; who: string; isDenied: boolean };
}

/** The script being written. */
export interface Writing {
  /** Null where nothing is targeted: in a cost, a replacement or a passive ability (355.10.c). */
  slots: Slot[] | null;
  effects: Effect[];
  /** The effects of the branches and loops around this one, outermost first. */
  around: Effect[][];
  /** Names that are bound only on resolution. A choice that depends on one cannot be a target. */
  late: Set<string>;
  /** Who is carrying out the instruction, when it is not the controller. */
  actor: Selector | null;
  /** Within "must", or another player's instruction (355.10.e-f). */
  untargeted: boolean;
  /** Within "may": a player who has said yes does not then pick nothing. */
  accepted: boolean;
  /** Within "each player". */
  round: Selector | null;
  /** Within "for each": the name of each member, and all of them. */
  loop: { name: string; over: Selector } | null;
  /** Who acts first in a round, if not the turn player. */ first: 'next' | 'you' | null;
  /** Within "you and that player each", where "your hand" is each one's own. */ isYours: boolean;
  /** Within something that is done a number of times. */
  isRepeated: boolean;
  /** Within an "if". */
  conditional: boolean;
  /** The duration that opened the sentence, as in "This turn, ...". */
  during: Lasting | null;
  /** Whether "instead" has something to replace. */
  replacing: boolean;
  /** Within "otherwise": the first branch, what its condition asked about, and what it named. */
  otherwise: { first: Effect[]; asked: Mention[]; added: Mention[] } | null;
}

/** A phrase can hold a clause, and a gift a whole ability. These lead back up to the folders that lower them. */
export interface Nested {
  history: (b: Binder, happening: T.Happening) => Patterns;
  happened: (b: Binder, node: Node, happening: T.Happening) => Condition;
  spent: (b: Binder, condition: T.Condition & { kind: 'spent' }) => Condition;
  quoted: (b: Binder, line: T.Line) => Ability[];
  step: (b: Binder, step: T.Step) => void;
}

export interface Binder {
  nested: Nested;
  vocabulary: Vocabulary;
  /** The types of the card that says "I". */
  speaker: CardType[];
  isEffectText: boolean;
  /** The keyword being defined, if one is. */
  keyword: KeywordHeader | null;
  nextId: number;
  nextName: number;
  spans: Map<number, Span>;
  problems: Problem[];
  references: Reference[];
  /** The line being bound, for a node that has no words of its own. */
  line: Span;
  tree: T.Line | null;
  clause: number;
  /** The modifiers that something has given a meaning to. Any other on the line is an error. */
  understood: Set<Node>;
  mentions: Mention[];
  done: Done[];
  writing: Writing;
  /** The events that the ability being bound waits for, innermost last. */
  events: { name: string; patterns: EventPattern[] }[];
  lastAttempt: Attempt | null;
  /** The last that another player made or was offered. */
  lastTheirs: { attempt: Attempt; script: Set<string> } | null;
  /** The last "may", and the late names of its script. */
  lastOption: { attempt: Attempt; script: Set<string> } | null;
  /** What a late name stands for while targets are chosen: where a thing is before it moves, or the unit that will be killed. */
  origins: { noted: Selector; early: Selector }[];
  /** While the amount in "deal damage to a unit equal to ..." is read, that unit. */
  recipient: Selector | null;
  /** What "choose" picked, which some later words should use. */
  chosen: Mention[];
  /** What "that much" means. */
  lastAmount: Amount | null;
  /** The number that a cost of "any amount" has had chosen. */
  chosenAmount: { resource: 'energy' | 'power' | 'xp'; amount: Amount } | null;
  lastTags: string[] | null;
  /** The effects of the last sentence, which "instead" may replace. */
  lastSentence: Effect[];
  forks: Map<Effect, Fork>;
  /** The conditions that an "instead" made. */
  upgrades: Set<Effect>;
  /** The sentences of the paragraph that are still to come. */
  following: Step[][];
  sentence: Step[];
  /** The words that players were asked to choose between, and the players who accepted a "may". */
  votes: string[];
  accepters: (() => Selector) | null;
  /** The place that a "where" clause is about. */
  where: Selector | null;
  /** The zone that the text has said its own card is in (385.2). */
  selfZone: Zone | null;
  /** Whether the card has an optional additional cost, for "if you paid". */
  hasOptionalCost: boolean;
  /** Whether it has [X] in a cost, and whether it shows anything as it is played. */
  hasX: boolean;
  hasShowing: boolean;
  /** The name of the last die or coin. */
  lastRoll: string | null;
  /** Whether it has a player name a card or a tag, for "that name". */
  hasNaming: boolean;
  /** Whether it banishes anything, for "the banished card" in another ability (394). */
  hasBanishing: boolean;
  /** Whether a later line speaks of what was chosen, and the choices that are kept for it. */
  isChosenLater: boolean;
  remembered: Done[];
  /** What "the difference" means. */
  lastDifference: (() => Amount) | null;
}

/** Ends the binding of one line. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export const spanOf = (b: Binder, node: Node | undefined): Span => node?.span ?? b.line;

/** Stands for a node's words in a message. The words are put in afterwards, since no pass can read the text. */
export function wordsOf(b: Binder, node: Node | undefined, form: 'written' | 'lower' = 'written'): string {
  const { start, end } = spanOf(b, node);
  return `\u0001${start} ${end} ${form}\u0001`;
}

export function refuse(
  b: Binder,
  node: Node | undefined,
  code: string,
  message: string,
  details: Details = {},
): never {
  throw new Refusal({ severity: 'error', code, message, span: spanOf(b, node), ...details });
}

/** For real words that have no meaning where they stand. */
export function unsupported(b: Binder, node: Node | undefined, why: string): never {
  return refuse(b, node, 'unsupported-wording', `"${wordsOf(b, node)}" ${why}`);
}

/** For a modifier that its verb has no use for. */
export function stray(b: Binder, node: Node): never {
  return refuse(b, node, 'unsupported-wording', `"${wordsOf(b, node)}" means nothing after these words`, {
    misfit: true,
  });
}

export function warn(
  b: Binder,
  node: Node | undefined,
  code: string,
  message: string,
  details: Details = {},
): void {
  b.problems.push({ severity: 'warning', code, message, span: spanOf(b, node), ...details });
}

export function newId(b: Binder, node: Node | undefined): number {
  b.spans.set(b.nextId, spanOf(b, node));
  return b.nextId++;
}

export function newName(b: Binder, stem: string): string {
  return `${stem}${b.keyword ? 'K' : b.isEffectText ? 'E' : ''}${++b.nextName}`;
}

/** A name that is bound as the script resolves. */
export function lateName(b: Binder, stem: string): string {
  const name = newName(b, stem);
  b.writing.late.add(name);
  return name;
}

export function isLate(b: Binder, value: unknown): boolean {
  const { late } = b.writing;
  return reads(value, (name) => late.has(name.replace('.so far', '')));
}

export function newWriting(slots: Slot[] | null): Writing {
  return {
    slots,
    effects: [],
    around: [],
    late: new Set(),
    actor: null,
    untargeted: false,
    accepted: false,
    round: null,
    loop: null,
    first: null,
    isYours: false,
    isRepeated: false,
    conditional: false,
    during: null,
    replacing: false,
    otherwise: null,
  };
}

/** Binds something with some of the writing changed, and returns the effects that it wrote. */
export function within(b: Binder, changes: Partial<Writing>, bindIt: () => void): Effect[] {
  const outer = b.writing;
  const inner: Writing = { ...outer, effects: [], around: [...outer.around, outer.effects], ...changes };
  b.writing = inner;
  try {
    bindIt();
  } finally {
    b.writing = outer;
  }
  return inner.effects;
}

/** The same, but the effects go on in the list that is being written. */
export function under(b: Binder, changes: Partial<Writing>, bindIt: () => void): void {
  const { effects, around } = b.writing;
  within(b, { ...changes, effects, around }, bindIt);
}

/** Where the effects written since `before` begin. A note may have been put in among the earlier ones. */
export const startSince = (effects: Effect[], before: Effect[]): number =>
  effects.findLastIndex((effect) => before.includes(effect)) + 1;

export function emit<Kind extends Effect>(b: Binder, effect: Kind): Kind {
  b.writing.effects.push(effect);
  return effect;
}

export const overlap = <T>(these: readonly T[], those: readonly T[]): boolean =>
  these.some((one) => those.includes(one));

/** Things as they stood before an "if". */
export interface Fork {
  zones: Map<Mention, Zone[]>;
  /** What the condition pointed back at. */
  asked: Mention[];
}

export type Purpose = 'trigger' | 'history' | 'forbid' | 'replace';

export interface Patterns {
  patterns: EventPattern[];
  /** "This turn" among its words. */
  duration?: T.Duration;
  /** For history: how often, or how many, and what else must hold. */
  times?: number;
  bound?: [T.Comparison, Amount];
  condition?: Condition;
}

/** For what compiles and plays, but is not how official cards are designed. */
export function hintAtStyle(b: Binder, node: Node | undefined, idea: string): void {
  b.problems.push({
    severity: 'hint',
    code: 'not-house-style',
    message: `official cards avoid ${idea}`,
    span: spanOf(b, node),
  });
}
