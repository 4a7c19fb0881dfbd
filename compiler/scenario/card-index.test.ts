import { expect, test } from 'vitest';
import { compile } from '../index.ts';
import { cardIndexOf } from './card-index.ts';

const cards = Array.from({ length: 500 }, (_, index) => `token unit "Marsh Reed ${index}"\n  might 1`);
const { library } = compile({ files: [{ name: 'cards.rift', text: cards.join('\n\n') }] });

test('after very many unknown names, only known slips and capitals are put right', () => {
  const { namesLike } = cardIndexOf(library);
  expect(namesLike('Marsh Red 77')).toEqual(['Marsh Reed 77']);
  for (let index = 0; index < 250; index++) namesLike(`x${index}`);
  expect(namesLike('Marsh Red 77')).toEqual(['Marsh Reed 77']);
  expect(namesLike('Marsh Red 88')).toEqual([]);
  expect(namesLike('marsh reed 88')).toEqual(['Marsh Reed 88']);
});
