/** The commands that change a designer's files: `check --fix` and `fmt`. */
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';
import { ROOT } from '../scripts/bundle.mjs';

let folder: string;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));
  fs.cpSync(join(ROOT, 'fixtures/fixes'), folder, { recursive: true });
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const read = (name: string) => fs.readFileSync(join(folder, name));
const write = (name: string, content: string | Buffer) => fs.writeFileSync(join(folder, name), content);
const rift = (...args: string[]) => riftIn(folder, args);
const spell = (text: string, name = 'A') => `spell "${name}"\n  cost [1]\n  ---\n  ${text}\n`;

test.each([
  ['fix-inverts.rift', 6],
  ['fix-sibling/cards.rift', 2],
])('--fix leaves %s and its errors', async (file, errors) => {
  const before = read(file);
  const { status, stdout } = await rift('check', file, '--fix', '--json');
  const { fixed, diagnostics } = JSON.parse(stdout);
  expect([status, fixed, diagnostics.length, read(file)]).toEqual([1, [], errors, before]);
});

test('--fix writes what is certain, and counts the offers that it leaves', async () => {
  write('a.rift', spell('Drwa 1.\n  Sacrifice a creature.\n  Play a Recriut token.'));
  const { stdout } = await rift('check', 'a.rift', '--fix');
  expect(read('a.rift').toString()).toBe(spell('Draw 1.\n  Sacrifice a creature.\n  Play a Recriut token.'));
  expect(stdout).toContain('write "Kill a friendly unit"');
  expect(stdout).toContain('Left 2 offers');
});

test('a card that shadows one of the pool gets a warning, which --fix leaves and allow silences', async () => {
  write('pool.csv', 'Name,Type,Energy,Text\nA,Spell,1,Draw 2.\n');
  write('a.rift', spell('Draw 1.'));
  expect((await rift('check', 'a.rift', '--fix', '--pool', 'pool.csv')).stdout).toContain(
    'warning[shadowed-name]',
  );
  write('a.rift', spell('Draw 1.').replace('\n', '\n  allow shadowed-name\n'));
  expect((await rift('check', 'a.rift', '--pool', 'pool.csv')).stdout).toContain('no problems');
  expect((await rift('check', 'pool.csv', '--pool', 'pool.csv')).stdout).toContain('no problems');
});

describe.each([['fmt'], ['check', '--fix']])('%s', (...command) => {
  const UNTIDY = spell('Drwa 1.', 'Zoë').replace('  cost', '    cost');

  test.each([
    [
      'mixed encodings',
      () => Buffer.concat([read('mixed-encoding.rift'), Buffer.from(`\n${spell('Drwa 1.')}`)]),
    ],
    ['Latin-1', () => Buffer.from(UNTIDY, 'latin1')],
    ['UTF-16', () => Buffer.from(`\ufeff${UNTIDY}`, 'utf16le')],
    ['UTF-16 with no mark', () => Buffer.from(UNTIDY.replace('ë', 'e'), 'utf16le')],
  ])('leaves a file in %s alone, says why, and goes on to the next', async (_, bytes) => {
    const other = UNTIDY.replace('Zoë', 'Other');
    write('a.rift', bytes());
    write('b.rift', other);
    const { status, stdout } = await rift(...command, 'a.rift', 'b.rift');
    expect([status, read('a.rift')]).toEqual([1, bytes()]);
    expect(stdout).toContain('a.rift:1: left as it is: it is not valid UTF-8');
    expect(read('b.rift').toString()).not.toBe(other);
  });

  test.each([
    ['\ufeff', ['\r\n']],
    ['', ['\r']],
    ['\ufeff', ['\n', '\r\n']],
  ])('keeps the mark %j and the line ends %j', async (mark, ends) => {
    const saved = (text: string) =>
      mark +
      text
        .split('\n')
        .slice(0, -1)
        .map((line, at) => line + ends[at % ends.length])
        .join('');
    write('a.rift', saved(UNTIDY));
    expect((await rift(...command, 'a.rift')).status).toBe(0);
    const right = command[0] === 'fmt' ? spell('Drwa 1.', 'Zoë') : UNTIDY.replace('Drwa', 'Draw');
    expect(read('a.rift').toString()).toBe(saved(right));
  });
});

test('--fix marks no line by hand, and a card that has such a line is counted apart', async () => {
  const text = `${spell('Blorp three gnomes.')}\n${spell('by hand: Blorp three gnomes.', 'B')}`;
  write('a.rift', text);
  expect((await rift('check', 'a.rift', '--fix')).stdout).toContain(
    'Checked 2 cards (1 by hand, 1 with errors)',
  );
  expect(read('a.rift').toString()).toBe(text);
  expect(JSON.parse((await rift('check', 'a.rift', '--json')).stdout).cards[1]).toEqual({
    name: 'B',
    status: 'ok',
    byHand: true,
  });
});
