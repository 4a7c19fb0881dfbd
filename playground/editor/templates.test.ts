import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import { fillTemplate, lineToAddAfter, TEMPLATES } from './templates.ts';

test('every template compiles, also when it is used twice', () => {
  const kinds = Object.keys(TEMPLATES);
  const text = [...kinds, ...kinds].reduce((sum, kind) => `${sum}${fillTemplate(kind, sum).block}\n\n`, '');
  const { diagnostics, cards } = compile({ files: [{ name: 'a.rift', text }] });
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  expect(cards).toHaveLength(14);
});

test.each([
  ['at the top', 'riftscript 1\nset "A" A\n', 0, 1],
  [
    'above a comment, the set and its tags',
    '// Mine\nriftscript 1\n\nset "A"\ntags Kiln,\n  Golem\n\nunit "B"',
    0,
    5,
  ],
  ['in a card', 'set "A"\n\nunit "B"\n  might 1\n\n// Next\nunit "C"', 2, 3],
  ['in a keyword above the set', 'keyword K\n  Draw 1.\n\nset "A"\n', 0, 3],
])('a new block goes below the set line, with the cursor %s', (_, text, cursor, line) => {
  expect(lineToAddAfter(text.split('\n'), cursor)).toBe(line);
});
