/** 469-474: control and scoring. */
import type { EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Battlefield, GameEvent, Id } from '../state/state.ts';
import { perform, performEach, performLater, vet } from '../actions/perform.ts';
import { restructured } from '../state/cache.ts';
import { commit } from '../actions/commit.ts';
import { pushTake } from '../actions/decks.ts';
import { eventAt, ruleEvent } from '../actions/events.ts';
import { NO_SCOPE } from '../state/frames.ts';
import { areFriends, battlefieldOf, must, objectOf, playerOf, pop } from '../state/game.ts';
import { unitsAt } from '../queries/layers.ts';
import { adding } from '../state/lists.ts';
import { NOBODY } from '../state/state.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { victoryScore } from '../queries/relations.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import type { FrameOf } from '../state/frames.ts';
import { eventWith } from '../state/records.ts';

export const battlefieldAt = (game: Game, id: Id): Battlefield =>
  must(battlefieldOf(game, id), 'such battlefield');

/** An event for a player, and the same for each of their units that takes part. */
export function withUnits(
  game: Game,
  type: EventType,
  player: Id,
  at: Id,
  units: Id[] = unitsAt(game, at),
): GameEvent[] {
  const own = ruleEvent(game, type, player);
  let events = [own];
  for (const id of units)
    if (objectOf(game, id).controller === player)
      events = adding(events, ruleEvent(game, type, player, id, own.rule));
  for (const event of events) event.at = at;
  return events;
}

export function setControl(game: Game, at: Id, player: Id): void {
  const battlefield = objectOf(game, at);
  if (battlefield.controller === player) return;
  const event = ruleEvent(game, 'control', player, at, player === NOBODY ? RULE.loseControl : RULE.control);
  event.previousController = battlefield.controller;
  battlefield.controller = player;
  restructured(game, battlefield);
  commit(game, [event]);
}

/** 472: once for each battlefield each turn. Marks it as scored, and says whether it could be. */
function claim(game: Game, player: Id, at: Id, how: 'conquer' | 'hold'): boolean {
  const battlefield = battlefieldAt(game, at);
  if (battlefield.scored.some((other) => areFriends(game, other, player))) return false;
  if (mayBeForbidden(game, how, NOBODY) && isForbidden(game, eventAt(game, how, player, at))) return false;
  battlefield.scored = [...battlefield.scored, player];
  return true;
}

function point(game: Game, player: Id, at: Id, scoring: 'conquer' | 'hold'): GameEvent {
  const event = eventAt(game, 'gainPoints', player, at, RULE.scorePoint);
  event.scoring = scoring;
  return event;
}

/** 348.2.a, 468.5: a player takes control, which is a conquer if they have not scored there this turn. */
export function establishControl(game: Game, at: Id, player: Id): void {
  const previousController = objectOf(game, at).controller;
  if (previousController === player) return;
  setControl(game, at, player);
  if (!claim(game, player, at, 'conquer')) return;
  const conquest = withUnits(game, 'conquer', player, at);
  for (const event of conquest) event.previousController = previousController;
  score(game, conquest);
}

/** Conquers or holds, once any replacement of them has had its say (370.1.a). */
function score(game: Game, events: GameEvent[]): void {
  if (events.some((event) => mayBeReplaced(game, event))) vet(game, { kind: 'scoring', events });
  else complete(game, events);
}

export function stepScoring(game: Game, { events }: FrameOf<'scoring'>): void {
  pop(game);
  // Where the player's own part has been replaced, their units take part in nothing.
  const isScored = ({ at }: GameEvent): boolean =>
    events.some((other) => other.at === at && other.subject === NOBODY);
  complete(
    game,
    events.filter(isScored).map((event) => eventWith(event, { isVetted: true })),
  );
}

function complete(game: Game, events: GameEvent[]): void {
  const own = events.filter(({ subject }) => subject === NOBODY);
  const [first] = own;
  if (first?.type === 'conquer') conquer(game, first.player, first.at, events);
  else if (first) performEach(game, [own.map(({ player, at }) => point(game, player, at, 'hold')), events]);
}

function conquer(game: Game, player: Id, at: Id, conquest: GameEvent[]): void {
  performLater(game, conquest);
  const final = playerOf(game, player).points >= victoryScore(game, player) - 1;
  const everywhere = game.state.battlefields.every(({ scored }) =>
    scored.some((other) => areFriends(game, other, player)),
  );
  if (final && !everywhere)
    pushTake(game, ruleEvent(game, 'draw', player, NOBODY, RULE.finalPointDraw), NO_SCOPE, null);
  else perform(game, [point(game, player, at, 'conquer')]);
}

/** 315.2.b: the turn player holds each battlefield that they control. A teammate's cannot be scored this turn. */
export function holdBattlefields(game: Game): void {
  const player = game.state.turnPlayer;

  const holds: GameEvent[] = [];
  for (const battlefield of game.state.battlefields) {
    const { controller } = objectOf(game, battlefield.id);
    if (controller === player && claim(game, player, battlefield.id, 'hold')) {
      holds.push(...withUnits(game, 'hold', player, battlefield.id));
    } else if (controller !== player && areFriends(game, controller, player))
      battlefield.scored = [...battlefield.scored, player];
  }
  score(game, holds);
}
