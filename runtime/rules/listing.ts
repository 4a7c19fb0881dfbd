/** The abilities that are in force, sorted so that each question looks at few of them. */
import type { EventPattern, Selector, Static } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Id } from './state.ts';
import type { Instance, Traits } from './traits.ts';
import { ASPECT, readBy } from './aspects.ts';
import { objectOf } from './game.ts';
import { speaksOfItself } from './gist.ts';
import { mentions } from './instances.ts';
import { plainTraits } from './printed.ts';
import { isInstanceOf } from './traits.ts';

type Watched = EventPattern['event'];

export interface Listing {
  modifiers: Instance<'passive'>[];
  /** The modifiers that can affect cards off the board, and runes. */
  reaching: Instance<'passive'>[];
  statics: Map<Static['kind'], Instance<'passive'>[]>;
  triggers: Map<Watched, Instance<'triggered'>[]>;
  replacements: Map<Watched, Instance<'replacement'>[]>;
  prohibitions: Map<Watched, Instance<'passive'>[]>;
  altersBonuses: boolean;
  /** Whether the Victory Score or the room for facedown cards is changed. */
  altersLimits: boolean;
  /** Whether anything alters what a play costs, or when and from where it is made. */
  altersPlay: boolean;
  /** What is on the table and has an activated ability, in the table's order. */
  activators: Id[];
  /** Those of them that have an Add ability. */
  adders: Id[];
  /** Whether any Add ability has a cost or effect that needs a choice. */
  costlyAdds: boolean;
  /** The aspects that the modifiers depend on. */
  reads: number;
}

export const emptyListing = (): Listing => ({
  modifiers: [],
  reaching: [],
  statics: new Map(),
  triggers: new Map(),
  replacements: new Map(),
  prohibitions: new Map(),
  altersBonuses: false,
  altersLimits: false,
  altersPlay: false,
  activators: [],
  adders: [],
  costlyAdds: false,
  reads: ASPECT.text,
});

const NONE: never[] = [];
const PRICING = new Set<Static['kind']>(['costChange', 'ignoreCost', 'additionalCost', 'playFrom']);

const PLAYING = new Set<Static['kind']>([...PRICING, 'playTo', 'enters']);

function file<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = map.get(key);
  if (!list) map.set(key, [value]);
  else if (list[list.length - 1] !== value) list.push(value);
}

/** Whether a selector can name anything that the table does not hold. */
function reachesOffTable(selector: Selector): boolean {
  if (selector.kind === 'union') return selector.of.some(reachesOffTable);
  if (selector.kind === 'filtered') return reachesOffTable(selector.of);
  if (selector.kind !== 'all') return selector.kind === 'next';
  return selector.zones.some((zone) => zone !== 'board') || mentions(selector, 'rune');
}

/** What a permanent says about its own playing has no more to do once it is on the board. */
function isPast({ ability: { effect, zone }, ongoing }: Instance<'passive'>): boolean {
  return !ongoing && !zone && PLAYING.has(effect.kind) && speaksOfItself(effect);
}

function enlistPassive(listing: Listing, instance: Instance<'passive'>): void {
  const { effect } = instance.ability;
  if (effect.kind === 'modify') {
    listing.modifiers.push(instance);
    if (reachesOffTable(effect.of)) listing.reaching.push(instance);
    listing.reads |= readBy(instance.ability);
    // What a delayed ability remembers can change zones.
    if (instance.ongoing) listing.reads |= ASPECT.zones | ASPECT.chain | ASPECT.runes;
    for (const gate of instance.gates) listing.reads |= readBy(gate);
  } else if (effect.kind === 'forbid') {
    for (const pattern of effect.on) file(listing.prohibitions, pattern.event, instance);
  } else if (!isPast(instance)) {
    file(listing.statics, effect.kind, instance);
    listing.altersPlay ||= PRICING.has(effect.kind);
    if (effect.kind !== 'rule') return;
    listing.altersLimits ||= effect.parameter === 'victoryScore' || effect.parameter === 'facedownLimit';
    if (effect.parameter === 'buffMight' || effect.parameter === 'mightBonusFactor') {
      listing.altersBonuses = true;
      listing.reads = ASPECT.all;
    }
  }
}

function enlist(listing: Listing, instance: Instance): void {
  if (isInstanceOf(instance, 'passive')) enlistPassive(listing, instance);
  else if (isInstanceOf(instance, 'triggered')) {
    for (const pattern of instance.ability.on) file(listing.triggers, pattern.event, instance);
  } else if (isInstanceOf(instance, 'replacement')) {
    for (const pattern of instance.ability.on) file(listing.replacements, pattern.event, instance);
  } else if (instance.adds && isInstanceOf(instance, 'activated')) {
    const { script, cost } = instance.ability;
    listing.costlyAdds ||=
      (!('kind' in script) && script.effects.length > 1) ||
      cost.some((part) => part.kind !== 'act' || part.on.kind !== 'self');
  }
}

export function buildListing(game: Game, board: Traits[]): Listing {
  const listing = emptyListing();
  for (const { instances, activated } of board) {
    const holder = activated.length > 0 ? activated[0]?.scope.self : undefined;
    if (holder !== undefined) listing.activators.push(holder);
    if (holder !== undefined && activated.some(({ adds }) => adds)) listing.adders.push(holder);
    for (const instance of instances) if (!instance.ability.zone) enlist(listing, instance);
  }
  for (const id of game.state.distant) {
    const object = objectOf(game, id);
    for (const instance of plainTraits(game, object).instances) {
      if ((instance.ability.zone ?? 'board') === object.zone) enlist(listing, instance);
    }
  }
  for (const { ability, scope, id } of game.state.ongoing) {
    if (ability.kind === 'keyword' || ability.kind === 'dependent') continue;
    enlist(listing, { ability, gates: NONE, keyword: null, scope, ongoing: id, adds: false });
  }
  return listing;
}
