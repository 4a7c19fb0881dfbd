/** Spreadsheets through the command: read as their authors see them, and given back whole. */
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';
import { ROOT } from '../scripts/bundle.mjs';

let folder: string;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));
  fs.cpSync(join(ROOT, 'fixtures/sheets'), folder, { recursive: true });
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const read = (name: string) => fs.readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => fs.writeFileSync(join(folder, name), text);
const edit = (name: string, from: string, to: string) => write(name, read(name).replace(from, to));
const cells = (name: string): string[][] => parse(read(name), { bom: true, relax_column_count: true });

const rift = (...args: string[]) => riftIn(folder, args);

async function json(...args: string[]) {
  const { status, stdout } = await rift(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

const said = (line: number, words: string) => ({ line, message: expect.stringContaining(words) });
const draft = (name: string, notes = {}) => ({ name, notes: { draft: 'yes', ...notes } });

const TIDES = [
  'id=No.',
  'types=Kind',
  'energy=Mana',
  'power=Pips',
  'might=Strength',
  'tags=Traits',
  'text=What it does',
].flatMap((column) => ['--column', column]);

describe('a workbook is read as it looks', () => {
  test('struck text is left out, and named', async () => {
    expect(await json('import', 'struck.xlsx')).toMatchObject({
      cards: [{ energy: 3, text: 'When you play me, deal 2 to a unit.' }],
      diagnostics: [said(2, '"4" in the column "Energy" is struck'), said(2, 'gain 1 XP')],
    });
  });

  test('struck rows and hidden sheets are left out, and hidden rows are named', async () => {
    expect(await json('check', 'struck-rows.xlsx')).toMatchObject({
      cards: [{ name: 'Kept' }, { name: 'Hidden Row' }],
      diagnostics: [
        said(1, '"Archive" is not read: it is hidden'),
        said(3, '"Hidden Row", is hidden'),
        said(4, '"Cut Card" is struck'),
      ],
    });
    expect((await json('check', 'struck-rows.xlsx', '--sheet', 'Archive')).cards).toMatchObject([
      { name: 'Old Hidden Sheet Card' },
    ]);
  });

  test('a merged cell is in each of its rows', async () => {
    expect((await json('import', 'merged.xlsx')).cards).toMatchObject(
      ['A', 'B', 'C'].map((letter) => ({ name: `Marsh ${letter}`, domains: ['Fury'] })),
    );
  });

  test('a formula with no saved value is an error, and its card arrives as a draft', async () => {
    expect(await json('check', 'uncached.xlsx')).toMatchObject({
      status: 1,
      diagnostics: [2, 3, 4].map((line) => said(line, 'no saved value')),
    });
    expect((await json('import', 'uncached.xlsx')).cards[1]).toMatchObject(
      draft('Uncached Power', { 'unread power': expect.stringContaining('=1+1') }),
    );
  });

  test.each([
    ['chart-sheet.xlsx', { energy: 3, might: 2 }],
    ['bad-date.xlsx', { name: 'One', notes: { Updated: '1000000000000' } }],
    ['no-cell-addresses.xlsx', { name: 'Plain', energy: 2, text: '[Tank]' }],
  ])('%s opens', async (file, card) => {
    expect(await json('import', file)).toMatchObject({ status: 0, cards: [card], diagnostics: [] });
  });

  test('reminder text in italics needs parentheses', async () => {
    const { diagnostics } = await json('check', 'italic-reminder.xlsx');
    expect(diagnostics.filter(({ severity }: { severity: string }) => severity === 'error')).toMatchObject(
      [5, 8, 9].map((line) => said(line, 'reminder text needs parentheses')),
    );
  });
});

test('columns that look like a missing field are named, until they are mapped or unmapped', async () => {
  expect((await json('check', 'unmapped.csv')).diagnostics).toMatchObject([
    said(1, 'domain. It may be "Element"'),
    said(1, 'Power. It may be "Pips"'),
  ]);
  expect(
    await json('import', 'unmapped.csv', '--column', 'domain=Element', '--column', 'power='),
  ).toMatchObject({
    cards: [{ domains: ['Fury'], power: null, notes: { Pips: '2' } }],
    diagnostics: [],
  });
});

test('an open quote is named', async () => {
  expect(await rift('check', 'open-quote.tsv')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('row 2 has a quote that is not closed, at "Hold the line."'),
  });
});

describe('a sheet comes back whole', () => {
  test('tides.csv', async () => {
    expect(await json('import', 'tides.csv', '--out', 'set.rift', ...TIDES)).toMatchObject({
      status: 0,
      cards: [
        { id: '007' },
        {},
        {},
        draft('Kraken Spawn', { 'unread energy': 'TBD' }),
        { name: 'Sea Glass (Promo)' },
        {},
        draft('Deep One', { 'unread might': '?' }),
      ],
      diagnostics: [said(5, '"TBD"'), said(8, '"?"')],
    });
    expect((await rift('export', 'set.rift', '--out', 'back.csv')).status).toBe(0);
    const expected = cells('tides.csv').map((row) => row.map((cell) => cell.replace(/^=/, "'=")));
    expect(cells('back.csv')).toEqual(expected);
  });

  test('unfinished.csv', async () => {
    const errors = (await json('check', 'unfinished.csv')).diagnostics.map(
      ({ line }: { line: number }) => line,
    );
    expect([...new Set(errors)]).toEqual([4, 5, 7, 8, 9, 10]);
    expect((await json('import', 'unfinished.csv', '--out', 'set.rift')).cards).toMatchObject([
      { name: 'Twin' },
      { name: 'Twin (Alternate Art)' },
      draft('Idea only'),
      draft('No Cost Yet'),
      { name: 'Rainbow' },
      draft('Split', { 'unread power': 'RG' }),
      draft('Bad Type', { 'unread types': 'Creature' }),
      { ...draft('Bad Domain'), domains: ['Fire'] },
      { ...draft('Spell Might'), might: 3 },
    ]);
    expect(read('set.rift')).toContain('cost [2][A]');
    expect(await json('check', 'set.rift')).toMatchObject({ status: 0, cards: { length: 9 } });
    expect((await rift('fmt', 'set.rift', '--check')).status).toBe(0);
    expect((await json('export', 'set.rift', '--out', 'back.csv')).losses).toEqual([]);
    expect(cells('back.csv')).toEqual(cells('unfinished.csv'));
  });

  test('with the values that were edited, and a list of what it cannot hold', async () => {
    await rift('import', 'tides.csv', '--out', 'set.rift', ...TIDES);
    edit('set.rift', 'might 3', 'might 4 // was too weak');
    write('set.rift', `${read('set.rift')}\nkeyword Drift\n  When I move, draw 1.\n`);
    expect((await rift('export', 'set.rift', '--out', 'back.csv')).stderr).toMatch(
      /1 keyword \("Drift"\).*comments/s,
    );
    expect(cells('back.csv')[1]).toEqual(cells('tides.csv')[1]?.with(6, '4'));
  });

  test('an export compiles like its file, with no line break guessed', async () => {
    await rift('export', 'one-line.rift', '--out', 'line.csv');
    expect((await json('import', 'line.csv')).cards).toMatchObject([
      { text: 'When I attack, draw 1. When I conquer this turn, gain 1 XP.' },
    ]);
    const [fromFile, fromSheet] = [await json('build', 'one-line.rift'), await json('build', 'line.csv')];
    expect(fromSheet).toMatchObject({ status: 0, cards: fromFile.cards });
  });
});

describe('importing again', () => {
  const merge = (...args: string[]) => json('import', 'tides.csv', '--out', 'set.rift', '--merge', ...args);
  beforeEach(async () => {
    await rift('import', 'tides.csv', '--out', 'set.rift', ...TIDES);
    edit('set.rift', 'might 3', 'might 4 // was too weak');
  });

  test('remembers the columns, and keeps the edits of both sides', async () => {
    edit('tides.csv', 'Calm,3,1,3', 'Calm,5,1,3');
    edit('tides.csv', 'TBD', '7');
    expect(await merge()).toMatchObject({
      status: 0,
      changed: [{ card: 'Tide Caller', fields: ['energy'] }, { card: 'Kraken Spawn' }],
      conflicts: [],
    });
    expect(read('set.rift')).toContain('cost [5][G]\n  might 4 // was too weak');
    expect(read('set.rift')).toContain('domain Body\n  cost [7][O]\n  might 6');
    expect(read('set.rift').match(/^ {2}draft$/gm)).toHaveLength(1);
  });

  test('writes nothing until each conflict is settled', async () => {
    edit('tides.csv', 'Calm,3,1,3', 'Calm,3,1,5');
    const before = read('set.rift');
    expect(await merge()).toMatchObject({
      status: 1,
      conflicts: [{ card: 'Tide Caller', field: 'might', mine: '4', theirs: '5' }],
    });
    expect((await merge('--theirs', 'Nobody')).status).toBe(2);
    expect(read('set.rift')).toBe(before);
    expect((await merge('--mine', 'all', '--theirs', 'Tide Caller:might')).status).toBe(0);
    expect(read('set.rift')).toContain('might 5 // was too weak');
  });
});
