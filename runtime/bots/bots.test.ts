import { expect, test } from 'vitest';
import { ownFiles, setFrom } from '../../bench/card-sets.ts';
import { MODES, answer, createGame, decisionOf, playGame, randomBot, type Series } from '../index.ts';
import { guessGame, seeded, unknownTo } from '../game/index.ts';
import { createBot } from './index.ts';

const { library, decks } = setFrom(ownFiles());
const duel: Series = { library, decks: decks.slice(0, 2), bots: ['greedy', 'random'], mode: 'duel', seed: 1 };

test.each(['greedy', 'search', 'expert'] as const)(
  '%s answers alike whatever is hidden from it, and touches nothing',
  (name) => {
    const game = createGame({ library, decks: duel.decks, seed: 2 });
    const [driver, source] = [randomBot(2), seeded(2)];
    const answers = new Set<number>();
    for (
      let decision;
      game.answers.length < 90 && (decision = decisionOf(game));
      answer(game, driver(decision))
    ) {
      const before = JSON.stringify(game.state);
      const swapped = { ...guessGame(game, unknownTo(game, decision.player), source), log: game.log };
      const index = createBot(name, 7, 4)(decision, game);
      expect(JSON.stringify(swapped.state.objects)).not.toBe(JSON.stringify(game.state.objects));
      expect(createBot(name, 7, 4)(decision, swapped)).toBe(index);
      expect(JSON.stringify(game.state)).toBe(before);
      answers.add(index);
    }
    expect(answers.size).toBeGreaterThan(3);
  },
);

test("a guess keeps the player's hand, and deals the opponent's from their own deck", () => {
  const game = createGame({ library, decks: duel.decks, seed: 1 });
  const { state } = guessGame(game, unknownTo(game, 0), seeded(1));
  const names = (ids: number[] = [], { objects } = state) => ids.map((id) => objects[id]?.card ?? '');
  const [mine, theirs] = state.players;
  expect(names(mine?.hand)).toEqual(names(mine?.hand, game.state));
  expect(names(theirs?.hand)).not.toEqual(names(theirs?.hand, game.state));
  expect([...names(theirs?.hand), ...names(theirs?.deck)].sort()).toEqual(decks[1]?.main.toSorted());
});

test('greedy beats random', () => {
  const won = [1, 2, 3, 4, 5, 6, 7, 8].filter((number) => playGame(duel, number).winners.includes(0));
  expect(won.length).toBeGreaterThanOrEqual(6);
});

test.each(['match', 'skirmish', 'war', '2v2'] as const)('the bots finish a game of %s', (mode) => {
  const series: Series = {
    ...duel,
    mode,
    decks: decks.slice(0, MODES[mode].players),
    bots: ['search', 'random', 'greedy', 'random'],
    iterations: 4,
  };
  const { error, winners } = playGame(series, 1);
  expect([error, winners.length]).toEqual([undefined, mode === '2v2' ? 2 : 1]);
});
