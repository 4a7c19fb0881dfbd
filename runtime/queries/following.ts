/** 124, 359.3.e.13: how far an ability can look back at a card, and follow it from zone to zone. */
import type { Game } from '../state/game.ts';
import type { GameObject, Id, Scope } from '../state/state.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { itemOf, objectOf } from '../state/game.ts';
import { NONE } from '../state/lists.ts';

/** 359.3.e.13: an ability may look back at, and follow, what it or its trigger moved. */
function witnessed(game: Game, scope: Scope, object: GameObject): boolean {
  const root = object.gone?.root;
  if (root === scope.root || object.gone?.isRecord) return true;
  if (scope.self !== NOBODY && root === objectOf(game, scope.self).played?.root && object.id !== scope.self)
    return true;
  for (const name in scope.events) {
    for (const event of scope.events[name] ?? NONE)
      if (
        event.subject === object.id
          ? event.result !== undefined
          : event.source === object.id && object.zone === 'chain'
      )
        return true;
  }
  return false;
}

/** The object that a card is now, if this scope can follow it there. */
export function follow(game: Game, scope: Scope, id: Id): Id {
  if (id < PROBE) return id;
  let object = objectOf(game, id);
  while (object.gone) {
    if (object.gone.next === NOBODY || !witnessed(game, scope, object)) return NOBODY;
    object = objectOf(game, object.gone.next);
  }
  return object.id;
}

/** What a remembered id stands for: itself, the permanent it became, its last state, or nothing. */
export function recall(game: Game, scope: Scope, ids: Id[]): Id[] {
  let present = true;
  for (const id of ids) present &&= id < PROBE || !objectOf(game, id).gone;
  if (present) return ids;
  const found: Id[] = [];
  for (const id of ids) {
    if (id < PROBE || !objectOf(game, id).gone || objectOf(game, id).gone?.isRecord) found.push(id);
    else if (witnessed(game, scope, objectOf(game, id))) {
      const now = follow(game, scope, id);
      found.push(now !== NOBODY && objectOf(game, now).zone === 'board' ? now : id);
    }
  }
  return found;
}

/** A card on the chain and the permanent that it becomes are one card to the text that played it. */
export function isSameCard(game: Game, id: Id, other: Id): boolean {
  if (id === other) return true;
  if (id < PROBE || other < PROBE) return false;
  const one = objectOf(game, id);
  const two = objectOf(game, other);
  return (
    (one.zone === 'chain' && one.gone?.next === other && two.zone === 'board') ||
    (two.zone === 'chain' && two.gone?.next === id && one.zone === 'board')
  );
}

/** The permanent that a card on the chain has become, or else the card. */
export function entered(game: Game, id: Id): Id {
  const next = objectOf(game, id).gone?.next ?? NOBODY;
  return isSameCard(game, id, next) ? next : id;
}

/** Whether a scope can follow a card from one of the objects that it has been to another. */
function leadsTo(game: Game, scope: Scope, from: Id, to: Id): boolean {
  if (from < PROBE) return false;
  let object = objectOf(game, from);
  while (object.id !== to && object.gone && object.gone.next !== NOBODY && witnessed(game, scope, object))
    object = objectOf(game, object.gone.next);
  return object.id === to;
}

/** Whether a card that is being played is one that this scope had followed to where it is played from. */
function isBeingPlayed(game: Game, scope: Scope, id: Id, remembered: Id): boolean {
  const item = id >= PROBE && objectOf(game, id).zone === 'chain' ? itemOf(game, id) : undefined;
  return item?.pending === true && leadsTo(game, scope, remembered, item.origin);
}

export function isRemembered(game: Game, scope: Scope, id: Id, remembered: Id[]): boolean {
  return remembered.some(
    (other) =>
      isSameCard(game, id, other) ||
      leadsTo(game, scope, other, id) ||
      leadsTo(game, scope, id, other) ||
      isBeingPlayed(game, scope, id, other),
  );
}
