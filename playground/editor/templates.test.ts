import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import { fillTemplate, TEMPLATES } from './templates.ts';

test('every template compiles, also when it is used twice', () => {
  const kinds = Object.keys(TEMPLATES);
  const text = [...kinds, ...kinds].reduce((sum, kind) => `${sum}${fillTemplate(kind, sum).block}\n\n`, '');
  const { diagnostics, cards } = compile({ files: [{ name: 'a.rift', text }] });
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  expect(cards).toHaveLength(14);
});
