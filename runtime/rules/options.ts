/** 410.1: the discretionary actions open to the player with priority. */
import type { Cost, CostPart, Timing } from '../abilities/index.ts';
import type { Option } from './decision.ts';
import type { Charge, Owed } from './frames.ts';
import type { Game } from './game.ts';
import type { Way } from './permissions.ts';
import type { Purse } from './sources.ts';
import type { Id } from './state.ts';
import type { Instance } from './traits.ts';
import { canAct, canAfford, mightBeCovered } from './affording.ts';
import { forget } from './cache.ts';
import { abilityObject, speakingFor } from './chain.ts';
import { canFill } from './choices.ts';
import { copyScope } from './copies.ts';
import { NOTHING, charges, owedFor, plus, pricingOf } from './costs.ts';
import { extrasOf, mayBeCheapened } from './extras.ts';
import { ALTERS } from './filing.ts';
import { passes } from './filters.ts';
import { objectOf, playerOf } from './game.ts';
import { mayReturn } from './gist.ts';
import { addHides } from './hiding.ts';
import { hasStatics, inForce, mentions } from './instances.ts';
import { abilitiesOf, listingOf, traitsOf } from './layers.ts';
import { NONE, has, some } from './lists.ts';
import { addMoves } from './movement.ts';
import {
  allows,
  isPermanent,
  isPlayForbidden,
  locationsFor,
  mayActivate,
  teammateOf,
  timingNeeded,
  timingOf,
  waysToPlay,
} from './permissions.ts';
import { baseCharges } from './play.ts';
import { printedOn } from './printed.ts';
import { canCover, hasLimitedResources } from './resources.ts';
import { SIGNAL } from './signals.ts';
import { activation, purseOf } from './sources.ts';
import { NOBODY, PROBE } from './state.ts';
import { STATIC } from './statics.ts';

/** Why a card cannot be played in one way, or nothing if it can be begun. Later choices may still undo it. */
export function obstacleTo(
  game: Game,
  player: Id,
  id: Id,
  way: Way,
  needed: Timing | null,
): 'timing' | 'forbidden' | 'location' | 'cost' | 'targets' | undefined {
  const object = objectOf(game, id);
  const permanent = isPermanent(game, id);
  const timely = allows(timingOf(game, id), needed);
  if (!timely && !(permanent && inForce(game, 'playTo', id).some(({ effect }) => effect.timing)))
    return 'timing';
  const hiddenAt = object.zone === 'facedown' ? object.at : NOBODY;
  const extras = extrasOf(game, id);
  const required = extras.length ? extras.filter((extra) => !extra.optional) : extras;
  if (permanent) {
    const places = locationsFor(game, id, player, hiddenAt === NOBODY ? null : [hiddenAt], needed);
    // What is paid may open a location, so that is left to the play itself.
    const mayOpen =
      required.length > 0 &&
      abilitiesOf(game, id).passives.some(({ ability }) => ability.effect.kind === 'playTo');
    if (places.length === 0 && !mayOpen) return timely ? 'location' : 'timing';
  } else if (isPlayForbidden(game, player, id, NOBODY)) return 'forbidden';
  const scope = speakingFor(game, id, player);
  const { script } = traitsOf(game, id).gist;
  scope.hiddenAt = hiddenAt;
  const more: Charge[] = [];
  for (const { cost, label } of required) more.push(...charges(cost, label));
  const base = baseCharges(game, id, way.terms);
  const pricing = pricingOf(id, more.length ? [...base, ...more] : base, way.terms);
  if (canAfford(game, scope, player, pricing, script.slots)) return undefined;
  // A target's description may widen once an optional cost is paid.
  const widened =
    extras.some((extra) => extra.optional && extra.label !== 'Repeat') && mentions(script.slots, 'paid');
  if (!widened && !canFill(game, scope, script.slots) && more.length === 0) return 'targets';
  if (mightBeCovered(game, scope, player, pricing.charges)) return undefined;
  const payable = extras.filter(
    (extra) => extra.optional && canAct(game, scope, player, charges(extra.cost)),
  );
  const cheapened = mayBeCheapened(game, id, [...required, ...payable]) && canAct(game, scope, player, more);
  return cheapened || (widened && payable.length > 0) ? undefined : 'cost';
}

