/** The records of what a player can pay with (430.3). */
import type { ObjectAction, Resources, SpendingLimit } from '../abilities/index.ts';
import type { Id } from './state.ts';
import type { Option } from './decision.ts';

/** What an Add ability takes and gives, whoever has it. */
export interface Supply {
  actions: ObjectAction[];
  /** The text that adds. */
  card: string;
  node: number;
  resources: Resources;
  energy: number;
  only: SpendingLimit | undefined;
  exhausts: boolean;
  /** It leaves the board. */
  consumes: boolean;
  rune: boolean;
  /** The domains of each Power that it adds, as bits. */
  powers: number[];
  /** Whether it can be used whenever its rune is there, and ready if it exhausts. */
  steady: boolean;
  /** Whether only its cost can stand in the way of its use. */
  unconditional: boolean;
  /** Whether it is a steady one that exhausts for 1 Energy or leaves for 1 Power, to be spent on anything. */
  isBasic: boolean;
}

/** An Add ability whose only cost is an action on its own source, so that a payment can use it unasked. */
export interface Source {
  id: Id;
  index: number;
  supply: Supply;
  option: Option;
}

/** The two sources of a basic rune, laid out so that a purse is filled without looking into them. */
export interface Offer {
  energy: Source;
  power: Source;
  forEnergy: Option;
  forPower: Option;
  /** The domains of its Power, as bits. */
  domains: number;
}

/** One player's sources. */
export interface Purse {
  sources: Source[];
  /** The options for using those that are runes'. */
  runeOptions: Option[];
  /** The domains of the Power of each basic rune. */
  basicPower: number[];
  /** How many basic runes are ready. */
  basicEnergy: number;
  /** All the Energy that they offer. */
  energy: number;
  /** Whether it holds basic runes alone. */
  isBasic: boolean;
  /** Whether the runes have no ability that is not listed. */
  coversRunes: boolean;
  /** The aspects that it depends on, besides the player's runes. */
  reads: number;
}
