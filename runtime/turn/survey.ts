/** One look over the board, which tells a cleanup the tasks that may have work (323). */
import type { FrameOf } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { ALTERS } from '../traits/filing.ts';
import { objectOf } from '../state/game.ts';
import { isUnit, listingOf, tableOf } from '../queries/layers.ts';
import { MODES } from '../state/modes.ts';
import { NOBODY, baseOf, isBase } from '../state/state.ts';

/** A bit for each task of a cleanup, in their order. A sign is a reason to look, and no more. */
export const SIGN = {
  points: 1,
  combat: 1 << 1,
  damage: 1 << 2,
  healing: 1 << 3,
  endings: 1 << 4,
  deserted: 1 << 5,
  strays: 1 << 6,
  facedown: 1 << 7,
  contest: 1 << 8,
} as const;

export function hasUnits(game: Game, at: Id, player: Id): boolean {
  for (const id of tableOf(game).units) {
    const object = objectOf(game, id);
    if (object.at === at && object.controller === player && id !== at) return true;
  }
  return false;
}

export function isDeserted(game: Game, at: Id): boolean {
  const { controller } = objectOf(game, at);
  return controller !== NOBODY && game.state.showdown?.at !== at && !hasUnits(game, at, controller);
}

function signsOnBoard(game: Game): number {
  const { board, players, showdown } = game.state;
  let signs = 0;
  for (const id of board) {
    const { at, controller, host, damage } = objectOf(game, id);
    if (damage > 0) signs |= SIGN.damage;
    if (at === NOBODY || at === id || at === baseOf(controller)) continue;
    if (host === NOBODY && (isBase(at) || players.length > 2 || !isUnit(game, id))) signs |= SIGN.strays;
    if (!isBase(at) && showdown?.at !== at && objectOf(game, at).controller !== controller)
      signs |= SIGN.contest;
  }
  return signs;
}

export function survey(game: Game, special: FrameOf<'cleanup'>['special']): number {
  const { players, mode, showdown, ongoing, chain, battlefields, facedown } = game.state;
  if (game.isReference) return special === null ? ~SIGN.healing : -1;
  let signs = signsOnBoard(game);
  if (special !== null) signs |= signs & SIGN.damage ? SIGN.healing | SIGN.endings : SIGN.endings;
  if (ongoing.length > 0) signs |= SIGN.endings;
  const hasOtherLimits = (listingOf(game).alters & ALTERS.limits) !== 0;
  for (const { points } of players)
    if (hasOtherLimits || points >= MODES[mode].victoryScore) signs |= SIGN.points;
  if (showdown?.combat) signs |= SIGN.combat;
  for (const { id, contestedBy } of battlefields) {
    if (contestedBy !== NOBODY && showdown?.at !== id) signs |= SIGN.contest;
    if (chain.length === 0 && isDeserted(game, id)) signs |= SIGN.deserted;
  }
  for (const id of facedown) {
    const { at, controller } = objectOf(game, id);
    if (hasOtherLimits || facedown.length > 1 || objectOf(game, at).controller !== controller)
      signs |= SIGN.facedown;
  }
  return signs;
}
