/** Runs every scenario in every folder of cards. Those for official cards need RIFT_POOL. */
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatFailure, runScenario } from '../runtime/index.ts';
import { forReference } from '../runtime/state/game.ts';
import { compileFolder, folders, pool, poolFile } from './folders.ts';

for (const folder of folders) {
  const official = folder === 'official';
  describe.skipIf(official && !pool)(folder, () => {
    const compilation = official && !pool ? undefined : compileFolder(folder);
    const scenarios = compilation?.scenarios ?? [];

    test('compiles', () => {
      expect(compilation.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(scenarios.filter(({ status }) => status !== 'ready').map(({ title }) => title)).toEqual([]);
    });

    test.each([...new Set(scenarios.map(({ file }) => file))])('%s', (file) => {
      const failures = scenarios
        .filter((entry) => entry.file === file && entry.status === 'ready')
        .map((entry) => ({ entry, result: runScenario(entry.scenario, compilation.library) }))
        .filter(({ result }) => result.status !== 'passed')
        .map(({ entry, result }) => `${entry.title}\n${formatFailure(result.failure)}`);
      expect(failures).toEqual([]);
    });

    test('gives the same events in the reference mode', () => {
      const libraries = [compilation.library, forReference(compilation.library)];
      const sample = scenarios.filter((_, index) => process.env['RIFT_FULL'] || index % 16 === 0);
      const differing = sample.filter(({ scenario }) => {
        const [quick, reference] = libraries.map((library) =>
          JSON.stringify(runScenario(scenario, library, { snapshots: true }).snapshots.at(-1)?.log),
        );
        return quick !== reference;
      });
      expect(differing.map(({ title }) => title)).toEqual([]);
    });
  });
}

const tagsIn = (compilation) =>
  new Set(compilation.scenarios.flatMap((entry) => entry.scenario?.rulings ?? []));

test('each of the 249 rulings has a scenario on our own cards', () => {
  const tags = tagsIn(compileFolder('rulings'));
  const all = Array.from({ length: 249 }, (_, index) => `R${String(index + 1).padStart(3, '0')}`);
  expect(all.filter((id) => !tags.has(id))).toEqual([]);
});

test.skipIf(!pool)('each ruling that names cards has a scenario with those cards', () => {
  const rulings = JSON.parse(fs.readFileSync(join(poolFile, '../../rules/rulings.json'), 'utf8'));
  const tags = tagsIn(compileFolder('official'));
  expect(rulings.filter(({ id, cards }) => cards.length > 0 && !tags.has(id)).map(({ id }) => id)).toEqual(
    [],
  );
});
