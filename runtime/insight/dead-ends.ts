/** A play is offered whenever a later choice might yet make it legal. This tries those choices. */
import { forkGame } from '../state/clone.ts';
import type { Decision, Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import { answer } from '../game/loop.ts';

/** Past so many answers, an action is taken to be possible. */
const MOST_TRIED = 40;

const isCancel = ({ kind }: Option): boolean => kind === 'cancel';

/** A payment uses runes by itself, so there is no need to try them one by one. */
const usesRune = ({ state }: Game, option: Option): boolean =>
  option.kind === 'activate' && state.runes.includes(option.source);

function canFinish(game: Game, action: number): boolean {
  let tried = 0;
  function goesOn(before: Game, index: number): boolean {
    if (tried++ >= MOST_TRIED) return true;
    const after = forkGame(before);
    answer(after, index);
    const { decision } = after.state;
    if (decision?.kind === 'action') return after.state.undone.length <= game.state.undone.length;
    if (!decision?.options.some(isCancel)) return true;
    return decision.options.some(
      (option, next) => !isCancel(option) && !usesRune(after, option) && goesOn(after, next),
    );
  }
  return goesOn(game, action);
}

const known = new WeakMap<Decision, number[]>();

/** The indexes of the offered plays and activations that every way of going on would undo (358.5). */
export function deadEnds(game: Game): number[] {
  const { decision } = game.state;
  if (decision?.kind !== 'action') return [];
  const isTried = (option: Option): boolean =>
    option.kind === 'play' || (option.kind === 'activate' && !usesRune(game, option));
  const found =
    known.get(decision) ??
    decision.options.flatMap((option, index) => (isTried(option) && !canFinish(game, index) ? index : []));
  known.set(decision, found);
  return found;
}
