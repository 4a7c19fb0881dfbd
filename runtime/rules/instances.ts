/** The abilities that are in force, sorted so that each question looks at few of them. */
import type {
  Ability,
  Card,
  EventPattern,
  Filter,
  RuleParameter,
  Selector,
  Static,
} from '../abilities/index.ts';
import type { Catalog, Game } from './game.ts';
import type { Id } from './state.ts';
import type { Instance, Traits } from './traits.ts';
import { objectOf } from './game.ts';
import { derivedOf, reachesOffTable, traitsOf } from './layers.ts';
import { holds } from './measure.ts';
import { adds } from './resources.ts';
import { passes } from './select.ts';
import { isInstanceOf, quickTraits } from './traits.ts';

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
  /** Whether any Add ability has a cost or effect that needs a choice. */
  costlyAdds: boolean;
  /** Whether the modifiers depend only on what is where, so that other changes cannot alter what they do. */
  steady: boolean;
}

/** A passive ability that is active, with its effect narrowed to one kind. */
export interface InForce<Kind extends Static['kind']> {
  effect: Extract<Static, { kind: Kind }>;
  instance: Instance<'passive'>;
}

const NONE: never[] = [];

function file<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = map.get(key);
  if (!list) map.set(key, [value]);
  else if (list.at(-1) !== value) list.push(value);
}

const UNSTEADY =
  /"kind":"(history|time|during|paid|did|named|namedTag|top|linked|next|victoryScore|excessDamage|role|number)"|"(hand|deck|runeDeck|trash|banishment|champion|facedown|chain|rune|ready|exhausted|stunned|damaged|empowered|empowerable|inShowdown|damage|empowerments|points|xp|turns|targets)"/;
const natures = new WeakMap<object, { reaches: boolean; steady: boolean }>();

function natureOf({ ability }: Instance<'passive'>, of: Selector): { reaches: boolean; steady: boolean } {
  let nature = natures.get(ability);
  if (!nature) {
    nature = { reaches: reachesOffTable(of), steady: !UNSTEADY.test(JSON.stringify(ability)) };
    natures.set(ability, nature);
  }
  return nature;
}

function enlist(listing: Listing, instance: Instance): void {
  if (isInstanceOf(instance, 'triggered')) {
    for (const pattern of instance.ability.on) file(listing.triggers, pattern.event, instance);
  } else if (isInstanceOf(instance, 'replacement')) {
    for (const pattern of instance.ability.on) file(listing.replacements, pattern.event, instance);
  } else if (isInstanceOf(instance, 'activated')) {
    const { script, cost } = instance.ability;
    if ('kind' in script || !adds(script.effects)) return;
    listing.costlyAdds ||=
      script.effects.length > 1 || cost.some((part) => part.kind !== 'act' || part.on.kind !== 'self');
  } else if (isInstanceOf(instance, 'passive')) {
    const { effect } = instance.ability;
    if (effect.kind === 'modify') {
      listing.modifiers.push(instance);
      const { reaches, steady } = natureOf(instance, effect.of);
      if (reaches) listing.reaching.push(instance);
      listing.steady &&= steady && instance.gates.length === 0;
    } else if (effect.kind === 'forbid') {
      for (const pattern of effect.on) file(listing.prohibitions, pattern.event, instance);
    } else {
      file(listing.statics, effect.kind, instance);
      if (
        effect.kind === 'rule' &&
        (effect.parameter === 'buffMight' || effect.parameter === 'mightBonusFactor')
      ) {
        listing.altersBonuses = true;
        listing.steady = false;
      }
    }
  }
}

function namesAZone(catalog: Catalog, ability: Ability): boolean {
  const meaning = ability.kind === 'keyword' ? catalog.keywords.get(ability.name)?.abilities : undefined;
  return JSON.stringify([ability, meaning]).includes('"zone":"');
}

const watchful = new WeakMap<Card, boolean>();

/** Whether a card has abilities that work from where the table does not look: a rune's, or one in the trash (385). */
export function watchesFromAfar(catalog: Catalog, card: Card): boolean {
  let result = watchful.get(card);
  if (result === undefined) {
    result = card.types.includes('rune')
      ? card.abilities.some((ability) => ability.kind !== 'activated')
      : card.abilities.some((ability) => namesAZone(catalog, ability));
    watchful.set(card, result);
  }
  return result;
}

function buildListing(game: Game, board: Iterable<Traits>): Listing {
  const listing: Listing = {
    modifiers: [],
    reaching: [],
    statics: new Map(),
    triggers: new Map(),
    replacements: new Map(),
    prohibitions: new Map(),
    altersBonuses: false,
    costlyAdds: false,
    steady: true,
  };
  for (const traits of board) {
    for (const instance of traits.instances) {
      if (!instance.ability.zone) enlist(listing, instance);
    }
  }
  for (const id of game.state.distant) {
    const object = objectOf(game, id);
    for (const instance of quickTraits(game, object, NONE, 0, false).instances) {
      if ((instance.ability.zone ?? 'board') === object.zone) enlist(listing, instance);
    }
  }
  for (const { ability, scope, id } of game.state.ongoing) {
    if (ability.kind === 'keyword' || ability.kind === 'dependent') continue;
    enlist(listing, { ability, gates: NONE, keyword: null, scope, ongoing: id, steady: undefined });
  }
  return listing;
}

