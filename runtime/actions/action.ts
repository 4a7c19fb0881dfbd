/** What the table of actions says of each. */
import type { Game } from '../state/game.ts';
import type { GameEvent, GameObject, LastKnown } from '../state/state.ts';
import { ASPECT } from '../state/aspects.ts';
import { objectOf } from '../state/game.ts';
import { has } from '../state/lists.ts';
import { runeChanged } from '../state/cache.ts';

export interface Action {
  rule: string;
  /** Its line in the log. `{s}` is the subject, `{p}` the player, `{w}` the subject or else the player, and `{n}` the amount. */
  tells: string;
  /** The aspects of the state that it changes. A change of zone or of text notes its own. */
  touches: number;
  /** Its effect on the state. `known` is its subject as it was before any of the simultaneous events. */
  apply: (game: Game, event: GameEvent, known: LastKnown | null) => void;
}

export interface ActionOnObject extends Action {
  /** Whether it would do anything to an object. One that would not is negated, and pays no cost. */
  can: (game: Game, object: GameObject) => boolean;
}

/** For an action that is too rare to be worth a closer account. */
export const ANYTHING = ASPECT.allButText - ASPECT.roles;

/** An effect on an event's subject. */
export const onSubject =
  (change: (object: GameObject, event: GameEvent, game: Game) => void): Action['apply'] =>
  (game, event) => {
    const object = objectOf(game, event.subject);
    if (object.zone === 'board' && has(game.state.runes, object.id)) runeChanged(game, object.controller);
    change(object, event, game);
  };

/** For an event that only records what has been done. */
export const noChange: Action['apply'] = () => undefined;
