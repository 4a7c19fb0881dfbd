/** 165-168, 429: the rune pool, the Add abilities that can fill it, and a plan for paying from both. */
import type { Effect, ObjectAction, Resources, SpendingLimit } from '../abilities/index.ts';
import type { Owed } from './frames.ts';
import type { Game } from './game.ts';
import type { Id, Resource, Scope } from './state.ts';
import type { Instance } from './traits.ts';
import { canUndergo } from './actions.ts';
import { ANY_DOMAIN, maskOf } from './costs.ts';
import { cardNamed, objectOf, playerOf, playerScope } from './game.ts';
import { ruleEvent } from './events.ts';
import { listingOf } from './instances.ts';
import { isForbidden } from './patterns.ts';
import { traitsOf } from './layers.ts';
import { holds } from './measure.ts';
import { mayActivate } from './permissions.ts';
import { passes } from './select.ts';
import { NOBODY } from './state.ts';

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
}

export interface Plan {
  /** Indexes into the pool. */
  spend: number[];
  use: Source[];
}

const adding = new WeakMap<Effect[], boolean>();

/** 429.2: an ability that Adds resolves at once. A delayed Add makes only the delayed ability one. */
export function adds(effects: Effect[]): boolean {
  let result = adding.get(effects);
  if (result === undefined) {
    result = effects.some(
      (effect) =>
        effect.kind === 'add' ||
        (effect.kind === 'if' && (adds(effect.then) || adds(effect.otherwise ?? []))) ||
        ((effect.kind === 'may' || effect.kind === 'each') && adds(effect.effects)) ||
        (effect.kind === 'either' && effect.options.some(adds)),
    );
    adding.set(effects, result);
  }
  return result;
}

/** [C] added by a card is Power of its domain. */
export function withOwnDomain(game: Game, resources: Resources, id: Id): Resources {
  if (!resources.power.includes('own')) return resources;
  const [domain, ...others] = cardNamed(game, objectOf(game, id).face).domains;
  const own = domain && others.length === 0 ? domain : 'any';
  return { ...resources, power: resources.power.map((symbol) => (symbol === 'own' ? own : symbol)) };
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
  const { steady } = instance;
  if (steady) return steady.exhausts && objectOf(game, scope.self).exhausted ? undefined : steady;
  if (ability.timing !== 'reaction' || 'kind' in ability.script || ability.cost.length === 0)
    return undefined;
  const actions: ObjectAction[] = [];
  for (const part of ability.cost) {
    if (part.kind !== 'act' || part.on.kind !== 'self' || !canUndergo(game, part.action, scope.self))
      return undefined;
    actions.push(part.action);
  }
  const add = soleAdd(game, scope, ability.script.effects);
  if (!add || !mayActivate(game, instance)) return undefined;
  const exhausts = actions.includes('exhaust');
  const resources = withOwnDomain(game, add.resources, scope.self);
  const consumes = actions.length > (exhausts ? 1 : 0);
  const source = {
    id: scope.self,
    index,
    instance,
    actions,
    node: add.id,
    resources,
    only: add.only,
    exhausts,
    consumes,
    rune,
  };
  const unconditional =
    instance.gates.length === 0 && !ability.onlyIf && !ability.perTurn && add === ability.script.effects[0];
  if (rune && unconditional && actions.every((action) => action === 'exhaust' || action === 'recycle'))
    instance.steady = source;
  return source;
}

const isForbiddenSource = (game: Game, player: Id, { actions, id }: Source): boolean =>
  actions.some((action) => isForbidden(game, ruleEvent(game, action, player, id)));

export function sourcesOf(game: Game, player: Id): Source[] {
  const { cache, state } = game;
  if (cache.sources?.version === cache.version && cache.sources.player === player) return cache.sources.list;
  const list: Source[] = [];
  const guarded = listingOf(game).prohibitions.size > 0;
  for (const ids of [state.board, state.runes]) {
    for (const id of ids) {
      if (objectOf(game, id).controller !== player) continue;
      const { activated } = traitsOf(game, id);
      for (let index = 0; index < activated.length; index++) {
        const instance = activated[index];
        const source = instance && asSource(game, instance, index, ids === state.runes);
        if (source && !(guarded && isForbiddenSource(game, player, source))) list.push(source);
      }
    }
  }
  cache.sources = { version: cache.version, player, list };
  return list;
}

function isUsable(game: Game, player: Id, item: Id, only: SpendingLimit | undefined): boolean {
  if (!only) return true;
  const scope = playerScope(player);
  return (
    (!only.on || (item !== NOBODY && passes(game, scope, item, only.on))) &&
    (!only.when || holds(game, scope, only.when))
  );
}

