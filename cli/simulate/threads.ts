/** Plays a series on a pool of threads, with a progress bar, until it ends or Ctrl-C is pressed. */
import { Tinypool } from 'tinypool';
import {
  playSeries,
  type GameResult,
  type Schedule,
  type Series,
  type SeriesRun,
  type Workers,
} from '../../runtime/index.ts';
import { messageOf } from '../failure.ts';
import { startProgress, type Progress } from './progress.ts';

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
    play: (numbers, signal, deals) =>
      pool.run({ numbers, deals }, { signal }).catch((error: unknown) => {
        throw new Error(`its thread stopped: ${messageOf(error)}`, { cause: error });
      }),
    stop: () => pool.destroy(),
  };
}

/** `play` is given all of a schedule but its games, and a way to move the progress bar. */
export async function onThreads<Result>(
  { games, threads }: { games: number; threads: number },
  play: (schedule: Omit<Schedule, 'games'>, progress: Progress) => Promise<Result>,
): Promise<Result> {
  const progress = startProgress(games);
  const stopper = new AbortController();
  const interrupt = (): void => stopper.abort();
  process.on('SIGINT', interrupt);
  try {
    return await play({ workers: threads, startWorkers: startThreads, signal: stopper.signal }, progress);
  } finally {
    progress.erase();
    process.off('SIGINT', interrupt);
  }
}

export function playOnThreads(
  versions: Series[],
  options: { games: number; threads: number },
  take: (results: GameResult[]) => void,
): Promise<SeriesRun> {
  let taken = 0;
  return onThreads(options, (schedule, progress) =>
    playSeries(versions, { ...schedule, games: options.games }, (results) => {
      take(results);
      progress.show(++taken);
    }),
  );
}
