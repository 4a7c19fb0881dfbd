import { expect, test } from 'vitest';
import { costOf } from '../../compiler/faces/index.ts';
import { compile } from '../../compiler/index.ts';
import { DEFINITIONS } from '../../fixtures/sample-mechanics.ts';
import { faceOf, type Face } from './faces.ts';
import { load, methods } from './methods.ts';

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

test('a face has the printed words, without a mark or a rewrite, and lists what is played by hand', () => {
  const text = 'spell "Odd"\n  cost [1]\n  ---\n  Blorp a gnome.\n';
  for (const detour of ['byHand', 'rewrite'] as const) {
    load({ files: [{ name: 'set.rift', text }] });
    const taken = methods.takeDetour(detour, methods.analyse().diagnostics[0], 'set.rift');
    load({ files: [{ name: 'set.rift', text: taken.text.replace(/(hash.*)Blorp a gnome/s, '$1Draw 1') }] });
    const { lines, byHand, status } = methods.cardNamed('Odd').face;
    expect([lines.map((line) => line.text), status]).toEqual([['Blorp a gnome.'], 'ok']);
    expect(byHand).toEqual(detour === 'byHand' ? ['Blorp a gnome.'] : undefined);
    expect(methods.analyse().cards).toEqual({ all: 1, byHand: detour === 'byHand' ? 1 : 0 });
  }
});

test('a card is by hand for as long as a keyword that it uses is', () => {
  const card = 'unit "Lamp"\n  cost [1]\n  might 1\n  ---\n  [Shine]\n';
  const linesWith = (line: string) => {
    load({
      files: [{ name: 'set.rift', text: `keyword Glow\n  ${line}\nkeyword Shine\n  [Glow]\n${card}` }],
    });
    return methods.cardNamed('Lamp').face.byHand;
  };
  expect(linesWith('by hand: When I hold, blorp.')).toEqual(['When I hold, blorp.']);
  expect(linesWith('When I hold, draw 1.')).toBeUndefined();
});
