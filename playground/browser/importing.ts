import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exportCsv, importCards } from '../../compiler/importers/index.ts';
import { MARKUP, SET, type Arrive } from './designer.ts';

const SHEET = `Nom;Type;Domain;Cost;Texte;Rarity
Spark;Spell;Fury;1;Return a unit from your graveyard to your hand.;=1+1
Dud;Spell;Fury;three;Draw 1.;
${MARKUP};Spell;Mind;2;Kill a untit.;Rare
Slow;Spell;Calm;2;Give a unit +2 [M].;
`;

function workbook(rows: string[][]): Buffer {
  const cell = (text: string, column: number, row: number): string =>
    `<c r="${'ABCDE'.charAt(column)}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const cells = rows.map(
    (row, at) => `<row r="${at + 1}">${row.map((text, column) => cell(text, column, at + 1)).join('')}</row>`,
  );
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets><sheet name="Cards" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${cells.join('')}</sheetData></worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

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

export function testImporting(arrive: Arrive): void {
  test('a sheet is mapped, checked by row, mended, and exported with its own columns', async () => {
    const me = await arrive(SET);
    await me.drop('mine.csv', SHEET);
    await me.sees(/No column holds the cards' name; the headings are Nom/, me.region('Problems found'));
    await me.page.getByRole('textbox', { name: 'Name' }).fill('Nom');
    await me.page.getByRole('textbox', { name: 'Rules text' }).fill('Texte');
    await me.sees(
      /Row 2, Spark.*graveyard.*Row 3, Dud.*three.*Row 4, <img.*untit.*Row 5, Slow/s,
      me.region('Problems found'),
    );
    await me.sees('Read 3 cards from a table', 'dialog');
    expect(await me.unnamed()).toEqual([]);
    await me.region('Use them as').selectOption('add');
    await me.click('Import');

    await me.sees('2 errors, 1 warning', '[role="status"]');
    await me.click('Fix all');
    await me.sees(/^1 warning$/, '[role="status"]');
    await me.click('Explain missing-duration');
    await me.sees(/Probably not what was meant.*allow missing-duration/s, 'dialog');
    await me.click('Close');

    const csv = await me.download(() => me.pick('Save', /CSV/));
    const json = await me.download(() => me.pick('Save', /JSON/));
    const { rows } = await importCards(json);
    expect(rows.map(({ name }) => name)).toEqual(['Sentry', 'Dart', 'Spark', MARKUP, 'Slow']);
    expect(rows[2]).toMatchObject({
      text: 'Return a unit from your trash to your hand.',
      notes: { Rarity: '=1+1' },
    });
    expect(String(csv)).toBe(exportCsv(rows));
    expect(String(csv)).toContain(",'=1+1");

    await me.open(
      /^Files/,
      'mine.xlsx',
      workbook([
        ['Name', 'Type', 'Domain', 'Cost', 'Text'],
        ['Spark', 'Spell', 'Fury', '1', 'Draw 2.'],
      ]),
    );
    await me.sees('Read 1 card from a workbook', 'dialog');
    await me.region('Use them as').selectOption('replace');
    await me.click('Import');
    await me.reads('Draw 2.');
    await me.sees('No problems');

    await me.open(/pool file/, 'page.json', RIFTCODEX);
    await me.sees(/Riftcodex data, with 1 warning.*Codex Blade/s, 'dialog');
    await me.click('Import');
    await me.sees('Pool: 1 card');
    await me.open(/pool file/, 'broken.json', '[{"name": ');
    await me.sees(/No card could be read from broken.json.*JSON/s, 'dialog');
    expect(await me.page.locator('img').count()).toBe(0);
  });
}
