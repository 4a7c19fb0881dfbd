/** 194, 467-472: control, scoring and winning. */
import type { EventType } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Battlefield, GameEvent, Id } from './state.ts';
import { perform, performLater } from './actions.ts';
import { restructured } from './cache.ts';
import { commit } from './commit.ts';
import { eventWith } from './copies.ts';
import { pushTake } from './decks.ts';
import { ruleEvent } from './events.ts';
import { NO_SCOPE } from './frames.ts';
import { areEnemies, areFriends, battlefieldOf, must, objectOf, playerOf, turnOrder } from './game.ts';
import { unitsAt } from './layers.ts';
import { victoryScore } from './measure.ts';
import { isForbidden } from './patterns.ts';
import { NOBODY } from './state.ts';

export const battlefieldAt = (game: Game, id: Id): Battlefield =>
  must(battlefieldOf(game, id), 'such battlefield');

/** 194.2: enough points, and more than any opponent. */
export function checkVictory(game: Game): void {
  const { players } = game.state;
  for (let id = 0; id < players.length; id++) {
    const { points, removed } = playerOf(game, id);
    if (removed || points === 0 || points < victoryScore(game, id)) continue;
    winIfAhead(game, id, points);
  }
}

function winIfAhead(game: Game, id: Id, points: number): void {
  const order = turnOrder(game, 0);
  if (order.some((other) => areEnemies(game, id, other) && playerOf(game, other).points >= points)) return;
  game.state.outcome ??= { kind: 'won', winners: order.filter((other) => areFriends(game, id, other)) };
}

/** An event for a player, and the same for each of their units that takes part. */
export function withUnits(
  game: Game,
  type: EventType,
  player: Id,
  at: Id,
  units: Id[] = unitsAt(game, at),
): GameEvent[] {
  const events = [ruleEvent(game, type, player)];
  for (const id of units)
    if (objectOf(game, id).controller === player) events.push(ruleEvent(game, type, player, id));
  for (const event of events) event.at = at;
  return events;
}

export function setControl(game: Game, at: Id, player: Id): void {
  const battlefield = objectOf(game, at);
  if (battlefield.controller === player) return;
  battlefield.controller = player;
  restructured(game);
  commit(game, [ruleEvent(game, 'control', player, at, player === NOBODY ? '190.4.c' : '190.4')]);
}

/** 470: once for each battlefield each turn. Marks it as scored, and says whether it could be. */
function claim(game: Game, player: Id, at: Id, how: 'conquer' | 'hold'): boolean {
  const battlefield = battlefieldAt(game, at);
  if (battlefield.scored.some((other) => areFriends(game, other, player))) return false;
  if (isForbidden(game, eventWith(ruleEvent(game, how, player), { at }))) return false;
  battlefield.scored = [...battlefield.scored, player];
  return true;
}

const point = (game: Game, player: Id, at: Id, scoring: 'conquer' | 'hold'): GameEvent =>
  eventWith(ruleEvent(game, 'gainPoints', player, NOBODY, '471.1'), { at, scoring });

/** 348.2.a, 466.5: a player takes control, which is a conquer if they have not scored there this turn. */
export function establishControl(game: Game, at: Id, player: Id): void {
  const previousController = objectOf(game, at).controller;
  if (previousController === player) return;
  setControl(game, at, player);
  if (!claim(game, player, at, 'conquer')) return;
  performLater(
    game,
    withUnits(game, 'conquer', player, at).map((event) => eventWith(event, { previousController })),
  );
  const final = playerOf(game, player).points >= victoryScore(game, player) - 1;
  const everywhere = game.state.battlefields.every(({ scored }) =>
    scored.some((other) => areFriends(game, other, player)),
  );
  if (final && !everywhere)
    pushTake(game, ruleEvent(game, 'draw', player, NOBODY, '471.1.b.1'), NO_SCOPE, null);
  else perform(game, [point(game, player, at, 'conquer')]);
}

/** 315.2.b: the turn player holds each battlefield that they control. A teammate's cannot be scored this turn. */
export function holdBattlefields(game: Game): void {
  const player = game.state.turnPlayer;
  const held: Id[] = [];
  for (const battlefield of game.state.battlefields) {
    const { controller } = objectOf(game, battlefield.id);
    if (controller === player && claim(game, player, battlefield.id, 'hold')) held.push(battlefield.id);
    else if (controller !== player && areFriends(game, controller, player))
      battlefield.scored = [...battlefield.scored, player];
  }
  performLater(
    game,
    held.flatMap((at) => withUnits(game, 'hold', player, at)),
  );
  perform(
    game,
    held.map((at) => point(game, player, at, 'hold')),
  );
}
