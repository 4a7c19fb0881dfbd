/** The counts that could run away. A game that passes one is stopped, and its outcome names the limit. */
import type { Game } from './game.ts';

export const LIMITS = {
  resolutions: 1000,
  steps: 200_000,
  chain: 2000,
  board: 1500,
  turns: 2000,
  added: 1000,
};

export type Limit = keyof typeof LIMITS;

export const LIMIT_NAMES: Limit[] = Object.keys(LIMITS).filter((name): name is Limit => name in LIMITS);

export function stopAt(game: Game, limit: Limit): void {
  const { state } = game;
  const recent = game.log.slice(-300).flatMap((event) => (event.card ? [event.card] : []));
  const waiting = state.scopes.map((scope) => scope.card).filter((card) => card !== '');
  const cards = [...new Set([...state.streak.slice(-100), ...recent, ...waiting])].toSorted();
  state.outcome = { kind: 'loop', limit, cards };
}

/** The limit that the state has passed, after so many steps with no decision. */
export function limitPassed({ state }: Game, steps: number): Limit | undefined {
  if (steps > LIMITS.steps) return 'steps';
  if (state.streak.length > LIMITS.resolutions) return 'resolutions';
  if (state.chain.length > LIMITS.chain) return 'chain';
  if (state.board.length > LIMITS.board) return 'board';
  return state.turn > LIMITS.turns ? 'turns' : undefined;
}
