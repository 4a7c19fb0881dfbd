/** 399-407, 430.3: the abilities that a player can activate, with priority or within a payment. */
import type { Cost, CostPart, Timing } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { Owed } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { canAfford, mightBeCovered } from './affording.ts';
import { forget } from '../state/cache.ts';
import { abilityObject } from '../actions/chain.ts';
import { canFill } from './choices.ts';
import { copyScope, scopeWith } from '../state/records.ts';
import { pricingOf } from './costs.ts';
import { ALTERS } from '../traits/filing.ts';
import { objectOf, playerOf } from '../state/game.ts';
import { abilitiesOf, listingOf, presumeAbility } from '../queries/layers.ts';
import { NONE, has, some } from '../state/lists.ts';
import { allows, isPlayForbidden, mayActivate } from './permissions.ts';
import { canCover, hasLimitedResources } from './resources.ts';
import { SIGNAL } from '../state/signals.ts';
import { activation, purseOf } from './sources.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import type { Instance } from '../state/derived.ts';
import { charges, NOTHING, owedFor, plus } from '../state/prices.ts';
import type { Purse } from '../state/purses.ts';
import { asksTargets } from '../traits/dependence.ts';
import { reachedOffBoard } from '../queries/instances.ts';

const isSelfExhaust = (part: CostPart): part is CostPart & { kind: 'act' } =>
  part.kind === 'act' && part.action === 'exhaust' && part.on.kind === 'self';

/** A quick test that rules most abilities out: the source is exhausted already, or Energy is lacking. */
function isBeyond(game: Game, player: Id, cost: Cost, source: Id): boolean {
  let energy = 0;
  for (const part of cost) {
    if (part.kind === 'resources' && !part.times) energy += part.resources.energy;
    if (isSelfExhaust(part) && objectOf(game, source).exhausted) return true;
  }
  if (energy === 0 || listingOf(game).alters & (ALTERS.play | ALTERS.adding)) return false;
  return energy > purseOf(game, player).energy + playerOf(game, player).pool.length;
}

/** The price of an ability that costs only resources and exhausting its source, if nothing else can have a say. */
function plainPrice(
  game: Game,
  player: Id,
  { ability, scope }: Instance<'activated'>,
  hasTargets: boolean,
): Owed | undefined {
  const { kinds, forbids, alters } = listingOf(game);
  if (
    ability.costChanges ||
    forbids & (hasTargets ? SIGNAL.activating | SIGNAL.choose : SIGNAL.activating) ||
    alters & ALTERS.adding ||
    kinds & (STATIC.costChange | STATIC.ignoreCost)
  )
    return undefined;
  let price = NOTHING;
  let exhausts = 0;
  for (const part of ability.cost) {
    if (part.kind === 'resources' && !part.times)
      price = plus(price, owedFor(game, part.resources, scope.self));
    else if (
      !isSelfExhaust(part) ||
      part.choice ||
      exhausts++ > 0 ||
      objectOf(game, scope.self).zone !== 'board'
    )
      return undefined;
  }
  return price === NOTHING || !hasLimitedResources(game, player) ? price : undefined;
}

/** Whether an ability could be activated, timing aside. */
function canActivate(game: Game, player: Id, instance: Instance<'activated'>): boolean {
  const { ability, scope, keyword } = instance;
  if (!ability.costChanges && isBeyond(game, player, ability.cost, scope.self)) return false;
  if ('kind' in ability.script || !mayActivate(game, instance)) return false;
  const { slots } = ability.script;
  const price = instance.filing.isProbing ? undefined : plainPrice(game, player, instance, slots.length > 0);
  if (price) return canCover(game, player, price, NOBODY) && canFill(game, scope, slots);
  game.state.objects[PROBE] = abilityObject(game, PROBE, 'activated', scope, ability.cost, keyword);
  forget(game, PROBE);
  presumeAbility(game, objectOf(game, PROBE), scope.self);
  const costChanges = ability.costChanges ?? NONE;
  const speaking = copyScope(scope);
  speaking.item = PROBE;
  const pricing = pricingOf(PROBE, charges(ability.cost), undefined, costChanges);
  const possible =
    !isPlayForbidden(game, player, PROBE, NOBODY) &&
    (canAfford(game, speaking, player, pricing, slots) ||
      (!instance.adds &&
        mightBeCovered(game, speaking, player, pricing.charges) &&
        canFill(game, speaking, slots)) ||
      // A cost that depends on the target is known only once that is chosen.
      (costChanges.length > 0 && asksTargets(costChanges) && canFill(game, speaking, slots)));
  game.state.objects[PROBE] = game.state.objects[0] ?? objectOf(game, PROBE);
  return possible;
}

