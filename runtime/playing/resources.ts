/** 165-168, 430: a plan for paying from the rune pool and the sources that can fill it. */
import type { Resources, SpendingLimit } from '../abilities/index.ts';
import type { Owed } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Id, Resource } from '../state/state.ts';
import { passes } from '../queries/filters.ts';
import { cardNamed, objectOf, playerOf, playerScope } from '../state/game.ts';
import { NONE } from '../state/lists.ts';
import { purseOf, supplies } from './sources.ts';
import { NOBODY } from '../state/state.ts';
import type { Source } from '../state/purses.ts';
import { ANY_DOMAIN, narrowestFirst } from '../state/prices.ts';
import { holds } from '../queries/conditions.ts';

export interface Plan {
  /** Indexes into the pool, or null for all of it. */
  spend: number[] | null;
  use: Source[];
}

const NO_PLAN_NEEDED: Plan = { spend: NONE, use: NONE };
const WHOLE_POOL: Plan = { spend: null, use: NONE };

/** [C] added by a card is Power of its domain. */
export function withOwnDomain(game: Game, resources: Resources, id: Id): Resources {
  if (!resources.power.includes('own')) return resources;
  const [domain, ...others] = cardNamed(game, objectOf(game, id).face).domains;
  const own = domain && others.length === 0 ? domain : 'any';
  return { ...resources, power: resources.power.map((symbol) => (symbol === 'own' ? own : symbol)) };
}

function isUsable(game: Game, player: Id, item: Id, only: SpendingLimit | undefined): boolean {
  if (!only) return true;
  const scope = playerScope(player);
  return (
    (!only.on || (item !== NOBODY && passes(game, scope, item, only.on))) &&
    (!only.when || holds(game, scope, only.when))
  );
}

/** Lower is used first: what would be lost anyway, then what comes back, and last what is gone for good. */
function reluctance(game: Game, { id, supply }: Source, isTouched: boolean, forPower: boolean): number {
  if (supply.only) return 0;
  if (!supply.consumes) return forPower || isTouched ? 1 : supply.rune ? 2 : 3;
  if (!supply.rune) return 9;
  return objectOf(game, id).exhausted ? 4 : 5;
}

/** Whether what a player can pay may depend on what it is for. */
export function hasLimitedResources(game: Game, player: Id): boolean {
  for (const { only } of playerOf(game, player).pool) if (only) return true;
  const { isBasic, sources } = purseOf(game, player);
  if (!isBasic) for (const { supply } of sources) if (supply.only) return true;
  return false;
}

/** Whether a player can pay. With one kind of Power and no limits on spending, counting usually settles it. */
export function canCover(game: Game, player: Id, owed: Owed, item: Id): boolean {
  const purse = purseOf(game, player);
  const need = owed.power.length > 0 ? (owed.power[0] ?? 0) : 0;
  if (game.isReference) return planFor(game, player, owed, item) !== undefined;
  let isCountable = true;
  let energy = 0;
  let power = 0;
  for (const { type, only } of playerOf(game, player).pool) {
    isCountable &&= only === undefined;
    if (type === 'energy') energy++;
    else if (supplies(type) & need) power++;
  }
  if (energy + purse.energy < owed.energy) return false;
  for (const other of owed.power) isCountable &&= other === need;
  if (need !== 0) for (const domains of purse.basicPower) if (domains & need) power++;
  const isEnough = energy + purse.basicEnergy >= owed.energy && power >= owed.power.length;
  return isCountable && (isEnough || purse.isBasic)
    ? isEnough
    : planFor(game, player, owed, item) !== undefined;
}

/** How a player would pay, or nothing if the pool and the simple sources are not enough. */
export function planFor(game: Game, player: Id, owed: Owed, item: Id): Plan | undefined {
  if (owed.energy === 0 && owed.power.length === 0) return NO_PLAN_NEEDED;
  const plan =
    (game.isReference ? undefined : plainPlan(game, player, owed)) ??
    tryPlan(game, player, owed, item, false);
  return plan ?? (owed.power.length > 1 ? tryPlan(game, player, owed, item, true) : undefined);
}

/**
 * What `tryPlan` would find in the two usual cases: an empty pool with basic runes, and then a pool that holds just
 * what they added.
 */
function plainPlan(game: Game, player: Id, owed: Owed): Plan | undefined {
  const { pool } = playerOf(game, player);
  const need = owed.power.length > 0 ? (owed.power[0] ?? 0) : 0;
  for (const other of owed.power) if (other !== need) return undefined;
  if (pool.length === 0) {
    const { isBasic, sources } = purseOf(game, player);
    return isBasic ? planWithRunes(game, sources, owed, need) : undefined;
  }
  if (pool.length !== owed.energy + owed.power.length) return undefined;
  let energy = 0;
  for (const { type, only } of pool) {
    if (only || (type !== 'energy' && !(supplies(type) & need))) return undefined;
    if (type === 'energy') energy++;
  }
  return energy === owed.energy ? WHOLE_POOL : undefined;
}

