/** Shares the games of a series among threads. */
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { failedGame, type GameResult, type Series } from '../../runtime/index.ts';
import { messageOf } from '../failure.ts';
import { startProgress } from './progress.ts';

/** The bundler puts the worker beside this module's chunk. */
const WORKER = new URL('simulate-worker.cjs', import.meta.url);

/** A thread is sent its next games before it needs them, so that it never waits. */
const QUEUED = 4;

/**
 * For the threads, which read them as they start. The rules are a lot of code with short loops over records of many
 * kinds, so they do better with loops compiled once and with more shapes told apart in place. With a large young
 * generation from the start, a game's records are garbage before a collection has to move them.
 */
const V8_FLAGS = [
  '--no-turbo-loop-peeling',
  '--max-valid-polymorphic-map-count=24',
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
];

export interface Run {
  /** From the moment that the first thread was ready. */
  seconds: number;
  /** Whether Ctrl-C ended it early. */
  interrupted: boolean;
}

/** Plays each number once in every version, and hands the results over in the order of the numbers. */
export async function playSeries(
  versions: Series[],
  { games, threads }: { games: number; threads: number },
  take: (results: GameResult[]) => void,
): Promise<Run> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const progress = startProgress(games);
  const workers = new Set<Worker>();
  const early = new Map<number, GameResult[]>();
  let [started, taken, isOver] = [0, 0, false];
  let start: number | undefined;
  let interrupt = (): void => {};

  const ending = new Promise<void>((resolve, reject) => {
    interrupt = resolve;
    function receive(number: number, results: GameResult[]): void {
      if (isOver) return;
      early.set(number, results);
      try {
        for (let next; (next = early.get(taken + 1)); early.delete(++taken)) take(next);
      } catch (error) {
        reject(error);
      }
      progress.show(taken);
      if (taken === games) resolve();
    }

    function addThread(queue: number[]): void {
      const worker = new Worker(WORKER, { workerData: versions });
      let isReady = false;
      workers.add(worker);
      for (const number of queue) worker.postMessage(number);
      worker.on('message', (message: GameResult[] | 'ready') => {
        isReady = true;
        start ??= performance.now();
        if (message !== 'ready') receive(queue.shift() ?? 0, message);
        // Toward the end, a game that waited here could have been played by another thread.
        while (started < games && queue.length < (games - started > threads ? QUEUED : 1)) {
          queue.push(++started);
          worker.postMessage(started);
        }
      });
      // A game can take its thread down with it, as by running out of memory.
      worker.on('error', (error) => {
        const [lost, ...rest] = queue;
        if (!isReady || lost === undefined) return reject(error);
        const cause = `its thread stopped: ${messageOf(error)}`;
        receive(
          lost,
          versions.map((series) => failedGame(series, lost, cause)),
        );
        return isOver ? undefined : addThread(rest);
      });
    }
    for (let count = Math.min(threads, games); count > 0; count--) addThread([]);
  });

  process.on('SIGINT', interrupt);
  try {
    await ending;
    const milliseconds = start === undefined ? 0 : performance.now() - start;
    return { seconds: Math.round(milliseconds) / 1000, interrupted: taken < games };
  } finally {
    isOver = true;
    progress.end();
    await Promise.all([...workers].map((worker) => worker.terminate()));
    process.off('SIGINT', interrupt);
  }
}
