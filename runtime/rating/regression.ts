/** Weighted least squares, for the few dozen unknowns of a rating. */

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

/** The coefficients. `ridge` draws each toward 0, so there is an answer however few the observations. */
export function regress(observations: Observation[], size: number, ridge: number): number[] {
  const rows = Array.from({ length: size }, () => new Float64Array(size + 1));
  rows.forEach((row, index) => {
    row[index] = ridge;
    for (const { x, y, weight } of observations) {
      const share = weight * (x[index] ?? 0);
      if (share === 0) continue;
      for (let column = index; column < size; column++)
        row[column] = (row[column] ?? 0) + share * (x[column] ?? 0);
      row[size] = (row[size] ?? 0) + share * y;
    }
  });
  // The equations are symmetric and positive definite, so half of them is enough, and no pivot is needed.
  rows.forEach((pivot, index) => {
    rows.slice(index + 1).forEach((row, offset) => {
      const below = index + 1 + offset;
      const factor = (pivot[below] ?? 0) / (pivot[index] ?? 1);
      for (let column = below; column <= size; column++)
        row[column] = (row[column] ?? 0) - factor * (pivot[column] ?? 0);
    });
  });
  const solution = rows.map(() => 0);
  for (const [index, row] of [...rows.entries()].reverse())
    solution[index] = ((row[size] ?? 0) - dot(solution, row)) / (row[index] ?? 1);
  return solution;
}