const MEDDLING =
  STATIC.costChange | STATIC.ignoreCost | STATIC.additionalCost | STATIC.playFrom | STATIC.playTo;

const PASS: Option = { kind: 'pass' };

/** Whether anything in the game, but for its own text, has a say in whether a card can be played. */
function isMeddledWith(game: Game, id: Id): boolean {
  const { kinds, statics } = listingOf(game);
  if (!(kinds & MEDDLING)) return false;
  for (const { filing, ability, scope } of statics) {
    const { effect } = ability;
    if (
      filing.kind & MEDDLING &&
      'of' in effect &&
      Array.isArray(effect.of) &&
      passes(game, scope, id, effect.of)
    )
      return true;
  }
  return false;
}

/** Whether a play that cannot be paid for at its plain price is worth no closer look. */
function isPriceFinal(game: Game, id: Id): boolean {
  if (listingOf(game).alters & ALTERS.adding) return false;
  return !hasStatics(game, STATIC.costChange, NOBODY) || !mayBeCheapened(game, id, NONE);
}

function addWays(game: Game, player: Id, card: Id, needed: Timing | null, options: Option[]): void {
  const { controller, zone: from } = objectOf(game, card);
  const ways = waysToPlay(game, card);
  for (let index = 0; index < ways.length; index++) {
    const way = ways[index];
    if (!way || (way.player ?? controller) !== player) continue;
    // 489.8.a: an invitation is to play spells and use abilities. A permanent needs a timing of its own.
    const uninvited = needed === null && player !== game.state.turnPlayer && isPermanent(game, card);
    if (obstacleTo(game, player, card, way, uninvited ? 'reaction' : needed)) continue;
    const label = way.by?.keyword;
    options.push(
      label ? { kind: 'play', card, from, way: index, label } : { kind: 'play', card, from, way: index },
    );
  }
}

/** Most cards have a plain price, and then `obstacleTo` has a short answer. */
function addPlaysFromHand(game: Game, player: Id, ids: Id[], needed: Timing | null, options: Option[]): void {
  const { kinds, forbids } = listingOf(game);
  const isQuick = (needed !== null || player === game.state.turnPlayer) && !(forbids & SIGNAL.play);
  for (const card of ids) {
    const { timing, selfStatics, price, script } = traitsOf(game, card).gist;
    if (!allows(timing, needed) && !((kinds | selfStatics) & STATIC.playTo)) continue;
    if (!isQuick || !price || isMeddledWith(game, card)) addWays(game, player, card, needed, options);
    else if (!allows(timing, needed)) continue;
    else if (!canCover(game, player, price, card)) {
      if (!isPriceFinal(game, card)) addWays(game, player, card, needed, options);
    } else if (script.slots.length === 0 || canFill(game, speakingFor(game, card, player), script.slots))
      options.push({ kind: 'play', card, from: objectOf(game, card).zone, way: 0 });
  }
}

/** From a trash or banishment, a card needs a permission: its own, or one that is open to `anyCard`. */
function revenantsOf(game: Game): Id[] {
  const { players } = game.state;
  const ids = [...players.flatMap(({ trash }) => trash), ...players.flatMap(({ banishment }) => banishment)];
  return ids.filter((id) => mayReturn(printedOn(game, objectOf(game, id)).traits.gist));
}

/** Whether an effect may have changed the text of a card that is off the board. */
function reachesOffBoard(game: Game): boolean {
  for (const { target } of game.state.lasting) if (objectOf(game, target).zone !== 'board') return true;
  return listingOf(game).reaching.length > 0;
}

function addPermittedOf(game: Game, player: Id, ids: Id[], needed: Timing | null, options: Option[]): void {
  for (const card of ids) {
    const { selfStatics, timing } = traitsOf(game, card).gist;
    const kinds = selfStatics | listingOf(game).kinds;
    if (kinds & STATIC.playFrom && (allows(timing, needed) || kinds & STATIC.playTo))
      addWays(game, player, card, needed, options);
  }
}

