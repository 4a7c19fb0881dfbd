import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { exportCsv, exportJson, importCards, IMPORT_LIMITS, type Imported, type PoolRow } from './index.ts';

const TEXT = "[Legion] — I can't move.\nI have -1 [M].";
const GRID = [
  ['Name', 'Type', 'Domain', 'Energy', 'Power', 'Might', 'Text', 'Rarity'],
  ['Café Brawler', 'Unit', 'Fury', '3', '1', '2', TEXT, 'Rare'],
];
const BRAWLER = {
  id: '',
  name: 'Café Brawler',
  set: '',
  types: ['Unit'],
  supertypes: [],
  domains: ['Fury'],
  tags: [],
  energy: 3,
  power: 1,
  might: 2,
  mightBonus: null,
  text: TEXT,
  effectText: null,
  notes: { Rarity: 'Rare' },
};

const csv = (grid: string[][], delimiter = ',') =>
  grid.map((row) => row.map((cell) => (/[\n,]/.test(cell) ? `"${cell}"` : cell)).join(delimiter)).join('\n');
const CLEAN = csv(GRID);
const cardsOf = ({ rows }: Imported) => rows.map(({ line: _line, ...row }) => row);

function workbook(sheets: Record<string, string[][] | string>): Uint8Array {
  const cell = (value: string, at: string) =>
    /^\d+$/.test(value)
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const failed = (value: string, at: string) => `<c r="${at}" t="e"><v>${value}</v></c>`;
  const row = (cells: string[], y: number) =>
    `<row r="${y + 1}">${cells.map((value, x) => (value.startsWith('#') ? failed : cell)(value, String.fromCharCode(65 + x) + (y + 1))).join('')}</row>`;
  const each = (tag: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => tag(name, index + 1))
      .join('');
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${schema}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
  };
  Object.values(sheets).forEach((sheet, index) => {
    const rows = typeof sheet === 'string' ? sheet : sheet.map(row).join('');
    files[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}

describe("a designer's own layout", () => {
  const read = async (headings: string, row: string) => importCards(`Name,${headings}\nOdd,${row}`);
  test.each<[string, string, Partial<PoolRow>]>([
    ['Type,Domain 1,Domain 2,Text', 'Legend,Calm,Mind,', { domains: ['Calm', 'Mind'] }],
    ['Type,Ability 1,Ability 2,Ability 3', 'Unit,[Tank],-,[Shield]', { text: '[Tank]\n[Shield]' }],
    ['Type,Might (M),Colour,Text', 'Units,2,Red,', { types: ['Unit'], might: 2, domains: ['Fury'] }],
    ['Type,Text', 'Equipment,', { types: ['Gear'], tags: ['Equipment'] }],
    ['Type,Text', 'Gear – Equipment,', { types: ['Gear'], tags: ['Equipment'] }],
    ['Type,Text', 'Unit — Shadow Isles,', { types: ['Unit'], tags: ['Shadow Isles'] }],
    ['Type,Text', 'Unit - Champion,', { types: ['Unit'], supertypes: ['Champion'], tags: [] }],
    ['Type,Text', 'Champion,', { types: ['Unit'], supertypes: ['Champion'] }],
    ['Type,Text', 'Champion Legend,', { types: ['Legend'], supertypes: [] }],
    ['Type,Domain,Power,Text', 'Unit,Fury,2R,', { power: 2 }],
    ['Type,Domain,Power,Text', 'Unit,Fury,2 Fury,', { power: 2 }],
    ['Type,Domain,Power,Text', 'Unit,Fury/Chaos,R/P,', { power: 1 }],
    ['Type,Energy,Power,Might,Text', 'Legend,0,0,0,', { energy: null, power: null, might: null }],
    ['Type,Energy,Might,Text', 'Unit,0,0,', { energy: 0, might: 0 }],
    ['Type,Text', 'Unit,**[Tank]** *(First.)*\\n[Shield]', { text: '[Tank] (First.)\n[Shield]' }],
  ])('%s: %s', async (headings, row, expected) => {
    expect((await read(headings, row)).rows).toMatchObject([expected]);
  });

  test.each([
    ['Type,Keywords,Text', 'Unit,Shield 2; Tank,[Shield 2]', '"Tank" is in the column "Keywords"'],
    ['Type,Text', 'Spell,', 'this spell has no text'],
  ])('%s: %s is a warning', async (headings, row, words) => {
    const { problems } = await read(headings, row);
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining(words) }]);
  });
});

