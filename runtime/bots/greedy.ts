/** A bot that takes whatever looks best one step ahead, in one guess at the hidden cards. */
import type { Bot } from './plans.ts';
import { guessGame, seeded, unknownTo } from '../game/index.ts';
import { plannerOf, plansIn } from './plans.ts';

export function greedyBot(seed: number): Bot {
  const source = seeded(seed);
  return plannerOf(
    (decision, game) => plansIn(guessGame(game, unknownTo(game, decision.player), source), decision)[0],
  );
}
