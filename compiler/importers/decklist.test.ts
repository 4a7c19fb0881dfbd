import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importCards, importDeck } from './index.ts';

const { rows: CARDS } = await importCards(`ID,Name,Type,Tags,Text,Domain
OGN-001,Last Ember,Legend,Mara,
OGN-002,"Mara, Kindler",Champion Unit,Mara,
OGN-003,Café Brawler,Unit,,
OGN-004,Fury Rune,Basic Rune,,,Fury
UNL-200,Ash Pit,Battlefield,,
RAD-007,Old Smith,Legend,Bram,
VEN-SP3,Young Smith,Legend,Bram,
OGN-006,Cinder,Token Unit,,`);

const DECK = {
  name: 'embers',
  legend: 'Last Ember',
  champion: 'Mara, Kindler',
  main: ['Mara, Kindler', 'Café Brawler'],
  runes: ['Fury Rune', 'Fury Rune'],
  battlefields: ['Ash Pit'],
};

function deckCode(bytes: number[]): string {
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const letter = (five: string) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'[parseInt(five.padEnd(5, '0'), 2)] ?? '';
  return bits.replace(/.{1,5}/g, letter);
}

const TWICE = [1, 2, 0, 1, 2, 4];
const ONCE = [2, 2, 0, 0, 1, 3, 1, 4, 0, 200, 1];
const CODE = deckCode([0x13, ...Array<number>(10).fill(0), ...TWICE, ...ONCE, 0, 0, 0, 1, 0, 0, 2]);

/** The same deck, with a flag before each number. Its runes are a reprint that the cards lack. */
const FLAGGED = {
  twice: [2, 1, 0, 1, 0, 2, 1, 5, 0, 1, 1],
  once: [2, 2, 0, 0, 0, 1, 0, 3, 1, 4, 0, 0, 200, 1],
  champion: [1, 0, 0, 0, 2],
};
const VERSION_4 = deckCode([
  0x14,
  ...Array<number>(10).fill(0),
  ...FLAGGED.twice,
  ...FLAGGED.once,
  0,
  0,
  0,
  ...FLAGGED.champion,
]);
const SPARSE = [0, 2, 2, ...TWICE, 1, ...ONCE, 1, 9, 1, 1, 0, 0, 3, 1, 0, 0, 2];

test.each([
  ['version 4', VERSION_4],
  ['version 5', deckCode([0x15, ...SPARSE])],
  [
    'version 5 with flags',
    deckCode([0x15, 1, 2, 2, ...FLAGGED.twice, 1, ...FLAGGED.once, 0, ...FLAGGED.champion]),
  ],
  ['version 6', deckCode([0x16, ...SPARSE, 0])],
  ['a code in the query of a link', `https://decks.example/deckbuilder?from=chat&code=${CODE}%3D&x=1`],
  ['a code in the path of a link', `decks.example/deck/${CODE}#top`],
  [
    'sections',
    'Legend:\n1 Mara, Last Ember\nChampion:\n1 Mara, Kindler\n\nMainDeck:\n1 Mara, Kindler\n1 Café Brawler\nBattlefields:\n1 Ash Pit\nRunes (2):\n2 Fury Rune\nSideboard:\n2 Unheard Of',
  ],
  [
    'a flat list',
    '1 Mara - Last Ember - Starter (OGN-001)\r\n2x Mara – Kindler (Promo) (OGN-002a)\r\n1 cafe brawler\r\nFury Rune x2\r\n1 Ash Pit\r\n1 Cinder',
  ],
  ['a deck code', `${CODE}\n`],
])('reads %s', (_, text) => {
  expect(importDeck(text, 'embers', CARDS).deck).toEqual(DECK);
});

test('reads the extra legends of a code', () => {
  const main = [1, 2, 2, ...FLAGGED.twice, 1, ...FLAGGED.once, 0, ...FLAGGED.champion];
  const code = deckCode([0x16, ...main, 2, 6, 0, 0, 7, 5, 2, 2, 3]);
  expect(importDeck(code, 'embers', CARDS).deck).toEqual({ ...DECK, legends: ['Old Smith', 'Young Smith'] });
});

