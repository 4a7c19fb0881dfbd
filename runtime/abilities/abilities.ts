/** Abilities, keyword definitions and cards: plain JSON, with no functions and no source text. */
import type { Change, Choice, Consequence, Cost, Effect, PlayPermission, Script } from './effects.ts';
import type { Amount, Condition, EventPattern, Filter, Selector } from './queries.ts';
import type { CardType, Domain, EventType, Resources, Supertype } from './terms.ts';

export interface CostChange {
  direction: 'less' | 'more';
  /** Several when the payer has a choice, as in "[1] or [A] less". */
  by: Resources[];
  /** In a passive ability, it may read what is being paid for as the name `affected`. */
  times?: Amount;
  minimum?: Resources;
}

export type RuleParameter =
  | 'victoryScore'
  | 'channelCount'
  | 'facedownLimit'
  | 'buffLimit'
  | 'buffMight'
  | 'empowerLimit'
  | 'mightBonusFactor'
  /** The damage marked by this ability's controller that is lethal (142.4.c). */
  | 'lethalDamage'
  /** Above 0, no passive ability takes Might from a unit, or none of its enemies' does. */
  | 'keepsMight'
  | 'keepsMightFromEnemies'
  | 'deckCopies'
  /** How many legends a deck that holds this card may choose besides its own (103.1). */
  | 'deckLegends'
  /** Above 0, a unit deals its combat damage before the others, after them, or both before and with them. */
  | 'strikesFirst'
  | 'strikesLast'
  | 'strikesTwice'
  /** Above 0, this ability's controller may look at these facedown cards. */
  | 'visibility';

/** What a passive ability makes true. Filters named `of` describe a card being played, in any zone. */
export type Static =
  | { kind: 'modify'; of: Selector; changes: Change[] }
  | { kind: 'forbid'; on: EventPattern[] }
  /** An applied cost (204.4), owed for each matching event beyond the first `free`. */
  | { kind: 'tax'; on: EventPattern[]; resources: Resources; times?: Amount; free?: number }
  /** `part` narrows the change to optional additional costs, or to those of one keyword. */
  | { kind: 'costChange'; of: Filter[]; change: CostChange; part?: { keyword?: string } }
  | { kind: 'ignoreCost'; of: Filter[]; ignore: 'base' | 'energy' | 'power' }
  /** `gains` are the abilities that the card has once the cost is chosen (805.2.b). */
  | {
      kind: 'additionalCost';
      of: Filter[];
      cost: Cost;
      optional: boolean;
      label: string;
      gains: Ability[];
      /** It is a choice made in playing, and no cost, so nothing ignores or changes it. */
      isChoice?: true;
    }
  | { kind: 'playFrom'; of: Filter[]; permission: PlayPermission }
  | { kind: 'playTo'; of: Filter[]; to: Selector; timing?: Timing; required?: true }
  | { kind: 'enters'; of: Filter[]; state: 'ready' | 'exhausted' }
  | { kind: 'moveTo'; of: Filter[]; from: Filter[]; to: Filter[] }
  | { kind: 'hideCost'; cost: Cost }
  | { kind: 'bonusDamage'; source: Filter[]; to?: Filter[]; amount: Amount }
  | { kind: 'ignoreKeyword'; keyword: string; while: 'paying' | 'assigning'; of: Filter[]; at?: Selector }
  | { kind: 'rule'; parameter: RuleParameter; of: Filter[]; set?: number; add?: number }
  /** Matching triggered abilities trigger `extra` more times, or never. */
  | { kind: 'triggers'; of: Filter[]; which: TriggerClass; at?: Filter[]; extra: number | 'never' }
  | { kind: 'triggersAlso'; of: Filter[]; written: EventType; also: EventType };

export type TriggerClass = { keyword: string } | { event: EventType };

export type Timing = 'action' | 'reaction';

/** How a replacement treats its event (370.1.b). */
export type Treatment =
  | { kind: 'instead' | 'before' | 'after'; effects: Effect[]; enterAt?: Selector }
  /** With `amount`, a store that is used up (438.3); without it, all. */
  | { kind: 'prevent'; amount?: Amount }
  | { kind: 'multiply'; factor: number }
  | { kind: 'increase'; by: number };

/** A zone off the board from which an ability works, and from nowhere else (366, 370.3, 385). */
export type HomeZone = 'trash' | 'hand' | 'banishment';

