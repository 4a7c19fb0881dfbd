/** The abilities that are in force, sorted so that each question looks at few of them. */
import type { Game } from '../state/game.ts';
import { ALTERS, PART, filingOf } from '../traits/filing.ts';
import { objectOf } from '../state/game.ts';
import { NONE, adding, including } from '../state/lists.ts';
import { plainTraits } from '../traits/printed.ts';
import { STATIC } from '../state/statics.ts';
import { instanceOf, isInstanceOf } from '../traits/traits.ts';
import type { Filing, Instance, Listing, Runnable, Traits } from '../state/derived.ts';
import { emptyListing } from '../state/cache.ts';
import { readingOf } from './changes.ts';
import { ASPECT } from '../state/aspects.ts';

function enlistPassive(listing: Listing, instance: Instance<'passive'>): void {
  const { kind, hears, reaches, reachesRunes } = instance.filing;
  if (kind === STATIC.modify) {
    listing.modifiers = adding(listing.modifiers, instance);
    listing.reads |= readingOf(instance).aspects;
  } else if (kind === STATIC.forbid) {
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
  if (filing.alters & ALTERS.bonuses) listing.reads = ASPECT.all;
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

/** A listing that rules nothing out, so that no quick test passes anything by. */
const EVERYTHING = {
  alters: -1,
  reads: ASPECT.all,
  kinds: -1,
  hears: -1,
  forbids: -1,
  replaces: -1,
  reachesRunes: true,
};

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
    if (filing === undefined) delayed.set(ability, (filing = filingOf(ability, true, false)));
    if (!(filing.part & parts)) continue;
    const instance = instanceOf(ability, NONE, null, scope, filing);
    instance.ongoing = id;
    enlist(listing, instance);
  }
  return game.isReference ? { ...listing, ...EVERYTHING, reaching: listing.modifiers } : listing;
}
