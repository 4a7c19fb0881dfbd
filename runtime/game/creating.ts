/** Creating a game and reading where it stands. */
import type { Library } from '../abilities/index.ts';
import type { Decision } from '../state/decision.ts';
import type { Game, GameSetup } from '../state/game.ts';
import type { Outcome } from '../state/state.ts';
import { LIBRARY_FORMAT } from '../abilities/index.ts';
import { run } from './loop.ts';
import { MODE_NAMES } from '../state/modes.ts';
import { setUp } from '../turn/setup.ts';

export type GameOptions = { library: Library } & Pick<GameSetup, 'decks' | 'seed'> &
  Partial<Pick<GameSetup, 'mode' | 'first'>>;

/** Sets a game up and plays to its first decision. Throws if a deck names a card that the library lacks. */
export function createGame({ library, decks, seed, mode = 'duel', first }: GameOptions): Game {
  const format: number = library.formatVersion;
  if (format !== LIBRARY_FORMAT)
    throw new Error(`These cards are in format ${format}, and this runtime reads format ${LIBRARY_FORMAT}.`);
  if (!MODE_NAMES.includes(mode)) throw new Error(`The mode must be one of ${MODE_NAMES.join(', ')}.`);
  if (!Number.isSafeInteger(seed)) throw new Error('The seed must be a whole number.');
  if (first !== undefined && decks[first] === undefined)
    throw new Error('The first player must be one of the seats.');
  const game = setUp(library, { decks, seed, mode, ...(first !== undefined && { first }) });
  run(game);
  return game;
}

/** The question that the game is waiting on, or null once it is over. Only its player should be shown it. */
export function decisionOf(game: Game): Decision | null {
  return game.state.outcome ? null : game.state.decision;
}

export function outcomeOf(game: Game): Outcome | null {
  return game.state.outcome;
}
