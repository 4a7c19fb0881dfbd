/** What is at work in a game, and what is still to come. Like `position.ts`, it hides nothing. */
import type { Ability, Change, Duration } from '../abilities/index.ts';
import type { Instance } from '../state/derived.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { abilitiesOf } from '../queries/layers.ts';
import { playerOf } from '../state/game.ts';

export type { Instance };
export { isActive } from '../queries/instances.ts';
export { victoryScore } from '../queries/relations.ts';

/** An object's abilities, printed, lent and granted, with each keyword replaced by what it means. */
export const instancesOf = (game: Game, id: Id): readonly Instance[] => abilitiesOf(game, id).instances;

export interface Pending {
  /** Changes that resolved effects have made to objects. `value` is an amount of Might. */
  readonly changes: readonly { target: Id; change: Change; value: number; duration: Duration }[];
  /** Delayed abilities (390). */
  readonly delayed: readonly {
    ability: Ability;
    duration: Duration;
    once: boolean;
    scope: { controller: Id };
  }[];
  /** Oldest first. */
  readonly chain: readonly { object: Id }[];
  readonly extraTurns: readonly Id[];
  /** With the players who have scored each this turn. */
  readonly battlefields: readonly { id: Id; scored: readonly Id[] }[];
}

export const pendingIn = ({ state }: Game): Pending => ({
  changes: state.lasting,
  delayed: state.ongoing,
  chain: state.chain,
  extraTurns: state.extraTurns,
  battlefields: state.battlefields,
});

export interface Holdings {
  readonly hand: readonly Id[];
  readonly champion: readonly Id[];
  readonly pool: readonly { type: string }[];
}

export const holdingsOf: (game: Game, player: Id) => Holdings = playerOf;
