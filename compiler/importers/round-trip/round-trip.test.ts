import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, exportCards, importedToRift, mergeImport, riftToRows, type Choice } from '../../index.ts';
import { importCards } from '../index.ts';
import { sampleWorkbook } from '../../../fixtures/sample-workbook.ts';

const sheetOf = async (content: string | Uint8Array, name = 'set.csv') => ({
  name,
  imported: await importCards(content),
});
const toRift = async (content: string | Uint8Array) => importedToRift([await sheetOf(content)]).text;
const exported = (text: string, sheet?: string) =>
  exportCards([{ name: 'set.rift', text }], { format: 'csv', sheet });
const toCsv = (text: string, sheet?: string) => exported(text, sheet).text.slice(1).replaceAll('\r\n', '\n');
const cardsOf = (text: string) => riftToRows({ name: 'set.rift', text }).rows;

const SHEET = `Card,Type,Colour,Cost,Might,Rules,Art
Ox,unit,Red,3R,2.0,[Tank],barn
Elk,Unit - Beast,Calm,2,1,"When I move, draw 1.",wood
Spark,Spell,Fury,1,-,Draw 1.,
`;

describe('export', () => {
  test.each([
    ['titles, sections and empty rows', 'My set\n\nID,Name,Type,Text\nLands,,,\n,,,\n1,Ford,Battlefield,\n'],
    ['repeated and empty headings', 'Name,Type,,Note,Note,Text\nFord,Battlefield,a,b,c,\n'],
    ['rows with no name', 'Name,Type,Text\n,Battlefield,\n,Rune,\n,,Draw 1.\n'],
    ['reprints and namesakes', 'ID,Name,Type,Text\n1,Ford,Battlefield,\n2,Ford,Rune,\n3,Ford,Battlefield,\n'],
    [
      'sets in any order',
      'Set,Name,Type,Text\nB,Ford,Battlefield,\n,Hill,Battlefield,\nA,Pass,Battlefield,\n',
    ],
    ['semicolons', 'Name;Type;Text\nFord;Battlefield;\n'],
    ['too many cells', 'Name,Type,Text\nFord,Battlefield,a,b\n'],
    ['a very long note', `Name,Type,Text,Lore\nFord,Battlefield,,${'a'.repeat(20_000)}\n`],
  ])('gives back %s', async (_, sheet) => {
    const text = await toRift(sheet);
    expect(exported(text).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(toCsv(text)).toBe(sheet);
  });

  test('gives back any cells, and the same sheet merges without a change', async () => {
    const words = [
      'Ox',
      'Unit',
      'Spell',
      'Fury',
      'Fire',
      '2',
      'TBD',
      '?',
      ' ',
      '\n',
      '"',
      ',',
      '//',
      '---',
      '[A]',
      'é',
      '\\',
      'x',
    ];
    const cell = fc.string({ unit: fc.constantFrom(...words), maxLength: 3 });
    const row = fc.array(cell, { minLength: 9, maxLength: 9 });
    const property = fc.asyncProperty(fc.array(row, { maxLength: 4 }), async (rows) => {
      const grid = [
        'Name,Type,Domain,Energy,Power,Might,Text,Draft,Note'.split(','),
        ...rows,
        'End,Rune,,,,,,,'.split(','),
      ];
      const sheet = grid
        .map((cells) => cells.map((each) => `"${each.replaceAll('"', '""')}"`).join())
        .join('\n');
      const text = await toRift(sheet);
      const back: string[][] = parse(toCsv(text));
      expect(back.map((cells) => cells.map((each) => each.replace(/^'/, '')))).toEqual(grid);
      expect(mergeImport({ name: 'set.rift', text }, await sheetOf(sheet)).text).toBe(text);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each<[string, string, string, string]>([
    ['cost [3][R]', 'cost [4][R][A]', '3R', '[4][R][A]'],
    ['"Ox"', '"Bull"', 'Ox', 'Bull'],
    ['tags Beast', 'tags Deer', 'Beast', 'Deer'],
    ['note Art: barn', 'note Art: =field', 'barn', "'=field"],
    ['[Tank]', '[Tank]\n  When I hold, draw 1.', '[Tank]', '"[Tank] When I hold, draw 1."'],
    [
      'spell "Spark"\n  domain Fury\n  cost [1]\n  ---\n  Draw 1.\n',
      '',
      'Spark,Spell,Fury,1,-,Draw 1.,\n',
      '',
    ],
  ])('after %j becomes %j changes no other cell', async (from, to, cell, changed) => {
    expect(toCsv((await toRift(SHEET)).replace(from, to))).toBe(SHEET.replace(cell, changed));
  });

  test('adds a row for a new card, and a column for a new field', async () => {
    const text = `${await toRift('Name,Type,Text\nFord,Battlefield,\n')}\nunit "Ox"\n  cost [1]\n  might 2\n`;
    expect(toCsv(text)).toBe('Name,Type,Text,Energy,Might\nFord,Battlefield,,,\nOx,Unit,,1,2\n');
  });

  test.each(['Draw 1.\n  Gain 1 XP.', 'Draw 1. When I conquer this turn, gain 1 XP.'])(
    'of %j keeps the lines of every card',
    async (edited) => {
      const text = (await toRift(SHEET.replace('[Tank]', '"[Tank] When I hold, gain 1 XP."'))).replace(
        'Draw 1.',
        edited,
      );
      const texts = ['[Tank]\nWhen I hold, gain 1 XP.', 'When I move, draw 1.', edited.replace('  ', '')];
      expect((await importCards(toCsv(text))).rows.map((row) => row.text)).toEqual(texts);
    },
  );

  test('joins the sheets of a workbook, or writes one', async () => {
    const text = await toRift(
      sampleWorkbook({
        Lands: {
          rows: [
            ['Name', 'Type', 'Text'],
            ['Ford', 'Battlefield'],
          ],
        },
        Spells: {
          rows: [
            ['Cost', 'Card', 'Type', 'Rules'],
            [1, 'Spark', 'Spell', 'Draw 1.'],
          ],
        },
      }),
    );
    expect(toCsv(text)).toBe('Name,Type,Text,Cost\nFord,Battlefield,,\nSpark,Spell,Draw 1.,1\n');
    expect(exported(text).losses).toMatchObject([{ kind: 'sheet', names: ['Lands', 'Spells'] }]);
    expect(toCsv(text, 'Spells')).toBe('Cost,Card,Type,Rules\n1,Spark,Spell,Draw 1.\n');
  });

  test('names a value that a cell cannot hold', () => {
    expect(exported('battlefield "Ford"\n  tags "Salt, Sea"\n').losses).toMatchObject([
      { kind: 'value', names: ['Ford: tags'] },
    ]);
  });
});

describe('merging', () => {
  const EXTRAS = '\n// Mine.\nkeyword Drift\n  When I move, draw 1.\n\ndeck "Herd"\n  3 "Ox"\n';
  async function merge(mine: (text: string) => string, theirs: string, choices: Record<string, Choice> = {}) {
    const text = mine(await toRift(SHEET)) + EXTRAS;
    const merged = mergeImport({ name: 'set.rift', text }, await sheetOf(theirs), choices);
    expect(merged.text).toContain(EXTRAS);
    return { ...merged, cards: cardsOf(merged.text) };
  }

  test('adds, removes, renames and rewords, around the comments', async () => {
    const sheet = SHEET.replace('Ox', 'Bull')
      .replace('[Tank]', '[Shield]')
      .replace(/Spark.*/, 'Ford,Battlefield,,,,,');
    const merged = await merge((text) => text.replace('[Tank]', '// Sturdy.\n  [Tank]'), sheet);
    expect(merged).toMatchObject({
      added: ['Ford'],
      removed: ['Spark'],
      changed: [{ card: 'Bull', fields: ['name', 'text'] }],
      conflicts: [],
    });
    expect(merged.text).toContain('---\n  // Sturdy.\n  [Shield]\n');
    expect(toCsv(merged.text)).toBe(sheet);
  });

  test('follows a card that was renamed in the file', async () => {
    const { cards } = await merge((text) => text.replace('"Ox"', '"Bull"'), SHEET.replace('2.0', '5'));
    expect(cards).toMatchObject([{ name: 'Bull', might: 5 }, {}, {}]);
  });

  test('asks before a deletion undoes a change', async () => {
    const mine = (text: string) => text.replace('Draw 1.', 'Draw 2.').replace(/unit "Ox".*?\n\n/s, '');
    const sheet = SHEET.replace(/Spark.*\n/, '').replace('2.0', '5');
    expect(await merge(mine, sheet)).toMatchObject({
      conflicts: [
        { id: 'Ox:card', mine: null },
        { id: 'Spark:card', theirs: null },
      ],
      cards: [{ name: 'Elk' }, { name: 'Spark' }],
    });
    const { cards } = await merge(mine, sheet, { 'Ox:card': 'theirs', 'Spark:card': 'theirs' });
    expect(cards.map(({ name }) => name).sort()).toEqual(['Elk', 'Ox']);
  });

  test('leaves the cards of another sheet alone', async () => {
    const other = await sheetOf('Name,Type,Text\nFord,Battlefield,\n', 'lands.csv');
    expect(mergeImport({ name: 'set.rift', text: await toRift(SHEET) }, other)).toMatchObject({
      added: ['Ford'],
      removed: [],
    });
  });

  test('into a file that keeps no earlier import, asks wherever both have a value', async () => {
    const text = 'unit "Ox"\n  cost [3][C]\n  might 9\n  tags Beast\n';
    const merged = mergeImport({ name: 'set.rift', text }, await sheetOf(SHEET));
    expect(merged.conflicts).toMatchObject([{ field: 'might', mine: '9', theirs: '2' }]);
    expect(cardsOf(merged.text)[0]).toMatchObject({ domains: ['Fury'], tags: ['Beast'], text: '[Tank]' });
  });

  test('puts cards in their sets', async () => {
    const sheet = 'Set,Name,Type,Text\nA,Ford,Battlefield,\nA,Hill,Battlefield,\n';
    const theirs = await sheetOf(
      sheet.replace('A,Ford,Battlefield,', 'B,Ford,Battlefield,\nC,Pass,Battlefield,'),
    );
    const { text } = mergeImport({ name: 'set.rift', text: await toRift(sheet) }, theirs);
    expect(cardsOf(text).map(({ set, name }) => set + name)).toEqual(['BFord', 'CPass', 'AHill']);
  });

  test('changes nothing in a file whose layout has an error', async () => {
    const merged = mergeImport({ name: 'set.rift', text: 'unti "Ox"\n' }, await sheetOf(SHEET));
    expect(merged).toMatchObject({ text: 'unti "Ox"\n', problems: [{ severity: 'error', line: 1 }] });
  });
});

describe('different cards of one name', () => {
  test('that differ only in a tag both arrive, the later as a draft', async () => {
    const { cards, problems } = importedToRift([
      await sheetOf('Name,Type,Tags,Text\nFord,Battlefield,Wet,\nFord,Battlefield,Dry,'),
    ]);
    expect(cards).toMatchObject([{ tags: ['Wet'] }, { tags: ['Dry'], notes: { draft: 'yes' } }]);
    expect(problems).toMatchObject([{ severity: 'warning', line: 3 }]);
  });

  test('in a catalogue are a warning, and nothing of them is lost', async () => {
    const printing = (id: string, energy: number, rich: string) => ({
      name: 'Spark',
      riftbound_id: id,
      classification: { type: 'Spell' },
      attributes: { energy },
      text: { rich },
    });
    const items = [
      printing('abc-001', 1, 'Draw 1.'),
      printing('abc-002', 1, 'Draw 2.'),
      printing('abc-003', 5, 'Draw 1.'),
    ];
    expect(await importCards(JSON.stringify({ items }))).toMatchObject({
      rows: [{ energy: 1, notes: { 'text of ABC-002': 'Draw 2.' } }, { energy: 5 }],
      problems: [{ severity: 'warning' }, { severity: 'warning' }],
    });
  });
});

describe('a line by hand', () => {
  const LINE = 'When I move, blorp three gnomes | twice.';
  const sheet = (text: string) => `Name,Type,Energy,Might,Text\nElk,Unit,2,1,"${text}"\n`;
  const marked = async () =>
    (await toRift(sheet(`[Tank]\n${LINE}`))).replace(`  ${LINE}`, `  by hand: ${LINE}`);
  const merged = async (csv: string) =>
    mergeImport({ name: 'set.rift', text: await marked() }, await sheetOf(csv));

  test('is exported as printed, with its mark in a column of its own, and comes back marked', async () => {
    const text = await marked();
    const [row] = parse<Record<string, string>>(toCsv(text), { columns: true });
    expect(row).toMatchObject({ Text: `[Tank]\n${LINE}`, 'by hand': LINE.replace('|', '/') });
    expect(exported(text).losses).toEqual([]);
    const json = exportCards([{ name: 'set.rift', text }], { format: 'json' }).text;
    for (const file of [toCsv(text), json]) {
      expect(await toRift(file)).toContain(`  [Tank]\n  by hand: ${LINE}\n`);
      expect(await toRift(file)).not.toContain('note');
      const { rows } = await importCards(file);
      expect(compile({ rows: [{ file: 'set', rows }] }).ok).toBe(true);
    }
  });

  test.each([
    ['nothing', `[Tank]\n${LINE}`, `[Tank]\n  by hand: ${LINE}`],
    ['a line above it', `[Tank]\n[Shield]\n${LINE}`, `[Shield]\n  by hand: ${LINE}`],
    [
      'its words',
      '[Tank]\nWhen I move, blorp four gnomes.',
      '[Tank]\n  by hand: When I move, blorp four gnomes.',
    ],
  ])('keeps its mark when a sheet without the column changes %s', async (_, cell, lines) => {
    const { text, conflicts } = await merged(sheet(cell));
    expect(conflicts).toEqual([]);
    expect(text).toContain(lines);
    expect(text).not.toContain('note');
  });

  test('gives its mark to no other line when the sheet deletes it', async () => {
    expect((await merged(sheet('[Tank]\n[Shield]'))).text).not.toMatch(/^ *by hand:/m);
  });

  test('merges its own export without a change', async () => {
    expect(await merged(toCsv(await marked()))).toMatchObject({ changed: [], conflicts: [] });
  });

  test('may be marked in the cell itself, and a column of that name that fits no line stays a note', async () => {
    const own = sheet(`by hand: ${LINE}`);
    expect(toCsv(await toRift(own))).toBe(own);
    expect(await toRift('Name,Type,Text,By hand\nFord,Battlefield,,yes\n')).toMatch(/note "?by hand"?: yes/i);
  });
});
