/** The browser's workers, for the scheduler of games. Each is started when a batch finds none free. */
import type { Batch, Series, Workers } from '../../runtime/index.ts';
import type { GamesRequest } from '../engine/games.worker.ts';
import GamesWorker from '../engine/games.worker.ts?worker';

export function startWorkers(versions: Series[]): Workers {
  const running = new Set<Worker>();
  const free: Worker[] = [];

  function start(): Worker {
    const worker = new GamesWorker();
    running.add(worker);
    worker.postMessage({ versions } satisfies GamesRequest);
    return worker;
  }

  function end(worker: Worker): void {
    running.delete(worker);
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }

  return {
    play: (numbers, abandon, deals) =>
      new Promise((resolve, reject) => {
        const worker = free.pop() ?? start();
        abandon.addEventListener('abort', () => end(worker));
        worker.onmessage = ({ data }: MessageEvent<Batch>) => {
          free.push(worker);
          resolve(data);
        };
        worker.onerror = () => {
          end(worker);
          reject(
            new Error(numbers.length > 0 ? 'its worker stopped' : 'The bots did not load. Reload the page.'),
          );
        };
        worker.postMessage({ numbers, deals } satisfies GamesRequest);
      }),
    stop: () => running.forEach(end),
  };
}
