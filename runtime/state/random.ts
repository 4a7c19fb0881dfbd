/** A seeded generator (mulberry32) whose whole state is one number. */

export interface Seeded {
  random: number;
}

/** Spreads a seed, so that neighbouring seeds give unrelated games. */
export function seeded(seed: number): Seeded {
  const low = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  const high = Math.imul(Math.floor(seed / 2 ** 32) ^ (low >>> 13), 0xc2b2ae35);
  return { random: (low ^ high ^ (high >>> 16)) | 0 };
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(source: Seeded, bound: number): number {
  source.random = (source.random + 0x6d2b79f5) | 0;
  let mixed = Math.imul(source.random ^ (source.random >>> 15), source.random | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound) | 0;
}

export function shuffled<T>(source: Seeded, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) {
    const at = randomBelow(source, result.length + 1);
    result.push(item);
    for (let index = result.length - 1; index > at; index--) result[index] = result[index - 1] ?? item;
    result[at] = item;
  }
  return result;
}