describe('a file as people save it reads like a clean one', () => {
  test.each<[string, Uint8Array | string]>([
    ['clean', CLEAN],
    ['a byte order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['UTF-16, big end first and unmarked', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(CLEAN.replace('—', '\x97').replace("'", '\x92'), 'latin1')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['tabs', csv(GRID, '\t')],
    ['semicolons', `sep=;\n${csv(GRID, ';')}`],
    ['spaces after commas', csv(GRID, ', ')],
    ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['other dashes', CLEAN.replace('—', '-').replace('-1', '−1')],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['letter case', CLEAN.replace('Name,Type', 'NAME,type').replace('Unit,Fury', 'UNIT,fury')],
    ['a title and empty rows', `My set, draft 3\n\n${CLEAN.replace('\n', '\n,,,\n\n')}\n\n`],
    ['decimals', CLEAN.replace(',3,', ',3.0,')],
    ['a cost in symbols', CLEAN.replace('Energy', 'Cost').replace(',3,1,', ',[3][R],,')],
    ['a workbook', workbook({ About: [['Hello']], Cards: GRID })],
    ['a pool file', JSON.stringify([BRAWLER])],
  ])('%s', async (_, file) => {
    const imported = await importCards(file);
    expect(imported.problems.filter(({ severity }) => severity !== 'hint')).toEqual([]);
    expect(cardsOf(imported)).toEqual([BRAWLER]);
  });
});

test('columns can be mapped', async () => {
  const file = CLEAN.replace('Name', 'Nom').replace('Might', 'Force');
  expect(cardsOf(await importCards(file, { columns: { name: 'nom', might: 'Force' } }))).toEqual([BRAWLER]);
});

test.each([
  ['Odd,Unit,Fury,three,,1,,', 'the Energy is "three"'],
  ['Odd,Unit,Fury,1.000,,1,,', 'not a whole number'],
  ['Odd,Unit,Fury,1,,-1,,', 'cannot be negative'],
  ['Odd,Unit,Fury,1,,100000,,', 'past the limit'],
  ['Odd,Unit,Fury,[1][G],,1,,', "not in the card's own Power"],
  ['Odd,Unit,Fury,1,,1,When I move, draw 1.,Rare', 'needs quotes'],
  [',Unit,Fury,1,,1,,', 'has no name'],
])('the row %s is reported, and is a card only as a draft', async (row, message) => {
  const { rows, cards, problems } = await importCards(`${CLEAN}\n\n${row}`);
  expect(cards).toMatchObject([BRAWLER, { notes: { draft: 'yes' } }]);
  expect(rows).toHaveLength(1);
  expect(problems).toMatchObject([{ severity: 'error', line: 4, message: expect.stringContaining(message) }]);
});

test.each<[string, () => Uint8Array | string]>([
  ['is empty', () => ''],
  ["no column holds the cards' text", () => CLEAN.replace('Text', 'Words')],
  ['two columns are headed "Might"', () => CLEAN.replace('Rarity', 'Might')],
  ['row 3 has a quote that is not closed', () => `${CLEAN}\n"Odd,Unit`],
  ['row 2 has a quote that is not closed', () => 'Name,Type,Text,Art\nOx,Unit,,"big\nElk,Unit,,5"'],
  ['not valid JSON', () => '[{"name": }]'],
  ['under a comment or a code fence', () => '```json\n[{"name": "Odd"}]\n```'],
  ['levels of nesting', () => '['.repeat(100_000)],
  ['more than 50000 rows', () => CLEAN + '\n,'.repeat(IMPORT_LIMITS.rows)],
  ['larger than 32 MB', () => new Uint8Array(IMPORT_LIMITS.fileBytes + 1)],
  ['old .xls', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
  ['not an xlsx workbook', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['is damaged', () => workbook({ Cards: GRID }).slice(0, 420)],
  ['unpacks to more than 64 MB', () => workbook({ Cards: ' '.repeat(IMPORT_LIMITS.unpackedBytes) })],
  ['more than 256 columns', () => workbook({ Cards: '<row r="1"><c r="XFD1"><v>1</v></c></row>' })],
])('a refusal says "%s"', async (message, file) => {
  expect(await importCards(file())).toMatchObject({
    format: 'unreadable',
    problems: [{ message: expect.stringContaining(message) }],
  });
});

test('a failed formula is not an empty cell', async () => {
  const file = workbook({ Cards: [...GRID, ['Odd', 'Unit', 'Fury', '1', '#REF!', '1']] });
  expect((await importCards(file)).problems).toMatchObject([{ code: 'bad-cell', line: 3, excerpt: '#REF!' }]);
});

test('reprints merge, and different cards of one name do not', async () => {
  const file =
    'ID,Name,Type,Text\nabc-001,Spark,Spell,Draw 1.\nabc-001a,Spark,Spell,Draw 1.\nabc-2,Spark,Spell,Draw 2.';
  expect((await importCards(file)).rows).toMatchObject([
    { notes: { reprints: 'ABC-001a' } },
    { id: 'ABC-2' },
  ]);
});

test('Riftcodex names become ours, and its Equipment is named in a warning', async () => {
  const card = (name: string, id: string, type: string, tags: string[]) => ({
    name,
    riftbound_id: id,
    classification: { type, domain: ['Fury'] },
    attributes: { energy: type === 'Legend' ? null : 1 },
    text: { rich: '<p>:rb_exhaust:: Draw 1.</p>' },
    tags,
  });
  const items = [
    card('Mara - Last Ember (Overnumbered)', 'abc-099-050', 'Legend', ['Mara']),
    card('Mara - Last Ember', 'abc-001-050', 'Legend', ['Mara']),
    card('Mara - Kindler', 'abc-002-050', 'Unit', ['Mara']),
    card('Tin Poker', 'abc-003-050', 'Gear', ['Equipment']),
  ];
  expect(await importCards(JSON.stringify({ items }))).toMatchObject({
    format: 'riftcodex',
    rows: [
      { id: 'ABC-001', name: 'Last Ember', text: '[E]: Draw 1.' },
      { name: 'Mara, Kindler', supertypes: ['Champion'] },
      { name: 'Tin Poker' },
    ],
    problems: [{ severity: 'warning', code: 'missing-effect', card: 'Tin Poker' }],
  });
});

describe('export', () => {
  const notes = { Art: '=SUM(A1)', Note: '\'=kept, "quoted"\nline', Mail: '@me', constructor: '+1' };
  const rows = [{ ...BRAWLER, name: '=Brawler', errata: true, notes }, BRAWLER];

  test.each([exportCsv, exportJson])('unknown columns survive %o', async (write) => {
    expect(cardsOf(await importCards(write(rows)))).toEqual(rows);
  });

  test('no cell is a formula', () => {
    expect(exportCsv(rows)).not.toMatch(/(^|,)"?[=+@]/m);
  });
});

test('damaged files give a result, never an exception', async () => {
  const samples = [strToU8(CLEAN), strToU8(exportJson([BRAWLER])), workbook({ Cards: GRID })];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...strToU8('",\n[]{}:0')));
  const damage = fc.array(fc.tuple(fc.nat(), byte), { maxLength: 6 });
  const survives = fc.asyncProperty(fc.constantFrom(...samples), damage, async (sample, changes) => {
    const bytes = sample.slice();
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    await importCards(bytes);
  });
  await fc.assert(survives, { seed: 1, numRuns: 1500 });
});

test('a card of a JSON file has its own line, whatever the strings before it hold', async () => {
  const card = (name: string, more = {}) =>
    JSON.stringify({ name, types: ['Battlefield'], text: '', ...more });
  const awkward = {
    art: 'a "{" and a \\',
    set: '[{',
    tags: Array.from({ length: 150 }, (_, index) => `T${index}`),
  };
  const list = `[${card('One', awkward)},\n\n${card('Two', { notes: { by: '}]' } })}, ${card('Three')},\n${card('Four')}]`;
  for (const [text, first] of [
    [list, 1],
    [`{"other": [{}],\n"cards": ${list}}`, 2],
  ] as const) {
    const { rows } = await importCards(text);
    expect(rows.map(({ line }) => line)).toEqual([first, first + 2, first + 2, first + 3]);
  }
});