/** Exhausted runes are recycled first, and the ready ones that are recycled are exhausted first. */
function planWithRunes(game: Game, sources: Source[], owed: Owed, need: number): Plan | undefined {
  const use: Source[] = [];
  const powers = owed.power.length;
  for (let round = 0; round < 2 && use.length < powers; round++) {
    for (const source of sources) {
      const { consumes, powers: added } = source.supply;
      if (!consumes || !((added[0] ?? 0) & need) || objectOf(game, source.id).exhausted !== (round === 0))
        continue;
      if (use.length < powers && !isInUse(use, source.id, 0, use.length)) use.push(source);
    }
  }
  if (use.length < powers) return undefined;
  const all = powers + owed.energy;
  for (let round = powers > 0 ? 0 : 1; round < 2; round++) {
    for (const source of sources) {
      if (use.length === all) break;
      if (source.supply.consumes || isInUse(use, source.id, 0, powers) !== (round === 0)) continue;
      if (!isInUse(use, source.id, powers, use.length)) use.push(source);
    }
  }
  return use.length === all ? { spend: NONE, use } : undefined;
}

function isInUse(use: Source[], id: Id, from: number, to: number): boolean {
  for (let index = from; index < to; index++) if (use[index]?.id === id) return true;
  return false;
}

/** A plan in the making. */
interface Draft extends Plan {
  spend: number[];
  game: Game;
  pool: Resource[];
  player: Id;
  item: Id;
  /** Looked up once the pool falls short. */
  sources: Source[] | null;
  /** By index into the pool: whether it is spent, or cannot be. */
  gone: boolean[];
  /** By index into the sources. */
  states: ('free' | 'touched' | 'taken')[];
  /** The Energy that is still owed. */
  energy: number;
  /** Power that the sources in use add, and that nothing has claimed. */
  spare: number[];
  /** Power of exactly these domains is kept back. */
  banned: number;
}

const pays = (draft: Draft, mask: number, need: number): boolean =>
  mask !== draft.banned && (mask & need) !== 0;

function indexPaying(draft: Draft, masks: number[], need: number): number {
  for (let index = 0; index < masks.length; index++) if (pays(draft, masks[index] ?? 0, need)) return index;
  return -1;
}

/** A `need` of 0 is for Energy. */
function fromPool(draft: Draft, need: number): boolean {
  const { pool, gone } = draft;
  let chosen: Resource | undefined;
  let best = 0;
  for (let index = 0; index < pool.length; index++) {
    const resource = pool[index];
    if (!resource || gone[index]) continue;
    if (need ? !pays(draft, supplies(resource.type), need) : resource.type !== 'energy') continue;
    if (!chosen || (resource.only && !chosen.only) || (chosen.type === 'any' && resource.type !== 'any')) {
      chosen = resource;
      best = index;
    }
  }
  if (!chosen) return false;
  gone[best] = true;
  draft.spend.push(best);
  return true;
}

function openPurse(draft: Draft): Source[] {
  const { game, player, item } = draft;
  const { sources } = purseOf(game, player);
  for (const { supply } of sources)
    draft.states.push(isUsable(game, player, item, supply.only) ? 'free' : 'taken');
  return (draft.sources = sources);
}

function fromSource(draft: Draft, need: number): boolean {
  const sources = draft.sources ?? openPurse(draft);
  const { states } = draft;
  let best: Source | undefined;
  let least = 1000;
  for (let index = 0; index < sources.length; index++) {
    const source = sources[index];
    if (!source || states[index] === 'taken') continue;
    const { powers, energy } = source.supply;
    if (need ? indexPaying(draft, powers, need) < 0 : energy === 0) continue;
    const size = energy + powers.length;
    const cost =
      10 * reluctance(draft.game, source, states[index] === 'touched', need !== 0) -
      (draft.energy > 1 || need ? size : -size);
    if (best && cost >= least) continue;
    best = source;
    least = cost;
  }
  if (!best) return false;
  const { exhausts, consumes, energy, powers } = best.supply;
  for (let index = 0; index < sources.length; index++) {
    const other = sources[index];
    if (other?.id !== best.id || states[index] === 'taken') continue;
    states[index] =
      (other.supply.exhausts && exhausts) || (other.supply.consumes && consumes) ? 'taken' : 'touched';
  }
  draft.use.push(best);
  draft.energy -= energy;
  for (const mask of powers) draft.spare.push(mask);
  return true;
}

function cover(draft: Draft, need: number): boolean {
  if (fromPool(draft, need)) return true;
  if (indexPaying(draft, draft.spare, need) < 0 && !fromSource(draft, need)) return false;
  draft.spare[indexPaying(draft, draft.spare, need)] = 0;
  return true;
}

/** `sparing` keeps Power of any domain for the symbols that nothing else can pay (135.2.e.5.b). */
function tryPlan(game: Game, player: Id, owed: Owed, item: Id, sparing: boolean): Plan | undefined {
  const { pool } = playerOf(game, player);
  if (pool.length < owed.energy && pool.length + purseOf(game, player).energy < owed.energy) return undefined;
  const draft: Draft = {
    spend: [],
    use: [],
    game,
    pool,
    player,
    item,
    sources: null,
    gone: [],
    states: [],
    energy: owed.energy,
    spare: [],
    banned: sparing ? ANY_DOMAIN : NOBODY,
  };
  for (const { only } of pool) draft.gone.push(!isUsable(game, player, item, only));
  while (draft.energy > 0 && fromPool(draft, 0)) draft.energy--;
  const unpaid: number[] = [];
  for (const need of owed.power.length > 1 ? owed.power.toSorted(narrowestFirst) : owed.power)
    if (!cover(draft, need)) unpaid.push(need);
  draft.banned = NOBODY;
  for (const need of unpaid) if (!cover(draft, need)) return undefined;
  while (draft.energy > 0) if (!fromSource(draft, 0)) return undefined;
  return draft;
}
