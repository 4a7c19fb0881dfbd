/** Games of the expert against itself, on generated decks, and the features of the position as each turn ends. */
import { evaluate } from '../../runtime/bots/expert/evaluation.ts';
import { expertBot } from '../../runtime/bots/expert/index.ts';
import { ACTING } from '../../runtime/bots/expert/sketch.ts';
import { judgeOf } from '../../runtime/bots/expert/appraisal.ts';
import { cheapestAnswer, energyOf, sketchOf } from '../../runtime/bots/expert/survey.ts';
import { TERMS, type Term, type Weights } from '../../runtime/bots/expert/terms.ts';
import { isQuiet } from '../../runtime/bots/expert/trials.ts';
import * as rules from '../../runtime/index.ts';
import type { Card, Deck, Game, Id, Library, Seeded } from '../../runtime/index.ts';
import { randomDecks } from '../../runtime/testing/random-decks.ts';
import { PRIORS } from './priors.ts';

export interface Episode {
  /** For each turn, in the order of `TERMS`, as the first seat sees it. */
  positions: number[][];
  isWon: boolean;
}

export function weightsFrom(weightOf: (term: Term, index: number) => number): Weights {
  const weights = { ...PRIORS };
  TERMS.forEach((term, index) => (weights[term] = weightOf(term, index)));
  return weights;
}

const SINGLES = TERMS.map((term) => weightsFrom((other) => Number(other === term)));

/** The evaluation is linear, so a feature is the value of a position when its term alone has a weight. */
export function featuresOf(game: Game, player: Id): number[] {
  const judge = judgeOf(game, player, PRIORS);
  return SINGLES.map((weights) => {
    const sketch = sketchOf(game, { ...judge, weights });
    if (sketch.own !== ACTING) return -evaluate(sketch);
    const kept = weights.answer === 0 ? undefined : cheapestAnswer(game, judge, sketch);
    return kept && kept.energy <= energyOf(game, judge) ? weights.answer : evaluate(sketch);
  });
}

/** Mostly cheap cards, and over half of them units, as in decks that people build. */
function chanceOf({ types, cost }: Card): number {
  const energy = cost?.energy ?? 0;
  return (energy <= 3 ? 5 : energy <= 5 ? 3 : 2) * (types.includes('unit') ? 5 : 4);
}

export const generatedDecks = (library: Library, source: Seeded): Deck[] =>
  randomDecks(library, 'duel', source, chanceOf);

/** Each weight is off by up to this share in each game, so that the games show more than one way to play. */
const JITTER = 0.3;
const MOST_DECISIONS = 3000;

/** Nothing, if the game does not end by the rules. */
export function selfPlay(
  library: Library,
  decks: Deck[],
  weights: Weights,
  source: Seeded,
): Episode | undefined {
  const draw = (): number => rules.randomBelow(source, 2 ** 30);
  const jittered = (): Weights =>
    weightsFrom((term) => weights[term] * (1 + JITTER * (draw() / 2 ** 29 - 1)));
  const game = rules.createGame({ library, decks, seed: draw() });
  const bots = decks.map(() => expertBot(draw(), jittered()));
  const positions: number[][] = [];
  for (let decision; game.answers.length < MOST_DECISIONS && (decision = rules.decisionOf(game));) {
    const index = bots[decision.player]?.(decision, game) ?? 0;
    if (isQuiet(game) && decision.options[index]?.kind === 'pass') positions.push(featuresOf(game, 0));
    rules.answer(game, index);
  }
  const outcome = rules.outcomeOf(game);
  return outcome?.kind === 'won' ? { positions, isWon: outcome.winners.includes(0) } : undefined;
}
