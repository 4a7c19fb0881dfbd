/** When, from where and to where something may be played (308-310, 355.2, 420.1.a, 806, 811, 813). */
import type { PlayPermission, Timing } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { InForce } from '../queries/instances.ts';
import type { ChainItem, GameEvent, Id, Terms } from '../state/state.ts';
import { scopeWith } from '../state/records.ts';
import { ruleEvent } from '../actions/events.ts';
import { objectOf } from '../state/game.ts';
import { applyingTo, hasStatics, isActive, noteUse } from '../queries/instances.ts';
import { isUnit, traitsOf } from '../queries/layers.ts';
import { NONE, has, including, some } from '../state/lists.ts';
import { mayStandAt } from '../actions/movement.ts';
import { NOBODY, baseOf, isBase } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import type { Instance } from '../state/derived.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { select } from '../queries/selectors.ts';
import { holds } from '../queries/conditions.ts';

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

export const allows = (timing: Timing | undefined, needed: Timing | null): boolean =>
  needed === null || (timing !== undefined && (timing === 'reaction' || timing === needed));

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
    if (!mayNotTurn) ways.push(FROM_FACEDOWN); // 422.4
  }
  for (const { effect, instance } of applyingTo(game, STATIC.playFrom, id)) {
    const { zones, perTurn } = effect.permission;
    const { key } = instance.scope;
    if (zones.includes(object.zone) && !(perTurn && (game.state.uses[key] ?? 0) >= perTurn))
      ways.push(wayOf(instance, effect.permission));
  }
  return ways;
}

export function playEvent(game: Game, player: Id, id: Id, at: Id): GameEvent {
  const event = ruleEvent(game, 'play', player, id);
  event.at = at;
  return event;
}

export const isPlayForbidden = (game: Game, player: Id, id: Id, at: Id): boolean =>
  mayBeForbidden(game, 'play', id) && isForbidden(game, playEvent(game, player, id, at));

/** Adds the places that some permissions name: those that must be used, or those that may. */
function withPermitted(
  game: Game,
  id: Id,
  player: Id,
  permissions: InForce<'playTo'>[],
  isRequired: boolean,
  needed: Timing | null,
  places: Id[],
): Id[] {
  let all = places;
  for (const { effect, instance } of permissions) {
    if ((effect.required === true) !== isRequired || !allows(effect.timing, needed)) continue;
    noteUse(game, instance);
    // "You" in a permission is whoever plays the card.
    const isOthers = instance.scope.self === id && instance.scope.controller !== player;
    const scope = isOthers ? scopeWith(instance.scope, { controller: player }) : instance.scope;
    for (const at of select(game, scope, effect.to)) all = including(all, at);
  }
  return all;
}

/** 355.17: of the places that no restriction rules out, those that meet as many requirements as can be met together. */
function meetingMost(
  game: Game,
  id: Id,
  player: Id,
  permissions: InForce<'playTo'>[],
  allowed: ChainItem['allowed'],
  places: Id[],
): Id[] {
  if (permissions.length === 0) return places;
  const required = [
    allowed ?? NONE,
    ...permissions.map((one) => withPermitted(game, id, player, [one], true, null, NONE)),
  ];
  const meetsAllOf = (one: Id, other: Id): boolean =>
    required.every((all) => has(all, one) || !has(all, other));
  return places.filter((at) => !places.some((other) => meetsAllOf(other, at) && !meetsAllOf(at, other)));
}

function usualPlaces(game: Game, player: Id, unit: boolean): Id[] {
  let places = some(baseOf(player));
  for (const { id } of unit ? game.state.battlefields : NONE)
    if (objectOf(game, id).controller === player) places = including(places, id);
  return places;
}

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
  const lacking = allows(timingOf(game, id), needed) ? null : needed;
  const permissions = applyingTo(game, STATIC.playTo, id);
  let places =
    permissions.length > 0 ? withPermitted(game, id, player, permissions, true, lacking, NONE) : NONE;
  if (allowed) places = [...allowed, ...places];
  else if (places.length === 0) {
    if (lacking === null) places = usualPlaces(game, player, unit);
    if (permissions.length > 0) places = withPermitted(game, id, player, permissions, false, lacking, places);
  }
  let possible: Id[] = NONE;
  for (const at of places) {
    const fits = isBase(at) ? at === baseOf(player) : !unit || mayStandAt(game, player, at);
    if (fits && !has(possible, at)) possible = including(possible, at);
  }
  // 464.2.a: a unit that an effect would play into others' combat goes to its base.
  if (allowed?.length === 1 && possible.length === 0 && !isBase(allowed[0] ?? NOBODY))
    possible = some(baseOf(player));
  if (!mayBeForbidden(game, 'play', id)) return meetingMost(game, id, player, permissions, allowed, possible);
  let open: Id[] = NONE;
  for (const at of possible) if (!isPlayForbidden(game, player, id, at)) open = including(open, at);
  return meetingMost(game, id, player, permissions, allowed, open);
}

export const isPermanent = (game: Game, id: Id): boolean => traitsOf(game, id).gist.isPermanent;

/** An ability's own restrictions (377.2.b, 727). Timing and cost are checked apart. */
export function mayActivate(game: Game, instance: Instance<'activated'>): boolean {
  const { ability, scope } = instance;
  if ((ability.zone ?? 'board') !== objectOf(game, scope.self).zone) return false;
  if (ability.perTurn && (game.state.uses[scope.key] ?? 0) >= ability.perTurn) return false;
  return isActive(game, instance) && (!ability.onlyIf || holds(game, scope, ability.onlyIf));
}
