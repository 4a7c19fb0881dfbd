/** 194-195: winning. */
import type { Game } from '../state/game.ts';
import { areEnemies, areFriends, playerOf, turnOrder } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { victoryScore } from '../queries/relations.ts';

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
  const isLevel = (other: Id): boolean =>
    areEnemies(game, id, other) && playerOf(game, other).points >= points;
  if (!turnOrder(game).some(isLevel)) declareWinner(game, id);
}

export function declareWinner(game: Game, id: Id): void {
  const winners = turnOrder(game, 0).filter((other) => areFriends(game, id, other));
  game.state.outcome ??= { kind: 'won', winners };
}
