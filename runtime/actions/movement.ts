/** 447-455: moves, and where they may go. */
import type { Game } from '../state/game.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { eventWith } from '../state/records.ts';
import { alsoTo } from './events.ts';
import { areFriends, battlefieldOf, objectOf } from '../state/game.ts';
import { isUnit, traitsOf, unitsAt } from '../queries/layers.ts';
import { NONE } from '../state/lists.ts';
import { NOBODY, baseOf, isBase } from '../state/state.ts';
import type { Occupancy } from '../abilities/index.ts';

/** 190.3.a: a unit that comes to a battlefield which its controller does not control contests it. */
export function contest(game: Game, id: Id): void {
  const object = objectOf(game, id);
  const battlefield = battlefieldOf(game, object.at);
  if (!battlefield || battlefield.contestedBy !== NOBODY || object.zone !== 'board') return;
  if (objectOf(game, object.at).controller !== object.controller && isUnit(game, id))
    battlefield.contestedBy = object.controller;
}

/** 449.2, 451.2, 464: no battlefield holds three players' units, or two teammates'. */
export function mayStandAt(game: Game, player: Id, battlefield: Id, arriving: Id[] = NONE): boolean {
  return game.state.players.length === 2 || hasRoomFor(game, player, battlefield, arriving);
}

function hasRoomFor(game: Game, player: Id, battlefield: Id, arriving: Id[]): boolean {
  const { showdown } = game.state;
  const others = new Set(
    [...unitsAt(game, battlefield), ...arriving].map((id) => objectOf(game, id).controller),
  );
  if (showdown?.at === battlefield && showdown.combat)
    others.add(showdown.combat.attacker).add(showdown.combat.defender);
  if (others.has(player)) return true;
  return others.size < 2 && ![...others].some((other) => areFriends(game, other, player));
}

/** Whether an object is allowed to be at a location (355.4.a). */
export function canGoTo(game: Game, id: Id, to: Id, arriving: Id[] = NONE): boolean {
  const { controller } = objectOf(game, id);
  return isBase(to) ? to === baseOf(controller) : mayStandAt(game, controller, to, arriving);
}

/** How a battlefield stands, apart from a unit that has just come. */
export function occupancyOf(game: Game, at: Id, arrived = NOBODY): Occupancy | undefined {
  if (isBase(at)) return undefined;
  if (unitsAt(game, at).some((id) => id !== arrived)) return 'occupied';
  return objectOf(game, at).controller === NOBODY ? 'open' : 'empty';
}

/** An effect's move of one object to whichever of `places` it can take: its own base, among all the bases. */
export function moveEvent(
  game: Game,
  template: GameEvent,
  id: Id,
  places: Id[],
  earlier: GameEvent[] = [],
): GameEvent[] {
  const object = objectOf(game, id);
  const { types } = traitsOf(game, id);
  if (object.zone !== 'board' || !(types.includes('unit') || types.includes('gear'))) return [];
  const [only] = places;
  const arriving = (place: Id): Id[] =>
    earlier.filter(({ type, at }) => type === 'move' && at === place).map(({ subject }) => subject);
  const to =
    places.find((place) => canGoTo(game, id, place, arriving(place))) ??
    (types.includes('unit') ? undefined : only);
  if (to === undefined) {
    // 449.2.c: a move to where a unit cannot be is a recall.
    return only === undefined || object.at === baseOf(object.controller)
      ? []
      : [alsoTo(game, template, id, 'recall')];
  }
  // 718.5.c: an attached card goes only where its top-most card goes.
  return to === object.at || object.host !== NOBODY
    ? []
    : [eventWith(alsoTo(game, template, id), { from: object.at, at: to, found: occupancyOf(game, to) })];
}
