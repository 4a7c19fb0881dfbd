/** Shares the games of a series among threads. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { createGame, replayOf } from '../../runtime/index.ts';
import { messageOf } from '../failure.ts';
import { playGame, setupOf, type GameResult, type Series } from './play.ts';

/** The bundler puts the worker beside this module's chunk. */
const WORKER = new URL('simulate-worker.js', import.meta.url);

/** Hands over every result, in the order of the games' numbers. */
export async function playSeries(
  series: Series,
  games: number,
  threads: number,
  take: (result: GameResult) => void,
): Promise<void> {
  if (threads === 1) {
    for (let number = 1; number <= games; number++) take(playGame(series, number));
    return;
  }

  const early = new Map<number, GameResult>();
  let [started, taken] = [0, 0];
  async function work(): Promise<void> {
    let worker: Worker | undefined;
    try {
      while (started < games) {
        const number = ++started;
        worker ??= new Worker(WORKER, { workerData: series });
        const result = await playOn(worker, number).catch((error: unknown) => {
          worker = undefined;
          return lostGame(series, number, error);
        });
        early.set(number, result);
        for (let next; (next = early.get(taken + 1)); early.delete(++taken)) take(next);
      }
    } finally {
      started = games;
      await worker?.terminate();
    }
  }
  await Promise.all(Array.from({ length: Math.min(threads, games) }, work));
}

async function playOn(worker: Worker, number: number): Promise<GameResult> {
  worker.postMessage(number);
  const [result] = await once(worker, 'message');
  return result;
}

/** A game that took its thread down with it, as by running out of memory. */
function lostGame(series: Series, number: number, cause: unknown): GameResult {
  const replay = replayOf(createGame(setupOf(series, number)));
  const error = `its thread stopped: ${messageOf(cause)}`;
  return { number, winners: [], decisions: 0, turns: 0, digest: '', error, replay };
}
