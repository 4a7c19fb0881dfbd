import { expect, test, vi } from 'vitest';
import type { Card } from '../../runtime/index.ts';
import { BOTS } from './bots.ts';
import { playGame, setupOf, type Series } from './play.ts';
import { addGame, emptySummary } from './summary.ts';

function card(name: string, type: Card['types'][number]): Card {
  return { name, types: [type], supertypes: [], domains: [], tags: [], abilities: [], effectAbilities: [] };
}

const SERIES: Series = {
  library: {
    formatVersion: 1,
    cards: [card('Last Ember', 'legend'), { ...card('Ox', 'unit'), might: 1 }, card('Pit', 'battlefield')],
    keywords: [],
  },
  decks: ['First', 'Second'].map((name) => ({
    name,
    legend: 'Last Ember',
    champion: 'Ox',
    main: Array<string>(10).fill('Ox'),
    runes: [],
    battlefields: ['Pit'],
  })),
  mode: 'duel',
  bot: 'random',
  seed: 1,
  saveAll: false,
};

test('the decks change seats each game', () => {
  const seated = [1, 2].map((number) => setupOf(SERIES, number).decks.map(({ name }) => name));
  expect(seated).toEqual([
    ['First', 'Second'],
    ['Second', 'First'],
  ]);
});

test('a game that fails is counted, and its replay ends with the answer at fault', () => {
  vi.spyOn(BOTS, 'random').mockReturnValue(() => 999);
  const result = playGame(SERIES, 1);
  expect(result).toMatchObject({ error: expect.stringContaining('refused'), replay: { answers: [999] } });

  const summary = emptySummary(SERIES);
  addGame(summary, result, 'saved.json');
  expect(summary).toMatchObject({ games: 1, finished: 0, errors: 1, wins: [0, 0], failures: [{ game: 1 }] });
});
