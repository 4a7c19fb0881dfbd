/** 832: showing things while a card is played. Their traits are recorded as they are then. */
import type { Game } from '../state/game.ts';
import type { GameEvent, Scope } from '../state/state.ts';
import type { CostPart, Selector } from '../abilities/index.ts';
import { objectsFor } from '../queries/selectors.ts';
import { copyObject } from '../state/records.ts';
import { bind, objectOf } from '../state/game.ts';
import { lastKnown } from '../actions/zones.ts';
import { SHOWN } from '../abilities/index.ts';
import { effectEvent } from '../actions/events.ts';
export function recordShown(game: Game, scope: Scope, what: Selector): void {
  const { objects } = game.state;
  const records = objectsFor(game, scope, what).map((id) => {
    const record = copyObject(objectOf(game, id));
    record.id = objects.length;
    record.gone = { next: id, root: scope.root, known: lastKnown(game, id), isRecord: true };
    objects.push(record);
    return record.id;
  });
  bind(scope, SHOWN, [...(scope.bindings[SHOWN] ?? []), ...records]);
}

/** What is on the board is only pointed at. One that has been discarded since was seen anyway. */
export const revealsOf = (game: Game, scope: Scope, { id, what }: CostPart & { kind: 'show' }): GameEvent[] =>
  objectsFor(game, scope, what)
    .filter((card) => objectOf(game, card).zone === 'hand')
    .map((card) => effectEvent(game, scope, id, 'reveal', card));