/** From a trash or banishment, a card needs a permission: its own, or one that is open to any card. */
function addPermitted(game: Game, player: Id, needed: Timing | null, options: Option[]): void {
  const isOpen = hasStatics(game, STATIC.playFrom, NOBODY);
  if (isOpen || reachesOffBoard(game)) {
    const owners = isOpen ? game.state.players : [playerOf(game, player)];
    for (const { trash } of owners) addPermittedOf(game, player, trash, needed, options);
    for (const { banishment } of owners) addPermittedOf(game, player, banishment, needed, options);
    return;
  }
  for (const id of (game.cache.revenants ??= revenantsOf(game)))
    if (objectOf(game, id).owner === player) addPermittedOf(game, player, some(id), needed, options);
}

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
function plainPrice(game: Game, player: Id, { ability, scope }: Instance<'activated'>): Owed | undefined {
  const { kinds, forbids, alters } = listingOf(game);
  if (
    ability.costChanges ||
    forbids !== 0 ||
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
export function canActivate(game: Game, player: Id, instance: Instance<'activated'>): boolean {
  const { ability, scope, keyword } = instance;
  if (!ability.costChanges && isBeyond(game, player, ability.cost, scope.self)) return false;
  if ('kind' in ability.script || !mayActivate(game, instance)) return false;
  const { slots } = ability.script;
  const price =
    slots.length === 0 || !mentions(slots, 'item') ? plainPrice(game, player, instance) : undefined;
  if (price) return canCover(game, player, price, NOBODY) && canFill(game, scope, slots);
  game.state.objects[PROBE] = abilityObject(game, PROBE, 'activated', scope, ability.cost, keyword);
  forget(game, PROBE);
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
      (costChanges.length > 0 && mentions(costChanges, 'targets') && canFill(game, speaking, slots)));
  game.state.objects[PROBE] = game.state.objects[0] ?? objectOf(game, PROBE);
  return possible;
}

/** Which abilities are sought: all that can be used now, or the Add abilities of a payment (429.3). */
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
    if (objectOf(game, id).controller !== player) continue;
    const { activated } = abilitiesOf(game, id);
    for (let index = 0; index < activated.length; index++) {
      const instance = activated[index];
      if (!instance || !isSought(game, instance, sought)) continue;
      const isSimple = instance.adds && isListed(purseOf(game, player), id, index);
      const isOpen = isSimple
        ? sought !== 'costlyAdds'
        : !(instance.adds && ids === game.state.runes) && canActivate(game, player, instance);
      if (isOpen) options.push(activation(instance, index));
    }
  }
}

function isRuneOnChain({ state }: Game): boolean {
  for (const { kind, scope } of state.chain)
    if (kind === 'activated' && has(state.runes, scope.self)) return true;
  return false;
}

function addActivations(game: Game, player: Id, sought: Sought, options: Option[]): void {
  const { runes, distant } = game.state;
  addActivationsOf(game, player, listingOf(game).activators, sought, options);
  const { sources, runeOptions, coversRunes } = purseOf(game, player);
  if (!coversRunes) addActivationsOf(game, player, runes, sought, options);
  else if (sought === 'adds' && isRuneOnChain(game)) {
    for (const { supply, instance, option } of sources)
      if (supply.rune && isSought(game, instance, sought)) options.push(option);
  } else if (sought !== 'costlyAdds') for (const option of runeOptions) options.push(option);
  for (const id of distant)
    if (objectOf(game, id).zone !== 'board') addActivationsOf(game, player, [id], sought, options);
}

/** 429.3: the Add abilities usable within a payment. `costly` keeps those that a payment does not use unasked. */
export function addAbilityOptions(game: Game, player: Id, costly: boolean, options: Option[] = []): Option[] {
  addActivations(game, player, costly ? 'costlyAdds' : 'adds', options);
  return options;
}

export function actionsFor(game: Game, player: Id): Option[] {
  const { state } = game;
  const options: Option[] = [PASS];
  const needed = timingNeeded(game);
  const own = playerOf(game, player);
  addPlaysFromHand(game, player, own.hand, needed, options);
  addPlaysFromHand(game, player, own.champion, needed, options);
  for (const card of state.facedown)
    if (objectOf(game, card).controller === player) addWays(game, player, card, needed, options);
  addPermitted(game, player, needed, options);
  addActivations(game, player, needed, options);
  if (player !== state.turnPlayer) return options;
  if (state.chain.length === 0) addHides(game, player, options); // 811.1.b
  if (needed === null) {
    addMoves(game, player, options);
    if (teammateOf(game, player) !== NOBODY) options.push({ kind: 'invite' });
  }
  return options;
}
