/** Fetches every page of a Riftcodex card list: `GET URL?page=N&size=100` answers `{items, total, pages}`. */
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { IMPORT_LIMITS } from '../compiler/importers/index.ts';
import { Failure, messageOf } from './failure.ts';

export const RIFTCODEX_URL = 'https://api.riftcodex.com/cards';

export interface Patience {
  /** For one whole reply. */
  timeoutMs: number;
  retries: number;
  /** Doubles with each retry. */
  pauseMs: number;
}

/** A count that is missing or no number is done without. */
const COUNT = v.fallback(v.optional(v.number()), undefined);
const PAGE = v.object({ items: v.array(v.unknown()), total: COUNT, pages: COUNT });
const IDENTIFIED = v.object({ id: v.unknown() });

type Page = v.InferOutput<typeof PAGE>;

const PAGE_SIZE = 100;
const MOST_PAGES = 2_000;
const LONGEST_PAUSE_MS = 30_000;

/** Returns the cards as one JSON text. A list that is not whole is a failure. */
export async function fetchRiftcodex(address: string, patience: Patience): Promise<string> {
  if (!URL.canParse(address)) throw new Failure(`${address} is not a valid address`);
  const url = new URL(address);
  if (url.pathname === '/') url.pathname = '/cards';
  if (!url.searchParams.has('size')) url.searchParams.set('size', String(PAGE_SIZE));

  // A list that changes while it is fetched gives some cards twice and others never.
  const cards = new Map<string, string>();
  let [size, previous] = [0, ''];
  for (let number = 1; number <= MOST_PAGES && size <= IMPORT_LIMITS.fileBytes; number++) {
    url.searchParams.set('page', String(number));
    const { items, total, pages } = await fetchPage(url, patience);
    const lines = items.map((item) => JSON.stringify(item));
    const whole = lines.join();
    if (whole !== '' && whole === previous) throw new Failure(`${url.href} repeats the page before it`);
    previous = whole;
    size += whole.length;
    items.forEach((item, at) => cards.set(idOf(item), lines[at] ?? ''));

    const isLast = pages !== undefined ? number >= pages : total !== undefined && cards.size >= total;
    if (!isLast && items.length > 0) continue;
    if (total !== undefined && cards.size < total) {
      throw new Failure(
        `${address} lists ${total} cards but gave ${cards.size} distinct ones; nothing was imported`,
      );
    }
    return `[${[...cards.values()].join(',\n')}]`;
  }
  throw new Failure(`${address} has more pages than any card list; nothing was imported`);
}

/** Printings may share a `riftbound_id`, so an item without an `id` is known by all that it holds. */
function idOf(item: unknown): string {
  return JSON.stringify((v.is(IDENTIFIED, item) && item.id) || item);
}

async function fetchPage(url: URL, { timeoutMs, retries, pauseMs }: Patience): Promise<Page> {
  for (let attempt = 0; ; attempt++) {
    let cause: string;
    let askedPauseMs = 0;
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
      if (response.ok) return pageOf(await bodyOf(response, url), url);
      await response.body?.cancel();
      cause = `the server answered ${response.status}`;
      const mayPass = response.status >= 500 || response.status === 429 || response.status === 408;
      if (!mayPass) throw new Failure(`cannot fetch ${url.href}: ${cause}`);
      askedPauseMs = Number(response.headers.get('retry-after')) * 1000 || 0;
    } catch (error) {
      if (error instanceof Failure) throw error;
      cause = causeOf(error, timeoutMs);
    }
    if (attempt >= retries) throw new Failure(`cannot fetch ${url.href} in ${attempt + 1} tries: ${cause}`);
    await sleep(Math.min(Math.max(askedPauseMs, pauseMs * 2 ** attempt), LONGEST_PAUSE_MS));
  }
}

async function bodyOf(response: Response, url: URL): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      size += chunk.length;
      if (size > IMPORT_LIMITS.fileBytes) throw new Failure(`the reply from ${url.href} is too large`);
      chunks.push(chunk);
    },
  });
  await response.body?.pipeTo(sink);
  return JSON.parse(Buffer.concat(chunks).toString('utf8'));
}

function pageOf(body: unknown, url: URL): Page {
  const page = v.safeParse(PAGE, body);
  if (page.success) return page.output;
  throw new Failure(`${url.href} did not answer with a page of cards`);
}

function causeOf(error: unknown, timeoutMs: number): string {
  if (error instanceof SyntaxError) return 'the reply is not JSON';
  if (error instanceof Error && error.name === 'TimeoutError') return `no reply in ${timeoutMs / 1000} s`;
  return messageOf(error instanceof Error && error.cause ? error.cause : error);
}
