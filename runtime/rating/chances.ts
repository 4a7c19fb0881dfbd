/** The chance of winning from a position, learned from the games themselves. It knows no card. */
import { FEATURES, type GameRecord } from './records.ts';
import { dot, regress } from './regression.ts';

/** The first games are enough to learn from, and moments that are close together are much alike. */
const [MOST_GAMES, EVERY] = [1200, 5];
const [STEPS, RIDGE] = [5, 20];

const chanceOf = (score: number): number => 1 / (1 + Math.exp(-score));

const positionAt = ({ positions }: GameRecord, moment: number): Float32Array =>
  positions.subarray(moment * FEATURES, (moment + 1) * FEATURES);

/** A logistic regression, by Newton's method. */
export function learnChances(records: GameRecord[]): number[] {
  const samples = records
    .slice(0, MOST_GAMES)
    .flatMap((record, game) =>
      [...record.movers.subarray(0, -1)].flatMap((mover, moment) =>
        (moment + game) % EVERY === 0
          ? { x: positionAt(record, moment), won: Number(mover === record.winner) }
          : [],
      ),
    );
  let weights: number[] = [];
  for (let step = 0; step < STEPS; step++) {
    const observations = samples.map(({ x, won }) => {
      const score = dot(weights, x);
      const chance = chanceOf(score);
      const weight = Math.max(1e-4, chance * (1 - chance));
      return { x, y: score + (won - chance) / weight, weight };
    });
    weights = regress(observations, FEATURES, RIDGE);
  }
  return weights;
}

/** That of seat 0, at each moment. The last is the result. */
function chancesIn(record: GameRecord, weights: number[]): number[] {
  return Array.from(record.movers, (mover, moment) => {
    if (moment === record.movers.length - 1) return Number(record.winner === 0);
    return chanceOf(dot(weights, positionAt(record, moment)) * (mover === 0 ? 1 : -1));
  });
}

/** A change in the chance counts this much less for each turn that passes: it is ever more the work of other cards. */
const FADING = 0.95;

/** For each moment, how much better the game went on for seat 0 than it stood (a return of TD(λ)). */
export function gainsIn(record: GameRecord, weights: number[]): number[] {
  const chances = chancesIn(record, weights);
  const gains = chances.map(() => 0);
  for (let moment = chances.length - 2; moment >= 0; moment--) {
    const share = record.turns[moment] === record.turns[moment + 1] ? 1 : FADING;
    gains[moment] = (chances[moment + 1] ?? 0) - (chances[moment] ?? 0) + share * (gains[moment + 1] ?? 0);
  }
  return gains;
}
