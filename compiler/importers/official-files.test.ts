/** Real files, which lie beside the folder of the pool that RIFT_POOL names. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportCsv, importCards, importDeck, type PoolRow } from './index.ts';

const POOL = process.env['RIFT_POOL'] ?? '';
const beside = (path: string) => join(POOL, '../..', path);
const rowsOf = async (path: string) => (await importCards(readFileSync(path))).rows;
const essence = ({ line: _line, errata: _errata, ...row }: PoolRow) => row;

describe.skipIf(POOL === '' || !existsSync(beside('imports')))('official files', () => {
  test('the pool passes through import and CSV unchanged', async () => {
    const written = (JSON.parse(readFileSync(POOL, 'utf8')) as PoolRow[]).map(essence);
    const rows = await rowsOf(POOL);
    expect(rows.map(essence)).toEqual(written);
    expect((await importCards(exportCsv(rows))).rows.map(essence)).toEqual(written);
  });

  test.each(['gallery.json', 'riftcodex-all.json'])('%s gives the cards of the pool', async (file) => {
    const key = (row: PoolRow) => JSON.stringify([row.id, row.name, row.types, row.supertypes, row.text]);
    const pool = new Set((await rowsOf(POOL)).map(key));
    const rows = await rowsOf(beside(`imports/${file}`));
    expect(new Set(rows.map((row) => row.name.toLowerCase())).size).toBe(rows.length);
    // The rest were reworded later.
    expect(rows.filter((row) => pool.has(key(row))).length).toBeGreaterThan(0.88 * pool.size);
  });

  test("the gallery's feed gives the cards that its flattening does, and warns of the effect text that it lacks", async () => {
    const traits = ({ name, types, domains, energy, power, might, mightBonus }: PoolRow) => [
      name,
      types,
      domains,
      energy,
      power,
      might,
      mightBonus,
    ];
    const flat = await rowsOf(beside('imports/gallery.json'));
    const { rows, problems } = await importCards(readFileSync(beside('imports/gallery-feed-sample.json')));
    expect(rows).toHaveLength(48);
    for (const row of rows) {
      const known = flat.find(({ name }) => name === row.name) ?? expect.unreachable(row.name);
      expect(traits(row)).toEqual(traits(known));
      // Printings differ in wording and tags.
      if (row.id === known.id) expect([row.text, row.tags]).toEqual([known.text, known.tags]);
    }
    expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(['missing-effect']));
  });

  test.each(['imports/gallery.json', 'pool/cards.json'])(
    'a code of version 4 is read against %s',
    async (file) => {
      const code = readFileSync(beside('formats/version-4.deckcode'));
      const { deck, problems } = importDeck(code, 'four', await rowsOf(beside(file)));
      expect([deck?.main.length, deck?.runes.length, problems]).toEqual([39, 12, []]);
    },
  );

  test('the fan spreadsheet is read, with no prose symbols left', async () => {
    const rows = await rowsOf(beside('imports/fan-spreadsheet.csv'));
    expect(rows.length).toBeGreaterThan(700);
    expect(rows.filter((row) => /\d (energy|might)|rune of any type|exhaust:|<li>/.test(row.text))).toEqual(
      [],
    );
  });

  test('every decklist is read', async () => {
    const pool = await rowsOf(POOL);
    for (const file of readdirSync(beside('decks'))) {
      expect(importDeck(readFileSync(beside(`decks/${file}`)), file, pool).deck?.main, file).toHaveLength(39);
    }
  });
});
