/** The one table of all that can happen. A new action fails the type check until it is here. */
import type { EventType, ObjectAction } from '../abilities/index.ts';
import type { Action } from './action.ts';
import { ON_OBJECTS } from './object-actions.ts';
import { OF_PLAYERS } from './player-actions.ts';
import { OTHER_EVENTS } from './other-events.ts';
import { historyOf } from '../state/aspects.ts';
import { signalOf } from '../state/signals.ts';
import type { GameEvent, Id } from '../state/state.ts';
import type { Game } from '../state/game.ts';
import { objectOf } from '../state/game.ts';

/** A function, since these modules and this one load each other. */
const actions = (): Record<EventType, Action> => ({ ...ON_OBJECTS, ...OF_PLAYERS, ...OTHER_EVENTS });

interface Entry extends Action {
  signal: number;
}

const ENTRIES = new Map<EventType, Entry>();

/** What it touches takes in its part of the turn's history. */
export function actionOf(type: EventType): Entry {
  let entry = ENTRIES.get(type);
  if (!entry) {
    const { rule, tells, touches, apply } = actions()[type];
    ENTRIES.set(
      type,
      (entry = { rule, tells, apply, touches: touches | historyOf(type), signal: signalOf(type) }),
    );
  }
  return entry;
}

export function signalsOfAll(events: GameEvent[]): number {
  let signals = 0;
  for (const { type } of events) signals |= actionOf(type).signal;
  return signals;
}

export function canUndergo(game: Game, action: ObjectAction, id: Id): boolean {
  const object = objectOf(game, id);
  return !object.gone && ON_OBJECTS[action].can(game, object);
}
