import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import { DEFINITIONS } from '../../fixtures/sample-mechanics.ts';
import { costOf } from '../card/symbols.tsx';
import { faceOf, type Face } from './faces.ts';

function faceWith(cost: string, text: string): Face {
  const card = `spell "Trial"\n  domain Fury\n  cost ${cost}\n  ---\n  ${text}`;
  const compilation = compile({ files: [{ name: 'a.rift', text: `${card}\n${DEFINITIONS}` }] });
  return faceOf(compilation.cards[0], compilation);
}

test('a defined word has its reminder where a card first uses it', () => {
  const { lines } = faceWith('[1]', 'Forage 2.\n  Frostbite a unit.\n  Kill a frostbitten unit.');
  expect(lines.map(({ reminder }) => reminder)).toEqual([
    'Recycle 2 cards from your trash.',
    'Frostbite: A frostbitten unit is weaker.',
    '',
  ]);
});

test.each(['[X]', '[X][2][R]'])('a cost of %s is shown as it is written', (cost) => {
  expect(costOf(faceWith(cost, 'Draw X.'))).toBe(cost);
});
