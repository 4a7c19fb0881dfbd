/** Measures builds in turn, so that each meets the machine at the same pace, and prints a line for each figure. */
import type { Build } from './builds.ts';

export const percentile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? 0;

const median = (values: number[]): number => percentile(values, 0.5);

export const duration = (milliseconds: number): string =>
  milliseconds < 100 ? `${milliseconds.toFixed(1)} ms` : `${(milliseconds / 1000).toFixed(2)} s`;

export function show(figure: string, ...cells: string[]): void {
  console.log([figure.padEnd(58), ...cells.map((cell) => cell.padStart(9))].join(' '));
}

/** `measure` gives the milliseconds of each figure, by its title. */
export type Compare = (rounds: number, measure: (build: Build) => Record<string, number>) => void;

export function comparing(builds: Build[], fixedRounds: number | undefined): Compare {
  return (usualRounds, measure) => {
    const results = builds.map((build) => ({ build, rounds: new Array<Record<string, number>>() }));
    for (let round = 0; round < (fixedRounds ?? usualRounds); round++)
      for (const { build, rounds } of round % 2 === 0 ? results : results.toReversed())
        rounds.push(measure(build));
    for (const title of Object.keys(results[0]?.rounds[0] ?? {})) {
      const [ours = [], theirs] = results.map(({ rounds }) => rounds.map((round) => round[title] ?? 0));
      if (!theirs) {
        show(title, duration(median(ours)));
        continue;
      }
      const ratios = ours.map((time, round) => time / (theirs[round] ?? time));
      const range = `(${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`;
      const cells = [duration(median(ours)), duration(median(theirs)), median(ratios).toFixed(2)];
      show(title, ...cells, ...(ratios.length > 1 ? [range] : []));
    }
  };
}
