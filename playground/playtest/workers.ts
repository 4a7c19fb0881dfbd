/** Shares the games of a series among workers. */
import { failedGame, type GameResult, type Series } from '../../runtime/index.ts';
import GamesWorker from '../engine/games.worker.ts?worker';

/** Milliseconds after which one game is taken to be stuck. The slowest bot needs a few seconds. */
const PATIENCE = 180_000;

/**
 * Plays each number once in every version, and hands the results over in the order of the numbers. So a run that
 * is cancelled after N games has the results of a run of N games, on any number of workers.
 */
export function playSeries(
  versions: Series[],
  { games, workers }: { games: number; workers: number },
  cancel: AbortSignal,
  take: (results: GameResult[]) => void,
): Promise<void> {
  const stops = new Set<() => void>();
  const early = new Map<number, GameResult[]>();
  let [started, taken] = [0, 0];

  const ending = new Promise<void>((resolve, reject) => {
    function receive(number: number, results: GameResult[]): void {
      early.set(number, results);
      for (let next; (next = early.get(taken + 1)); early.delete(++taken)) take(next);
      if (taken === games) resolve();
    }

    function addWorker(): void {
      const worker = new GamesWorker();
      let playing: number | undefined;
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      const stop = (): void => {
        clearTimeout(watchdog);
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      };
      const lose = (cause: string): void => {
        const lost = playing;
        stop();
        if (lost === undefined) return reject(new Error('The bots did not load. Reload the page.'));
        receive(
          lost,
          versions.map((series) => failedGame(series, lost, cause)),
        );
        if (started < games) addWorker();
      };
      stops.add(stop);
      worker.onerror = () => lose('its worker stopped');
      worker.onmessage = ({ data }: MessageEvent<GameResult[]>) => {
        const played = playing;
        clearTimeout(watchdog);
        if (started < games) {
          worker.postMessage((playing = ++started));
          watchdog = setTimeout(() => lose('it took too long'), PATIENCE);
        }
        if (played !== undefined) receive(played, data);
      };
      worker.postMessage(versions);
    }

    if (cancel.aborted) return resolve();
    cancel.addEventListener('abort', () => resolve());
    for (let count = Math.min(workers, games); count > 0; count--) addWorker();
  });
  return ending.finally(() => stops.forEach((stop) => stop()));
}
