import { expect, test } from 'vitest';
import { format } from '../../grammar/index.ts';
import { importCards } from '../importers/index.ts';
import { compile, exportCards, importedToRift, mergeImport } from '../index.ts';
import { changeCard } from './change-card.ts';

const PLAIN = 'unit "Ox"\n  cost [2]\n  might 2\n';
const LINES = `  rarity rare
  number 007a
  art "ox.png", focus 20% 30.5%, zoom 1.5
  artist "A. Painter"
  approved 0123456789ab by "QA"
  comment "Too \\"cheap\\"?" by "QA"
  comment "No."
`;
const compiled = (text: string) => compile({ files: [{ name: 'a.rift', text }] });
const sheet = async (text: string) => ({
  name: 'a.csv',
  imported: await importCards(text),
});

test('printing and remarks are read, kept by the formatter, and no part of the library', () => {
  const { cards, diagnostics, library } = compiled(PLAIN + LINES);
  expect(diagnostics).toEqual([]);
  expect(cards[0]?.printing).toEqual({
    rarity: 'Rare',
    number: '007a',
    artist: 'A. Painter',
    art: { name: 'ox.png', focus: { x: 20, y: 30.5 }, zoom: 1.5 },
  });
  expect(cards[0]?.remarks).toEqual({
    approval: { stamp: '0123456789ab', by: 'QA' },
    comments: [{ text: 'Too "cheap"?', by: 'QA' }, { text: 'No.' }],
  });
  expect(format(PLAIN + LINES).text).toBe(PLAIN + LINES);
  expect(library).toEqual(compiled(PLAIN).library);
});

test.each([
  [
    'note RARITY: u; note id: EMB-012; note Illustrator: Me',
    { rarity: 'Uncommon', number: 'EMB-012', artist: 'Me' },
  ],
  ['note id: 5f0c21ab-77; note "No.": 4', { number: '4' }],
  ['rarity Mythic; note rarity: Rare', { rarity: 'Mythic' }],
])('notes count as fields: %s', (lines, printing) => {
  expect(compiled(`${PLAIN}  ${lines.replaceAll('; ', '\n  ')}`).cards[0]?.printing).toEqual(printing);
});

test('a crop out of range is a warning', () => {
  const { cards, diagnostics } = compiled(`${PLAIN}  art "a", zoom 0, focus 120% 0%`);
  expect(diagnostics.map(({ severity, excerpt }) => `${severity} ${excerpt}`)).toEqual([
    'warning 0',
    'warning 120%',
  ]);
  expect(cards[0]?.printing.art).toEqual({ name: 'a', focus: { x: 100, y: 0 }, zoom: 1 });
});

test('a change touches only its own lines', () => {
  const file =
    'unit "Ox" // big\r\n\tmight 2 // was 3\r\n\tnote rarity: Rare\r\n\tcomment "a"\r\n\t---\r\n\t[Tank]\r\n';
  const art = { name: 'ox.png', focus: { x: 50, y: 50 }, zoom: 2 };
  expect(changeCard(file, 'ox', { might: '4', rarity: 'Epic', art, comments: [], rules: 'A.\nB.' })).toBe(
    'unit "Ox" // big\r\n\tmight 4 // was 3\r\n\trarity Epic\r\n\tart "ox.png", zoom 2\r\n\t---\r\n\tA.\r\n\tB.\r\n',
  );
  expect(changeCard(file, 'Yak', { might: '4' })).toBe(file);
});

test.each(['Rarity', 'rarity'])(
  'a column %s goes to the field and back, and a merge keeps the rest',
  async (heading) => {
    const csv = (rarity: string): string =>
      `Name,Type,Cost,Might,Text,${heading}\r\nOx,Unit,2,2,,${rarity}\r\n`;
    const { text } = importedToRift([await sheet(csv('Rare'))]);
    const edited = changeCard(text, 'Ox', { rarity: 'Epic', comments: [{ text: 'Fine.' }] });
    const exported = exportCards([{ name: 'a.rift', text: edited }], { format: 'csv' });
    expect(exported.text.replace('\ufeff', '')).toBe(csv('Epic'));
    expect(exported.losses).toMatchObject([{ kind: 'review', names: ['Ox'] }]);

    const file = { name: 'a.rift', text: changeCard(edited, 'Ox', { rarity: 'Rare' }) };
    const merged = mergeImport(file, await sheet(csv('Common')));
    expect(merged.conflicts).toEqual([]);
    expect(compiled(merged.text).cards).toMatchObject([
      { printing: { rarity: 'Common' }, remarks: { comments: [{ text: 'Fine.' }] } },
    ]);
  },
);
