import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, test } from 'vitest';

const folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));
const options = { cwd: folder, env: { ...process.env, RIFT_POOL: '', RIFT_DEBUG: '' } };
const argsOf = (line: string) => [join(inject('bundle'), 'rift.js'), ...line.split(' ')];
const rift = (line: string) => spawnSync(process.execPath, argsOf(line), { ...options, encoding: 'utf8' });

const unit = (name: string, text: string) =>
  `unit "${name}"\n  domain Fury\n  cost [1]\n  might 2\n  ---\n  ${text}\n`;
fs.writeFileSync(
  join(folder, 'set.rift'),
  [unit('Ace', 'When you play me, you score 8 points.'), unit('Jester', 'When you play me, juggle 1.')].join(
    '\n',
  ),
);
afterAll(() => fs.rmSync(folder, { recursive: true }));

test.skipIf(process.platform === 'win32')(
  'rates a set that has no deck, legend or battlefield, and reports the games so far on Ctrl-C',
  async () => {
    const line = 'rate set.rift --bot random --games 30000 --threads 1 --json';
    const child = spawn(process.execPath, argsOf(line), options);
    const [output, closing] = [child.stdout.toArray(), once(child, 'close')];
    child.stderr.on('data', (text) => String(text).includes('After 100 of 30000') && child.kill('SIGINT'));
    const [status] = await closing;
    const { cards, interrupted } = JSON.parse((await output).join(''));
    expect([status, interrupted]).toEqual([1, true]);
    expect(cards).toMatchObject([
      { name: 'Ace', verdict: 'strong', replay: expect.stringMatching(/^rift-replays.ace-/) },
      { name: 'Jester', verdict: 'unjudged', shift: null, reason: expect.stringContaining('error') },
    ]);
    expect(cards[0].shift.low).toBeGreaterThan(0);
    const replayed = JSON.parse(rift(`replay ${cards[0].replay} --cards set.rift --json`).stdout);
    expect(replayed.outcome.kind).toBe('won');
  },
);

test('names a card that the set lacks', () => {
  const { status, stderr } = rift('rate set.rift --card Nobody');
  expect([status, stderr]).toEqual([2, expect.stringContaining('no card named "Nobody" in set.rift')]);
});
