/** 410.1: the discretionary actions open to the player with priority. */
import type { Cost, Timing } from '../abilities/index.ts';
import type { Option } from './decision.ts';
import type { Charge } from './frames.ts';
import type { Game } from './game.ts';
import type { Way } from './permissions.ts';
import type { Purse } from './sources.ts';
import type { GameObject, Id } from './state.ts';
import type { Instance } from './traits.ts';
import { canAct, canAfford, mightBeCovered } from './affording.ts';
import { forget } from './cache.ts';
import { abilityObject, textOf } from './chain.ts';
import { canFill } from './choices.ts';
import { scopeWith } from './copies.ts';
import { charges } from './costs.ts';
import { extrasOf, mayBeCheapened } from './extras.ts';
import { objectOf, playerOf } from './game.ts';
import { addHides } from './hiding.ts';
import { inForce, mentions } from './instances.ts';
import { listingOf, traitsOf } from './layers.ts';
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
import { activation, purseOf } from './sources.ts';
import { NOBODY, PROBE } from './state.ts';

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
      traitsOf(game, id).instances.some(
        ({ ability }) => ability.kind === 'passive' && ability.effect.kind === 'playTo',
      );
    if (places.length === 0 && !mayOpen) return timely ? 'location' : 'timing';
  } else if (isPlayForbidden(game, player, id, NOBODY)) return 'forbidden';
  const { scope, script } = textOf(game, id, player);
  scope.hiddenAt = hiddenAt;
  const more: Charge[] = [];
  for (const { cost, label } of required) more.push(...charges(cost, label));
  const base = baseCharges(game, id, way.terms);
  const pricing = { item: id, charges: more.length ? [...base, ...more] : base, terms: way.terms };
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

const PASS: Option = { kind: 'pass' };

/** A quick test that rules out most cards: with no text about how they are played, they lack the zone, timing or Energy. */
function isOutOfReach(game: Game, player: Id, { id, zone }: GameObject, needed: Timing | null): boolean {
  const listing = listingOf(game);
  const { card, gist } = traitsOf(game, id);
  if (zone === 'trash' || zone === 'banishment')
    return !listing.altersPlay && (gist.selfStatics.length === 0 || !gist.selfStatics.includes('playFrom'));
  if (zone === 'facedown' || listing.altersPlay || gist.selfStatics.length > 0) return false;
  if (!allows(gist.timing, needed)) return !listing.statics.has('playTo');
  const energy = purseOf(game, player).energy + playerOf(game, player).pool.length;
  return !listing.costlyAdds && energy < (card.cost?.energy ?? 0);
}

function addPlays(game: Game, player: Id, ids: Id[], needed: Timing | null, options: Option[]): void {
  for (const card of ids) {
    const object = objectOf(game, card);
    if (object.controller !== player && object.zone === 'facedown') continue;
    if (isOutOfReach(game, player, object, needed)) continue;
    const ways = waysToPlay(game, card);
    for (let index = 0; index < ways.length; index++) {
      const way = ways[index];
      if (!way || (way.player ?? object.controller) !== player) continue;
      // 489.8.a: an invitation is to play spells and use abilities. A permanent needs a timing of its own.
      const uninvited = needed === null && player !== game.state.turnPlayer && isPermanent(game, card);
      if (obstacleTo(game, player, card, way, uninvited ? 'reaction' : needed)) continue;
      const label = way.by?.keyword;
      const from = object.zone;
      options.push(
        label ? { kind: 'play', card, from, way: index, label } : { kind: 'play', card, from, way: index },
      );
    }
  }
}

const isSpent = (game: Game, cost: Cost, id: Id): boolean =>
  objectOf(game, id).exhausted &&
  cost.some((part) => part.kind === 'act' && part.action === 'exhaust' && part.on.kind === 'self');

/** Whether an ability could be activated, timing aside. */
export function canActivate(game: Game, player: Id, instance: Instance<'activated'>): boolean {
  const { ability, scope, keyword } = instance;
  if ('kind' in ability.script || !mayActivate(game, instance)) return false;
  if (isSpent(game, ability.cost, scope.self) && !ability.costChanges) return false;
  game.state.objects[PROBE] = abilityObject(game, PROBE, 'activated', scope, ability.cost, keyword);
  forget(game, PROBE);
  const costChanges = ability.costChanges ?? [];
  const speaking = scopeWith(scope, { item: PROBE });
  const pricing = { item: PROBE, charges: charges(ability.cost), costChanges };
  const possible =
    !isPlayForbidden(game, player, PROBE, NOBODY) &&
    (canAfford(game, speaking, player, pricing, ability.script.slots) ||
      (!instance.adds &&
        mightBeCovered(game, speaking, player, pricing.charges) &&
        canFill(game, speaking, ability.script.slots)) ||
      // A cost that depends on the target is known only once that is chosen.
      (costChanges.length > 0 &&
        mentions(costChanges, 'targets') &&
        canFill(game, speaking, ability.script.slots)));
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

const isListed = ({ sources }: Purse, id: Id, index: number): boolean =>
  sources.some((source) => source.id === id && source.index === index);

function addActivationsOf(game: Game, player: Id, ids: Id[], sought: Sought, options: Option[]): void {
  for (const id of ids) {
    if (objectOf(game, id).controller !== player) continue;
    const { activated } = traitsOf(game, id);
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

function addActivations(game: Game, player: Id, sought: Sought, options: Option[]): void {
  const { runes, distant } = game.state;
  addActivationsOf(game, player, listingOf(game).activators, sought, options);
  const { sources, coversRunes } = purseOf(game, player);
  if (!coversRunes) addActivationsOf(game, player, runes, sought, options);
  else if (sought !== 'costlyAdds') {
    for (const { rune, instance, option } of sources)
      if (rune && (sought !== 'adds' || isSought(game, instance, sought))) options.push(option);
  }
  for (const id of distant)
    if (objectOf(game, id).zone !== 'board') addActivationsOf(game, player, [id], sought, options);
}

/** 429.3: the Add abilities usable within a payment. `costly` keeps those that a payment does not use unasked. */
export function addAbilityOptions(game: Game, player: Id, costly: boolean): Option[] {
  const options: Option[] = [];
  addActivations(game, player, costly ? 'costlyAdds' : 'adds', options);
  return options;
}

export function actionsFor(game: Game, player: Id): Option[] {
  const { state } = game;
  const options: Option[] = [PASS];
  const needed = timingNeeded(game);
  const own = playerOf(game, player);
  addPlays(game, player, own.hand, needed, options);
  addPlays(game, player, own.champion, needed, options);
  addPlays(game, player, state.facedown, needed, options);
  const owners = listingOf(game).statics.has('playFrom') ? state.players : [own];
  for (const { trash } of owners) addPlays(game, player, trash, needed, options);
  for (const { banishment } of owners) addPlays(game, player, banishment, needed, options);
  addActivations(game, player, needed, options);
  if (player !== state.turnPlayer) return options;
  if (state.chain.length === 0) addHides(game, player, options); // 811.1.b
  if (needed === null) {
    addMoves(game, player, options);
    if (teammateOf(game, player) !== NOBODY) options.push({ kind: 'invite' });
  }
  return options;
}
