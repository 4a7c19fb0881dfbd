import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';

let folder: string;
const read = (name: string) => fs.readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => fs.writeFileSync(join(folder, name), text);
const rift = (...args: string[]) => riftIn(folder, args);

async function json(...args: string[]) {
  const { status, stdout } = await rift(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

const SET = `\ufeffkeyword Wade, on unit
  When I move, draw 1.

unit "Zoë"
  cost [2]
  might 2
  rarity Rare
  comment "Fun." by "QA"
  ---
  [Wade]

spell "Peek"
  cost [1]
  ---
  Draw 1.

spell "Idea"
  draft

scenario "peeking draws"
  P1 hand: "Peek"
  P1 runes: 1 Fury
  P1 plays "Peek"
  resolve
  expect P1 has 1 card in hand
`.replaceAll('\n', '\r\n');

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));
  fs.mkdirSync(join(folder, 'set'));
  write('set/a.rift', SET);
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test("a team's check fails until every card is approved, and again when a keyword changes", async () => {
  const check = () => json('check', 'set', '--require-approval');
  expect(await rift('approve', 'zoe', 'set', '--by', 'QA')).toMatchObject({ status: 0 });
  expect(await check()).toMatchObject({ status: 1, unapproved: [{ name: 'Peek', approval: 'unapproved' }] });
  expect(await json('approve', '--all', 'set')).toEqual({ status: 0, approved: ['Peek'], refused: [] });
  expect(await check()).toMatchObject({ status: 0, unapproved: [] });
  expect(await json('approve', 'Idea', 'set')).toMatchObject({ status: 1, refused: [{ name: 'Idea' }] });

  write('set/a.rift', read('set/a.rift').replace('I move', 'I attack'));
  expect(await check()).toMatchObject({ status: 1, unapproved: [{ name: 'Zoë', approval: 'lapsed' }] });
  expect(await rift('check', 'set')).toMatchObject({ status: 0 });
  await rift('approve', '--all', '--revoke', 'set');
  expect(read('set/a.rift')).toBe(SET.replace('I move', 'I attack'));
});

test('explain takes a whole set', async () => {
  expect(await json('explain', 'set', '--sort', 'name')).toMatchObject({
    status: 0,
    cards: [
      { name: 'Idea', draft: true },
      { name: 'Peek', text: 'Draw 1.', coverage: { abilities: 1, covered: 1 } },
      { name: 'Zoë', rarity: 'Rare', coverage: { abilities: 1, covered: 0 }, comments: [{ text: 'Fun.' }] },
    ],
  });
  const { stdout } = await rift('explain', 'set');
  expect(stdout).toMatch(/\| \[Wade\][^]*draw 1[^]*comment by QA: Fun\.[^]*3 cards, 0 approved/i);
  expect((await rift('explain', 'set/', '--shape')).stdout).toMatch(/By mechanic\n +Wade +1 █\n/);
});

test('find searches the paths and the pool, and says why it cannot read a query', async () => {
  write('pool.csv', 'Name,Type,Energy,Text\nGlance,Spell,1,Draw a card.\nZap,Spell,1,Deal 1 to a unit.\n');
  expect((await json('find', 'draw', 'set', '--pool', 'pool.csv')).cards).toMatchObject([
    { name: 'Peek', text: 'Draw 1.' },
    { name: 'Glance' },
    { name: 'Zoë', through: '[Wade]' },
  ]);
  expect((await json('find', '--like', 'Peek', 'set', '--pool', 'pool.csv')).hints).toEqual([
    'This is Glance under another name.',
  ]);
  expect(await rift('find', 'destroy a unit', 'set')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('write "kill"'),
  });
});
