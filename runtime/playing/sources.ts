/** 430.3: the Add abilities that a payment can use unasked. */
import type { Effect, ObjectAction } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import type { Id, Resource, Scope } from '../state/state.ts';
import { ASPECT } from '../state/aspects.ts';
import { keep } from '../state/cache.ts';
import { ruleEvent } from '../actions/events.ts';
import { objectOf } from '../state/game.ts';
import { abilitiesOf, listingOf, traitsOf } from '../queries/layers.ts';
import { NONE, adding } from '../state/lists.ts';
import { mayActivate } from './permissions.ts';
import { printedOn } from '../traits/printed.ts';
import { withOwnDomain } from './resources.ts';
import { SIGNAL } from '../state/signals.ts';
import type { Offer, Purse, Source, Supply } from '../state/purses.ts';
import { ANY_DOMAIN, maskOf } from '../state/prices.ts';
import type { Held, Instance, Listing, Printed } from '../state/derived.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { holds } from '../queries/conditions.ts';
import { canUndergo } from '../actions/table.ts';

export const supplies = (type: Resource['type'] | 'own'): number =>
  type === 'energy' ? 0 : type === 'any' || type === 'own' ? ANY_DOMAIN : maskOf(type);

export function activation({ scope, adds, keyword }: Instance, index: number): Option {
  return keyword
    ? { kind: 'activate', source: scope.self, index, adds, label: keyword }
    : { kind: 'activate', source: scope.self, index, adds };
}

function soleAdd(game: Game, scope: Scope, effects: Effect[]): (Effect & { kind: 'add' }) | undefined {
  const [effect] = effects;
  if (!effect || effects.length > 1) return undefined;
  if (effect.kind === 'if')
    return soleAdd(
      game,
      scope,
      holds(game, scope, effect.condition) ? effect.then : (effect.otherwise ?? []),
    );
  return effect.kind === 'add' && !effect.times && !effect.by ? effect : undefined;
}

const isUsualForRunes = (action: ObjectAction): boolean => action === 'exhaust' || action === 'recycle';

function supplyOf(game: Game, instance: Instance<'activated'>, rune: boolean): Supply | undefined {
  const { ability, scope } = instance;
  if (ability.timing !== 'reaction' || 'kind' in ability.script || ability.cost.length === 0)
    return undefined;
  const actions: ObjectAction[] = [];
  for (const part of ability.cost) {
    if (part.kind !== 'act' || part.on.kind !== 'self') return undefined;
    actions.push(part.action);
  }
  const add = soleAdd(game, scope, ability.script.effects);
  if (!add || !mayActivate(game, instance)) return undefined;
  const exhausts = actions.includes('exhaust');
  const resources = withOwnDomain(game, add.resources, scope.self);
  const unconditional =
    instance.gates.length === 0 && !ability.onlyIf && !ability.perTurn && add === ability.script.effects[0];
  const { energy, power } = resources;
  const consumes = actions.length > (exhausts ? 1 : 0);
  const steady = rune && unconditional && actions.every(isUsualForRunes);
  return {
    actions,
    card: scope.card,
    node: add.id,
    resources,
    energy,
    only: add.only,
    exhausts,
    consumes,
    rune,
    powers: power.map(supplies),
    steady,
    unconditional,
    isBasic:
      steady &&
      !add.only &&
      energy + power.length === 1 &&
      exhausts !== consumes &&
      exhausts === (energy === 1),
  };
}

function supplyFor(game: Game, instance: Instance<'activated'>, rune: boolean): Supply | undefined {
  const { filing } = instance;
  const supply = filing.supply?.rune === rune ? filing.supply : supplyOf(game, instance, rune);
  if (supply?.unconditional) filing.supply = supply;
  return supply;
}

function sourcesOn(game: Game, held: Held, rune: boolean): Source[] {
  let found: Source[] = NONE;
  let isSteady = rune;
  for (let index = 0; index < held.activated.length; index++) {
    const instance = held.activated[index];
    const supply = instance?.adds ? supplyFor(game, instance, rune) : undefined;
    isSteady &&= supply?.steady === true;
    if (!instance || !supply) continue;
    found = adding(found, {
      id: instance.scope.self,
      index,
      supply,
      option: activation(instance, index),
    });
  }
  if (isSteady) held.sources = found;
  return found;
}

const guardsRunes = ({ forbids }: Listing): boolean => (forbids & SIGNAL.runeCosts) !== 0;

function isUsable(game: Game, player: Id, { supply, id }: Source): boolean {
  for (const action of supply.actions) if (!canUndergo(game, action, id)) return false;
  for (const action of supply.actions)
    if (mayBeForbidden(game, action, id) && isForbidden(game, ruleEvent(game, action, player, id)))
      return false;
  return true;
}

