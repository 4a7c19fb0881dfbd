import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOST, portOf, serveFolder } from './playground-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'rift-'));
let server: Server;

beforeAll(async () => {
  mkdirSync(join(folder, 'page'));
  writeFileSync(join(folder, 'page/index.html'), 'page');
  writeFileSync(join(folder, 'page-notes.txt'), 'private');
  symlinkSync(join(folder, 'page-notes.txt'), join(folder, 'page/link.txt'));
  server = await serveFolder(join(folder, 'page'), 0);
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test('listens on the loopback address', () => {
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
});

test.each([
  ['GET', '/', 200],
  ['HEAD', '/index.html?shared=1', 200],
  ['POST', '/', 405],
  ['GET', '/missing.js', 404],
  ['GET', '/../page-notes.txt', 404],
  ['GET', '/%2e%2e%2fpage-notes.txt', 404],
  ['GET', '/link.txt', 404],
  ['GET', '/%zz', 404],
])('%s %s is answered with %i', async (method, path, status) => {
  const answered = await new Promise((resolve) => {
    request({ host: HOST, port: portOf(server), method, path, agent: false }, (response) => {
      resolve(response.resume().statusCode);
    }).end();
  });
  expect(answered).toBe(status);
});