/** Which abilities are sought: all that can be used now, or the Add abilities of a payment (430.3). */
type Sought = Timing | null | 'adds' | 'costlyAdds';

function isSought(game: Game, instance: Instance<'activated'>, sought: Sought): boolean {
  const { ability, scope } = instance;
  if (sought !== 'adds' && sought !== 'costlyAdds') return allows(ability.timing, sought);
  if (!instance.adds || ability.timing !== 'reaction') return false;
  for (const item of game.state.chain)
    if (item.scope.self === scope.self && item.scope.key === scope.key) return false;
  return true;
}

function isListed({ sources }: Purse, id: Id, index: number): boolean {
  for (const source of sources) if (source.id === id && source.index === index) return true;
  return false;
}

function addActivationsOf(game: Game, player: Id, ids: Id[], sought: Sought, options: Option[]): void {
  for (const id of ids) {
    const isOwn = objectOf(game, id).controller === player;
    // 381: an ability that is open to other players is so in their own Main Phase.
    if (
      !isOwn &&
      (player !== game.state.turnPlayer || game.state.phase !== 'main' || ids === game.state.runes)
    )
      continue;
    const { activated } = abilitiesOf(game, id);
    for (let index = 0; index < activated.length; index++) {
      const instance = activated[index];
      if (!instance || !(isOwn || instance.ability.anyPlayer) || !isSought(game, instance, sought)) continue;
      const isSimple = instance.adds && isListed(purseOf(game, player), id, index);
      const isOpen = isSimple
        ? sought !== 'costlyAdds'
        : !(instance.adds && ids === game.state.runes) &&
          canActivate(
            game,
            player,
            isOwn ? instance : { ...instance, scope: scopeWith(instance.scope, { controller: player }) },
          );
      if (isOpen) options.push(activation(instance, index));
    }
  }
}

function isRuneOnChain({ state }: Game): boolean {
  for (const { kind, scope } of state.chain)
    if (kind === 'activated' && has(state.runes, scope.self)) return true;
  return false;
}

export function addActivations(game: Game, player: Id, sought: Sought, options: Option[]): void {
  const { runes, distant } = game.state;
  const { activators, quickActivators, adders } = listingOf(game);
  const ids =
    sought === null ? activators : sought === 'adds' || sought === 'costlyAdds' ? adders : quickActivators;
  if (ids.length > 0) addActivationsOf(game, player, ids, sought, options);
  const { runeOptions, coversRunes } = purseOf(game, player);
  if (!coversRunes || (sought === 'adds' && isRuneOnChain(game)))
    addActivationsOf(game, player, runes, sought, options);
  else if (sought !== 'costlyAdds') for (const option of runeOptions) options.push(option);
  for (const id of distant)
    if (objectOf(game, id).zone !== 'board') addActivationsOf(game, player, some(id), sought, options);
  for (const id of reachedOffBoard(game))
    if (!has(distant, id)) addActivationsOf(game, player, some(id), sought, options);
}

/** 430.3: the Add abilities usable within a payment. `costly` keeps those that a payment does not use unasked. */
export function addAbilityOptions(game: Game, player: Id, costly: boolean, options: Option[] = []): Option[] {
  addActivations(game, player, costly ? 'costlyAdds' : 'adds', options);
  return options;
}