export function listingOf(game: Game): Listing {
  const { table } = derivedOf(game);
  return (table.listing ??= buildListing(game, table.traits.values()));
}

/** Whether an ability's gates (727) and, for a passive one, its own condition hold. */
export function isActive(game: Game, instance: Instance): boolean {
  const { ability, scope } = instance;
  for (const gate of instance.gates) if (!holds(game, scope, gate)) return false;
  return ability.kind !== 'passive' || !ability.condition || holds(game, scope, ability.condition);
}

/** Notes that a keyword which the runtime itself implements has made a difference. */
export function noteKeyword(game: Game, id: Id, name: string): void {
  if (!game.used) return;
  for (const { ability, card } of traitsOf(game, id).grants) {
    if (ability.kind === 'keyword' && ability.name === name) game.used.add(`${card}#${ability.id}`);
  }
}

const texts = new WeakMap<object, string>();

/** Whether some part of an ability uses a kind of node, a zone or a relation anywhere within it. */
export function mentions(part: object, word: string): boolean {
  let text = texts.get(part);
  if (text === undefined) texts.set(part, (text = JSON.stringify(part)));
  return text.includes(`"${word}"`);
}

export function noteUse(game: Game, instance: Instance): void {
  if (!game.used) return;
  game.used.add(`${instance.scope.card}#${instance.scope.node}`);
  // Every instance of a summed keyword has a part in its one expansion.
  const table = game.cache.derived?.table;
  if (instance.keyword && table?.traits.has(instance.scope.self))
    noteKeyword(game, instance.scope.self, instance.keyword);
}

export function namesItself(filters: Filter[] | undefined): boolean {
  return filters?.some((filter) => filter.kind === 'is' && filter.among.kind === 'self') === true;
}

function isOfKind<Kind extends Static['kind']>(
  effect: Static,
  kind: Kind,
): effect is Extract<Static, { kind: Kind }> {
  return effect.kind === kind;
}

function speaksOfItself(effect: Static): boolean {
  if (effect.kind === 'bonusDamage') return namesItself(effect.source);
  if (effect.kind === 'forbid') return effect.on.some((pattern) => namesItself(pattern.subject));
  return 'of' in effect && Array.isArray(effect.of) && namesItself(effect.of);
}

/** The passive abilities that a card off the board has about itself (366). */
export function ownPassives(game: Game, id: Id, kind: Static['kind']): Instance<'passive'>[] {
  let found: Instance<'passive'>[] = NONE;
  if (objectOf(game, id).zone === 'board') return found;
  for (const instance of traitsOf(game, id).passives) {
    const { effect, zone } = instance.ability;
    if (effect.kind === kind && !zone && speaksOfItself(effect)) found = [...found, instance];
  }
  return found;
}

/** The active statics of one kind, including those that the card `about` has about itself. */
export function inForce<Kind extends Static['kind']>(game: Game, kind: Kind, about?: Id): InForce<Kind>[] {
  const general = listingOf(game).statics.get(kind) ?? NONE;
  const own = about === undefined ? NONE : ownPassives(game, about, kind);
  if (general.length === 0 && own.length === 0) return NONE;
  const found: InForce<Kind>[] = [];
  for (const instance of own.length ? [...own, ...general] : general) {
    const { effect } = instance.ability;
    if (isOfKind(effect, kind) && isActive(game, instance)) found.push({ effect, instance });
  }
  return found;
}

type Described = Extract<Static, { of: Filter[] }>;

/** The active statics of one kind whose `of` describes this object. */
export function applyingTo<Kind extends Described['kind']>(game: Game, kind: Kind, id: Id): InForce<Kind>[] {
  const all = inForce(game, kind, id);
  if (all.length === 0) return all;
  return all.filter(({ instance }) => {
    const { effect } = instance.ability;
    return 'of' in effect && Array.isArray(effect.of) && passes(game, instance.scope, id, effect.of);
  });
}

/** A number in the rules, as cards have changed it for one object or player. */
export function ruleValue(game: Game, parameter: RuleParameter, id: Id, usual: number): number {
  let value = usual;
  let added = 0;
  for (const { effect, instance } of inForce(game, 'rule')) {
    if (effect.parameter !== parameter || !passes(game, instance.scope, id, effect.of)) continue;
    noteUse(game, instance);
    value = effect.set ?? value;
    added += effect.add ?? 0;
  }
  return value + added;
}
