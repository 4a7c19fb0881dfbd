/** Sheets on their way in and out, as the dialogs ask for them. */
import { expect, test } from 'vitest';
import { sampleWorkbook } from '../../fixtures/sample-workbook.ts';
import { forThePage } from '../keep/advice.ts';
import { load, methods } from './methods.ts';

const read = (name, text, asked = {}) =>
  methods.readSheet(name, typeof text === 'string' ? Buffer.from(text) : text, { layouts: [], ...asked });

async function take(files, name, text, destination, choices = {}, asked = {}) {
  load({ files });
  const { imported } = await read(name, text, asked);
  return methods.planImport({ name, imported }, destination, choices);
}

const spell = (name, cost) => `spell "${name}"\n  domain Fury\n  cost [${cost}]\n  ---\n  Draw 1.\n`;
const sheet = (...rows) =>
  ['Name,Type,Domain,Cost,Text', ...rows.map(([name, cost]) => `${name},Spell,Fury,${cost},Draw 1.`)].join(
    '\n',
  );

test('a sheet changes each card in the file where it stands, and the next import knows what it said', async () => {
  const files = [
    { name: 'a.rift', text: `// Mine.\n${spell('Spark', 1)}` },
    { name: 'b.rift', text: `${spell('Flare', 2)}\n${spell('Glow', 3)}` },
  ];
  const first = await take(files, 's.csv', sheet(['Spark', 1], ['Flare', 4]), 'merge', {
    'Flare:energy': 'theirs',
  });
  expect(first.files.slice(0, 2)).toEqual([
    files[0],
    { ...files[1], text: files[1].text.replace('[2]', '[4]') },
  ]);
  expect(first.problems).toEqual([]);

  const second = await take(first.files, 's.csv', sheet(['Spark', 5]), 'merge');
  expect(second.merge).toMatchObject({ removed: ['Flare'], conflicts: [] });
  expect(second.files.map(({ name }) => name)).toEqual(['a.rift', 'b.rift', 's.rift']);
  expect(second.files.slice(0, 2).map(({ text }) => text)).toEqual([
    `// Mine.\n${spell('Spark', 5)}`,
    spell('Glow', 3),
  ]);
});

test('a card of another file is not taken for one that was deleted, however alike they are', async () => {
  const { files } = await take([], 's.csv', sheet(['Spark', 1], ['Flare', 2]), 'new');
  const edited = [
    { name: 's.rift', text: files[0].text.replace(spell('Flare', 2), '') },
    { name: 'own.rift', text: spell('Glow', 2) },
  ];
  expect(edited[0].text).not.toContain('spell "Flare"');
  const { merge, files: merged } = await take(edited, 's.csv', sheet(['Spark', 1]), 'merge');
  expect([merge.removed, merge.conflicts, merged[1]]).toEqual([[], [], edited[1]]);
});

test('choices of columns hold for the same headings, and for no others', async () => {
  const french = 'Nom,Type,Domain,Cost,Power,Text\nSpark,Spell,Fury,1,high,Draw 1.';
  const columns = { name: 'Nom', power: null };
  const { files } = await take([], 'a.csv', french, 'new', {}, { columns });
  const layouts = [{ headings: french.split('\n')[0].split(','), columns }];
  for (const [present, asked] of [
    [files, {}],
    [[], { layouts }],
  ]) {
    load({ files: present });
    expect((await read('b.csv', french, asked)).imported.rows).toHaveLength(1);
    const other = await read('c.csv', french.replace('Nom', 'Name').replace('high', '2'), asked);
    expect(other.imported.rows).toMatchObject([{ power: 2 }]);
  }
  const json = JSON.stringify([
    { Nom: 'Spark', Type: 'Spell', Domain: 'Fury', Cost: 1, Power: 'high', Text: 'Draw 1.' },
  ]);
  expect((await read('d.json', json, { layouts })).imported.rows).toMatchObject([{ name: 'Spark' }]);
});

const ROWS = [
  ['Name', 'Type', 'Might', 'Text'],
  ['Ox', 'Unit', 2, '[Tank]'],
];

test.each([
  ['Nom,Type,Text\nSpark,Spell,Draw 1.', 'Choose it under Columns'],
  ['Nom,Sorte,Text\nSpark,Spell,Draw 1.', 'Choose the columns for name and types under Columns'],
  ['Name,Type,Might,Might,Text\nOx,Unit,1,2,[Tank]', 'choose one under Columns'],
  ['Name,Type,Element,Cost,Text\nSpark,Spell,Fury,1,Draw 1.', 'Choose it under Columns, or choose None'],
  [sampleWorkbook({ Cards: { rows: ROWS }, Old: { rows: ROWS, state: 'hidden' } }), 'choose it under Sheet'],
  [
    sampleWorkbook({ Cards: { rows: ROWS, before: '<cols><col min="3" max="3" hidden="1"/></cols>' } }),
    'choose None under Columns',
  ],
])('advice names the lists of the page, not the options of the command (%#)', async (input, advice) => {
  load({ files: [] });
  const words = (await read('s', input)).imported.problems
    .map(({ message }) => forThePage(message))
    .join('\n');
  expect(words).toContain(advice);
  expect(words).not.toContain('--');
});

test('a sheet that opened as a set, and is then merged into its earlier self, exports each row once', async () => {
  const later = sheet(['Spark', 1], ['Flare', 4]);
  const mine = await take([], 's.csv', sheet(['Spark', 1], ['Flare', 2]), 'new');
  const theirs = await take([], 's (1).csv', later, 'new');
  load({ files: methods.combine(mine.files, theirs.files).files });
  expect((await methods.exportPart({}, 'csv')).text.trim().split(/\r?\n/)).toEqual(later.split('\n'));
});
