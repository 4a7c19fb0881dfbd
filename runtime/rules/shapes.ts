/**
 * The JIT takes a field that has never changed for a constant, and throws away all the code that read it when it first
 * does. An undone play would cost two hundred functions. So the fields that change rarely are changed once, at the start.
 */
import type { Game } from './game.ts';
import { emptyCache } from './cache.ts';
import { cloneState } from './clone.ts';
import { playerScope } from './game.ts';

let isDone = false;

/** Leaves the game as it was. */
export function loosenShapes(game: Game): void {
  if (isDone) return;
  isDone = true;
  const { state, cache } = game;
  Object.assign(game, { state: cloneState(state), cache: emptyCache() }, { state, cache });
  playerScope(0).controller = 1;
}
