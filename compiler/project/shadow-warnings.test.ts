import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BASE_FILES, createCompiler, format, type CompileInput } from '../index.ts';
import { sampleRow } from './sample-project.ts';

const POOL = process.env['RIFT_POOL'];
const official = POOL ? JSON.parse(readFileSync(POOL, 'utf8')) : undefined;
const compiler = createCompiler();
const warned = (input: CompileInput) =>
  compiler
    .compile(input)
    .diagnostics.flatMap(({ code, message }) => (code === 'shadowed-name' ? message : []));
const pool = [sampleRow({ text: 'When I die, draw 1.' })];
const inFile = (text: string) => warned({ files: [{ name: 'a.rift', text }], pool });

test.each([
  ['unit "pebble"\n  cost [1]\n  might 2\n', 'an official card'],
  ['unit "Pebble"\n  cost [1]\n  might 1\n  ---\n  When I die, draw 2.\n', 'an official card'],
  ['token unit "Recruit"\n  might 2\n', 'a built-in token'],
  ['keyword Shield N\n  When I defend, draw N.\n', 'a built-in keyword'],
])('%j shadows %s, unless it allows that', (text, other) => {
  expect(inFile(text)).toEqual([expect.stringContaining(other)]);
  const allowed = text.replace('\n', '\n  allow shadowed-name\n');
  expect(compiler.compile({ files: [{ name: 'a.rift', text: allowed }], pool }).diagnostics).toEqual([]);
  expect(format(allowed).text).toBe(allowed);
});

test("a sheet's row is warned of too", () => {
  const inSheet = (row: object) => warned({ rows: [{ file: 'set.csv', rows: [sampleRow(row)] }], pool });
  expect(inSheet({ might: 4 })).toHaveLength(1);
  expect(inSheet({ might: 4, notes: { allow: 'shadowed-name' } })).toEqual([]);
});

test('the same card or keyword again shadows nothing', () => {
  expect(inFile('unit "Pebble"\n  cost [1]\n  might 1\n  ---\n  When I die, draw a card.\n')).toEqual([]);
  expect(warned({ files: BASE_FILES })).toEqual([]);
});

test.skipIf(!POOL)('the pool shadows neither itself nor the prelude', () => {
  const rows = [{ file: 'cards.json', rows: structuredClone(official) }];
  expect([...warned({ rows }), ...warned({ rows, pool: official })]).toEqual([]);
});

test('our own cards shadow nothing unawares', () => {
  const root = join(import.meta.dirname, '../../cards');
  const taken = new Set(compiler.compile({ pool: official }).definitions.map(({ name }) => name));
  // Only a file that defines a taken name need be compiled.
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rift'))
    .map((name) => ({ name, text: readFileSync(join(root, name), 'utf8') }))
    .filter(({ text }) =>
      [...text.matchAll(/^(?:keyword ([\w-]+)|(?!scenario)[a-z][a-z ]+"(.*)")/gm)].some((head) =>
        taken.has(head[1] ?? head[2]),
      ),
    );
  expect(files.flatMap((file) => warned({ files: [file], pool: official }))).toEqual([]);
});
