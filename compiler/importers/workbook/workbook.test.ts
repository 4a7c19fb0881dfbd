import { expect, test } from 'vitest';
import { importCards, previewSheets } from '../index.ts';
import { sampleWorkbook, STYLE, type SampleSheet } from '../../../fixtures/sample-workbook.ts';

const HEADINGS = ['Name', 'Type', 'Might', 'Text', 'ID'];
const read = async (rows: SampleSheet['rows'], more: Partial<SampleSheet> = {}) =>
  importCards(sampleWorkbook({ Cards: { rows: [HEADINGS, ...rows], ...more } }));
const styled = (style: number, value: number): [string, string] => [`s="${style}"`, `<v>${value}</v>`];
const merged = (...ranges: string[]) => ({
  after: `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`,
});

test.each<[string, SampleSheet['rows'][number], object[], string[]]>([
  [
    'part of a text',
    ['Ox', 'Unit', 2, 'Kill ~an enemy~ a unit~ here~.'],
    [{ text: 'Kill a unit.' }],
    ['struck-text'],
  ],
  ['a cell by its style', ['Ox', 'Unit', styled(STYLE.struck, 2)], [{ might: null }], ['struck-text']],
  [
    'a row by its style',
    { cells: ['Ox', 'Unit', 2], attributes: `s="${STYLE.struck}" customFormat="1"` },
    [],
    ['struck-text'],
  ],
  ['a name', ['~Ox~', 'Unit', 2], [], ['struck-text']],
  ['an old name', ['~Cow~ Ox', 'Unit', 2], [{ name: 'Ox' }], ['struck-text']],
  ['nothing, where the style says so', ['Ox', 'Unit', styled(STYLE.unstruck, 2)], [{ might: 2 }], []],
])('striking out %s', async (_, row, cards, codes) => {
  expect(await read([row])).toMatchObject({ cards, problems: codes.map((code) => ({ code, line: 2 })) });
});

test('a conditional format that strikes is named', async () => {
  const after = '<conditionalFormatting sqref="A2:E9"><cfRule dxfId="0"/></conditionalFormatting>';
  expect((await read([['Ox', 'Unit', 2]], { after })).problems).toMatchObject([
    { message: expect.stringContaining('A2:E9') },
  ]);
});

test.each([
  ['[Tank] _(I am hit first.)_', 0],
  ['[Tank] (_I am hit first._)', 0],
  ['When I move, draw 1 _for each gear_.', 0],
  ['_When I move, draw 1._', 0],
  ['[Tank] _I am hit first._', 1],
])('italics in %s', async (text, count) => {
  const { problems } = await read([['Ox', 'Unit', 2, text]]);
  expect(problems.filter(({ code }) => code === 'italic-reminder')).toHaveLength(count);
});

test('a number is read as it is shown, and as a number where a card needs one', async () => {
  const { cards } = await read([
    [
      'Ox',
      'Unit',
      styled(STYLE.points, 2),
      '',
      styled(STYLE.threeDigits, 7),
      styled(STYLE.date, 36526),
      0.1 + 0.2,
    ],
  ]);
  expect(cards).toMatchObject([
    { id: '007', might: 2, notes: { 'column 6': '2000-01-01', 'column 7': '0.3' } },
  ]);
});

test('a failed formula is no text, and one that saved an empty text is no fault', async () => {
  const { cards } = await read([
    ['Ox', 'Unit', 2, ['t="e"', '<f>X</f><v>#N/A</v>']],
    ['Elk', 'Unit', 2, ['t="str"', '<f>""</f><v></v>']],
  ]);
  expect(cards.map(({ notes }) => notes)).toEqual([{ 'unread text': '#N/A', draft: 'yes' }, undefined]);
});

test('a merge across columns is in the first, and a merged name is one card', async () => {
  const rows = [
    ['Ox', 'Unit', 2, '[Tank]'],
    ['', '', '', '[Shield]'],
    ['Elk', '', 3, '[Tank]', 'covered'],
  ];
  expect(await read(rows, merged('A2:A3', 'B2:B4', 'D4:E4'))).toMatchObject({
    rows: [
      { name: 'Ox', text: '[Tank]\n[Shield]' },
      { name: 'Elk', types: ['Unit'], id: '' },
    ],
    problems: [],
  });
});

test('a heading that is merged over two columns heads both', async () => {
  const rows = [
    ['Name', 'Type', 'Domain', '', 'Text'],
    ['Queen', 'Legend', 'Fury', 'Calm'],
  ];
  expect((await read([], { rows, ...merged('C1:D1') })).rows).toMatchObject([{ domains: ['Fury', 'Calm'] }]);
});

test('a hidden column yields to a visible one, and is named if it is read', async () => {
  const before = '<cols><col min="3" max="3" hidden="1"/></cols>';
  const row = ['Ox', 'Unit', 2, '', '', 5];
  expect(await read([], { rows: [[...HEADINGS, 'Might'], row], before })).toMatchObject({
    rows: [{ might: 5 }],
    problems: [],
  });
  expect(await read([row.slice(0, 3)], { before })).toMatchObject({
    rows: [{ might: 2 }],
    problems: [{ code: 'hidden-cells' }],
  });
});

test('a preview lists the sheets and columns of a file whose cards cannot be read yet', async () => {
  const file = sampleWorkbook({
    Cartes: { rows: [['Mon set'], ['Nom', 'Sorte', '', 'Texte'], ['Ox', 'Unit', 'Fury', '[Tank]']] },
    Old: { rows: [HEADINGS], state: 'hidden' },
  });
  expect((await previewSheets(file)).sheets).toMatchObject([
    {
      name: 'Cartes',
      headings: ['Nom', 'Sorte', 'column 3', 'Texte'],
      missing: ['name', 'types', 'text'],
      candidates: { name: ['Nom'], types: ['Sorte'], domains: ['column 3'], text: ['Texte'] },
      rows: [{ line: 3, cells: ['Ox', 'Unit', 'Fury', '[Tank]'] }],
    },
    { name: 'Old', hidden: true, fields: ['name', 'types', 'might', 'text', 'id'] },
  ]);
  const options = {
    remembered: { name: 'Nom', types: 'Sorte', might: 'Gone' },
    columns: { text: 'Texte', domains: 'column 3' },
  };
  expect((await importCards(file, options)).rows).toMatchObject([{ name: 'Ox', domains: ['Fury'] }]);
});
