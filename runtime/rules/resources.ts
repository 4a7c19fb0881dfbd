/** 165-168, 429: a plan for paying from the rune pool and the sources that can fill it. */
import type { Effect, Resources, SpendingLimit } from '../abilities/index.ts';
import type { Owed } from './frames.ts';
import type { Game } from './game.ts';
import type { Source } from './sources.ts';
import type { Id, Resource } from './state.ts';
import { ANY_DOMAIN } from './costs.ts';
import { passes } from './filters.ts';
import { cardNamed, objectOf, playerOf, playerScope } from './game.ts';
import { holds } from './measure.ts';
import { purseOf, supplies } from './sources.ts';
import { NOBODY } from './state.ts';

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

function isUsable(game: Game, player: Id, item: Id, only: SpendingLimit | undefined): boolean {
  if (!only) return true;
  const scope = playerScope(player);
  return (
    (!only.on || (item !== NOBODY && passes(game, scope, item, only.on))) &&
    (!only.when || holds(game, scope, only.when))
  );
}

/** Lower is used first: what would be lost anyway, then what comes back, and last what is gone for good. */
function reluctance(game: Game, source: Source, isTouched: boolean, forPower: boolean): number {
  if (source.only) return 0;
  if (!source.consumes) return forPower || isTouched ? 1 : source.rune ? 2 : 3;
  if (!source.rune) return 9;
  return objectOf(game, source.id).exhausted ? 4 : 5;
}

/** Whether a player can pay. With basic runes and one kind of Power, counting settles it. */
export function canCover(game: Game, player: Id, owed: Owed, item: Id): boolean {
  const purse = purseOf(game, player);
  const need = owed.power.length > 0 ? (owed.power[0] ?? 0) : 0;
  let isCountable = purse.isBasic;
  let { energy } = purse;
  let power = 0;
  for (const other of owed.power) isCountable &&= other === need;
  for (const { type, only } of playerOf(game, player).pool) {
    isCountable &&= !only;
    if (type === 'energy') energy++;
    else if (supplies(type) & need) power++;
  }
  if (!isCountable) return planFor(game, player, owed, item) !== undefined;
  if (energy < owed.energy || need === 0) return energy >= owed.energy;
  for (const { consumes, powers } of purse.sources) if (consumes && (powers[0] ?? 0) & need) power++;
  return power >= owed.power.length;
}

/** How a player would pay, or nothing if the pool and the simple sources are not enough. */
export function planFor(game: Game, player: Id, owed: Owed, item: Id): Plan | undefined {
  if (owed.energy === 0 && owed.power.length === 0) return { spend: [], use: [] };
  const plan = tryPlan(game, player, owed, item, false);
  return plan ?? (owed.power.length > 1 ? tryPlan(game, player, owed, item, true) : undefined);
}

/** A plan in the making. */
interface Draft extends Plan {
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
  for (const { only } of sources)
    draft.states.push(!only || isUsable(game, player, item, only) ? 'free' : 'taken');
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
    if (need ? indexPaying(draft, source.powers, need) < 0 : source.energy === 0) continue;
    const size = source.energy + source.powers.length;
    const cost =
      10 * reluctance(draft.game, source, states[index] === 'touched', need !== 0) -
      (draft.energy > 1 || need ? size : -size);
    if (best && cost >= least) continue;
    best = source;
    least = cost;
  }
  if (!best) return false;
  for (let index = 0; index < sources.length; index++) {
    const other = sources[index];
    if (other?.id !== best.id || states[index] === 'taken') continue;
    states[index] =
      (other.exhausts && best.exhausts) || (other.consumes && best.consumes) ? 'taken' : 'touched';
  }
  draft.use.push(best);
  draft.energy -= best.energy;
  for (const mask of best.powers) draft.spare.push(mask);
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

const narrowestFirst = (one: number, other: number): number => bits(one) - bits(other);

function bits(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + bits(mask >> 1);
}
