/**
 * The syntax tree of a scenario. Players count from 0 and battlefields from 1. Steps are shaped as the
 * runner takes them, so the compiler has only to check their `Mention`s and look up decks and events.
 */
import type { Span } from '../span.ts';

export const DOMAIN_WORDS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'] as const;
export type DomainWord = (typeof DOMAIN_WORDS)[number];

export const PHASE_WORDS = ['awaken', 'beginning', 'channel', 'draw', 'main', 'ending'] as const;
export type PhaseWord = (typeof PHASE_WORDS)[number];

export const TYPE_WORDS = ['unit', 'gear', 'spell', 'rune', 'legend', 'token'] as const;
export type TypeWord = (typeof TYPE_WORDS)[number];

// prettier-ignore
export const MARKS = [
  'ready', 'exhausted', 'stunned', 'buffed', 'damaged', 'empowered', 'attacking', 'defending', 'mighty', 'equipped',
] as const;
export type Mark = (typeof MARKS)[number];

export interface Word {
  text: string;
  span: Span;
}

/** Something named in a line that must exist. A `card` is quoted; an `alias` is a bare word. */
export type Mention =
  | { kind: 'card' | 'alias' | 'counter'; text: string; span: Span }
  | { kind: 'keyword'; text: string; amount: string | undefined; span: Span }
  | { kind: 'player' | 'battlefield' | 'number'; value: number; span: Span };

export type Amounts = Partial<Record<'energy' | 'power' | 'any' | DomainWord, number>>;

export interface KeywordUse {
  name: string;
  value?: number;
}

/** Counters, a status or a resource. Without a `value`, one is set up and any number is expected. */
export interface Counters {
  word: string;
  value?: number;
}

// prettier-ignore
export type Area =
  | 'board' | 'base' | 'battlefield' | 'legend' | 'runes' | 'chain' | 'facedown'
  | 'hand' | 'deck' | 'runeDeck' | 'trash' | 'banishment' | 'champion';

export interface Place {
  area: Area;
  player?: number;
  battlefield?: number;
}

export type Noun =
  | { kind: 'name'; name: string }
  | { kind: 'type'; type: TypeWord | 'card' | 'item'; domain?: DomainWord }
  | { kind: 'player'; player: number }
  | { kind: 'battlefield'; number: number }
  | { kind: 'base' };

export interface Thing {
  noun: Noun;
  marks: Mark[];
  count?: number;
  which?: 'another' | 'newest' | 'oldest';
  player?: number;
  place?: Place;
  ability?: { keyword?: string; number?: number };
}

export type Reply =
  /** With `target` it answers only a question about targets, and with `cost` only one about what pays a cost. */
  | { kind: 'thing' | 'to' | 'using' | 'mover'; thing: Thing; target?: true; cost?: true }
  | { kind: 'number' | 'mode'; value: number }
  | { kind: 'word'; word: string }
  | { kind: 'nothing' | 'then' | 'accept' | 'decline' | 'cancel' | 'pay' | 'noCosts' }
  | { kind: 'cost'; label: string }
  | { kind: 'assign'; thing: Thing; amount?: number }
  | { kind: 'order'; first: Thing[] }
  | { kind: 'apply'; thing: Thing; subject?: Thing };

export type Deed =
  | { kind: 'play'; card: Thing; keyword?: string; way?: number }
  | { kind: 'activate'; source: Thing }
  | { kind: 'move'; to: Thing }
  | { kind: 'hide'; card: Thing; battlefield: number }
  | { kind: 'pass' | 'endTurn' | 'invite' | 'concede' | 'answer' };

export interface Action {
  deed: Deed;
  replies: Reply[];
}

export type Goal =
  | { kind: 'chain' | 'showdown' }
  | { kind: 'items'; count: number }
  | { kind: 'turn'; player?: number }
  | { kind: 'phase'; phase: PhaseWord; player?: number };

export type Fact =
  | { kind: 'mark'; mark: Mark }
  | { kind: 'in'; place: Place }
  | { kind: 'stat'; stat: 'might' | 'damage' | 'buffs' | 'empowerments' | 'points' | 'xp'; value: number }
  | ({ kind: 'keyword' } & KeywordUse)
  | ({ kind: 'counters' } & Counters)
  | { kind: 'tag' | 'name'; word: string }
  | { kind: 'type'; type: TypeWord }
  | { kind: 'controller' | 'owner' | 'scored'; player: number }
  | { kind: 'contested'; player?: number }
  | { kind: 'attached'; to?: Thing }
  | { kind: 'targets'; things: Thing[] }
  | { kind: 'holds' | 'sees'; thing: Thing }
  | {
      kind:
        'gone' | 'empty' | 'uncontrolled' | 'priority' | 'focus' | 'won' | 'wonMatch' | 'out' | 'choosing';
    };