test.each([
  [
    'CQAAAAAAAAAAAAAAAIAQAAAAA4AQGAABAIAQCBABAECQCAIAAAAFSAABAEAAAAAWAAAQAAAAA4',
    'OGN-007 SFD-R02 UNL-R05 OGN-089',
  ],
  ['CYAAEAYBAIAAABAJAEAQCAAABUAAAAYAACMAEAAAUABAAAFEAI', 'OGN-004 OGN-009 OGN-013 OGN-280 OGN-288 OGN-292'],
])("names the unknown cards of Piltover Archive's own example %s", (code, ids) => {
  expect(importDeck(code, 'theirs', []).problems.map(({ excerpt }) => excerpt)).toEqual(ids.split(' '));
});

test.each(['Additional Legends:', 'Extra legend (1)'])('reads the legends under %j as extra', (heading) => {
  const { deck } = importDeck(
    `1 Last Ember\n1 Mara, Kindler\n${heading}\n1 Bram, Old Smith`,
    'embers',
    CARDS,
  );
  expect(deck).toMatchObject({ legend: 'Last Ember', legends: ['Old Smith'] });
});

test.each([
  ['1 Last Ember\n1 Old Smith', 'under the heading "Additional Legends:"'],
  ['1 Last Ember\n1 Mara, Kindler\n1 Cinder', 'is a token, so it is left out'],
  ['1 Last Ember\n1 Unheard Of', 'no card "Unheard Of" is loaded'],
  ['1 Last Ember\nsome words', 'neither a section nor a count'],
  ['1 Mara, Kindler', 'one legend'],
  ['1 Last Ember\n1 Café Brawler', 'no champion unit'],
  ['99999999999 Café Brawler', 'more than 1000 cards'],
  [CODE.slice(0, 30), 'ends too early'],
  [deckCode([0x17, ...SPARSE]), 'version 7, and this program reads up to version 6'],
  [deckCode([0x16, ...SPARSE]), 'ends too early'],
  [deckCode([0x16, ...SPARSE, 1, 7, 0, 1]), 'a set (number 7) that is newer'],
  [deckCode([0x16, ...SPARSE, 1, 6, 0, 99]), 'no card "RAD-099" is loaded; load a pool'],
  [deckCode([0x15, 1, 1, 1, 1, 1, 0, 0, 3, 1, 0, 0, 0, 0]), 'a kind of card number'],
  ['https://decks.example/decks/view/0b7f3c1e-52aa-4d0e-9c57-1f2d3e4a5b6c', 'this link holds no deck code'],
])('%j: %s', (text, message) => {
  expect(importDeck(text, 'embers', CARDS).problems).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test('any code or text gives a result, never an exception', () => {
  const codes = fc
    .tuple(
      fc.integer({ min: 0x13, max: 0x16 }),
      fc.array(fc.oneof(fc.nat(255), fc.nat(2)), { minLength: 20 }),
    )
    .map(([header, bytes]) => deckCode([header, ...bytes]));
  const survives = fc.property(fc.oneof(codes, fc.string()), (text) => void importDeck(text, 'any', CARDS));
  fc.assert(survives, { seed: 1, numRuns: 1000 });
});

test('133.8.b: a champion of the same people as the legend is not its champion', async () => {
  const { rows } = await importCards(`Name,Type,Tags,Text
Last Ember,Legend,"Kiln, Mara",
"Bram, Smith",Champion Unit,"Kiln, Bram",
The Kindler,Champion Unit,"Kiln, Mara",
Stoker,Unit,Kiln,`);
  const list = '1 Last Ember\n1 Bram, Smith';
  expect(importDeck(`${list}\n1 The Kindler`, 'a', rows)).toMatchObject({
    deck: { champion: 'The Kindler' },
    problems: [],
  });
  expect(importDeck(list, 'a', rows)).toEqual({
    problems: [expect.objectContaining({ message: expect.stringContaining('no champion unit') })],
  });
});
