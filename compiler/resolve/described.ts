/** What a description has been found to say, and the ways in which it can be read. */
import type { Filter, GroupRule, Selector, Zone } from '../../runtime/abilities/index.ts';
import type { Meaning, Sort } from './context.ts';
import type * as T from '../../grammar/text/tree.ts';
import type { Need } from './referents.ts';
import { PLACE_SORTS } from './context.ts';

export interface Description {
  filters: Filter[];
  sorts: Sort[];
  /** The zones that its words name. */
  zones: Zone[];
  /** Where such things are when no zone is named (355.9.a). Empty for "a card". */
  usual: Zone[];
  plural: boolean;
  /** Whether its words put it in a zone off the board. */
  offBoard: boolean;
  side?: 'friendly' | 'enemy';
  /** Its nouns are a list, and one of them is a type that has no Might. */
  isMixed: boolean;
  /** The tags and tokens that it names. */
  names: string[];
  group: GroupRule[];
  /** "Attacking" or "defending", and whether it is of what an instruction affected. */
  stances: string[];
  isAffected: boolean;
  /** It is drawn from these and not from a zone. */
  among?: Meaning & { group?: { picks: string[]; revealed: boolean } };
  extreme?: { stat: T.StatWord; end: 'highest' | 'lowest' };
  /** In "the highest Might among all units", they are all compared, and not only those that it describes. */
  amongAll?: true;
  /** "The higher": in a tie there is none. */
  isStrict?: true | undefined;
  /** Of the cards that were shown, it is only those that have not been taken from here. */
  stillIn?: Zone[];
  /** It names a place that the thing is not at: 811.1.d.2 does not hold it to a battlefield. */
  elsewhere?: true;
}

export interface Reading {
  /** Binds "at a battlefield" in some other way than as a plain restriction. Gives nothing to leave it plain. */
  onPlace?: (qualifier: T.Qualifier & { kind: 'place' }, into: Description) => Filter[] | undefined;
  /** Chooses the unit in "all Equipment attached to a unit". Without it, that is any unit. */
  onOne?: (thing: T.Phrase, need: Need) => Selector;
  /** A zone means the one that the card is played from. */
  played?: boolean;
  /** It describes the subject of an event, which may go from one place to another. */
  ofEvent?: true;
  /** It describes what has been played this turn. */
  isPlayed?: boolean;
  /** The event has happened by the time that this is asked. */
  settled?: true;
  /** It is what the controller is said to have, as in "if you control another Mech". */
  yours?: true;
  /** Several are picked, so "the same" ties them to each other. */
  several?: boolean;
  /** They are what a keyword's SOME stands for, which may have a total to reach. */
  isCounted?: true | undefined;
  /** Whose friends and enemies are meant. */
  viewpoint?: Selector;
  /** The name that the choice will be bound to. */
  name?: string;
}

export const isPlaces = (sorts: Sort[]): boolean => sorts.every((sort) => PLACE_SORTS.includes(sort));
