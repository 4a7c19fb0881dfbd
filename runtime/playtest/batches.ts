/** What a worker does with the numbers that it is sent. */
import type { GameResult } from './play.ts';
import type { Deal, Series } from './series.ts';
import { playGame } from './play.ts';

export interface Batch {
  /** By number, and then by version. */
  results: GameResult[][];
  milliseconds: number;
}

/** Plays each number once in every version. An ability is listed as `used` once, which is all that a report needs. */
export function playBatch(versions: Series[], numbers: number[], deals: Deal[] = []): Batch {
  const start = performance.now();
  const players = versions.map((series) => {
    const told = new Set<string>();
    return (number: number, deal: Deal | undefined): GameResult => {
      const result = playGame(deal ? { ...series, ...deal } : series, number);
      return { ...result, used: result.used.filter((key) => !told.has(key) && told.add(key)) };
    };
  });
  const results = numbers.map((number, index) => players.map((play) => play(number, deals[index])));
  return { results, milliseconds: performance.now() - start };
}
