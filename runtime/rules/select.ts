/** Selectors: which things some words mean right now. */
import type { EventRole, Relation, Selector } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { GameEvent, GameObject, Id, Scope } from './state.ts';
import { narrowed, passes } from './filters.ts';
import { battlefieldOf, controllerOf, itemOf, objectOf, playerOf, turnOrder } from './game.ts';
import { NONE, has, hasWord, including, some } from './lists.ts';
import { amountOf, statOf } from './measure.ts';
import { sifted } from './sifting.ts';
import { NOBODY, PROBE, baseOf, isBase } from './state.ts';
import { attachmentsOf } from './traits.ts';

const distinct = (ids: Id[]): Id[] => (ids.length < 2 ? ids : [...new Set(ids)]);

/** 359.3.e.13: an ability may look back at, and follow, what it or its trigger moved. */
function witnessed(game: Game, scope: Scope, object: GameObject): boolean {
  const root = object.gone?.root;
  if (root === scope.root) return true;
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

const isPresent = (game: Game, id: Id): boolean => id >= PROBE && objectOf(game, id).gone === null;

/** What a remembered id stands for: itself, the permanent it became, its last state, or nothing. */
function recall(game: Game, scope: Scope, ids: Id[]): Id[] {
  let present = true;
  for (const id of ids) present &&= id < PROBE || !objectOf(game, id).gone;
  if (present) return ids;
  const found: Id[] = [];
  for (const id of ids) {
    if (id < PROBE || !objectOf(game, id).gone) found.push(id);
    else if (witnessed(game, scope, objectOf(game, id))) {
      const now = follow(game, scope, id);
      found.push(now !== NOBODY && objectOf(game, now).zone === 'board' ? now : id);
    }
  }
  return found;
}

/** The objects that an instruction acts on. Like a selection, the list must not be changed. */
export function objectsFor(game: Game, scope: Scope, selector: Selector): Id[] {
  let found: Id[] = NONE;
  for (const id of select(game, scope, selector)) {
    const now = follow(game, scope, id);
    if (now >= PROBE) found = including(found, now);
  }
  return found;
}

/** A card on the chain and the permanent that it becomes are one card to the text that played it. */
function isSameCard(game: Game, id: Id, other: Id): boolean {
  if (id === other) return true;
  if (id < PROBE || other < PROBE) return false;
  const one = objectOf(game, id);
  const two = objectOf(game, other);
  return (
    (one.zone === 'chain' && one.gone?.next === other && two.zone === 'board') ||
    (two.zone === 'chain' && two.gone?.next === id && one.zone === 'board')
  );
}

function playing(event: GameEvent, role: EventRole): Id[] {
  return role === 'source' && event.sources
    ? event.sources
    : some(role === 'subject' ? event.subject : role === 'player' ? event.player : event[role]);
}

/** 359.3.e.9.a: a target that has left the board is no longer counted. */
const stillThere = (game: Game, ids: Id[]): Id[] =>
  ids.filter((id) => id < PROBE || !objectOf(game, id).gone);

export function related(game: Game, id: Id, relation: Relation): Id[] {
  if (relation === 'controller') return some(controllerOf(game, id));
  if (relation === 'base')
    return controllerOf(game, id) === NOBODY ? NONE : some(baseOf(controllerOf(game, id)));
  if (id < PROBE) return relation === 'location' && isBase(id) ? some(id) : NONE;
  const object = objectOf(game, id);
  switch (relation) {
    case 'owner':
      return some(object.owner);
    case 'location':
      // 355.2: a permanent that is being played has a location from the moment that it is chosen.
      return some(object.zone === 'chain' ? itemOf(game, id)?.location : object.at);
    case 'host':
      return some(object.host);
    case 'attachments':
      return object.gone?.known?.attachments ?? attachmentsOf(game, id);
    case 'holder':
      return some(object.ability?.holder);
    case 'targets':
      return object.gone ? object.targets : stillThere(game, object.targets);
  }
}

function allLocations({ state }: Game): Id[] {
  const ids: Id[] = [];
  for (let seat = 0; seat < state.players.length; seat++)
    if (!state.players[seat]?.removed) ids.push(baseOf(seat));
  for (const { id } of state.battlefields) ids.push(id);
  return ids;
}

export function boundTo(game: Game, scope: Scope, { name, by }: { name: string; by?: Selector }): Id[] {
  if (!by) return scope.bindings[name] ?? NONE;
  const ids: Id[] = [];
  for (const player of select(game, scope, by)) ids.push(...(scope.bindings[`${name}@${player}`] ?? NONE));
  return ids;
}

/** The list that comes back may be shared, and must not be changed. */
export function select(game: Game, scope: Scope, selector: Selector): Id[] {
  switch (selector.kind) {
    case 'self':
      return isPresent(game, scope.self) ? some(scope.self) : recall(game, scope, some(scope.self));
    case 'you':
      return some(scope.controller);
    case 'bound':
      return recall(game, scope, boundTo(game, scope, selector));
    case 'all':
      return sifted(game, scope, selector);
    case 'related': {
      if (selector.of.kind === 'self' && isPresent(game, scope.self))
        return related(game, scope.self, selector.relation);
      // 359.3.f.3: whose a part of the trigger was is known though it has since gone.
      if (
        selector.of.kind === 'event' &&
        (selector.relation === 'controller' || selector.relation === 'owner')
      ) {
        const now = select(game, scope, selector.of);
        return distinct(
          (now.length > 0 ? now : partsIn(scope, selector.of)).flatMap((id) =>
            related(game, id, selector.relation),
          ),
        );
      }
      const ids = select(game, scope, selector.of);
      return ids.length === 1
        ? related(game, ids[0] ?? NOBODY, selector.relation)
        : selectRare(game, scope, selector);
    }
    case 'locations':
      return narrowed(game, scope, allLocations(game), selector.filters);
    case 'players':
      return narrowed(game, scope, turnOrder(game), selector.filters);
    case 'filtered':
      return narrowed(game, scope, select(game, scope, selector.of), selector.filters);
    case 'grantor':
      return recall(game, scope, some(scope.grantor === NOBODY ? scope.self : scope.grantor));
    case 'item':
      return some(scope.item);
    case 'role':
      return some(
        selector.role === 'turnPlayer' ? game.state.turnPlayer : game.state.showdown?.combat?.[selector.role],
      );
    case 'next':
      return recall(
        game,
        scope,
        (scope.bindings['next'] ?? NONE).map((id) => entered(game, id)),
      );
    case 'event':
      return recall(game, scope, partsIn(scope, selector));
    case 'selectorParameter':
      return NONE;
    default:
      return selectRare(game, scope, selector);
  }
}

type RareSelector = Selector & { kind: 'related' | 'top' | 'extreme' | 'union' | 'linked' };

/** Apart from `select`, because a function that holds a callback allocates on every call. */
function selectRare(game: Game, scope: Scope, selector: RareSelector): Id[] {
  switch (selector.kind) {
    case 'related':
      return distinct(select(game, scope, selector.of).flatMap((id) => related(game, id, selector.relation)));
    case 'top': {
      const count = amountOf(game, scope, selector.count) ?? 0;
      return select(game, scope, selector.of).flatMap((id) =>
        count > 0 ? playerOf(game, id)[selector.deck].slice(-count).toReversed() : NONE,
      );
    }
    case 'extreme': {
      const ids = select(game, scope, selector.of);
      const values = ids.map((id) => statOf(game, id, selector.stat));
      const best = selector.end === 'highest' ? Math.max(...values) : Math.min(...values);
      return ids.filter((_, index) => values[index] === best);
    }
    case 'union':
      return distinct(selector.of.flatMap((part) => select(game, scope, part)));
    case 'linked': {
      const link = scope.grantor === NOBODY ? scope.self : scope.grantor;
      return game.state.players.flatMap((player) =>
        player.banishment.filter((id) => objectOf(game, id).link === link),
      );
    }
  }
}

/** Whether a card that is being played is one that this scope had followed to where it is played from. */
function isBeingPlayed(game: Game, scope: Scope, id: Id, remembered: Id): boolean {
  const item = id >= PROBE && objectOf(game, id).zone === 'chain' ? itemOf(game, id) : undefined;
  return item?.pending === true && leadsTo(game, scope, remembered, item.origin);
}

function isRemembered(game: Game, scope: Scope, id: Id, remembered: Id[]): boolean {
  return remembered.some(
    (other) =>
      isSameCard(game, id, other) ||
      leadsTo(game, scope, other, id) ||
      leadsTo(game, scope, id, other) ||
      isBeingPlayed(game, scope, id, other),
  );
}

/** Whether a selector describes one thing, which may be gone or not yet on the chain. */
export function isAmong(game: Game, scope: Scope, id: Id, selector: Selector): boolean {
  switch (selector.kind) {
    case 'self':
      return (
        isSameCard(game, id, scope.self) || (scope.self >= PROBE && follow(game, scope, scope.self) === id)
      );
    case 'you':
      return id === scope.controller;
    case 'bound':
      return isRemembered(game, scope, id, boundTo(game, scope, selector));
    case 'all':
      return (
        id >= PROBE &&
        hasWord(selector.zones, objectOf(game, id).zone) &&
        passes(game, scope, id, selector.filters)
      );
    case 'locations':
      return (
        (isBase(id) || battlefieldOf(game, id) !== undefined) && passes(game, scope, id, selector.filters)
      );
    case 'filtered':
      return isAmong(game, scope, id, selector.of) && passes(game, scope, id, selector.filters);
    case 'union':
      for (const part of selector.of) if (isAmong(game, scope, id, part)) return true;
      return false;
    case 'event': {
      const parts = select(game, scope, selector);
      return has(parts, id) || (selector.role === 'subject' && isRemembered(game, scope, id, parts));
    }
    case 'next': {
      const claimed = scope.bindings['next'];
      if (claimed || id < PROBE) return isRemembered(game, scope, id, claimed ?? NONE);
      const { zone, gone } = objectOf(game, id);
      return !gone && zone !== 'board' && (zone !== 'chain' || itemOf(game, id)?.pending !== false);
    }
    default:
      return (selector.kind === 'grantor' && id === scope.grantor) || has(select(game, scope, selector), id);
  }
}

/** The permanent that a card on the chain has become, or else the card. */
function entered(game: Game, id: Id): Id {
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

const partsIn = (scope: Scope, { name, role }: Selector & { kind: 'event' }): Id[] =>
  distinct((scope.events[name] ?? NONE).flatMap((event) => playing(event, role)));
