/** Fits the weights to games: logistic regression on TD(lambda) targets, drawn toward the priors. */
import { LOG_ODDS, TERMS, type Weights } from '../../runtime/bots/expert/terms.ts';
import { PRIORS } from './priors.ts';
import { weightsFrom, type Episode } from './self-play.ts';

/** How much of a position's target comes from later than the next position. */
const LAMBDA = 0.6;
/** How far a weight is expected to lie from its prior: this share of it, and this much more. */
const SPREAD = { share: 0.2, least: 0.03 };
const STEPS = 8;

const at = (numbers: number[] | undefined, index: number): number => numbers?.[index] ?? 0;

function chanceOf(weights: number[], features: number[]): number {
  const value = features.reduce((sum, feature, index) => sum + feature * at(weights, index), 0);
  return 1 / (1 + Math.exp(-LOG_ODDS * value));
}

/** Gauss-Jordan elimination of a positive definite system, whose rows end in their right-hand sides. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, column) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : at(row, column) / at(pivot, column);
      pivot.forEach((value, index) => (row[index] = at(row, index) - factor * value));
    }
  });
  return rows.map((row, index) => at(row, rows.length) / at(row, index));
}

/** One step of Newton's method, with the targets held as they are under `weights`. */
function improved(weights: number[], episodes: Episode[]): number[] {
  const size = TERMS.length;
  const rows = TERMS.map((term, index) => {
    const stiffness = (SPREAD.share * Math.abs(PRIORS[term]) + SPREAD.least) ** -2;
    const row = Array.from({ length: size + 1 }, (_, column) => (column === index ? stiffness : 0));
    row[size] = stiffness * (PRIORS[term] - at(weights, index));
    return row;
  });
  for (const { positions, isWon } of episodes) {
    let target = Number(isWon);
    for (const features of positions.toReversed()) {
      const chance = chanceOf(weights, features);
      rows.forEach((row, index) => {
        const slope = LOG_ODDS * at(features, index);
        if (slope === 0) return;
        const curve = slope * LOG_ODDS * chance * (1 - chance);
        for (let column = 0; column < size; column++)
          row[column] = at(row, column) + curve * at(features, column);
        row[size] = at(row, size) + slope * (target - chance);
      });
      target = LAMBDA * target + (1 - LAMBDA) * chance;
    }
  }
  return solve(rows).map((step, index) => at(weights, index) + step);
}

export function fit(start: Weights, episodes: Episode[]): Weights {
  let weights = TERMS.map((term) => start[term]);
  for (let step = 0; step < STEPS; step++) weights = improved(weights, episodes);
  return weightsFrom((_, index) => Number(at(weights, index).toFixed(3)));
}

/** The mean cross-entropy of the games' results, given each position. Knowing nothing scores 0.693. */
export function lossOf(weights: Weights, episodes: Episode[]): number {
  const list = TERMS.map((term) => weights[term]);
  const losses = episodes.flatMap(({ positions, isWon }) =>
    positions.map((features) => -Math.log(Math.abs(Number(!isWon) - chanceOf(list, features)) + 1e-9)),
  );
  return losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
}
