/** What has been worked out from a state, and what a change makes stale. Nothing here is saved. */
import type { Game } from './game.ts';
import type { GameObject, Id } from './state.ts';
import { ASPECT } from './aspects.ts';
import { NONE, has, including } from './lists.ts';
import { NOBODY } from './state.ts';
import type { Built, Listing, Printed, Table, Traits } from './derived.ts';
import type { Offer, Purse } from './purses.ts';

export interface Cache {
  /** The aspects that have changed since traits were last derived. One that cannot matter is left out. */
  stale: number;
  /** The same, since a cleanup last found everything in its place. */
  staleForCleanup: number;
  /** Whether that was while there was a chain, for which some tasks wait. */
  restedOnChain: boolean;
  /** The same, since the purses were last checked. */
  staleForPurses: number;
  /** The objects whose own traits may have changed since the first round's table was built. */
  reshaped: Id[];
  /** Whether the abilities that work from off the table have. */
  isListingStale: boolean;
  /** The signals of the events in this turn's history, or more. */
  happened: number;
  /** The aspects on which the table depends. */
  reads: number;
  /** One for each round of derivation, kept so that an unchanged round costs nothing to repeat. */
  rounds: Table[];
  table: Table;
  /** What the rounds have given. Null if they did more than give, so that a modifier cannot be checked by itself. */
  gifts: number | null;
  listing: Listing;
  /** By id: what is on the table, and what has been asked about off it. */
  traits: (Traits | undefined)[];
  /** The entries of `traits` that hold only until the next change. */
  fleeting: Id[];
  /** Whether `traits` has entries that rest on no passive ability's reaching off the table. */
  trusting: boolean;
  /** By id: the printed cards of the objects that were made with this cache. */
  printed: (Printed | undefined)[];
  /** By id: what each basic rune offers, unless an ability reaches it. */
  offers: (Offer | undefined)[];
  /** By id: traits as the card alone gives them. */
  plain: (Traits | undefined)[];
  /** The latest traits that took building, the newest last. */
  built: Built[];
  purses: (Purse | undefined)[];
  /** What is attached to something, once that has been sought. It may hold cards that have since come loose. */
  worn: Id[] | null;
  /** The cards in a trash or banishment whose own text may let them be played, once they have been sought. */
  revenants: Id[] | null;
  /** The table from which the state's Mights were last noted. */
  mightsOf: Table | null;
}

export function emptyCache(): Cache {
  const listing = emptyListing();
  return {
    stale: ASPECT.all,
    staleForCleanup: ASPECT.all,
    restedOnChain: false,
    staleForPurses: ASPECT.all,
    reshaped: NONE,
    isListingStale: true,
    happened: ASPECT.all,
    reads: ASPECT.all,
    rounds: [],
    table: { applications: [], ids: [], traits: [], units: [], listing },
    gifts: null,
    listing,
    traits: [undefined],
    fleeting: [],
    trusting: false,
    printed: [undefined],
    offers: [undefined],
    plain: [undefined],
    built: [],
    purses: [undefined, undefined, undefined, undefined],
    worn: null,
    revenants: null,
    mightsOf: null,
  };
}

/** For a clone. Traits, tables and purses are never changed, so the two games share them. */
export function copyCache(from: Cache): Cache {
  return {
    stale: from.stale,
    staleForCleanup: from.staleForCleanup,
    restedOnChain: from.restedOnChain,
    staleForPurses: from.staleForPurses,
    reshaped: from.reshaped.slice(),
    isListingStale: from.isListingStale,
    happened: from.happened,
    reads: from.reads,
    rounds: from.rounds.slice(),
    table: from.table,
    gifts: from.gifts,
    listing: from.listing,
    traits: from.traits.slice(),
    fleeting: from.fleeting.slice(),
    trusting: from.trusting,
    printed: from.printed.slice(),
    offers: from.offers.slice(),
    plain: from.plain.slice(),
    built: from.built.slice(),
    purses: from.purses.slice(),
    worn: from.worn,
    revenants: from.revenants,
    mightsOf: from.mightsOf,
  };
}

/** Notes a change to the state. When in doubt, leave the aspects out. */
export function changed({ cache, isReference }: Game, aspects: number = ASPECT.allButText): void {
  if (isReference) Object.assign(cache, emptyCache());
  const touched = aspects | ASPECT.any;
  cache.stale |= cache.fleeting.length > 0 ? touched : touched & cache.reads;
  cache.staleForPurses |= touched;
  cache.staleForCleanup |= aspects;
}

/** Notes a change to an object's own traits, or to its being on the table. What it is attached to goes with it. */
export function restructured(game: Game, { id, host }: GameObject): void {
  const { cache } = game;
  cache.reshaped = including(cache.reshaped, id);
  if (host !== NOBODY) {
    cache.reshaped = including(cache.reshaped, host);
    cache.worn = null;
  }
  if (has(game.state.distant, id)) relisted(game);
  else changed(game, ASPECT.all);
}

/** Notes a change to the abilities that work from off the table: delayed ones, and those of distant cards. */
export function relisted(game: Game): void {
  game.cache.isListingStale = true;
  changed(game, ASPECT.all);
}

/** Notes that one of a player's runes has come, gone or changed. */
export function runeChanged({ cache }: Game, player: Id): void {
  cache.purses[player] = undefined;
}

/** Drops the traits of an object that is off the table, or about to be derived again. */
export function forget({ cache }: Game, id: Id): void {
  if (id < cache.traits.length) cache.traits[id] = undefined;
  if (id < cache.offers.length) cache.offers[id] = undefined;
}

/** The same, for a change that the traits which it shares with its card do not show. */
export function forgetOwn({ cache }: Game, id: Id): void {
  if (id < cache.traits.length && cache.traits[id]?.holder !== NOBODY) cache.traits[id] = undefined;
}

/** Call after arranging a state by hand. */
export function touch(game: Game): void {
  game.cache = emptyCache();
  game.state.needsCleanup = true;
  game.state.decision = null;
}

/** Sets an entry of a list by id, leaving no holes, which are slow to read. */
export function keep<Entry>(list: (Entry | undefined)[], id: Id, entry: Entry): void {
  if (id >= list.length) makeRoom(list, id);
  list[id] = entry;
}

function makeRoom(list: unknown[], id: Id): void {
  for (let length = list.length; length < id + 64; length++) list.push(undefined);
}

export const emptyListing = (): Listing => ({
  alters: 0,
  reads: ASPECT.text,
  kinds: 0,
  reachesRunes: false,
  hears: 0,
  forbids: 0,
  replaces: 0,
  modifiers: NONE,
  reaching: NONE,
  prohibitions: NONE,
  statics: NONE,
  triggers: NONE,
  replacements: NONE,
  activators: NONE,
  quickActivators: NONE,
  adders: NONE,
});
