/** 832: showing things while a card is played. Their traits are recorded as they are then. */
import type { Game } from '../state/game.ts';
import type { GameEvent, Scope } from '../state/state.ts';
import type { CostPart } from '../abilities/index.ts';
import { objectsFor } from '../queries/selectors.ts';
import { copyObject } from '../state/records.ts';
import { bind, objectOf } from '../state/game.ts';
import { lastKnown } from '../actions/zones.ts';
import { SHOWN, shownFor } from '../abilities/index.ts';
import { effectEvent } from '../actions/events.ts';
export function recordShown(
  game: Game,
  scope: Scope,
  { what, source = scope.card }: CostPart & { kind: 'show' },
): void {
  const { objects } = game.state;
  const records = objectsFor(game, scope, what).map((id) => {
    const record = copyObject(objectOf(game, id));
    record.id = objects.length;
    record.gone = { next: id, root: scope.root, known: lastKnown(game, id), isRecord: true };
    objects.push(record);
    return record.id;
  });
  for (const name of [SHOWN, shownFor(source)])
    bind(scope, name, [...(scope.bindings[name] ?? []), ...records]);
}

/** What is on the board is only pointed at. One that has been discarded since was seen anyway. */
export function showingEvents(
  game: Game,
  scope: Scope,
  { id, what }: CostPart & { kind: 'show' },
): GameEvent[] {
  const shown = objectsFor(game, scope, what);
  const revealed = shown.filter((card) => objectOf(game, card).zone === 'hand');
  return [
    ...revealed.map((card) => effectEvent(game, scope, id, 'reveal', card)),
    ...shown.map((card) => effectEvent(game, scope, id, 'show', card)),
  ];
}
