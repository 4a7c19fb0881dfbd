/** 429.3: the Add abilities that a payment can use unasked. */
import type { Effect, ObjectAction, Resources, SpendingLimit } from '../abilities/index.ts';
import type { Option } from './decision.ts';
import type { Game } from './game.ts';
import type { Listing } from './listing.ts';
import type { Id, Resource, Scope } from './state.ts';
import type { Instance, Traits } from './traits.ts';
import { canUndergo } from './actions.ts';
import { ASPECT } from './aspects.ts';
import { ANY_DOMAIN, maskOf } from './costs.ts';
import { ruleEvent } from './events.ts';
import { objectOf } from './game.ts';
import { listingOf, traitsOf } from './layers.ts';
import { holds } from './measure.ts';
import { isForbidden, mayBeForbidden } from './patterns.ts';
import { mayActivate } from './permissions.ts';
import { withOwnDomain } from './resources.ts';

/** An Add ability whose only cost is an action on its own source, so that a payment can use it unasked. */
export interface Source {
  id: Id;
  index: number;
  instance: Instance<'activated'>;
  actions: ObjectAction[];
  node: number;
  resources: Resources;
  only: SpendingLimit | undefined;
  exhausts: boolean;
  /** It leaves the board. */
  consumes: boolean;
  rune: boolean;
  /** The domains of each Power that it adds, as bits. */
  powers: number[];
  /** Whether it can be used whenever its rune is there, and ready if it exhausts. */
  steady: boolean;
  option: Option;
}

/** One player's sources. */
export interface Purse {
  sources: Source[];
  /** All the Energy that they offer. */
  energy: number;
  /** Whether each is a rune that exhausts for 1 Energy or leaves for 1 Power, to be spent on anything. */
  isBasic: boolean;
  /** Whether the runes have no ability that is not listed. */
  coversRunes: boolean;
  /** What it was worked out from. */
  reads: number;
  listing: Listing;
}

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

function asSource(
  game: Game,
  instance: Instance<'activated'>,
  index: number,
  rune: boolean,
): Source | undefined {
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
  return {
    id: scope.self,
    index,
    instance,
    actions,
    node: add.id,
    resources,
    only: add.only,
    exhausts,
    consumes: actions.length > (exhausts ? 1 : 0),
    rune,
    powers: resources.power.map(supplies),
    steady: rune && unconditional && actions.every((action) => action === 'exhaust' || action === 'recycle'),
    option: activation(instance, index),
  };
}

function sourcesOn(game: Game, traits: Traits, rune: boolean): Source[] {
  const found: Source[] = [];
  traits.activated.forEach((instance, index) => {
    const source = instance.adds ? asSource(game, instance, index, rune) : undefined;
    if (source) found.push(source);
  });
  if (rune && found.length === traits.activated.length && found.every(({ steady }) => steady))
    traits.sources = found;
  return found;
}

const RUNE_EVENTS = ['exhaust', 'recycle', 'leave'] as const;

const isForbiddenSource = (game: Game, player: Id, { actions, id }: Source): boolean =>
  actions.some(
    (action) => mayBeForbidden(game, action, id) && isForbidden(game, ruleEvent(game, action, player, id)),
  );

function addTo(purse: Purse, source: Source): void {
  const { energy } = source.resources;
  purse.sources.push(source);
  purse.energy += energy;
  purse.isBasic &&=
    source.steady &&
    !source.only &&
    energy + source.powers.length === 1 &&
    source.exhausts !== source.consumes &&
    source.exhausts === (energy === 1);
}

function addUsable(game: Game, player: Id, purse: Purse, sources: Source[]): void {
  purse.reads = ASPECT.all;
  for (const source of sources) {
    const isPossible = source.actions.every((action) => canUndergo(game, action, source.id));
    if (isPossible && !isForbiddenSource(game, player, source)) addTo(purse, source);
  }
}

function gather(game: Game, player: Id, listing: Listing): Purse {
  const { runes } = game.state;
  const reads = listing.reaching.length > 0 ? ASPECT.all : ASPECT.text | ASPECT.readiness | ASPECT.runes;
  const purse: Purse = { sources: [], energy: 0, isBasic: true, coversRunes: true, reads, listing };
  for (const id of listing.adders) {
    if (objectOf(game, id).controller === player)
      addUsable(game, player, purse, sourcesOn(game, traitsOf(game, id), false));
  }
  const guarded = listing.prohibitions.size > 0 && RUNE_EVENTS.some((type) => listing.prohibitions.has(type));
  for (const id of runes) {
    const { controller, exhausted } = objectOf(game, id);
    if (controller !== player) continue;
    const traits = traitsOf(game, id);
    const sources = traits.sources ?? sourcesOn(game, traits, true);
    purse.coversRunes &&= traits.sources !== null;
    if (guarded || !traits.sources) addUsable(game, player, purse, sources);
    else for (const source of sources) if (!(exhausted && source.exhausts)) addTo(purse, source);
  }
  return purse;
}

export function purseOf(game: Game, player: Id): Purse {
  const listing = listingOf(game);
  const { cache } = game;
  const { purses, staleForPurses } = cache;
  if (staleForPurses !== 0) {
    cache.staleForPurses = 0;
    for (let seat = 0; seat < purses.length; seat++) {
      const purse = purses[seat];
      if (purse && (purse.reads & staleForPurses || purse.listing !== listing)) purses[seat] = undefined;
    }
  }
  return (purses[player] ??= gather(game, player, listing));
}
