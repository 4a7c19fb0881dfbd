import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import { deckCards } from '../engine/decks.ts';
import { championsFor, fitting, starterDeck } from './lists.ts';

const card = (head: string, tags: string) =>
  `${head}\n  domain Fury\n  tags ${tags}\n${head.startsWith('legend') ? '' : '  cost [1]\n  might 1\n'}`;
const text = [
  card('legend "Last Ember"', 'Kiln, Mara'),
  card('champion unit "Bram, Smith"', 'Kiln, Bram'),
  card('champion unit "Mara, Kindler"', 'Kiln, Mara'),
  card('signature unit "Anvil"', 'Kiln, Bram'),
  card('signature unit "Torch"', 'Mara'),
].join('');
const cards = deckCards(compile({ files: [{ name: 'a.rift', text }] }));
const legend = cards[0]!;
const names = (some: typeof cards) => some.map(({ name }) => name);

test("133.8.b: only the champion's tag links a card to a legend, and not that of a people", () => {
  const signatures = cards.filter(({ supertypes }) => supertypes.includes('signature'));
  expect(names(signatures.filter(fitting(legend, cards)))).toEqual(['Torch']);
  expect(names(championsFor(legend, cards))).toEqual(['Mara, Kindler', 'Bram, Smith']);
  expect(starterDeck('a', legend, cards).champion).toBe('Mara, Kindler');
});