const supplies = (type: Resource['type'] | 'own'): number =>
  type === 'energy' ? 0 : type === 'any' || type === 'own' ? ANY_DOMAIN : maskOf(type);

/** Lower is used first: what would be lost anyway, then what comes back, and last what is gone for good. */
function reluctance(game: Game, source: Source, use: Source[], forPower: boolean): number {
  if (source.only) return 0;
  if (!source.consumes)
    return forPower ? 1 : use.some((other) => other.id === source.id) ? 1 : source.rune ? 2 : 3;
  if (!source.rune) return 9;
  return objectOf(game, source.id).exhausted ? 4 : 5;
}

/** Whether a player can pay. Energy alone needs no plan. */
export function canCover(game: Game, player: Id, owed: Owed, item: Id): boolean {
  let runes = 0;
  if (owed.power.length === 0) {
    for (const source of sourcesOf(game, player))
      if (source.instance.steady && !source.only) runes += source.resources.energy;
    if (runes >= owed.energy) return true;
  }
  return planFor(game, player, owed, item) !== undefined;
}

/** How a player would pay, or nothing if the pool and the simple sources are not enough. */
export function planFor(game: Game, player: Id, owed: Owed, item: Id): Plan | undefined {
  const plan = tryPlan(game, player, owed, item, false);
  return plan ?? (owed.power.length > 1 ? tryPlan(game, player, owed, item, true) : undefined);
}

/** `sparing` keeps Power of any domain for the symbols that nothing else can pay (135.2.e.5.b). */
function tryPlan(game: Game, player: Id, owed: Owed, item: Id, sparing: boolean): Plan | undefined {
  const plan: Plan = { spend: [], use: [] };
  if (owed.energy === 0 && owed.power.length === 0) return plan;
  const pool = playerOf(game, player).pool;
  const all = sourcesOf(game, player);
  let most = pool.length;
  let limited = false;
  for (const source of all) {
    most += source.resources.energy;
    limited ||= source.only !== undefined;
  }
  if (most < owed.energy) return undefined;
  const sources = limited ? all.filter((source) => isUsable(game, player, item, source.only)) : all;
  const spare: number[] = [];
  let energy = owed.energy;
  const fromPool = (fits: (resource: Resource) => boolean): boolean => {
    let best = NOBODY;
    pool.forEach((resource, index) => {
      if (plan.spend.includes(index) || !fits(resource) || !isUsable(game, player, item, resource.only))
        return;
      const chosen = pool[best];
      if (!chosen || (resource.only && !chosen.only) || (chosen.type === 'any' && resource.type !== 'any'))
        best = index;
    });
    if (best !== NOBODY) plan.spend.push(best);
    return best !== NOBODY;
  };
  let banned = sparing ? ANY_DOMAIN : NOBODY;
  const pays = (mask: number, need: number): boolean => mask !== banned && (mask & need) !== 0;
  const fromSource = (need: number): boolean => {
    let best: Source | undefined;
    let least = Infinity;
    for (const source of sources) {
      const { resources } = source;
      if (need ? !resources.power.some((symbol) => pays(supplies(symbol), need)) : resources.energy === 0)
        continue;
      const taken = plan.use.some(
        (other) =>
          other.id === source.id &&
          ((other.exhausts && source.exhausts) || (other.consumes && source.consumes)),
      );
      const size = resources.energy + resources.power.length;
      const cost = taken
        ? Infinity
        : reluctance(game, source, plan.use, need !== 0) - (energy > 1 || need ? size / 10 : -size / 10);
      if (cost < least) [best, least] = [source, cost];
    }
    if (!best) return false;
    plan.use.push(best);
    energy -= best.resources.energy;
    spare.push(...best.resources.power.map(supplies));
    return true;
  };
  while (energy > 0 && fromPool((resource) => resource.type === 'energy')) energy--;
  const cover = (need: number): boolean => {
    if (fromPool((resource) => pays(supplies(resource.type), need))) return true;
    if (!spare.some((mask) => pays(mask, need)) && !fromSource(need)) return false;
    spare.splice(
      spare.findIndex((mask) => pays(mask, need)),
      1,
    );
    return true;
  };
  const unpaid = owed.power.toSorted((one, other) => bits(one) - bits(other)).filter((need) => !cover(need));
  banned = NOBODY;
  if (!unpaid.every(cover)) return undefined;
  while (energy > 0) if (!fromSource(0)) return undefined;
  return plan;
}

function bits(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + bits(mask >> 1);
}
