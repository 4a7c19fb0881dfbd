/** Shares the games of a series among threads. */
import { Worker } from 'node:worker_threads';
import { failedGame, type GameResult, type Series } from '../../runtime/index.ts';
import { messageOf } from '../failure.ts';
import { startProgress } from './progress.ts';
import type { Played } from './worker.ts';

/** The bundler puts the worker beside this module's chunk. */
const WORKER = new URL('simulate-worker.js', import.meta.url);

/** With room for them, a game's records are garbage before a collection has to move them. */
const YOUNG_MEGABYTES = 96;

/** A thread is sent its next batch of games before it needs it, so that it never waits. */
const QUEUED = 2;
/** A batch is sized to last about this long: each wakes the main thread, and a longer one's results grow old. */
const BATCH_MILLISECONDS = 20;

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

    function addThread(queue: number[][]): void {
      const worker = new Worker(WORKER, {
        workerData: versions,
        resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
      });
      let isReady = false;
      let size = 1;
      workers.add(worker);
      for (const numbers of queue) worker.postMessage(numbers);
      worker.on('message', (message: Played | 'ready') => {
        isReady = true;
        start ??= performance.now();
        if (message !== 'ready') {
          const { results, milliseconds } = message;
          queue.shift()?.forEach((number, index) => receive(number, results[index] ?? []));
          size = Math.min(2 * size, Math.ceil((BATCH_MILLISECONDS * results.length) / (milliseconds + 1)));
        }
        // Toward the end, a game that waited here could have been played by another thread.
        while (started < games && queue.length < (games - started > threads ? QUEUED : 1)) {
          const length = Math.min(size, Math.ceil((games - started) / (2 * QUEUED * threads)));
          const numbers = Array.from({ length }, () => ++started);
          queue.push(numbers);
          worker.postMessage(numbers);
        }
      });
      // A game can take its thread down with it, as by running out of memory.
      worker.on('error', (error) => {
        const [[lost, ...others] = [], ...rest] = queue;
        if (!isReady || lost === undefined) return reject(error);
        // Which game of a batch did it shows when they are played one at a time.
        const suspects = others.length > 0 ? [lost, ...others].map((number) => [number]) : [];
        const cause = `its thread stopped: ${messageOf(error)}`;
        if (suspects.length === 0)
          receive(
            lost,
            versions.map((series) => failedGame(series, lost, cause)),
          );
        return isOver ? undefined : addThread([...suspects, ...rest]);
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
