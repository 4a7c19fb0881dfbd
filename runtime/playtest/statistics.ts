/** Estimates with 95% intervals. */

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const Z = 1.959964;

/** Wilson's score interval, which holds up near 0, near 1 and in small samples. */
export function proportion(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const half = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  // At either end, rounding would leave the value outside its own interval.
  const [low, high] = [successes === 0 ? 0 : centre - half, successes === trials ? 1 : centre + half];
  return { value: successes / trials, low, high };
}

/** The differences, each from -1 to 1, within pairs of games. */
export interface Differences {
  pairs: number;
  sum: number;
  squares: number;
}

/** Agresti and Min's interval for paired proportions. Unlike the plain one, it never has no width. */
export function pairedShift({ pairs, sum, squares }: Differences): Estimate {
  if (pairs === 0) return { value: 0, low: -1, high: 1 };
  const count = pairs + 2;
  const half = (Z * Math.sqrt(squares + 1 - sum ** 2 / count)) / count;
  return { value: sum / pairs, low: Math.max(-1, sum / count - half), high: Math.min(1, sum / count + half) };
}
