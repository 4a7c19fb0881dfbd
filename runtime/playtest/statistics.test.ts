import { expect, test } from 'vitest';
import { randomBelow, seeded } from '../game/index.ts';
import { pairedShift, proportion } from './statistics.ts';

const TRIALS = 2000;

test('the interval of a proportion is that of Wilson', () => {
  const rounded = (successes: number, trials: number) =>
    Object.values(proportion(successes, trials)).map((value) => Number(value.toFixed(4)));
  expect(rounded(50, 100)).toEqual([0.5, 0.4038, 0.5962]);
  expect(rounded(0, 20)).toEqual([0, 0, 0.1611]);
  expect(proportion(3, 3).high).toBe(1);
  expect(rounded(0, 0)).toEqual([0, 0, 1]);
});

test.each([50, 85])('95 in 100 intervals cover a true rate of %i in 100', (chance) => {
  const source = seeded(chance);
  const covering = Array.from({ length: TRIALS }).filter(() => {
    const wins = Array.from({ length: 200 }).filter(() => randomBelow(source, 100) < chance).length;
    const { low, high } = proportion(wins, 200);
    return low <= chance / 100 && chance / 100 <= high;
  });
  expect(Math.abs(covering.length / TRIALS - 0.95)).toBeLessThan(0.02);
});

test.each([
  [10, 10],
  [20, 5],
])('95 in 100 paired intervals cover the shift when %i in 100 are gained and %i lost', (gained, lost) => {
  const source = seeded(gained);
  const truth = (gained - lost) / 100;
  const covering = Array.from({ length: TRIALS }).filter(() => {
    const rolls = Array.from({ length: 200 }, () => randomBelow(source, 100));
    const ups = rolls.filter((roll) => roll < gained).length;
    const downs = rolls.filter((roll) => roll >= 100 - lost).length;
    const { low, high } = pairedShift({ pairs: 200, sum: ups - downs, squares: ups + downs });
    return low <= truth && truth <= high;
  });
  expect(Math.abs(covering.length / TRIALS - 0.95)).toBeLessThan(0.02);
});

test('a few pairs that agree do not prove that there is no shift', () => {
  expect(pairedShift({ pairs: 5, sum: 0, squares: 0 }).high).toBeGreaterThan(0.2);
});
