/** A compiled scenario: a set-up and steps, as plain JSON. Players count from 0 and battlefields from 1. */
import type { Card, CardType, Deck, Domain, EventType, Phase, Zone } from '../../abilities/index.ts';
import type { ModeName } from '../../state/modes.ts';

/** Offsets into the file that the scenario came from. */
export interface SourceSpan {
  start: number;
  end: number;
}

export interface Scenario {
  title: string;
  span: SourceSpan;
  rulings: string[];
  setup: Setup;
  steps: (Step & { span: SourceSpan })[];
}

export interface Setup {
  mode: ModeName;
  seed: number;
  /** Cards that only this scenario knows. They shadow the library's. */
  blanks: Card[];
  /** The order of simultaneous triggers needs no answer. */
  anyOrder: boolean;
  /** In a dealt game P1 goes first, unless `first` is another seat. */
  start: { kind: 'dealt'; decks: Deck[]; first?: number } | Arrangement;
}

export interface Arrangement {
  kind: 'arranged';
  turn: number;
  turnPlayer: number;
  phase: Phase;
  /** What the first dice show. A coin has two sides, of which heads is 2. */
  rolls: number[];
  players: {
    points: number;
    xp: number;
    counters: Record<string, number>;
    pool: Amounts;
    chosenChampion: string;
    legends: string[];
  }[];
  battlefields: { card: string; controller: number | null; contestedBy: number | null; scored: number[] }[];
  /** Decks are listed from the top down. */
  objects: Placement[];
}

export interface Placement {
  card: string;
  controller: number;
  zone: Zone;
  battlefield?: number;
  alias?: string;
  owner?: number;
  exhausted?: boolean;
  stunned?: boolean;
  /** It entered its zone on the turn that the scenario starts in. */
  fresh?: boolean;
  damage?: number;
  buffs?: number;
  empowered?: number;
  named?: string;
  /** By name, with statuses. */
  counters?: Record<string, number>;
  /** Indexes of other placements. */
  host?: number;
  banishedBy?: number;
}

/** `any` is Power of every domain; `power` is Power whose domain is left unsaid. */
export type Amounts = Partial<Record<'energy' | 'power' | 'any' | Domain, number>>;

export type Mark =
  | 'ready'
  | 'exhausted'
  | 'stunned'
  | 'buffed'
  | 'damaged'
  | 'empowered'
  | 'attacking'
  | 'defending'
  | 'mighty'
  | 'equipped';

export interface Place {
  area: Zone | 'base' | 'battlefield' | 'legend' | 'runes';
  player?: number;
  battlefield?: number;
}

export type Noun =
  /** An alias, or else the name that a card is printed with. */
  | { kind: 'name'; name: string }
  | { kind: 'type'; type: CardType | 'card' | 'token' | 'item'; domain?: Domain }
  | { kind: 'player'; player: number }
  | { kind: 'battlefield'; number: number }
  | { kind: 'base' };

/** A description of objects, a player or a location. */
export interface Thing {
  noun: Noun;
  marks: Mark[];
  count?: number;
  which?: 'another' | 'newest' | 'oldest';
  player?: number;
  place?: Place;
  /** Not the object but an ability of it. `number` counts from 1. */
  ability?: { keyword?: string; number?: number };
}

/** An answer waiting for the question that it fits. */
export type Reply =
  /** With `target` it answers only a question about targets, and with `cost` only one about what pays a cost. */
  | { kind: 'thing' | 'to' | 'using' | 'mover'; thing: Thing; target?: true; cost?: true }
  | { kind: 'number' | 'mode'; value: number }
  | { kind: 'word'; word: string }
  | { kind: 'nothing' | 'then' | 'accept' | 'decline' | 'cancel' | 'pay' | 'noCosts' }
  | { kind: 'cost'; label: string }
  | { kind: 'assign'; thing: Thing; amount?: number }
  /** The triggers that resolve first, in order. The rest follow in any order. */
  | { kind: 'order'; first: Thing[] }
  | { kind: 'apply'; thing: Thing; subject?: Thing };

export type Deed =
  | { kind: 'play'; card: Thing; keyword?: string; way?: number }
  | { kind: 'activate'; source: Thing }
  | { kind: 'move'; to: Thing }
  | { kind: 'hide'; card: Thing; battlefield: number }
  | { kind: 'pass' | 'endTurn' | 'invite' | 'concede' | 'answer' };

export interface Act {
  player: number;
  deed: Deed;
  replies: Reply[];
}

/** What everybody passes until. */
export type Goal =
  | { kind: 'chain' | 'showdown' }
  | { kind: 'items'; count: number }
  | { kind: 'turn'; player?: number }
  | { kind: 'phase'; phase: Phase; player?: number };

export type Step =
  | { kind: 'act'; act: Act }
  | { kind: 'try'; act: Act; legal: boolean }
  | { kind: 'proceed'; goal: Goal }
  | { kind: 'anyOrder' | 'forgetEvents' }
  | { kind: 'nextGame'; first?: number }
  | { kind: 'expect'; expectation: Expectation };

export type Fact =
  | { kind: 'mark'; mark: Mark }
  | { kind: 'in'; place: Place }
  | { kind: 'stat'; stat: 'might' | 'damage' | 'buffs' | 'empowerments' | 'points' | 'xp'; value: number }
  | { kind: 'keyword'; name: string; value?: number }
  /** Without `value`, any number. */
  | { kind: 'counters'; word: string; value?: number }
  | { kind: 'tag' | 'name'; word: string }
  | { kind: 'type'; type: CardType | 'token' }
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
  type: EventType;
  amount?: number;
  /** The name of the counter or of the designer's verb. */
  word?: string;
  subject?: Thing;
  player?: number;
  source?: Thing;
  /** The number of the rule that made it happen. */
  rule?: string;
}

export type Expectation =
  | { kind: 'facts'; subject: Thing; claims: Claim[] }
  | {
      kind: 'contents';
      place: Place;
      how: 'exactly' | 'has' | 'starts' | 'ends';
      things: Thing[];
      anyOrder: boolean;
    }
  | { kind: 'pool'; player: number; amounts: Amounts }
  | { kind: 'paid'; player: number; amounts: Amounts; for?: Thing }
  | { kind: 'offered'; player: number; how: 'exactly' | 'all' | 'none'; replies: Reply[] }
  /** Without `times`, at least once. */
  | { kind: 'triggered'; thing: Thing; times?: number }
  | { kind: 'events'; queries: EventQuery[]; times?: number }
  | { kind: 'turn'; number: number }
  | { kind: 'turnPlayer'; player: number }
  | { kind: 'phase'; phase: Phase }
  | { kind: 'showdown' | 'combat'; holds: boolean; battlefield?: number }
  | { kind: 'noWinner' | 'noMatchWinner' }
  /** Without `limit`, any. */
  | { kind: 'loop'; limit?: string }
  | { kind: 'deck'; deck: Deck; legal: boolean; reasons: string[] };
