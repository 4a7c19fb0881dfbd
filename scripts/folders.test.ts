import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const sources = ['compiler', 'runtime']
  .flatMap((room) => readdirSync(join(ROOT, room), { recursive: true }).map((file) => join(room, file)))
  .filter((file) => /(?<!\.test)\.ts$/.test(file));
const folders = [...new Set(sources.map(dirname))];
const filesIn = (folder) => sources.filter((file) => dirname(file) === folder);

const importsOf = (folder) =>
  filesIn(folder)
    .flatMap((file) => [...readFileSync(join(ROOT, file), 'utf8').matchAll(/from '(\.[^']+)'/g)])
    .map(([, path]) => dirname(join(folder, path)))
    .filter((other) => other !== folder && folders.includes(other));

test('no folder has more than 20 source files', () => {
  expect(folders.filter((folder) => filesIn(folder).length > 20)).toEqual([]);
});

test('no folders import each other in a circle', () => {
  const imports = new Map(folders.map((folder) => [folder, importsOf(folder)]));
  let left = folders;
  for (const _ of folders)
    left = left.filter((folder) => imports.get(folder).some((other) => left.includes(other)));
  expect(left).toEqual([]);
});
