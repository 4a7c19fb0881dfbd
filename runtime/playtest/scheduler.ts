/** Shares the games of a series among workers, whatever kind of worker the host has. */
import type { Batch } from './batches.ts';
import type { GameResult } from './play.ts';
import type { Deal, Series } from './series.ts';
import { DEFAULT_ITERATIONS } from '../bots/names.ts';
import { failedGame } from './play.ts';

export interface Workers {
  /**
   * Has a free worker call `playBatch`. It rejects if that worker dies, and `abandon` ends the worker.
   * Either way, another takes its place.
   */
  play: (numbers: number[], abandon: AbortSignal, deals?: Deal[]) => Promise<Batch>;
  /** Ends them all. */
  stop: () => Promise<void> | void;
}

export interface Schedule {
  games: number;
  /** How many games are played at once. */
  workers: number;
  startWorkers: (versions: Series[], count: number) => Workers;
  /** Ends the run early. */
  signal?: AbortSignal;
  /** Milliseconds after which a worker is taken to be stuck. */
  patience?: number;
  /** Gives each game decks of its own. */
  deal?: (number: number) => Deal;
}

export interface SeriesRun {
  /** From the moment that the first worker was ready. */
  seconds: number;
  /** Whether it was ended early. */
  interrupted: boolean;
}

/** For one game at the usual budget, in which the slowest bot needs a few seconds. */
const PATIENCE = 180_000;
/** Patience runs out in steps, so that however long a process is suspended, it loses only one. */
const STEPS_OF_PATIENCE = 6;
const LONGEST_TIMER = 2 ** 31 - 1;

/** A batch is sized to last about this long: each wakes the main thread, and a longer one's results grow old. */
const BATCH_MILLISECONDS = 20;

const patienceFor = (versions: Series[]): number =>
  versions.reduce(
    (sum, { iterations = 0 }) => sum + PATIENCE * Math.max(1, iterations / DEFAULT_ITERATIONS),
    0,
  );

/** Plays a batch under a watchdog. `timers` holds the watchdogs that are running. */
function playWatched(
  pool: Workers,
  numbers: number[],
  deals: Deal[] | undefined,
  patience: number,
  timers: Set<ReturnType<typeof setInterval>>,
): Promise<Batch> {
  const abandon = new AbortController();
  let steps = 0;
  const timer = setInterval(
    () => ++steps === STEPS_OF_PATIENCE && abandon.abort(),
    Math.min(patience / STEPS_OF_PATIENCE, LONGEST_TIMER),
  );
  timers.add(timer);
  return new Promise<Batch>((resolve, reject) => {
    abandon.signal.addEventListener('abort', () => reject(new Error('it took too long')));
    pool.play(numbers, abandon.signal, deals).then(resolve, reject);
  }).finally(() => {
    clearInterval(timer);
    timers.delete(timer);
  });
}

/**
 * Plays each number once in every version, and hands the results over in the order of the numbers. So a run that
 * is ended after N games has the results of a run of N games, on any number of workers. A game that kills its
 * worker or never ends comes back as failed. It rejects if a worker cannot start, or if `take` throws.
 */
export async function playSeries(
  versions: Series[],
  { games, workers, startWorkers, signal, deal, patience = patienceFor(versions) }: Schedule,
  take: (results: GameResult[]) => void,
): Promise<SeriesRun> {
  if (signal?.aborted || games === 0) return { seconds: 0, interrupted: games > 0 };
  const count = Math.min(workers, games);
  const pool = startWorkers(versions, count);
  const timers = new Set<ReturnType<typeof setInterval>>();
  const early = new Map<number, GameResult[]>();
  /** The games of a lost batch. Which of them did it shows when they are played one at a time. */
  const suspects: number[] = [];
  let [started, taken, hasEnded] = [0, 0, false];
  let start: number | undefined;
  const isOver = (): boolean => hasEnded || signal?.aborted === true;

  function receive(number: number, results: GameResult[]): void {
    early.set(number, results);
    for (let next; !isOver() && (next = early.get(taken + 1)); early.delete(++taken)) take(next);
  }

  function nextNumbers(size: number): number[] {
    if (suspects.length > 0) return suspects.splice(0, 1);
    // Toward the end, a game that waited in a batch could have been played by another worker.
    const length = Math.min(size, Math.ceil((games - started) / (2 * count)));
    return Array.from({ length }, () => ++started);
  }

  function lose(numbers: number[], error: unknown): void {
    const [lost, ...others] = numbers;
    if (lost === undefined || others.length > 0) return void suspects.push(...numbers);
    const cause = error instanceof Error ? error.message : String(error);
    receive(
      lost,
      versions.map((series) => failedGame({ ...series, ...deal?.(lost) }, lost, cause)),
    );
  }

  /** Keeps one worker busy. A new one gets an empty batch first, so that no game is blamed if it cannot start. */
  async function feed(): Promise<void> {
    let size = 0;
    while (!isOver() && (started < games || suspects.length > 0)) {
      const numbers = size === 0 ? [] : nextNumbers(size);
      let batch: Batch;
      try {
        batch = await playWatched(pool, numbers, deal && numbers.map(deal), patience, timers);
      } catch (error) {
        if (isOver()) return;
        if (size === 0) throw error;
        lose(numbers, error);
        size = 0;
        continue;
      }
      start ??= performance.now();
      const { results, milliseconds } = batch;
      numbers.forEach((number, index) => receive(number, results[index] ?? []));
      const fitting = Math.ceil((BATCH_MILLISECONDS * numbers.length) / (milliseconds + 1));
      size = Math.max(1, Math.min(2 * size, fitting));
    }
  }

  let interrupt = (): void => {};
  try {
    await new Promise<unknown>((resolve, reject) => {
      interrupt = () => resolve(undefined);
      signal?.addEventListener('abort', interrupt);
      Promise.all(Array.from({ length: count }, feed)).then(resolve, reject);
    });
    const milliseconds = start === undefined ? 0 : performance.now() - start;
    return { seconds: Math.round(milliseconds) / 1000, interrupted: taken < games };
  } finally {
    hasEnded = true;
    signal?.removeEventListener('abort', interrupt);
    timers.forEach(clearInterval);
    await pool.stop();
  }
}
