import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importCards } from '../../compiler/importers/index.ts';
import { sampleWorkbook } from '../../fixtures/sample-workbook.ts';
import { MARKUP, SET, type Arrive, type Designer } from './designer.ts';

const SHEET = `Nom;Type;Domain;Cost;Texte;Rarity
Spark;Spell;Fury;1;Return a unit from your graveyard to your hand.;=1+1
Dud;Spell;Fury;three;Draw 1.;
${MARKUP};Spell;Mind;2;Kill a untit.;Rare
Slow;Spell;Calm;2;Give a unit +2 [M].;
`;

const HEADINGS = ['Name', 'Type', 'Domain', 'Cost', 'Text'];

const WORKBOOK = sampleWorkbook({
  Ideas: { rows: [HEADINGS, ['Whim', 'Spell', 'Mind', 2, 'Draw 1.']] },
  Final: { rows: [HEADINGS, ['Dart', 'Spell', 'Fury', 1, 'Deal 3 to a unit.']] },
});

const RIFTCODEX = JSON.stringify({
  items: [
    {
      name: 'Codex Blade',
      riftbound_id: 'tst-001',
      attributes: { energy: 1, might: null, power: null },
      classification: { type: 'Gear', supertype: null, domain: ['Body'] },
      text: { rich: '<p>[Equip] :rb_rune_body:</p>', plain: '[Equip] :rb_rune_body:' },
      set: { set_id: 'TST' },
      tags: ['Equipment'],
    },
  ],
});

const TIDES = readFileSync('fixtures/sheets/tides.csv', 'utf8');

/** A cell that would run as a formula comes back behind an apostrophe. */
const guarded = (sheet: string): string => sheet.replace(/(?<=[,;])=/g, "'=");

async function cellsOf(sheet: string | Buffer): Promise<string[][]> {
  const { tables } = await importCards(sheet, {
    columns: { types: 'Kind', text: 'What it does' },
  });
  return tables.flatMap(({ headings, rows }) => [headings, ...rows.map(({ cells }) => cells)]);
}

async function exported(me: Designer, choices: Record<string, string> = {}, words = /card/): Promise<Buffer> {
  await me.pick('Save', /^The cards/);
  for (const [list, option] of Object.entries(choices)) await me.region(list).selectOption(option);
  await me.sees(words, 'dialog');
  return me.download(() => me.click('Export'));
}

