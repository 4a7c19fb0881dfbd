import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importCards, importDeck } from './index.ts';

const { rows: CARDS } = await importCards(`ID,Name,Type,Tags,Text
OGN-001,Last Ember,Legend,Mara,
OGN-002,"Mara, Kindler",Champion Unit,Mara,
OGN-003,Café Brawler,Unit,,
OGN-004,Fury Rune,Rune,,
UNL-200,Ash Pit,Battlefield,,
RAD-007,Old Smith,Legend,Bram,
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

test.each([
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
])('%j: %s', (text, message) => {
  expect(importDeck(text, 'embers', CARDS).problems).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test('any code or text gives a result, never an exception', () => {
  const codes = fc.array(fc.nat(255), { minLength: 20 }).map((bytes) => deckCode([0x13, ...bytes]));
  const survives = fc.property(fc.oneof(codes, fc.string()), (text) => void importDeck(text, 'any', CARDS));
  fc.assert(survives, { seed: 1, numRuns: 1000 });
});
