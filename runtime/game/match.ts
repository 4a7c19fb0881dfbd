/** 488: a best-of-three Match. It is plain data, and each of its games is an ordinary game. */
import type { Deck, Library } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { createGame } from './creating.ts';
import { MODES } from '../state/modes.ts';

export interface MatchGame {
  /** Null for a game that nobody won. */
  winner: Id | null;
  /** What each seat presented. Null when the game ended before the battlefields were placed. */
  battlefields: (string | null)[];
}

export interface Match {
  decks: Deck[];
  seed: number;
  games: MatchGame[];
}

const WINS_NEEDED = 2;
const BATTLEFIELDS_NEEDED = 3;
/** Keeps the later games of one Match apart from the first games of neighbouring seeds. */
const SEED_STRIDE = 1_000_003;

export function createMatch({ decks, seed }: Pick<Match, 'decks' | 'seed'>): Match {
  const { players } = MODES.match;
  if (decks.length !== players) throw new Error(`A Match takes ${players} decks, not ${decks.length}.`);
  if (!Number.isSafeInteger(seed)) throw new Error('The seed must be a whole number.');
  const short = decks.find(({ battlefields }) => battlefields.length < BATTLEFIELDS_NEEDED);
  if (short)
    throw new Error(`The deck "${short.name}" needs ${BATTLEFIELDS_NEEDED} battlefields for a Match.`);
  return { decks, seed, games: [] };
}

/** The Game Wins of each seat. */
export function gameWins({ decks, games }: Match): number[] {
  return decks.map((_, seat) => games.filter(({ winner }) => winner === seat).length);
}

export function matchWinner(match: Match): Id | null {
  const seat = gameWins(match).findIndex((wins) => wins >= WINS_NEEDED);
  return seat < 0 ? null : seat;
}

/** 488.5: the battlefields of a game that somebody won are retired. */
function remainingDecks({ decks, games }: Match): Deck[] {
  return decks.map((deck, seat) => {
    const left = [...deck.battlefields];
    for (const { winner, battlefields } of games) {
      const used = left.findIndex((name) => name === battlefields[seat]);
      if (winner !== null && used >= 0) left.splice(used, 1);
    }
    return { ...deck, battlefields: left };
  });
}

/** Deals the Match's next game. `first` is the seat that starts it, which is random when left out. */
export function nextGame(match: Match, library: Library, first?: Id): Game {
  if (matchWinner(match) !== null) throw new Error('The Match is over.');
  const step = match.games.length * SEED_STRIDE;
  const seed = match.seed < 0 ? match.seed + step : match.seed - step;
  const decks = remainingDecks(match);
  return createGame({ library, decks, seed, mode: 'match', ...(first !== undefined && { first }) });
}

/** The card that a seat presented, even if it has been replaced or has left with its player since. */
function presentedBy(game: Game, seat: Id): string | null {
  const presented = game.state.objects.find(
    ({ owner, token, card }) =>
      owner === seat && !token && game.index.cards.get(card)?.types.includes('battlefield'),
  );
  return presented?.card ?? null;
}

/** The Match with a finished game added to it. */
export function recordGame(match: Match, game: Game): Match {
  const { outcome } = game.state;
  if (matchWinner(match) !== null) throw new Error('The Match is over.');
  if (!outcome) throw new Error('The game is not over yet.');
  const winner = outcome.kind === 'won' ? (outcome.winners[0] ?? null) : null;
  const battlefields = match.decks.map((_, seat) => presentedBy(game, seat));
  return { ...match, games: [...match.games, { winner, battlefields }] };
}
