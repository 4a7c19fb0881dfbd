import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sampleWorkbook } from '../../../fixtures/sample-workbook.ts';
import { exportCards, exportWorkbook, importedToRift } from '../../index.ts';
import { importCards } from '../index.ts';
import { guardFormula, unguardFormula } from '../rows/formula.ts';
import { readWorkbook } from './workbook.ts';
import { writeWorkbook } from './write-workbook.ts';

const toRift = async (content: string | Uint8Array) =>
  importedToRift([{ name: 'set', imported: await importCards(content) }]).text;
const filesOf = (text: string) => [{ name: 'set.rift', text }];
const asCsv = (text: string) => exportCards(filesOf(text), { format: 'csv' }).text;
const tableOf = (rows: string[][], name = '') => ({
  name,
  separator: ',',
  columns: {},
  titles: [],
  headings: ['Name', 'Type', 'Lore'],
  rows: rows.map((cells, at) => ({ cells, line: at + 2 })),
});

test("a designer's sheet comes back whole through a workbook", async () => {
  const sheet = `My set,,,,,\r\nNo.,Card,Type,Cost,Rules,Lore\r\nLands,,,,,\r\n007,Zoë’s Ford,Battlefield,,,"a\nb"\r\n2,Spark,Spell,1,Draw 1.,'=1+1\r\n`;
  const { bytes, cards } = await exportWorkbook(filesOf(await toRift(sheet)));
  expect(cards.map(({ name }) => name)).toHaveLength(2);
  expect(asCsv(await toRift(bytes))).toBe(`\uFEFF${sheet}`);
});

test('sheets stay apart, an edit lands in its own, and a new card ends the first', async () => {
  const book = sampleWorkbook({
    Lands: {
      rows: [
        ['Name', 'Type', 'Text'],
        ['Ford', 'Battlefield'],
      ],
    },
    Spells: {
      rows: [
        ['Type', 'Card', 'Cost', 'Rules'],
        ['Spell', 'Spark', 1, 'Draw 1.'],
      ],
    },
  });
  const text = `${(await toRift(book)).replace('  Draw 1.', '  Draw 2.')}\nbattlefield "Hill"\n`;
  const { bytes, losses } = await exportWorkbook(filesOf(text));
  const { tables } = await importCards(bytes);
  expect(
    tables.map(({ name, headings, rows }) => [name, headings, ...rows.map(({ cells }) => cells)]),
  ).toEqual([
    ['Lands', ['Name', 'Type', 'Text'], ['Ford', 'Battlefield', ''], ['Hill', 'Battlefield', '']],
    ['Spells', ['Type', 'Card', 'Cost', 'Rules'], ['Spell', 'Spark', '1', 'Draw 2.']],
  ]);
  expect(losses).toEqual([]);
});

test('any text stays text, and no cell is a formula', () => {
  const pieces = [
    '=SUM(A1)',
    '+',
    '@',
    "'",
    '<f>',
    '&amp;',
    '_x0041_',
    '\u0007',
    '\n',
    ' ',
    '火',
    '🐂',
    '007',
    '1e3',
    '12',
    '"',
    'constructor',
  ];
  const cell = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((all) => all.join(''));
  const lores = fc.sample(cell, { seed: 19, numRuns: 400 });
  const bytes = writeWorkbook([tableOf(lores.map((lore) => ['Ox', 'Unit', guardFormula(lore)]))]);
  expect(readWorkbook(bytes, {})[0]?.table.rows.map(({ cells }) => unguardFormula(cells[2] ?? ''))).toEqual(
    lores,
  );
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']!)).not.toMatch(/<f\b/);
});

test('sheets get names that Excel accepts', () => {
  const names = ['', '', 'a/b: "c"', 'x'.repeat(40)];
  const sheets = readWorkbook(writeWorkbook(names.map((name) => tableOf([], name))), {});
  expect(sheets.map(({ table }) => table.name)).toEqual(['Cards', 'Cards 2', 'a-b- "c"', 'x'.repeat(31)]);
});
