/** When, from where and to where something may be played (308-310, 355.2, 419.1.a, 806, 811, 813). */
import type { Timing } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { ChainItem, GameEvent, Id, Terms } from './state.ts';
import type { Instance } from './traits.ts';
import { eventWith, scopeWith } from './copies.ts';
import { ruleEvent } from './events.ts';
import { areFriends, objectOf } from './game.ts';
import { applyingTo, isActive, noteUse } from './instances.ts';
import { traitsOf } from './layers.ts';
import { holds } from './measure.ts';
import { mayStandAt } from './movement.ts';
import { isForbidden } from './patterns.ts';
import { select } from './select.ts';
import { NOBODY, baseOf, isBase } from './state.ts';

/** One permission to play a card from where it is. */
export interface Way {
  terms: Terms;
  by: Instance | null;
  /** Who may play it, if not whoever controls it. */
  player?: Id;
}

const USUAL: Way = { terms: {}, by: null };
const FROM_FACEDOWN: Way = { terms: { ignore: 'base' }, by: null };

/** The least timing that a play needs now, leaving out the item being played. Null in a Neutral Open state. */
export function timingNeeded(game: Game, playing: Id = NOBODY): Timing | null {
  const { chain, showdown, phase } = game.state;
  const index = chain.findIndex((item) => item.object === playing);
  if ((index < 0 ? chain.length : index) > 0) return 'reaction';
  return showdown ? 'action' : phase === 'main' ? null : 'reaction';
}

export const allows = (has: Timing | undefined, needed: Timing | null): boolean =>
  needed === null || has === 'reaction' || has === needed;

export function timingOf(game: Game, id: Id): Timing | undefined {
  const object = objectOf(game, id);
  const { keywords } = traitsOf(game, id);
  if (keywords['Reaction'] || (object.played?.from ?? object.zone) === 'facedown') return 'reaction';
  return keywords['Action'] ? 'action' : undefined;
}

export function waysToPlay(game: Game, id: Id): Way[] {
  const object = objectOf(game, id);
  const ways: Way[] = [];
  if (object.zone === 'hand' || object.zone === 'champion') ways.push(USUAL);
  if (object.zone === 'facedown' && object.since < game.state.turn) {
    if (!isForbidden(game, ruleEvent(game, 'reveal', object.controller, id))) ways.push(FROM_FACEDOWN); // 421.4
  }
  for (const { effect, instance } of applyingTo(game, 'playFrom', id)) {
    if (effect.permission.zones.includes(object.zone))
      ways.push({
        terms: { ...effect.permission, keyword: instance.keyword },
        by: instance,
        ...(effect.permission.anyOwner && { player: instance.scope.controller }),
      });
  }
  return ways;
}

export const playEvent = (game: Game, player: Id, id: Id, at: Id): GameEvent =>
  eventWith(ruleEvent(game, 'play', player, id), { at });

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
  const unit = traitsOf(game, id).types.includes('unit');
  const timely = allows(timingOf(game, id), needed);
  const permissions = applyingTo(game, 'playTo', id).filter(
    ({ effect }) => timely || allows(effect.timing, needed),
  );
  const granted = (required: boolean): Id[] =>
    permissions
      .filter(({ effect }) => (effect.required === true) === required)
      .flatMap(({ effect, instance }) => {
        noteUse(game, instance);
        // "You" in a permission is whoever plays the card.
        return select(
          game,
          scopeWith(instance.scope, {
            controller: instance.scope.self === id ? player : instance.scope.controller,
          }),
          effect.to,
        );
      });
  const required = granted(true);
  let places = allowed || required.length ? [...(allowed ?? []), ...required] : granted(false);
  if (!allowed && required.length === 0 && timely) {
    const held = game.state.battlefields
      .map((battlefield) => battlefield.id)
      .filter((at) => objectOf(game, at).controller === player);
    places = [baseOf(player), ...(unit ? held : []), ...places];
  }
  const possible = places.filter((at) =>
    isBase(at) ? at === baseOf(player) : !unit || mayStandAt(game, player, at),
  );
  // 462.2.a: a unit that an effect would play into others' combat goes to its base.
  const diverted =
    allowed?.length === 1 && possible.length === 0 && !isBase(allowed[0] ?? NOBODY)
      ? [baseOf(player)]
      : possible;
  return [...new Set(diverted)].filter((at) => !isForbidden(game, playEvent(game, player, id, at)));
}

export function isPermanent(game: Game, id: Id): boolean {
  const { types } = traitsOf(game, id);
  return types.includes('unit') || types.includes('gear');
}

/** An ability's own restrictions (377.2.b, 727). Timing and cost are checked apart. */
export function mayActivate(game: Game, instance: Instance<'activated'>): boolean {
  const { ability, scope } = instance;
  if ((ability.zone ?? 'board') !== objectOf(game, scope.self).zone) return false;
  if (ability.perTurn && (game.state.uses[scope.key] ?? 0) >= ability.perTurn) return false;
  return isActive(game, instance) && (!ability.onlyIf || holds(game, scope, ability.onlyIf));
}

export function teammateOf(game: Game, player: Id): Id {
  return game.state.players.findIndex(
    (other, id) => id !== player && !other.removed && areFriends(game, id, player),
  );
}
