/** "resolve", "finish" and "advance": when everybody has passed for long enough. */
import { itemOf } from '../state/game.ts';
import { NOBODY } from '../state/state.ts';
import type { Goal } from './script/scenario.ts';
import { Mismatch, type Errand, type Session } from './session.ts';

export function startErrand({ game }: Session, goal: Goal): Errand {
  const top = game.state.chain.at(-1)?.object;
  if (goal.kind === 'items' && top === undefined)
    throw new Mismatch('wrong', 'the chain is empty: nothing can resolve');
  const item = goal.kind === 'items' ? top : game.state.showdown?.at;
  return { goal, from: game.log.length, turn: game.state.turn, item: item ?? NOBODY };
}

/** What is left of an errand when a player has priority, or null once it is done. */
export function remainder(session: Session, errand: Errand): Errand | null {
  const { state, log } = session.game;
  const { goal } = errand;
  const quiet = state.chain.length === 0;
  switch (goal.kind) {
    case 'chain':
      return quiet ? null : errand;
    case 'items':
      if (goal.count > 0 && itemOf(session.game, errand.item)) return errand;
      return goal.count > 1 ? startErrand(session, { kind: 'items', count: goal.count - 1 }) : null;
    case 'showdown':
      if (state.showdown) {
        return [NOBODY, state.showdown.at].includes(errand.item)
          ? { ...errand, item: state.showdown.at }
          : null;
      }
      if (quiet && errand.item === NOBODY)
        throw new Mismatch('wrong', 'there is no showdown or combat to finish');
      return quiet ? null : errand;
    case 'turn': {
      const theirs = state.turn > errand.turn && (goal.player ?? state.turnPlayer) === state.turnPlayer;
      return theirs && state.phase === 'main' && quiet && !state.showdown ? null : errand;
    }
    case 'phase': {
      const phases = log.slice(errand.from).filter(({ type }) => type === 'phase');
      const reached = phases.find(
        ({ phase, player }) => phase === goal.phase && (goal.player ?? player) === player,
      );
      if (!reached) return errand;
      if (reached === phases.at(-1)) return null;
      throw new Mismatch(
        'wrong',
        `nothing used the chain in the ${goal.phase} phase, so the game did not stop there`,
      );
    }
  }
}
