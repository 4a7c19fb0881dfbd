/**
 * A bot that, between chains and showdowns, plays its most promising plans on through the next player's
 * turn. An iteration is one plan in one guess at the hidden cards. Plans meet the same guesses, so that
 * luck favours none of them.
 */
import {
  decisionOf,
  forkGame,
  guessGame,
  phaseOf,
  seeded,
  turnOf,
  turnPlayerOf,
  unknownTo,
  type Game,
  type Id,
} from '../game/index.ts';
import type { Bot, Plan } from './plans.ts';
import { evaluate } from './evaluation.ts';
import { follow, isQuiet, plannerOf, plansIn, playOn } from './plans.ts';

/** The share of a plan's own value in its rating. Habits play badly, so what follows is not all. */
const TRUST_IN_STEP = 0.2;

/** A plan that looks this much worse than the best gets no iterations. */
const HOPELESS = 8;

/** More than a turn ever takes. */
const MOST_PLANS = 16;

/** The player goes on with the best plan one step ahead until the turn is over, which finds what pays only together. */
function finishTurn(game: Game, player: Id, isDone: (game: Game) => boolean): Game {
  for (let count = 0; count < MOST_PLANS; count++) {
    const decision = decisionOf(playOn(game, isQuiet, false));
    if (decision?.player !== player || !isQuiet(game) || isDone(game)) break;
    follow(game, plansIn(game, decision)[0]?.steps ?? []);
  }
  return game;
}

function valueLater(guess: Game, { steps }: Plan, player: Id): number {
  const horizon = turnOf(guess) + (turnPlayerOf(guess) === player ? 2 : 1);
  const isDone = (game: Game): boolean => turnOf(game) >= horizon && phaseOf(game) === 'main';
  return evaluate(playOn(finishTurn(follow(forkGame(guess), steps), player, isDone), isDone, true), player);
}

export function searchBot(seed: number, iterations: number): Bot {
  const source = seeded(seed);
  return plannerOf((decision, game) => {
    const unknown = unknownTo(game, decision.player);
    const plans = plansIn(guessGame(game, unknown, source), decision);
    if (!isQuiet(game)) return plans[0];
    let rivals = plans
      .filter(({ value }) => value > (plans[0]?.value ?? 0) - HOPELESS)
      .slice(0, Math.ceil(iterations / 2))
      .map((plan) => ({ plan, total: 0 }));
    // Successive halving: the worse half drops out after each guess, down to the last two.
    for (let left = iterations; rivals.length > 1 && left >= rivals.length;) {
      const guess = guessGame(game, unknown, source);
      for (const rival of rivals) {
        const later = valueLater(guess, rival.plan, decision.player);
        rival.total += TRUST_IN_STEP * rival.plan.value + (1 - TRUST_IN_STEP) * later;
      }
      left -= rivals.length;
      rivals = rivals.sort((one, other) => other.total - one.total).slice(0, Math.max(2, rivals.length >> 1));
    }
    return rivals[0]?.plan;
  });
}
