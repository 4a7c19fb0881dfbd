/** 144: the standard move. */
import type { Charge, FrameOf } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { ruleEvent } from '../actions/events.ts';
import { inForce, noteUse } from '../queries/instances.ts';
import { STATIC } from '../state/statics.ts';
import { passes } from '../queries/filters.ts';
import {
  ask,
  bind,
  enterScope,
  objectOf,
  playerScope,
  pop,
  push,
  scopeAt,
  takeAnswer,
} from '../state/game.ts';
import { baseOf, isBase, NOBODY } from '../state/state.ts';
import { canGoTo, occupancyOf } from '../actions/movement.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { adding, has, including, NONE, some } from '../state/lists.ts';
import { tableOf } from '../queries/layers.ts';
import { performEach } from '../actions/perform.ts';
import { isTaxable, pricingOf, taxesOn } from './costs.ts';
import { canAfford } from './affording.ts';
import { pushPayment } from './payment.ts';
import type { Option } from '../state/decision.ts';
import { RULE } from '../abilities/rule-numbers.ts';

type Movers = FrameOf<'movers'>;

const standardMove = (game: Game, player: Id, id: Id, to: Id): GameEvent => {
  const event = ruleEvent(game, 'move', player, id, RULE.standardMove);
  event.from = event.at;
  event.at = to;
  event.found = occupancyOf(game, to);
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
  game.state.undone = [];
  game.state.streak = [];
  let exhausts: GameEvent[] = NONE;
  for (const id of frame.picked)
    exhausts = adding(exhausts, ruleEvent(game, 'exhaust', frame.player, id, RULE.standardMoveCost));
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
