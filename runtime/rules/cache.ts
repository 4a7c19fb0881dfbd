/** What has been worked out from a state, and what a change makes stale. Nothing here is saved. */
import type { Game } from './game.ts';
import type { Table } from './layers.ts';
import type { Listing } from './listing.ts';
import type { Built } from './printed.ts';
import type { Purse } from './sources.ts';
import type { Id } from './state.ts';
import type { Instance, Traits } from './traits.ts';
import { ASPECT } from './aspects.ts';
import { emptyListing } from './listing.ts';

export interface Cache {
  /** The aspects that have changed since traits were last derived. One that cannot matter is left out. */
  stale: number;
  /** The same, since a cleanup last found everything in its place. */
  staleForCleanup: number;
  /** Whether that was while there was a chain, for which some tasks wait. */
  restedOnChain: boolean;
  /** Whether anything has changed since the purses were last checked. */
  isStaleForPurses: boolean;
  /** The aspects on which the table depends. */
  reads: number;
  /** One for each round of derivation, kept so that an unchanged round costs nothing to repeat. */
  rounds: Table[];
  table: Table;
  /** Whether the table's modifiers say the same under it as under the first. */
  isShallow: boolean;
  listing: Listing;
  /** By id: what is on the table, and what has been asked about off it. */
  traits: (Traits | undefined)[];
  /** The entries of `traits` that hold only until the next change. */
  fleeting: Id[];
  /** Whether `traits` has entries that rest on no passive ability's reaching off the table. */
  trusting: boolean;
  /** By id: traits as the card alone gives them. */
  plain: (Traits | undefined)[];
  /** By id: the latest traits that took building. */
  built: Map<Id, Built[]> | null;
  purses: (Purse | undefined)[];
  /** The table from which the state's Mights were last noted. */
  mightsOf: Table | null;
  /** The abilities whose use is on record. */
  noted: Set<Instance> | null;
}

export function emptyCache(): Cache {
  const listing = emptyListing();
  return {
    stale: ASPECT.all,
    staleForCleanup: ASPECT.all,
    restedOnChain: false,
    isStaleForPurses: true,
    reads: ASPECT.all,
    rounds: [],
    table: { applications: [], ids: [], traits: [], units: [], listing },
    isShallow: false,
    listing,
    traits: [],
    fleeting: [],
    trusting: false,
    plain: [],
    built: null,
    purses: [undefined, undefined, undefined, undefined],
    mightsOf: null,
    noted: null,
  };
}

/** For a clone. Traits, tables and purses are never changed, so the two games share them. */
export function copyCache(from: Cache): Cache {
  return {
    stale: from.stale,
    staleForCleanup: from.staleForCleanup,
    restedOnChain: from.restedOnChain,
    isStaleForPurses: from.isStaleForPurses,
    reads: from.reads,
    rounds: from.rounds.slice(),
    table: from.table,
    isShallow: from.isShallow,
    listing: from.listing,
    traits: from.traits.slice(),
    fleeting: from.fleeting.slice(),
    trusting: from.trusting,
    plain: from.plain.slice(),
    built: from.built && new Map(from.built),
    purses: from.purses.slice(),
    mightsOf: from.mightsOf,
    noted: null,
  };
}

/** Notes a change to the state. When in doubt, leave the aspects out. */
export function changed({ cache }: Game, aspects: number = ASPECT.allButText): void {
  const touched = aspects | ASPECT.any;
  cache.stale |= cache.fleeting.length > 0 ? touched : touched & cache.reads;
  cache.isStaleForPurses = true;
  cache.staleForCleanup |= aspects;
}

/** Notes a change that may add, remove or reassign abilities. */
export function restructured(game: Game): void {
  changed(game, ASPECT.all);
}

/** Notes that one of a player's runes has come, gone or changed. */
export function runeChanged({ cache }: Game, player: Id): void {
  cache.purses[player] = undefined;
}

/** Drops the traits of an object that is off the table, or about to be derived again. */
export function forget({ cache }: Game, id: Id): void {
  if (id < cache.traits.length) cache.traits[id] = undefined;
}

/** Call after arranging a state by hand. */
export function touch(game: Game): void {
  game.cache = emptyCache();
  game.state.needsCleanup = true;
  game.state.decision = null;
}

/** Sets an entry of a list by id, leaving no holes, which are slow to read. */
export function keep(list: (Traits | undefined)[], id: Id, traits: Traits | undefined): void {
  while (list.length <= id) list.push(undefined);
  list[id] = traits;
}
