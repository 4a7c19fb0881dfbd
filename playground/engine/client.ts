/** The page's end of a worker. Whatever a card does there, the page stays alive. */
import type { Methods } from './methods.ts';
import type { Project } from './project.ts';
import EngineWorker from './worker.ts?worker';

export type Request =
  | { kind: 'load'; project: Partial<Project> }
  | { kind: 'call'; id: number; method: keyof Methods; parameters: unknown[] };

export type Response = { id: number; value: unknown } | { id: number; error: string };

export type Call = <Name extends keyof Methods>(
  method: Name,
  ...parameters: Parameters<Methods[Name]>
) => Promise<Awaited<ReturnType<Methods[Name]>>>;

/** Milliseconds of silence after which a worker is taken to be stuck. */
const PATIENCE = 45_000;

/** Starts a worker when first called, and a new one after a failure. Each call sees the current project. */
export function connect(current: () => Project): Call {
  let worker: Worker | undefined;
  let sent: Partial<Project> = {};
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;
  const waiting = new Map<number, (response: Response) => void>();

  function abandon(error: string): void {
    worker?.terminate();
    [worker, sent] = [undefined, {}];
    for (const [id, settle] of waiting) settle({ id, error });
    waiting.clear();
  }

  function watch(): void {
    clearTimeout(watchdog);
    if (waiting.size > 0)
      watchdog = setTimeout(() => abandon('This took too long, and was stopped.'), PATIENCE);
  }

  function start(): Worker {
    const started = new EngineWorker();
    started.onerror = () => abandon('Part of the playground did not load. Reload the page.');
    started.onmessage = ({ data }: MessageEvent<Response>) => {
      waiting.get(data.id)?.(data);
      waiting.delete(data.id);
      watch();
    };
    return started;
  }

  const post = (request: Request): void => (worker ??= start()).postMessage(request);

  return (method, ...parameters) =>
    new Promise((resolve, reject) => {
      const { files, pool } = current();
      if (pool !== sent.pool) post({ kind: 'load', project: { files, pool } });
      else if (files !== sent.files) post({ kind: 'load', project: { files } });
      sent = { files, pool };
      waiting.set(++lastId, (response) =>
        'error' in response ? reject(new Error(response.error)) : resolve(response.value as never),
      );
      if (waiting.size === 1) watch();
      post({ kind: 'call', id: lastId, method, parameters });
    });
}