function addTo(purse: Purse, source: Source): void {
  purse.sources.push(source);
  if (source.supply.rune) purse.runeOptions.push(source.option);
  purse.energy += source.supply.energy;
  purse.isBasic = false;
}

function basicSources(game: Game, id: Id): Printed['basic'] {
  const held = abilitiesOf(game, id);
  const [energy, power, other] = held.sources ?? sourcesOn(game, held, true);
  if (!held.sources || !energy?.supply.isBasic || !power?.supply.isBasic || other) return null;
  const isLabelled = held.activated.some(({ keyword }) => keyword !== null);
  return energy.supply.exhausts && power.supply.consumes && !isLabelled ? [energy, power] : null;
}

function sourceLike({ index, supply }: Source, id: Id): Source {
  return { id, index, supply, option: { kind: 'activate', source: id, index, adds: true } };
}

function offerOf(game: Game, id: Id): Offer | undefined {
  const printed = printedOn(game, objectOf(game, id));
  const basic =
    traitsOf(game, id) === printed.traits
      ? (printed.basic ??= basicSources(game, id))
      : basicSources(game, id);
  if (!basic) return undefined;
  const energy = sourceLike(basic[0], id);
  const power = sourceLike(basic[1], id);
  const domains = power.supply.powers[0] ?? 0;
  const offer = { energy, power, forEnergy: energy.option, forPower: power.option, domains };
  keep(game.cache.offers, id, offer);
  return offer;
}

function addOffer(purse: Purse, offer: Offer, isReady: boolean): void {
  if (isReady) {
    purse.sources.push(offer.energy);
    purse.runeOptions.push(offer.forEnergy);
    purse.basicEnergy++;
    purse.energy++;
  }
  purse.sources.push(offer.power);
  purse.runeOptions.push(offer.forPower);
  purse.basicPower.push(offer.domains);
}

function addUsable(game: Game, player: Id, purse: Purse, sources: Source[]): void {
  for (const source of sources) if (isUsable(game, player, source)) addTo(purse, source);
}

/** Whether nothing but a player's runes has a say in their purse. */
function restsOnRunes(game: Game, player: Id, listing: Listing): boolean {
  for (const id of listing.adders) if (objectOf(game, id).controller === player) return false;
  return !listing.reachesRunes && !guardsRunes(listing);
}

/** What can decide whether a permanent can pay with itself. */
const ON_THE_TABLE = ASPECT.text | ASPECT.readiness | ASPECT.marks | ASPECT.places | ASPECT.rare;

function areUnconditional({ activated }: Held, sources: Source[]): boolean {
  for (const { supply } of sources) if (!supply.unconditional) return false;
  return sources.length === activated.length;
}

function gather(game: Game, player: Id, listing: Listing): Purse {
  const reads = restsOnRunes(game, player, listing)
    ? 0
    : listing.reachesRunes || guardsRunes(listing)
      ? ASPECT.all
      : ON_THE_TABLE;
  const purse: Purse = {
    sources: [],
    runeOptions: [],
    basicPower: [],
    basicEnergy: 0,
    energy: 0,
    isBasic: true,
    coversRunes: true,
    reads,
  };
  for (const id of listing.adders) {
    if (objectOf(game, id).controller !== player) continue;
    const held = abilitiesOf(game, id);
    const sources = sourcesOn(game, held, false);
    if (listing.forbids !== 0 || !areUnconditional(held, sources)) purse.reads = ASPECT.all;
    addUsable(game, player, purse, sources);
  }
  const { offers } = game.cache;
  const isPlain = !guardsRunes(listing) && !listing.reachesRunes;
  for (const id of game.state.runes) {
    const { controller, exhausted } = objectOf(game, id);
    if (controller !== player) continue;
    const offer = isPlain ? ((id < offers.length ? offers[id] : undefined) ?? offerOf(game, id)) : undefined;
    if (offer !== undefined) addOffer(purse, offer, !exhausted);
    else {
      const held = abilitiesOf(game, id);
      addUsable(game, player, purse, held.sources ?? sourcesOn(game, held, true));
      purse.coversRunes &&= held.sources !== null;
      purse.reads = ASPECT.all;
    }
  }
  return purse;
}

export function purseOf(game: Game, player: Id): Purse {
  const listing = listingOf(game);
  const { cache } = game;
  const { purses, staleForPurses: stale } = cache;
  if (stale !== 0) {
    cache.staleForPurses = 0;
    for (let seat = 0; seat < purses.length; seat++) {
      const purse = purses[seat];
      if (purse && (purse.reads & stale || (stale & ASPECT.text && !restsOnRunes(game, seat, listing))))
        purses[seat] = undefined;
    }
  }
  return (purses[player] ??= gather(game, player, listing));
}
