/** When, from where and to where something may be played (308-310, 355.2, 419.1.a, 806, 811, 813). */
import type { PlayPermission, Timing } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { ChainItem, GameEvent, Id, Terms } from './state.ts';
import type { Instance } from './traits.ts';
import { eventWith, scopeWith } from './copies.ts';
import { ruleEvent } from './events.ts';
import { areFriends, objectOf } from './game.ts';
import { applyingTo, hasStatics, isActive, noteUse } from './instances.ts';
import { isUnit, traitsOf } from './layers.ts';
import { holds } from './measure.ts';
import { mayStandAt } from './movement.ts';
import { isForbidden, mayBeForbidden } from './patterns.ts';
import { select } from './select.ts';
import { NOBODY, baseOf, isBase } from './state.ts';
import { STATIC } from './statics.ts';

/** One permission to play a card from where it is. */
export interface Way {
  terms: Terms;
  by: Instance | null;
  /** Who may play it, if not whoever controls it. */
  player?: Id;
}

const USUAL: Way = { terms: {}, by: null };
const ONLY_USUAL = [USUAL];
const FROM_FACEDOWN: Way = { terms: { ignore: 'base' }, by: null };

/** The least timing that a play needs now, leaving out the item being played. Null in a Neutral Open state. */
export function timingNeeded(game: Game, playing: Id = NOBODY): Timing | null {
  const { chain, showdown, phase } = game.state;
  if (chain.length > 0 && chain[0]?.object !== playing) return 'reaction';
  return showdown ? 'action' : phase === 'main' ? null : 'reaction';
}

export const allows = (has: Timing | undefined, needed: Timing | null): boolean =>
  needed === null || has === 'reaction' || has === needed;

export function timingOf(game: Game, id: Id): Timing | undefined {
  const { played, zone } = objectOf(game, id);
  return (played?.from ?? zone) === 'facedown' ? 'reaction' : traitsOf(game, id).gist.timing;
}

const knownWays = new WeakMap<Instance, Way>();

function wayOf(by: Instance, permission: PlayPermission): Way {
  const known = knownWays.get(by);
  if (known) return known;
  const { key, controller } = by.scope;
  const terms = { ...permission, keyword: by.keyword, ...(permission.perTurn && { counted: key }) };
  const way = { terms, by, ...(permission.anyOwner && { player: controller }) };
  knownWays.set(by, way);
  return way;
}

export function waysToPlay(game: Game, id: Id): Way[] {
  const object = objectOf(game, id);
  const isInHand = object.zone === 'hand' || object.zone === 'champion';
  if (isInHand && !hasStatics(game, STATIC.playFrom, id)) return ONLY_USUAL;
  const ways: Way[] = [];
  if (isInHand) ways.push(USUAL);
  if (object.zone === 'facedown' && object.since < game.state.turn) {
    const mayNotTurn =
      mayBeForbidden(game, 'reveal', id) &&
      isForbidden(game, ruleEvent(game, 'reveal', object.controller, id));
    if (!mayNotTurn) ways.push(FROM_FACEDOWN); // 421.4
  }
  for (const { effect, instance } of applyingTo(game, STATIC.playFrom, id)) {
    const { zones, perTurn } = effect.permission;
    const { key } = instance.scope;
    if (zones.includes(object.zone) && !(perTurn && (game.state.uses[key] ?? 0) >= perTurn))
      ways.push(wayOf(instance, effect.permission));
  }
  return ways;
}

export const playEvent = (game: Game, player: Id, id: Id, at: Id): GameEvent =>
  eventWith(ruleEvent(game, 'play', player, id), { at });

export const isPlayForbidden = (game: Game, player: Id, id: Id, at: Id): boolean =>
  mayBeForbidden(game, 'play', id) && isForbidden(game, playEvent(game, player, id, at));

/**
 * Where a permanent may be played. `needed` is the timing that the play must have: where the card lacks
 * it, only a permission that grants it will do (822.1.b).
 */
export function locationsFor(
  game: Game,
  id: Id,
  player: Id,
  allowed: ChainItem['allowed'],
  needed: Timing | null,
): Id[] {
  const unit = isUnit(game, id);
  const timely = allows(timingOf(game, id), needed);
  const required: Id[] = [];
  const granted: Id[] = [];
  const permissions = applyingTo(game, STATIC.playTo, id);
  const grant = (isRequired: boolean, into: Id[]): void => {
    for (const { effect, instance } of permissions) {
      if ((effect.required === true) !== isRequired || !(timely || allows(effect.timing, needed))) continue;
      noteUse(game, instance);
      // "You" in a permission is whoever plays the card.
      const scope =
        instance.scope.self === id ? scopeWith(instance.scope, { controller: player }) : instance.scope;
      into.push(...select(game, scope, effect.to));
    }
  };
  if (permissions.length > 0) grant(true, required);
  if (!allowed && required.length === 0) {
    if (timely) granted.push(baseOf(player));
    for (const { id: at } of game.state.battlefields)
      if (timely && unit && objectOf(game, at).controller === player) granted.push(at);
    if (permissions.length > 0) grant(false, granted);
  }
  const possible: Id[] = [];
  for (const at of allowed ? [...allowed, ...required] : required.length ? required : granted) {
    const fits = isBase(at) ? at === baseOf(player) : !unit || mayStandAt(game, player, at);
    if (fits && !possible.includes(at)) possible.push(at);
  }
  // 462.2.a: a unit that an effect would play into others' combat goes to its base.
  if (allowed?.length === 1 && possible.length === 0 && !isBase(allowed[0] ?? NOBODY))
    possible.push(baseOf(player));
  return mayBeForbidden(game, 'play', id)
    ? possible.filter((at) => !isPlayForbidden(game, player, id, at))
    : possible;
}

export const isPermanent = (game: Game, id: Id): boolean => traitsOf(game, id).gist.isPermanent;

/** An ability's own restrictions (377.2.b, 727). Timing and cost are checked apart. */
export function mayActivate(game: Game, instance: Instance<'activated'>): boolean {
  const { ability, scope } = instance;
  if ((ability.zone ?? 'board') !== objectOf(game, scope.self).zone) return false;
  if (ability.perTurn && (game.state.uses[scope.key] ?? 0) >= ability.perTurn) return false;
  return isActive(game, instance) && (!ability.onlyIf || holds(game, scope, ability.onlyIf));
}

export function teammateOf(game: Game, player: Id): Id {
  if (game.state.players.length === 2) return NOBODY;
  return game.state.players.findIndex(
    (other, id) => id !== player && !other.removed && areFriends(game, id, player),
  );
}
