/** Weighted least squares, for the few hundred unknowns of a rating. */

export type Vector = ArrayLike<number>;

export interface Observation {
  x: Vector;
  y: number;
  weight: number;
}

export function dot(one: Vector, other: Vector): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += (one[index] ?? 0) * (other[index] ?? 0);
  return sum;
}

export const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export const within = (least: number, most: number, value: number): number =>
  Math.max(least, Math.min(most, value));

/** Solves the normal equations for any right-hand side. They are positive definite, so they need no pivot (Cholesky). */
function solverOf(observations: Observation[], size: number, ridge: number): (side: Vector) => number[] {
  const rows: Float64Array[] = [];
  const forward = (side: Vector, length: number): Float64Array => {
    const solved = new Float64Array(length);
    rows.forEach((row, index) => {
      solved[index] = ((side[index] ?? 0) - dot(row, solved)) / (row[index] ?? 1);
    });
    return solved;
  };
  for (let index = 0; index < size; index++) {
    const sums = new Float64Array(index + 1);
    for (const { x, weight } of observations) {
      const share = weight * (x[index] ?? 0);
      if (share === 0) continue;
      for (let column = 0; column <= index; column++)
        sums[column] = (sums[column] ?? 0) + share * (x[column] ?? 0);
    }
    const row = forward(sums, index + 1);
    row[index] = Math.sqrt(ridge + Math.max(0, (sums[index] ?? 0) - dot(row, row)));
    rows.push(row);
  }
  return (side) => {
    const solution = forward(side, size);
    for (const [index, row] of [...rows.entries()].reverse()) {
      const value = (solution[index] ?? 0) / (row[index] ?? 1);
      solution[index] = value;
      for (let column = 0; column < index; column++)
        solution[column] = (solution[column] ?? 0) - value * (row[column] ?? 0);
    }
    return [...solution];
  };
}

const sideOf = (observations: Observation[], size: number): number[] =>
  Array.from({ length: size }, (_, index) =>
    observations.reduce((sum, { x, y, weight }) => sum + weight * y * (x[index] ?? 0), 0),
  );

/** The coefficients. `ridge` draws each toward 0, so there is an answer however few the observations. */
export const regress = (observations: Observation[], size: number, ridge: number): number[] =>
  solverOf(observations, size, ridge)(sideOf(observations, size));

/** For each observation, the coefficients that the others give, and the variance of what those predict for it. */
export function regressWithoutEach(
  observations: Observation[],
  size: number,
  ridge: number,
): { coefficients: number[]; variance: number }[] {
  const solve = solverOf(observations, size, ridge);
  const all = solve(sideOf(observations, size));
  return observations.map(({ x, y, weight }) => {
    const pull = solve(x);
    const leverage = dot(pull, x);
    const rest = Math.max(Number.EPSILON, 1 - weight * leverage);
    const share = (weight * (y - dot(all, x))) / rest;
    return {
      coefficients: all.map((each, index) => each - share * (pull[index] ?? 0)),
      variance: leverage / rest,
    };
  });
}