export interface Claim {
  fact: Fact;
  holds: boolean;
}

export interface EventQuery {
  type: Word;
  amount?: number;
  /** The name of a counter, status or resource. */
  word?: string;
  subject?: Thing;
  player?: number;
  source?: Thing;
  /** The number of the rule that made it happen. */
  rule?: string;
}

export interface Contents {
  how: 'exactly' | 'has' | 'starts' | 'ends';
  things: Thing[];
  anyOrder: boolean;
}

export type Expectation =
  | { kind: 'facts'; subject: Thing; claims: Claim[] }
  | ({ kind: 'contents'; place: Place } & Contents)
  | { kind: 'pool'; player: number; amounts: Amounts }
  | { kind: 'paid'; player: number; amounts: Amounts; for?: Thing }
  | { kind: 'offered'; player: number; how: 'exactly' | 'all' | 'none'; replies: Reply[] }
  | { kind: 'triggered'; thing: Thing; times?: number }
  | { kind: 'events'; queries: EventQuery[]; times?: number }
  | { kind: 'turn'; number: number }
  | { kind: 'turnPlayer'; player: number }
  | { kind: 'phase'; phase: PhaseWord }
  | { kind: 'showdown' | 'combat'; holds: boolean; battlefield?: number }
  | { kind: 'noWinner' | 'noMatchWinner' }
  | { kind: 'loop'; limit?: string }
  | { kind: 'deck'; deck: Word; legal: boolean; reasons: string[] };

export type Step =
  | { kind: 'act'; act: Action & { player: number } }
  | { kind: 'try'; act: Action & { player: number }; legal: boolean }
  | { kind: 'proceed'; goal: Goal }
  | { kind: 'anyOrder' | 'forgetEvents' }
  | { kind: 'nextGame'; first?: number }
  | { kind: 'expect'; expectation: Expectation };

export type Trait = { span: Span } & TraitKind;
export type TraitKind =
  | { kind: 'mark'; mark: Mark }
  | { kind: 'new' | 'chosenChampion' | 'champion' }
  | { kind: 'damage' | 'buffs' | 'empowerments'; value: number }
  | ({ kind: 'counters' } & Counters)
  | { kind: 'owner'; player: number }
  | { kind: 'host' | 'banishedBy'; name: Word; player?: number }
  | { kind: 'alias' | 'named' | 'tag'; text: string }
  | { kind: 'keyword'; keyword: KeywordUse }
  | { kind: 'domain'; domain: DomainWord }
  | { kind: 'cost'; amounts: Amounts };

export type EntryCard =
  | { kind: 'named'; name: string }
  | { kind: 'rune'; domain: DomainWord }
  | { kind: 'blank'; type: 'unit' | 'gear' | 'spell' | 'legend'; might?: number };

/** One item in a zone's list. */
export interface Entry {
  card: EntryCard;
  count: number;
  traits: Trait[];
  span: Span;
}

export type Setting =
  | { kind: 'rulings'; ids: string[] }
  | { kind: 'mode'; name: Word }
  | { kind: 'seed' | 'turnNumber'; value: number }
  | { kind: 'turnPlayer'; player: number; start: boolean }
  | { kind: 'phase'; phase: PhaseWord }
  | { kind: 'newGame'; first?: number }
  | { kind: 'triggersInAnyOrder' }
  | { kind: 'brings'; player: number; deck: Word }
  | { kind: 'battlefieldCard'; battlefield: number; name: string | null }
  | { kind: 'battlefieldControl'; battlefield: number; player: number | null }
  | { kind: 'battlefieldScored'; battlefield: number; player: number }
  | { kind: 'zone'; player: number; place: Place; entries: Entry[]; exactly: boolean }
  | { kind: 'legends'; player: number; names: Word[] }
  | { kind: 'plenty'; player: number }
  | { kind: 'pool'; player: number; amounts: Amounts }
  | { kind: 'points' | 'xp'; player: number; value: number }
  | ({ kind: 'counters'; player: number } & Counters)
  | { kind: 'rolls'; values: number[] };

export type Statement = { kind: 'setting'; setting: Setting } | { kind: 'step'; step: Step };

export type Line = Statement & { span: Span; mentions: Mention[] };

export interface LineError {
  message: string;
  span: Span;
  /** The word that may be misspelt. One that the language knows is only out of place. */
  found?: string;
  /** The words that could have stood there. */
  expected: string[];
}

export interface ScenarioSyntax {
  lines: Line[];
  errors: LineError[];
  /** The names that follow "as", those of unreadable lines included. */
  aliases: string[];
}
