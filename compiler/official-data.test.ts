/** Measures the compiler on real cards, which lie in and beside the folder of the pool that RIFT_POOL names. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { importCards } from './importers/index.ts';
import { compile, explainCard, type Compilation, type PoolRow } from './index.ts';

const POOL = process.env['RIFT_POOL'] ?? '';
const beside = (path: string) => join(POOL, '../..', path);
const lacks = (path: string) => POOL === '' || !existsSync(beside(path));

async function load(path: string) {
  const imported = await importCards(readFileSync(path));
  return { ...imported, compiled: compile({ rows: [{ file: path, rows: imported.rows }] }) };
}

const about = ({ diagnostics }: Compilation, name: string) => diagnostics.filter(({ card }) => card === name);
const warnings = (compiled: Compilation, name: string) =>
  about(compiled, name).flatMap(({ severity, code }) => (severity === 'warning' ? [code] : []));

describe.skipIf(POOL === '')('official data', () => {
  let pool: Awaited<ReturnType<typeof load>>;
  beforeAll(async () => {
    pool = await load(POOL);
  });

  test('at most 3% of the pool gets a warning', () => {
    const warned = pool.rows.filter(({ name }) => warnings(pool.compiled, name).length > 0);
    expect(warned.length).toBeLessThanOrEqual(0.03 * pool.rows.length);
  });

  test('every card is explained, with a name for all that it refers to', () => {
    const { cards, library } = pool.compiled;
    const vague = cards.filter(
      ({ card }) => !card || /undefined|picked earlier/.test(explainCard(card, library).join()),
    );
    expect(vague.map(({ name }) => name)).toEqual([]);
  });

  test.skipIf(lacks('pool/mistakes.json'))(
    'each mistake gets one message, of its level and on its words',
    async () => {
      const path = beside('pool/mistakes.json');
      const { compiled } = await load(path);
      const mistakes = JSON.parse(readFileSync(path, 'utf8')) as (PoolRow & {
        level: string;
        word: string | null;
      })[];
      expect(mistakes.length).toBeGreaterThan(0);
      for (const { name, level, word } of mistakes) {
        const found = about(compiled, name);
        expect(found, name).toMatchObject([{ severity: level }]);
        // The underline may take in a bracket or a full stop, or be only the last word.
        const excerpt = found[0]?.excerpt ?? '';
        const fits =
          word === null || [word, `[${word}]`, `${word}.`, word.split(' ').at(-1)].includes(excerpt);
        expect(fits, `${name}: ${excerpt}`).toBe(true);
      }
    },
  );

  test.skipIf(lacks('pool/before-errata.json'))(
    'at least 35 old wordings get a warning that the new do not',
    async () => {
      const { rows, compiled } = await load(beside('pool/before-errata.json'));
      const caught = rows.filter(({ name }) =>
        warnings(compiled, name).some((code) => !warnings(pool.compiled, name).includes(code)),
      );
      expect(caught.length).toBeGreaterThanOrEqual(35);
    },
  );

  describe.skipIf(lacks('imports'))('imports', () => {
    test("the gallery compiles to the pool's abilities wherever the wording is the same", async () => {
      const { rows, compiled } = await load(beside('imports/gallery.json'));
      const wording = ({ name, text, effectText }: PoolRow) => JSON.stringify([name, text, effectText]);
      const known = new Set(pool.rows.map(wording));
      const same = rows.filter((row) => known.has(wording(row)));
      expect(same.length).toBeGreaterThan(0.9 * rows.length);
      for (const { name } of same) {
        const [ours, theirs] = [compiled, pool.compiled].map((each) => each.findCard(name)?.card.card);
        expect(ours, name).toBeDefined();
        expect([ours?.abilities, ours?.effectAbilities], name).toEqual([
          theirs?.abilities,
          theirs?.effectAbilities,
        ]);
      }
    });

    test('90% of Riftcodex compiles, and its Equipment is named in warnings', async () => {
      const { rows, problems, compiled } = await load(beside('imports/riftcodex-all.json'));
      expect(compiled.cards.filter(({ card }) => card).length).toBeGreaterThanOrEqual(0.9 * rows.length);
      const names = new Set(rows.map(({ name }) => name));
      const lacking = pool.rows.filter(({ name, effectText }) => effectText && names.has(name));
      const named = problems.filter(({ code }) => code === 'missing-effect').map(({ card }) => card);
      expect(lacking.length).toBeGreaterThan(0);
      expect(named).toEqual(expect.arrayContaining(lacking.map(({ name }) => name)));
    });

    test("the fan spreadsheet's units with no Might, and spells with one, are errors on their rows", async () => {
      const { rows, compiled } = await load(beside('imports/fan-spreadsheet.csv'));
      const bad = rows.filter(({ types, might }) => types.includes('Unit') === (might === null));
      const reported = new Set(
        compiled.diagnostics.filter(({ severity }) => severity === 'error').map(({ line }) => line),
      );
      expect(bad.length).toBeGreaterThan(0);
      expect(bad.filter(({ line }) => !reported.has(line ?? 0))).toEqual([]);
      expect(compiled.cards.filter(({ card }) => card).length).toBeGreaterThan(200);
    });
  });
});
