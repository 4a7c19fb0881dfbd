/** The abilities that are in force, sorted so that each question looks at few of them. */
import type { Game } from './game.ts';
import type { Id } from './state.ts';
import type { Instance, Traits } from './traits.ts';
import { ASPECT } from './aspects.ts';
import { filingOf } from './filing.ts';
import { objectOf } from './game.ts';
import { plainTraits } from './printed.ts';
import { isInstanceOf } from './traits.ts';

export interface Listing {
  modifiers: Instance<'passive'>[];
  /** The modifiers that can affect cards off the board, and runes. */
  reaching: Instance<'passive'>[];
  prohibitions: Instance<'passive'>[];
  /** The other passive abilities. */
  statics: Instance<'passive'>[];
  triggers: Instance<'triggered'>[];
  replacements: Instance<'replacement'>[];
  /** What is on the table and has an activated ability, in the table's order. */
  activators: Id[];
  /** Those of them that have an Add ability. */
  adders: Id[];
  /** These three are the sums of the abilities' filings. */
  alters: number;
  reads: number;
  hears: number;
}

const NONE: never[] = [];

export const emptyListing = (): Listing => ({
  modifiers: [],
  reaching: [],
  prohibitions: [],
  statics: [],
  triggers: [],
  replacements: [],
  activators: [],
  adders: [],
  alters: 0,
  reads: ASPECT.text,
  hears: 0,
});

function enlist(listing: Listing, instance: Instance): void {
  const { filing } = instance;
  listing.alters |= filing.alters;
  listing.reads |= filing.reads;
  listing.hears |= filing.hears;
  if (isInstanceOf(instance, 'triggered')) listing.triggers.push(instance);
  else if (isInstanceOf(instance, 'replacement')) listing.replacements.push(instance);
  else if (isInstanceOf(instance, 'passive') && !filing.isPast) {
    const { kind } = instance.ability.effect;
    if (kind === 'modify') listing.modifiers.push(instance);
    else if (kind === 'forbid') listing.prohibitions.push(instance);
    else listing.statics.push(instance);
    if (filing.reaches) listing.reaching.push(instance);
  }
}

export function buildListing(game: Game, board: Traits[]): Listing {
  const listing = emptyListing();
  for (const { holder, instances, activated } of board) {
    let adds = false;
    for (const instance of instances) {
      adds ||= instance.adds;
      if (!instance.ability.zone) enlist(listing, instance);
    }
    if (activated.length > 0) listing.activators.push(holder);
    if (adds) listing.adders.push(holder);
  }
  for (const id of game.state.distant) {
    const object = objectOf(game, id);
    for (const instance of plainTraits(game, object).instances) {
      if ((instance.ability.zone ?? 'board') === object.zone) enlist(listing, instance);
    }
  }
  for (const { ability, scope, id } of game.state.ongoing) {
    if (ability.kind === 'keyword' || ability.kind === 'dependent') continue;
    const filing = filingOf(ability, NONE, true, false);
    enlist(listing, { ability, gates: NONE, keyword: null, scope, ongoing: id, adds: false, filing });
  }
  return listing;
}
