/** What a worker does with the numbers that it is sent. */
import type { GameResult } from './play.ts';
import type { Series } from './series.ts';
import { playGame } from './play.ts';

export interface Batch {
  /** By number, and then by version. */
  results: GameResult[][];
  milliseconds: number;
}

/** Plays each number once in every version. An ability is listed as `used` once, which is all that a report needs. */
export function playBatch(versions: Series[], numbers: number[]): Batch {
  const start = performance.now();
  const players = versions.map((series) => {
    const told = new Set<string>();
    return (number: number): GameResult => {
      const result = playGame(series, number);
      return { ...result, used: result.used.filter((key) => !told.has(key) && told.add(key)) };
    };
  });
  const results = numbers.map((number) => players.map((play) => play(number)));
  return { results, milliseconds: performance.now() - start };
}
