import { createServer, type Server, type ServerResponse } from 'node:http';
import { afterEach, expect, test } from 'vitest';
import { portOf } from './playground-server.ts';
import { fetchRiftcodex } from './riftcodex-api.ts';

let server: Server;
afterEach(() => {
  server.closeAllConnections();
  server.close();
});

/** Serves three pages of one card each, unless `interfere` takes the request. */
async function fetchFromMock(interfere: (request: number, response: ServerResponse) => unknown) {
  let requests = 0;
  server = createServer((request, response) => {
    if (interfere(++requests, response)) return;
    const page = Number(new URLSearchParams(request.url?.split('?')[1]).get('page'));
    response.end(JSON.stringify({ items: [{ name: `Card ${page}` }], total: 3, page, pages: 3 }));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const patience = { timeoutMs: 500, retries: 2, pauseMs: 1 };
  return JSON.parse(await fetchRiftcodex(`http://127.0.0.1:${portOf(server)}`, patience)) as unknown[];
}

test.each<[string, (response: ServerResponse) => unknown]>([
  ['a server error', (response) => response.writeHead(503).end()],
  ['a rate limit', (response) => response.writeHead(429, { 'retry-after': '0' }).end()],
  ['a dropped connection', (response) => response.destroy()],
  ['silence', () => true],
  ['a reply that stalls', (response) => response.write('{"items": [') || true],
  ['a reply that is cut short', (response) => response.end('{"items": [')],
])('every page arrives once after %s', async (_, fault) => {
  const cards = await fetchFromMock((request, response) => request === 2 && fault(response));
  expect(cards).toEqual([{ name: 'Card 1' }, { name: 'Card 2' }, { name: 'Card 3' }]);
});

test.each<[string, (request: number, response: ServerResponse) => unknown]>([
  ['in 3 tries: the server answered 500', (_, response) => response.writeHead(500).end()],
  ['page=1: the server answered 404', (_, response) => response.writeHead(404).end()],
  ['no reply in 0.5 s', () => true],
  ['did not answer with a page of cards', (_, response) => response.end('{}')],
  ['repeats the page before it', (_, response) => response.end('{"items": [1], "pages": 9}')],
  [
    'lists 4 cards but gave 3 distinct',
    (request, response) =>
      response.end(
        JSON.stringify({ items: [{ id: request, seen: request }, { id: request + 1 }], total: 4, pages: 2 }),
      ),
  ],
  ['lists 3 cards but gave 1', (request, response) => request > 1 && response.end('{"items":[],"total":3}')],
])('gives up and says: %s', async (message, interfere) => {
  await expect(fetchFromMock(interfere)).rejects.toThrow(message);
});
