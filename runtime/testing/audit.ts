/** Plays a game and checks it at every decision. */
import type { GameOptions } from '../game/creating.ts';
import type { Decision } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import { createGame, decisionOf } from '../game/creating.ts';
import { seeded } from '../state/random.ts';
import { Broken, checkInvariants } from './invariants.ts';
import { checkIllegalAnswers, checkReplay, checkSecrecy, checkTwins, take, twinsOf } from './properties.ts';
import type { Answer } from '../state/free-move.ts';

/** Gives an answer as a replay records it, or nothing to stop. */
export type Chooser = (decision: Decision, game: Game) => Answer | undefined;

/** Random games take a few thousand at most. */
const MOST_DECISIONS = 20_000;

export function startAudit(options: GameOptions): Game {
  return { ...createGame(options), used: new Set() };
}

/**
 * Throws at the first fault, and the game's answers are then its replay. The invariants are checked
 * at every decision, and the costlier properties at every `stride`th, or never with a stride of 0.
 */
export function audit(game: Game, choose: Chooser, stride: number): void {
  const source = seeded(game.setup?.seed ?? 0);
  let twins: Record<string, Game> = {};
  let seen = 0;
  checkInvariants(game);
  for (let decision = decisionOf(game); decision; decision = decisionOf(game)) {
    if (game.answers.length > MOST_DECISIONS) throw new Broken('The game does not end');
    const index = choose(decision, game);
    if (index === undefined) break;
    if (stride > 0 && game.answers.length % stride === 0) {
      checkTwins(game, twins);
      twins = twinsOf(game);
      checkIllegalAnswers(game);
      game.state.players.forEach((_, viewer) => checkSecrecy(game, viewer, source, seen, index));
      seen = game.log.length;
    }
    take(game, index);
    checkInvariants(game, stride > 0 || game.answers.length % 32 === 0);
  }
  checkInvariants(game);
  checkTwins(game, twins);
  if (stride > 0) checkReplay(game);
  const { outcome } = game.state;
  if (outcome?.kind === 'loop') throw new Broken('The game ended in a loop', outcome.cards.join(', '));
}
