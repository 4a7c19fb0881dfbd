import { describe, expect, it } from 'vitest';
import type { Card, CardType, Deck, Library } from '../abilities/index.ts';
import type { Game, Match } from '../index.ts';
import { LIBRARY_FORMAT } from '../abilities/index.ts';
import {
  answer,
  concede,
  createMatch,
  decisionOf,
  gameWins,
  matchWinner,
  nextGame,
  recordGame,
} from '../index.ts';

const blank = (name: string, type: CardType): Card => ({
  name,
  types: [type],
  supertypes: [],
  domains: [],
  tags: [],
  abilities: [],
  effectAbilities: [],
});
const FIELDS = ['Ford', 'Hill', 'Marsh'];
const library: Library = {
  formatVersion: LIBRARY_FORMAT,
  keywords: [],
  cards: [blank('Chaff', 'spell'), ...FIELDS.map((name) => blank(name, 'battlefield'))],
};
const deck: Deck = {
  name: 'Blanks',
  legend: '',
  champion: '',
  battlefields: FIELDS,
  runes: [],
  main: Array.from({ length: 10 }, () => 'Chaff'),
};
const fresh = (seed = 1): Match => createMatch({ decks: [deck, deck], seed });

const offered = (game: Game): string[] =>
  decisionOf(game)?.options.flatMap((option) => (option.kind === 'word' ? [option.word] : [])) ?? [];

/** Deals the next game, in which the seats present these battlefields. */
function begin(match: Match, ...picks: string[]): Game {
  const game = nextGame(match, library);
  for (const pick of picks) expect(answer(game, offered(game).indexOf(pick)).ok).toBe(true);
  return game;
}

function lose(match: Match, loser: number, ...picks: string[]): Match {
  const game = begin(match, ...picks);
  concede(game, loser);
  return recordGame(match, game);
}

describe('a Match', () => {
  it("retires each seat's battlefield after a game that was won", () => {
    const game = nextGame(lose(fresh(), 1, 'Hill', 'Marsh'), library);
    expect(offered(game)).toEqual(['Ford', 'Marsh']);
    answer(game, 0);
    expect(offered(game)).toEqual(['Ford', 'Hill']);
  });

  it('retires nothing after a game that nobody won', () => {
    const game = begin(fresh(), 'Hill', 'Marsh');
    game.state.outcome = { kind: 'loop', cards: [] };
    const match = recordGame(fresh(), game);
    expect(gameWins(match)).toEqual([0, 0]);
    expect(offered(nextGame(match, library))).toEqual(FIELDS);
  });

  it('takes two wins, and survives JSON between games', () => {
    const level = lose(lose(fresh(), 1, 'Ford', 'Ford'), 0, 'Hill', 'Hill');
    expect([gameWins(level), matchWinner(level)]).toEqual([[1, 1], null]);
    expect(JSON.parse(JSON.stringify(level))).toEqual(level);
    const over = lose(level, 0);
    expect(over.games.at(-1)).toEqual({ winner: 1, battlefields: ['Marsh', 'Marsh'] });
    expect(matchWinner(over)).toBe(1);
    expect(() => nextGame(over, library)).toThrow('The Match is over.');
  });

  it('gives each game a seed of its own, whatever the seed of the Match', () => {
    for (const seed of [0, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER]) {
      expect(nextGame(fresh(seed), library).setup?.seed).toBe(seed);
      expect(nextGame(lose(fresh(seed), 0, 'Ford', 'Ford'), library).setup?.seed).not.toBe(seed);
    }
  });

  it('refuses the wrong decks and an unfinished game', () => {
    expect(() => createMatch({ decks: [deck], seed: 1 })).toThrow('2 decks');
    expect(() => createMatch({ decks: [deck, { ...deck, battlefields: ['Ford'] }], seed: 1 })).toThrow(
      '3 battlefields',
    );
    expect(() => recordGame(fresh(), begin(fresh()))).toThrow('not over');
  });
});
