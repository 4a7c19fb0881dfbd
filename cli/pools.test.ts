import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { base32nopad } from '@scure/base';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';

const folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));

const HEADINGS = 'ID,Name,Type,Domain,Tags,Energy,Might,Text\n';
const FILES = {
  'first.csv': `${HEADINGS}OGN-001,Last Ember,Legend,Fury,Mara,,,
OGN-002,"Mara, Kindler",Champion Unit,Fury,Mara,1,1,
OGN-003,Pit,Battlefield,,,,,
OGN-004,Ox,Unit,Fury,,1,2,"When you play me, draw 1."`,
  'second.csv': `${HEADINGS}RAD-001,Ox,Unit,Fury,,1,2,"When you play me, draw 2."
RAD-002,Old Smith,Legend,Calm,Bram,,,
RAD-003,Juggler,Unit,Fury,,1,1,Juggle 1.`,
  'juggling.rift': 'scenario "juggling"\n  P1 base: "Juggler"\n  expect P1 has 0 points\n',
};

/** Version 6: 20 of OGN-004, 12 of VEN-R01, one each of OGN-001 to OGN-003, and RAD-002 as an extra legend. */
const CODE = base32nopad.encode(
  Uint8Array.from(
    [
      [0x16, 1, 3],
      [20, 1, 1, 0, 0, 0, 4],
      [12, 1, 1, 5, 0, 1, 1],
      [1, 1, 3, 0, 0, 0, 1, 0, 2, 0, 3],
      [0, 1, 0, 0, 0, 2],
      [1, 6, 0, 0, 2],
    ].flat(),
  ),
);

beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(join(folder, name), text);
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function rift(line: string, ...pools: string[]) {
  const { status, stdout, stderr } = await riftIn(folder, line.trim().split(' '), pools.join(delimiter));
  return { status, said: stdout + stderr };
}

test.each([
  ['--pool first.csv --pool second.csv', [], 'draw 2'],
  ['--pool second.csv --pool first.csv', [], 'draw 1'],
  ['', ['first.csv', 'second.csv', ''], 'draw 2'],
  ['--pool first.csv', ['missing.csv', 'second.csv'], 'draw 1'],
])('with %j and RIFT_POOL of %j, the later pool gives the card', async (options, pools, text) => {
  expect(await rift(`explain Ox ${options}`, ...pools)).toEqual({
    status: 0,
    said: expect.stringContaining(text),
  });
});

test('an error in a card names the pool that it is from', async () => {
  expect((await rift('check juggling.rift', 'second.csv', 'first.csv')).said).toContain('second.csv:4');
});

test.each([CODE, `https://decks.example/deckbuilder?code=${CODE}`])(
  'plays the deck of the argument %s',
  async (deck) => {
    const { status, said } = await rift(
      `simulate ${deck} --games 1 --bot random --threads 1`,
      'first.csv',
      'second.csv',
    );
    expect(said).toMatch(/Last Ember.*1 extra legend, and no card in it allows any/);
    expect(status).toBe(0);
  },
);

test.each([
  [CODE, 'no card "RAD-002" is loaded'],
  [`C4${CODE.slice(2)}`, 'has version 7'],
  ['https://decks.example/decks/12', 'this link holds no deck code'],
  ['decks.old/missing.txt', 'is neither a file nor the name of a deck'],
])('refuses the argument %s', async (deck, reason) => {
  const { status, said } = await rift(`simulate ${deck}`, 'first.csv');
  expect(said).toContain(reason);
  expect(status).not.toBe(0);
});
