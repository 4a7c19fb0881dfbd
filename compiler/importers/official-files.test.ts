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