export type Ability = { id: number; zone?: HomeZone } & (
  | KeywordAbility
  | { kind: 'spell'; script: Script }
  | {
      kind: 'activated';
      cost: Cost;
      script: Script | { kind: 'effectParameter' };
      timing?: Timing;
      onlyIf?: Condition;
      /** 381: other players may use it too, each in their own Main Phase. */
      anyPlayer?: true;
      perTurn?: number;
      /** Its count of uses outlasts the turn. */
      ever?: true;
      costChanges?: ConditionalCostChange[];
    }
  | {
      kind: 'triggered';
      /** The name under which selectors read the event. */
      event: string;
      on: EventPattern[];
      then: Consequence | { kind: 'effectParameter' };
      perTurn?: number;
      ever?: true;
      /** A battlefield's ability belongs to the player who makes its choices (190.6.c). */
      controller?: Selector;
    }
  /** With `perTurn`, it applies to that many events each turn (386.3). */
  | { kind: 'passive'; condition?: Condition; effect: Static; perTurn?: number }
  | {
      kind: 'replacement';
      event: string;
      on: EventPattern[];
      condition?: Condition;
      /** The player who may decline it, and who pays its cost. */
      optionalFor?: Selector;
      cost?: Cost;
      perTurn?: number;
      ever?: true;
      treatment: Treatment;
      /** 355.1: its effects are a step of playing its card, before the costs. */
      asPlayed?: true;
    }
  /** The body of a dependent keyword (727): present always, active while the condition holds. */
  | { kind: 'dependent'; condition: Condition; abilities: Ability[] | { kind: 'abilityParameter' } }
);

export interface ConditionalCostChange {
  condition?: Condition;
  change: CostChange;
}

/** A keyword keeps its name and arguments. It expands at run time, after its instances stack. */
export interface KeywordAbility {
  kind: 'keyword';
  name: string;
  value?: Amount;
  cost?: Cost;
  costChanges?: ConditionalCostChange[];
  selector?: Selector;
  /** How many of `selector` it takes, for a keyword with SOME. */
  count?: Pick<Choice, 'min' | 'max' | 'group'>;
  effect?: Consequence;
  abilities?: Ability[];
}

/** What a designer can define besides keywords. */
export const WORD_SORTS = ['counter', 'status', 'resource', 'verb', 'term', 'list'] as const;
export type WordSort = (typeof WORD_SORTS)[number];

/**
 * A defined word, which is a keyword unless it has a `sort`. The abilities of a counter, status or resource are its
 * bearer's. A verb has one spell ability, with its instructions, and a term one dependent ability, with its condition.
 */
export interface KeywordDefinition {
  name: string;
  sort?: WordSort;
  /** A verb's other forms, where they are irregular: third person, past and participle. */
  forms?: string[];
  /** It is said of players. */
  ofPlayers?: true;
  /** The names on a list. */
  cards?: string[];
  parameters: ('number' | 'cost' | 'selector' | 'choice' | 'effect' | 'ability')[];
  stacking: 'summed' | 'redundant' | 'separate';
  /** The card types that it means something on. */
  types: CardType[];
  abilities: Ability[];
}

export interface Card {
  name: string;
  types: CardType[];
  supertypes: Supertype[];
  domains: Domain[];
  tags: string[];
  cost?: Resources;
  might?: number;
  mightBonus?: number;
  abilities: Ability[];
  /** Lent to the card that this one is attached to (136). */
  effectAbilities: Ability[];
}

export const LIBRARY_FORMAT = 1;

/** All that a game needs to know about cards. Tokens are cards with the `token` supertype. */
export interface Library {
  formatVersion: typeof LIBRARY_FORMAT;
  cards: Card[];
  keywords: KeywordDefinition[];
  /** The declared tags, which can be named though no card has them (763.1). */
  tags?: string[];
}

/** Cards by name. `champion` is the Chosen Champion, which `main` does not list again. */
export interface Deck {
  name: string;
  legend: string;
  champion: string;
  main: string[];
  runes: string[];
  battlefields: string[];
  /** The legends chosen in deck building besides its own (103.1). */
  legends?: string[];
}

/** Every card that a deck names, once for each copy. */
export const namesInDeck = ({ legend, champion, main, runes, battlefields, legends = [] }: Deck): string[] =>
  [legend, champion, ...main, ...runes, ...battlefields, ...legends].filter((name) => name !== '');
