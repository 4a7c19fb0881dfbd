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
    // A plain Error is a refusal, worded for the designer.
    const isRefusal = error instanceof Error && error.name === 'Error';
    const words = isRefusal
      ? error.message
      : `This is a bug in Riftscript, not in your cards: ${String(error)}`;
    respond({ id: data.id, error: words });
  }
};
