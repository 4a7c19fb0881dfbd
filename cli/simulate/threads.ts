/** Plays a series on a pool of threads, with a progress bar, until it ends or Ctrl-C is pressed. */
import { Tinypool } from 'tinypool';
import {
  playSeries,
  type GameResult,
  type Series,
  type SeriesRun,
  type Workers,
} from '../../runtime/index.ts';
import { messageOf } from '../failure.ts';
import { startProgress } from './progress.ts';

/** The bundler puts the worker beside this module's chunk. */
const WORKER = new URL('simulate-worker.js', import.meta.url);

/** With room for them, a game's records are garbage before a collection has to move them. */
const YOUNG_MEGABYTES = 96;

function startThreads(versions: Series[], count: number): Workers {
  const pool = new Tinypool({
    filename: WORKER.href,
    minThreads: count,
    maxThreads: count,
    workerData: versions,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
  // A thread that dies between batches has lost no game, and the pool replaces it.
  pool.on('error', () => {});
  return {
    play: (numbers, signal) =>
      pool.run(numbers, { signal }).catch((error: unknown) => {
        throw new Error(`its thread stopped: ${messageOf(error)}`, { cause: error });
      }),
    stop: () => pool.destroy(),
  };
}

export async function playOnThreads(
  versions: Series[],
  { games, threads }: { games: number; threads: number },
  take: (results: GameResult[]) => void,
): Promise<SeriesRun> {
  const progress = startProgress(games);
  const stopper = new AbortController();
  const interrupt = (): void => stopper.abort();
  const schedule = { games, workers: threads, startWorkers: startThreads, signal: stopper.signal };
  let taken = 0;
  process.on('SIGINT', interrupt);
  try {
    return await playSeries(versions, schedule, (results) => {
      take(results);
      progress.show(++taken);
    });
  } finally {
    progress.end();
    process.off('SIGINT', interrupt);
  }
}
