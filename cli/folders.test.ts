/** How the command treats links, modes and a port that is taken. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, inject, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';

const bundle = inject('bundle');
let folder: string;

beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'rift-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const at = (name: string) => join(folder, name);
const link = (name: string, target: string) => fs.symlinkSync(target, at(name));
const unit = (name: string) => `unit "${name}"\n  cost [1]\n  might 1\n`;

function write(name: string, text: string) {
  fs.mkdirSync(dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), text);
}

const run = (script: string, line: string) =>
  spawnSync(process.execPath, [script, ...line.split(' ')], {
    cwd: folder,
    env: { ...process.env, RIFT_POOL: '' },
    encoding: 'utf8',
    timeout: 60_000,
  });
const rift = (line: string) => riftIn(folder, line.split(' '));

describe.skipIf(process.platform === 'win32')('links and modes', () => {
  test('check follows links, reads no file twice, and names all that it skips', async () => {
    write('set/own.rift', unit('Own'));
    write('set/.old/hidden.rift', unit('Hidden'));
    write('set/sheet.csv', 'Name,Type,Text\n');
    write('shared/far.rift', unit('Far'));
    write('single.rift', unit('Single'));
    link('set/again.rift', 'own.rift');
    link('set/circle.rift', 'circle.rift');
    link('set/gone', 'nowhere');
    link('set/one.rift', '../single.rift');
    link('set/shared', '../shared');
    link('shared/back', '../set');

    const { cards, diagnostics, skipped } = JSON.parse((await rift('check set --json')).stdout);
    expect([cards.map(({ name }) => name), diagnostics]).toEqual([['Own', 'Single', 'Far'], []]);
    const reasons = {
      'set/.old': 'it is hidden',
      'set/sheet.csv': 'it is not a .rift file. To read it as cards, give its path',
      'set/again.rift': 'it is read already, as set/own.rift',
      'set/circle.rift': 'it is a link that cannot be followed: its links go round in a circle',
      'set/gone': 'it is a link that cannot be followed: there is no such file or folder',
      'set/shared/back': 'it is read already, as set',
    };
    expect(Object.fromEntries(skipped.map(({ path, reason }) => [path, reason]))).toEqual(reasons);
    const { stdout, stderr } = await rift('check set');
    for (const [path, reason] of Object.entries(reasons))
      expect(stdout + stderr).toContain(`skipped ${path}: ${reason}\n`);
    expect((await rift('build set')).stderr).toContain('warning: skipped set/gone');
  });

  test.each([
    ['fmt linked.rift', 0o666],
    ['check linked.rift --fix', 0o775],
    ['import other.csv --out linked.rift --force', 0o600],
    ['import other.csv --out linked.rift --merge', 0o664],
  ])('%s writes through a link, and keeps the mode', async (line, mode) => {
    const before = 'spell "A"\n    cost [1]\n    ---\n    Drwa 1.\n';
    write('real.rift', before);
    write('other.csv', 'Name,Type,Cost,Text\nB,Spell,1,Draw 2.\n');
    fs.chmodSync(at('real.rift'), mode);
    link('linked.rift', 'real.rift');
    await rift(line);
    expect(fs.readFileSync(at('real.rift'), 'utf8')).not.toBe(before);
    expect(fs.statSync(at('real.rift')).mode & 0o777).toBe(mode);
    expect(fs.readlinkSync(at('linked.rift'))).toBe('real.rift');
  });

  test('a link to a file that does not exist yet stays a link', async () => {
    write('a.rift', unit('A'));
    link('out.csv', 'real.csv');
    expect((await rift('export a.rift --out out.csv')).status).toBe(0);
    expect([fs.readlinkSync(at('out.csv')), fs.existsSync(at('real.csv'))]).toEqual(['real.csv', true]);
  });
});

test('playground refuses to move when its usual port is taken', async () => {
  fs.cpSync(bundle, at('dist/cli'), { recursive: true });
  write('package.json', '{"type": "module"}');
  write('dist/playground/index.html', 'page');
  // If this cannot listen, the port is taken all the same.
  const holder = createServer().listen(4173, '127.0.0.1');
  await once(holder, 'listening').catch(() => {});
  const { status, stderr } = run(at('dist/cli/rift.js'), 'playground');
  holder.close();
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot use port 4173.*--port.*saved work/)]);
});