export function testImporting(arrive: Arrive, stay: Arrive): void {
  test('a sheet opens as a set with its drafts, is merged again by card, and comes back whole', async () => {
    const me = await stay(SET);
    await me.drop('tides.csv', TIDES);
    await me.sees(/Choose the columns for types and text under Columns$/, '.problem-list span');
    await me.sees('Choose a column for Type and for Rules text.', 'dialog');
    await me.sees(/Kind a note.*Tide Caller/s, me.region('The first rows'));
    await me.click('Use the likely columns');
    await me.sees('Kind Type', me.region('The first rows'));
    await me.sees(/Read 7 cards from a table.*2 drafts.*Row 5, Kraken Spawn.*TBD/s, 'dialog');
    await me.click('Import');
    await me.isIn('tides');
    expect(await me.files()).toEqual(['tides.rift']);
    expect(await me.saved()).toMatch(/"Kraken Spawn"\n( .*\n)* +note unread energy: TBD\n( .*\n)* +draft/);
    expect(await cellsOf(await exported(me))).toEqual(await cellsOf(guarded(TIDES)));

    await me.retype('might 3', 'might 4');
    await me.retype('cost [3]', 'cost [5][G]');
    const next = TIDES.replace('Calm,3,1,3', 'Calm,2,1,1')
      .replace('TBD', '7')
      .replace(/012,Salt.*\r?\n/, '');
    await me.drop('tides (1).csv', next);
    await me.click('Merge the changes into it');
    await me.sees(/Changes Kraken Spawn.*Removes Salt Wind.*2 conflicts/s, 'dialog');
    expect(await me.unnamed()).toEqual([]);
    await me.region('Tide Caller: might').getByLabel('Here4').check();
    await me.sees('1 to go', 'dialog');
    expect(await me.page.getByRole('button', { name: 'Merge', exact: true }).isDisabled()).toBe(true);
    await me.region('Tide Caller: energy').getByLabel('In the sheet2').check();
    await me.click('Merge');
    await me.reads('cost [2]');
    expect(await cellsOf(await exported(me))).toEqual(await cellsOf(guarded(next).replace('2,1,1', '2,1,4')));
    await me.pick('Set', 'History…');
    await me.sees('Before importing tides (1).csv', 'dialog');
    await me.click('Close');

    await me.click('Back to my work');
    await me.drop('reefs.csv', TIDES.replace('Tide Caller', 'Reef Caller'));
    await me.isAt('Rules text', 'What it does');
    await me.sees('Read 7 cards', 'dialog');
  });

  test('a sheet is mapped, checked by row, mended, and exported for the file or the set', async () => {
    const me = await arrive(SET);
    await me.drop('mine.csv', SHEET);
    await me.sees(/No column holds the cards' name; the headings are Nom/, me.region('Problems found'));
    await me.region('Name').selectOption('Nom');
    await me.region('Rules text').selectOption('Texte');
    await me.sees(
      /Row 2, Spark.*graveyard.*Row 3, Dud.*three.*Row 4, <img.*untit.*Row 5, Slow/s,
      me.region('Problems found'),
    );
    await me.sees('Read 4 cards from a table', 'dialog');
    expect(await me.page.locator('img').count()).toBe(0);
    expect(await me.unnamed()).toEqual([]);
    await me.region('Use the cards as').selectOption('add');
    await me.click('Import');

    await me.sees('2 errors, 2 warnings', '[role="status"]');
    await me.click('Fix all');
    await me.sees(/^1 error, 2 warnings$/, '[role="status"]');
    expect(await me.page.getByRole('button', { name: 'Fix all' }).count()).toBe(0);
    await me.goTo('graveyard');
    await me.press('Control+.');
    await me.sees('Write "trash"', '.action-widget');
    await me.press('Enter');
    await me.sees(/^2 warnings$/, '[role="status"]');
    await me.click('Explain missing-duration');
    await me.sees(/Probably not what was meant.*allow missing-duration/s, 'dialog');
    await me.click('Close');

    expect(String(await exported(me, { Cards: 'mine.rift' })).replaceAll('\r', '')).toBe(
      `\uFEFF${guarded(SHEET).replace('graveyard', 'trash').replace('untit', 'unit')}`,
    );
    const json = await exported(me, { Format: 'json' }, /cannot hold.*1 scenario \("a dart kills"\)/s);
    const { cards } = await importCards(json);
    expect(cards.map(({ name }) => name)).toEqual(['Sentry', 'Dart', 'Spark', 'Dud', MARKUP, 'Slow']);
    expect(cards[2]).toMatchObject({
      text: 'Return a unit from your trash to your hand.',
      notes: { Rarity: '=1+1' },
    });
    await me.drop('cards.json', String(json));
    await me.sees('Read 6 cards from a list of cards', 'dialog');
    await me.isAt('Use the cards as', 'A new set');
    await me.click('Close');

    await me.open(/^Files/, 'other.xlsx', Buffer.from(WORKBOOK));
    await me.sees('Read 2 cards from a workbook', 'dialog');
    await me.region('Sheet').selectOption('Final');
    await me.sees('Read 1 card from a workbook', 'dialog');
    await me.region('Use the cards as').selectOption('merge');
    await me.click("Take all of the sheet's");
    await me.click('Merge');
    await me.isAt('File', 'set.rift');
    await me.reads('Deal 3 to a unit.');

    await me.open(/pool file/, 'page.json', RIFTCODEX);
    await me.sees(/Riftcodex data, with 1 warning.*Codex Blade/s, 'dialog');
    await me.click('Import');
    await me.sees('Pool: 1 card');
    await me.open(/pool file/, 'more.csv', 'Name,Type,Cost,Text\nCodex Blade,Gear,1,\nSpare Key,Gear,1,');
    await me.sees(/The pool will have 2 cards.*replaces 1 card/s, 'dialog');
    await me.click('Import');
    await me.sees('Pool: 2 cards');
    await me.open(/pool file/, 'other.csv', 'Name,Type,Cost,Text\nOnly Key,Gear,1,');
    await me.region('Use the cards as').selectOption('pool');
    await me.click('Import');
    await me.sees('Pool: 1 card');
    await me.open(/pool file/, 'broken.json', '[{"name": ');
    await me.sees(/No card could be read from broken.json.*JSON/s, 'dialog');
    expect(await me.page.locator('img').count()).toBe(0);
  });
}
