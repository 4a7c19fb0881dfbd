/** The worker's end: answers calls in the order that they came. */
import type { Request, Response } from './client.ts';
import { load, methods } from './methods.ts';

const respond = (response: Response): void => self.postMessage(response);

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  if (data.kind === 'load') return load(data.project);
  try {
    const method = methods[data.method] as (...parameters: unknown[]) => unknown;
    respond({ id: data.id, value: await method(...data.parameters) });
  } catch (error) {
    respond({ id: data.id, error: error instanceof Error ? error.message : String(error) });
  }
};
