/** Adds up the games of a series, in memory that does not grow with their number. */
import type { CardUse } from '../game/index.ts';
import type { GameLimit, GameResult } from './play.ts';
import type { Series } from './series.ts';
import { mixed } from './play.ts';
import { seatingOf } from './series.ts';

/** A deck or bot that fills several seats of a game wins the share of them that won. */
export interface Score {
  games: number;
  wins: number;
}

export interface CardTally extends CardUse {
  whenDrawn: Score;
}

export interface DeckTally extends Score {
  /** The games in which any of its seats won. */
  gamesWon: number;
  seats: number;
  /** By the other deck's index. */
  against: Map<number, Score>;
  cards: Map<string, CardTally>;
}

export interface Tally {
  series: Series;
  games: number;
  decisions: number;
  digest: number;
  failures: { game: number; message: string; limit?: GameLimit; replay?: string }[];
  /** The rest counts only the games that were finished. */
  decks: DeckTally[];
  bots: Map<string, Score>;
  firstPlayer: Score;
  /** The number of games of each length in turns. */
  lengths: Map<number, number>;
  used: Set<string>;
}

const noScore = (): Score => ({ games: 0, wins: 0 });

export function emptyTally(series: Series): Tally {
  return {
    series,
    games: 0,
    decisions: 0,
    digest: 0,
    failures: [],
    decks: series.decks.map(() => ({
      ...noScore(),
      gamesWon: 0,
      seats: 0,
      against: new Map(),
      cards: new Map(),
    })),
    bots: new Map(series.bots.map((name) => [name, noScore()])),
    firstPlayer: noScore(),
    lengths: new Map(),
    used: new Set(),
  };
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

function addScore(score: Score, share: number): void {
  score.games++;
  score.wins += share;
}

/** The share of the seats held by `who` that won. */
export function shareOf<Who>(who: Who, seated: Who[], winners: number[]): number {
  return winners.filter((seat) => seated[seat] === who).length / seated.filter((each) => each === who).length;
}

function addCards(deck: DeckTally, uses: Map<string, CardUse>, hasWon: boolean): void {
  deck.seats++;
  for (const [name, { drawn, played, turnsInHand }] of uses) {
    const card = entryOf(deck.cards, name, () => ({
      drawn: 0,
      played: 0,
      turnsInHand: 0,
      whenDrawn: noScore(),
    }));
    card.drawn += drawn;
    card.played += played;
    card.turnsInHand += turnsInHand;
    if (drawn > 0) addScore(card.whenDrawn, Number(hasWon));
  }
}

/** Games may be added in any order. `savedAs` is where a failed game's replay was put. */
export function addGame(tally: Tally, result: GameResult, savedAs?: string): void {
  const { number, winners, turns, error, limit } = result;
  tally.games++;
  tally.decisions += result.decisions;
  tally.digest = (tally.digest + mixed(result.digest, number)) >>> 0;
  if (error !== undefined) {
    tally.failures.push({
      game: number,
      message: error,
      ...(limit && { limit }),
      ...(savedAs !== undefined && { replay: savedAs }),
    });
    return;
  }
  const { decks, bots, first } = seatingOf(tally.series, number);
  for (const index of new Set(decks)) {
    const deck = tally.decks[index];
    if (!deck) continue;
    const share = shareOf(index, decks, winners);
    addScore(deck, share);
    if (share > 0) deck.gamesWon++;
    for (const other of new Set(decks))
      if (other !== index) addScore(entryOf(deck.against, other, noScore), share);
    result.cards.forEach((uses, seat) => {
      if (decks[seat] === index) addCards(deck, uses, winners.includes(seat));
    });
  }
  for (const bot of new Set(bots)) addScore(entryOf(tally.bots, bot, noScore), shareOf(bot, bots, winners));
  addScore(tally.firstPlayer, Number(winners.includes(first)));
  tally.lengths.set(turns, (tally.lengths.get(turns) ?? 0) + 1);
  for (const key of result.used) tally.used.add(key);
}
