/** The abilities that are in force, sorted so that each question looks at few of them. */
import type { Filing } from './filing.ts';
import type { Game } from './game.ts';
import type { Id } from './state.ts';
import type { Instance, Runnable, Traits } from './traits.ts';
import { ASPECT } from './aspects.ts';
import { ALTERS, PART, filingOf } from './filing.ts';
import { objectOf } from './game.ts';
import { NONE, adding, including } from './lists.ts';
import { plainTraits } from './printed.ts';
import { STATIC } from './statics.ts';
import { instanceOf, isInstanceOf } from './traits.ts';

export interface Listing {
  modifiers: Instance<'passive'>[];
  /** The modifiers that can affect cards off the board, and runes. */
  reaching: Instance<'passive'>[];
  /** Whether any of them can affect a rune. */
  reachesRunes: boolean;
  prohibitions: Instance<'passive'>[];
  /** The other passive abilities. */
  statics: Instance<'passive'>[];
  triggers: Instance<'triggered'>[];
  replacements: Instance<'replacement'>[];
  /** What is on the table and has an activated ability, in the table's order. */
  activators: Id[];
  /** Those of them that have one with a timing, and those that have an Add ability. */
  quickActivators: Id[];
  adders: Id[];
  /** These are the sums of the abilities' filings. */
  alters: number;
  reads: number;
  /** The kinds among `statics`. */
  kinds: number;
  /** The signals of `triggers`, of `prohibitions` and of `replacements`. */
  hears: number;
  forbids: number;
  replaces: number;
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

function enlistPassive(listing: Listing, instance: Instance<'passive'>): void {
  const { kind, hears, reaches, reachesRunes } = instance.filing;
  if (kind === STATIC.modify) listing.modifiers = adding(listing.modifiers, instance);
  else if (kind === STATIC.forbid) {
    listing.prohibitions = adding(listing.prohibitions, instance);
    listing.forbids |= hears;
  } else {
    listing.statics = adding(listing.statics, instance);
    listing.kinds |= kind;
  }
  listing.reachesRunes ||= reachesRunes;
  if (reaches) listing.reaching = adding(listing.reaching, instance);
}

function enlist(listing: Listing, instance: Instance): void {
  const { filing } = instance;
  listing.alters |= filing.alters;
  listing.reads |= filing.reads;
  if (isInstanceOf(instance, 'triggered')) {
    listing.triggers = adding(listing.triggers, instance);
    listing.hears |= filing.hears;
  } else if (isInstanceOf(instance, 'passive')) enlistPassive(listing, instance);
  else if (isInstanceOf(instance, 'replacement')) {
    listing.replacements = adding(listing.replacements, instance);
    listing.replaces |= filing.hears;
  }
}

const ALTERED_BY = {
  activated: ALTERS.adding,
  passive: ~ALTERS.adding,
};

/** A new listing that shares all but some parts with an old one. */
function without(old: Listing, parts: number): Listing {
  const listing = emptyListing();
  if (!(parts & PART.passive)) {
    listing.modifiers = old.modifiers;
    listing.reaching = old.reaching;
    listing.reachesRunes = old.reachesRunes;
    listing.prohibitions = old.prohibitions;
    listing.statics = old.statics;
    listing.reads = old.reads;
    listing.kinds = old.kinds;
    listing.forbids = old.forbids;
    listing.alters |= old.alters & ALTERED_BY.passive;
  }
  if (!(parts & PART.watching)) {
    listing.triggers = old.triggers;
    listing.replacements = old.replacements;
    listing.hears = old.hears;
    listing.replaces = old.replaces;
  }
  if (!(parts & PART.activated)) {
    listing.activators = old.activators;
    listing.quickActivators = old.quickActivators;
    listing.adders = old.adders;
    listing.alters |= old.alters & ALTERED_BY.activated;
  }
  return listing;
}

const delayed = new WeakMap<Runnable, Filing>();

/** The listing of a board, given one that can differ from it only in some parts. */
export function buildListing(game: Game, board: Traits[], old: Listing, parts: number): Listing {
  if (parts === 0) return old;
  const listing = without(old, parts);
  for (const { holder, instances, gist } of board) {
    if (!(gist.parts & parts)) continue;
    for (const instance of instances) {
      const { part, isDistant } = instance.filing;
      if (part & parts && !isDistant) enlist(listing, instance);
    }
    if (!(gist.parts & parts & PART.activated)) continue;
    listing.activators = including(listing.activators, holder);
    if (gist.hasQuickAbility) listing.quickActivators = including(listing.quickActivators, holder);
    if (gist.hasAddAbility) listing.adders = including(listing.adders, holder);
  }
  for (const id of game.state.distant) {
    const object = objectOf(game, id);
    for (const instance of plainTraits(game, object).instances)
      if (instance.filing.part & parts && (instance.ability.zone ?? 'board') === object.zone)
        enlist(listing, instance);
  }
  for (const { ability, scope, id } of game.state.ongoing) {
    if (ability.kind === 'keyword' || ability.kind === 'dependent') continue;
    let filing = delayed.get(ability);
    if (filing === undefined) delayed.set(ability, (filing = filingOf(ability, NONE, true, false)));
    if (!(filing.part & parts)) continue;
    const instance = instanceOf(ability, NONE, null, scope, filing);
    instance.ongoing = id;
    enlist(listing, instance);
  }
  return listing;
}
