/** 144, 445-453: moves, where they may go, and the standard move. */
import type { Option } from './decision.ts';
import type { Charge, FrameOf } from './frames.ts';
import type { Game } from './game.ts';
import type { GameEvent, Id } from './state.ts';
import { performEach } from './actions.ts';
import { canAfford } from './affording.ts';
import { eventWith } from './copies.ts';
import { isTaxable, pricingOf, taxesOn } from './costs.ts';
import { alsoTo, ruleEvent } from './events.ts';
import { passes } from './filters.ts';
import {
  areFriends,
  ask,
  battlefieldOf,
  bind,
  enterScope,
  objectOf,
  playerScope,
  pop,
  push,
  scopeAt,
  takeAnswer,
} from './game.ts';
import { inForce, noteUse } from './instances.ts';
import { isUnit, tableOf, traitsOf, unitsAt } from './layers.ts';
import { NONE, adding, has, including, objectList, some } from './lists.ts';
import { isForbidden, mayBeForbidden } from './patterns.ts';
import { pushPayment } from './payment.ts';
import { NOBODY, baseOf, isBase } from './state.ts';
import { STATIC } from './statics.ts';

type Movers = FrameOf<'movers'>;

/** 190.3.a: a unit that comes to a battlefield which its controller does not control contests it. */
export function contest(game: Game, id: Id): void {
  const object = objectOf(game, id);
  const battlefield = battlefieldOf(game, object.at);
  if (!battlefield || battlefield.contestedBy !== NOBODY || object.zone !== 'board') return;
  if (objectOf(game, object.at).controller !== object.controller && isUnit(game, id))
    battlefield.contestedBy = object.controller;
}

/** 447.2, 449.2, 462: no battlefield holds three players' units, or two teammates'. */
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
    // 447.2.c: a move to where a unit cannot be is a recall.
    return only === undefined || object.at === baseOf(object.controller)
      ? []
      : [alsoTo(game, template, id, 'recall')];
  }
  // 718.5.c: an attached card goes only where its top-most card goes.
  return to === object.at || object.host !== NOBODY
    ? []
    : [eventWith(alsoTo(game, template, id), { from: object.at, at: to })];
}

const standardMove = (game: Game, player: Id, id: Id, to: Id): GameEvent => {
  const event = ruleEvent(game, 'move', player, id, '144');
  event.from = event.at;
  event.at = to;
  return event;
};

function mayCross(game: Game, id: Id, from: Id, to: Id): boolean {
  for (const { effect, instance } of inForce(game, STATIC.moveTo)) {
    const { scope } = instance;
    if (!passes(game, scope, id, effect.of) || !passes(game, scope, from, effect.from)) continue;
    if (!passes(game, scope, to, effect.to)) continue;
    noteUse(game, instance);
    return true;
  }
  return false;
}

function canMove(game: Game, player: Id, id: Id, to: Id): boolean {
  const { at } = objectOf(game, id);
  if (at === to) return false;
  if (!(isBase(at) || isBase(to) || mayCross(game, id, at, to)) || !canGoTo(game, id, to)) return false;
  return !mayBeForbidden(game, 'move', id) || !isForbidden(game, standardMove(game, player, id, to));
}

function readyUnits(game: Game, player: Id): Id[] {
  let ready: Id[] = NONE;
  for (const id of tableOf(game).units) {
    const { controller, exhausted, host } = objectOf(game, id);
    if (controller === player && !exhausted && host === NOBODY) ready = including(ready, id);
  }
  return ready;
}

function canAnyMove(game: Game, player: Id, units: Id[], to: Id): boolean {
  for (const id of units) if (canMove(game, player, id, to)) return true;
  return false;
}

export function addMoves(game: Game, player: Id, options: Option[]): void {
  const units = readyUnits(game, player);
  if (units.length === 0) return;
  if (canAnyMove(game, player, units, baseOf(player))) options.push({ kind: 'move', to: baseOf(player) });
  for (const { id: to } of game.state.battlefields)
    if (canAnyMove(game, player, units, to)) options.push({ kind: 'move', to });
}

export function beginMove(game: Game, player: Id, to: Id): void {
  push(game, {
    kind: 'movers',
    player,
    to,
    picked: [],
    step: 'pick',
    scope: enterScope(game, playerScope(player)),
  });
}

function standardMoves(game: Game, { player, to }: Movers, ids: Id[]): GameEvent[] {
  let events: GameEvent[] = NONE;
  for (const id of ids) events = adding(events, standardMove(game, player, id, to));
  return events;
}

function finishMove(game: Game, frame: Movers): void {
  pop(game);
  if (!scopeAt(game, frame.scope).bindings['paid']) return;
  game.state.undone = objectList();
  game.state.streak = objectList();
  let exhausts: GameEvent[] = NONE;
  for (const id of frame.picked)
    exhausts = adding(exhausts, ruleEvent(game, 'exhaust', frame.player, id, '144.2'));
  performEach(game, [exhausts, standardMoves(game, frame, frame.picked)]);
}

function taxesOnMoving(game: Game, frame: Movers, ids: Id[]): Charge[] {
  return isTaxable(game, 'move') ? taxesOn(game, standardMoves(game, frame, ids), NOBODY) : NONE;
}

function askForMover(game: Game, frame: Movers): Option | undefined {
  const { player, to, picked } = frame;
  const options: Option[] = [];
  for (const id of readyUnits(game, player)) {
    if (has(picked, id) || !canMove(game, player, id, to)) continue;
    const taxes = isTaxable(game, 'move') ? taxesOnMoving(game, frame, [...picked, id]) : NONE;
    if (taxes.length === 0 || canAfford(game, scopeAt(game, frame.scope), player, pricingOf(NOBODY, taxes)))
      options.push({ kind: 'thing', id });
  }
  if (picked.length || options.length === 0) options.push({ kind: 'done' });
  return ask(game, { kind: 'movers', player, options, picked, subject: to });
}

export function stepMovers(game: Game, frame: Movers): void {
  if (frame.step === 'move') {
    finishMove(game, frame);
    return;
  }
  const { player, picked } = frame;
  const option = takeAnswer(game) ?? askForMover(game, frame);
  if (option?.kind === 'thing') frame.picked = [...picked, option.id];
  else if (option) {
    frame.step = 'move';
    const taxes = taxesOnMoving(game, frame, picked);
    if (taxes.length)
      pushPayment(
        game,
        frame.scope,
        player,
        taxes.map(({ part }) => part),
        'paid',
      );
    else if (picked.length) bind(scopeAt(game, frame.scope), 'paid', some(player));
  }
}
