/** Runs the `js` examples of the pages on the runtime, and checks each line that ends in `// => value`. */
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { ownFiles, setFrom } from '../bench/card-sets.ts';
import * as runtime from './index.ts';

const { library, decks } = setFrom(ownFiles());
const PAGES = ['runtime.md', 'playtesting.md'];
const read = (name: string) => readFileSync(new URL(`../docs/${name}`, import.meta.url), 'utf8');

test.each(PAGES)('the examples of %s give what they say', (name) => {
  const examples = [...read(name).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join('\n');
  const code = examples
    .replace(/import (\{[^}]*\}) from 'riftscript\/runtime';/g, 'const $1 = runtime;')
    .replace(/^(.*); \/\/ => (.*)$/gm, 'expect($1).toEqual($2);');
  expect.assertions(examples.split('// =>').length - 1);
  runInThisContext(`(runtime, library, decks, expect) => {${code}}`)(runtime, library, decks, expect);
});

test('every export is described', () => {
  const text = PAGES.map(read).join();
  expect(Object.keys(runtime).filter((name) => !new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
});
