/** 411.1: the discretionary actions open to the player with priority. */
import type { Timing } from '../abilities/index.ts';
import type { Pricing } from './costs.ts';
import type { Option } from '../state/decision.ts';
import type { Extra } from './extras.ts';
import type { Charge } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Way } from './permissions.ts';
import type { Id, Scope } from '../state/state.ts';
import { addActivations } from './activations.ts';
import { canAct, canAfford, mightBeCovered } from './affording.ts';
import { speakingFor } from '../actions/chain.ts';
import { canFill } from './choices.ts';
import { pricingOf } from './costs.ts';
import { extrasOf, mayBeCheapened, introduce } from './extras.ts';
import { ALTERS } from '../traits/filing.ts';
import { passes } from '../queries/filters.ts';
import { objectOf, playerOf, teammateOf } from '../state/game.ts';
import { mayReturn } from '../traits/gist.ts';
import { addHides } from './hiding.ts';
import { hasStatics, inForce } from '../queries/instances.ts';
import { abilitiesOf, listingOf, traitsOf } from '../queries/layers.ts';
import { NONE, some } from '../state/lists.ts';
import {
  allows,
  isPermanent,
  isPlayForbidden,
  locationsFor,
  timingNeeded,
  timingOf,
  waysToPlay,
} from './permissions.ts';
import { baseCharges } from './play.ts';
import { printedOn } from '../traits/printed.ts';
import { canCover } from './resources.ts';
import { SIGNAL } from '../state/signals.ts';
import { NOBODY } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import { charges } from '../state/prices.ts';
import { addMoves } from './standard-move.ts';
import { asksPaid } from '../traits/dependence.ts';

const isRequired = ({ optional }: Extra): boolean => !optional;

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
  if (!timely && !(permanent && inForce(game, STATIC.playTo, id).some(({ effect }) => effect.timing)))
    return 'timing';
  const hiddenAt = object.zone === 'facedown' ? object.at : NOBODY;
  const extras = extrasOf(game, id);
  const required = extras.length ? extras.filter(isRequired) : extras;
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
  introduce(scope, extras);
  const more: Charge[] = [];
  for (const { cost, label } of required) more.push(...charges(cost, label));
  const base = baseCharges(game, id, way.terms);
  const pricing = pricingOf(id, more.length ? [...base, ...more] : base, way.terms);
  if (canAfford(game, scope, player, pricing, script.slots)) return undefined;
  if (extras.length === 0) {
    if (!canFill(game, scope, script.slots)) return 'targets';
    return mightBeCovered(game, scope, player, base) || mayBeCheapened(game, id, NONE) ? undefined : 'cost';
  }
  return obstacleWithExtras(game, player, scope, pricing, extras, more);
}

/** For a card that cannot be afforded as it stands, and has additional costs. `more` are those that are required. */
function obstacleWithExtras(
  game: Game,
  player: Id,
  scope: Scope,
  pricing: Pricing,
  extras: Extra[],
  more: Charge[],
): 'cost' | 'targets' | undefined {
  const { script } = traitsOf(game, pricing.item).gist;
  // A target's description may widen once an optional cost is paid.
  const widened =
    extras.some((extra) => extra.optional && extra.label !== 'Repeat') && asksPaid(script.slots);
  if (!widened && !canFill(game, scope, script.slots) && more.length === 0) return 'targets';
  if (mightBeCovered(game, scope, player, pricing.charges)) return undefined;
  const payable = extras.filter(
    (extra) => extra.optional && canAct(game, scope, player, charges(extra.cost)),
  );
  const cheapened =
    mayBeCheapened(game, pricing.item, [...extras.filter(isRequired), ...payable]) &&
    canAct(game, scope, player, more);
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
    // 491.8.a: an invitation is to play spells and use abilities. A permanent needs a timing of its own.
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
    const { timing, selfStatics, price, isPlain, script } = traitsOf(game, card).gist;
    if (!allows(timing, needed) && !((kinds | selfStatics) & STATIC.playTo)) continue;
    if (!isQuick || !price || isMeddledWith(game, card)) addWays(game, player, card, needed, options);
    else if (isPlain && !allows(timing, needed)) continue;
    else if (!canCover(game, player, price, card)) {
      if (!isPriceFinal(game, card)) addWays(game, player, card, needed, options);
    } else if (!isPlain) addWays(game, player, card, needed, options);
    else if (script.slots.length === 0 || canFill(game, speakingFor(game, card, player), script.slots))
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
