/** A thread that plays the games whose numbers it is sent, once in each version of a series. */
import { parentPort, workerData } from 'node:worker_threads';
import { playGame, type GameResult, type Series } from '../../runtime/index.ts';

export interface Played {
  /** By number, and then by version. */
  results: GameResult[][];
  milliseconds: number;
}

const versions: Series[] = workerData;

/** A report needs to hear only once that an ability was used, and it takes a thread's games in their order. */
const players = versions.map((series) => {
  const told = new Set<string>();
  return (number: number): GameResult => {
    const result = playGame(series, number);
    result.used = result.used.filter((key) => !told.has(key) && told.add(key));
    return result;
  };
});

parentPort?.on('message', (numbers: number[]) => {
  const start = performance.now();
  const results = numbers.map((number) => players.map((play) => play(number)));
  parentPort?.postMessage({ results, milliseconds: performance.now() - start } satisfies Played);
});
parentPort?.postMessage('ready');
