/** Selectors and filters: which things some words mean right now. */
import type { EventRole, Filter, Relation, Selector, ThingType, Zone } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { GameEvent, GameObject, Id, Scope } from './state.ts';
import {
  areEnemies,
  areFriends,
  controllerOf,
  itemOf,
  objectOf,
  playerOf,
  turnOrder,
  withBinding,
} from './game.ts';
import { traitsOf } from './layers.ts';
import { amountOf, compare, holds, statOf } from './measure.ts';
import { NOBODY, PROBE, baseOf, isBase, isPlayer } from './state.ts';
import { hasStatus } from './statuses.ts';
import { attachmentsOf } from './traits.ts';

const NONE: never[] = [];
const some = (id: Id | undefined): Id[] => (id === undefined || id === NOBODY ? NONE : [id]);
const distinct = (ids: Id[]): Id[] => (ids.length < 2 ? ids : [...new Set(ids)]);

/** 359.3.e.13: an ability may look back at, and follow, what it or its trigger moved. */
function witnessed(game: Game, scope: Scope, object: GameObject): boolean {
  const root = object.gone?.root;
  if (root === scope.root) return true;
  if (scope.self !== NOBODY && root === objectOf(game, scope.self).played?.root && object.id !== scope.self)
    return true;
  for (const name in scope.events) {
    if (scope.events[name]?.some((event) => event.subject === object.id && event.result !== undefined))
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
function recall(game: Game, scope: Scope, ids: Id[]): Id[] {
  let present = true;
  for (const id of ids) present &&= id < PROBE || !objectOf(game, id).gone;
  if (present) return ids;
  return ids.flatMap((id) => {
    if (id < PROBE || !objectOf(game, id).gone) return [id];
    if (!witnessed(game, scope, objectOf(game, id))) return [];
    const now = follow(game, scope, id);
    return [now !== NOBODY && objectOf(game, now).zone === 'board' ? now : id];
  });
}

/** The objects that an instruction acts on. */
export function objectsFor(game: Game, scope: Scope, selector: Selector): Id[] {
  return select(game, scope, selector)
    .map((id) => follow(game, scope, id))
    .filter((id) => id >= PROBE);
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
  return role === 'source' && event.sources ? event.sources : some(event[role]);
}

export function related(game: Game, id: Id, relation: Relation): Id[] {
  if (relation === 'controller') return some(controllerOf(game, id));
  if (relation === 'base') return some(controllerOf(game, id)).map(baseOf);
  if (id < PROBE) return relation === 'location' && isBase(id) ? [id] : NONE;
  const object = objectOf(game, id);
  switch (relation) {
    case 'owner':
      return [object.owner];
    case 'location':
      return some(object.at);
    case 'host':
      return some(object.host);
    case 'attachments':
      return object.gone?.known?.attachments ?? attachmentsOf(game, id);
    case 'holder':
      return some(object.ability?.holder);
    case 'targets':
      // 359.3.e.9.a: a target that has left the board is no longer counted.
      return object.targets.filter(
        (target) => object.gone !== null || target < PROBE || !objectOf(game, target).gone,
      );
  }
}

const mentionsRunes = new WeakMap<Filter[], boolean>();

/** "Something" takes in runes; a noun of another type spares the search. */
function mayBeRunes(filters: Filter[]): boolean {
  let result = mentionsRunes.get(filters);
  if (result === undefined) {
    result = !filters.some(
      (filter) => filter.kind === 'tag' || (filter.kind === 'type' && filter.type !== 'rune'),
    );
    mentionsRunes.set(filters, result);
  }
  return result;
}

function zoneContents(game: Game, zone: Zone, filters: Filter[]): Id[] {
  const { state } = game;
  if (zone === 'board') return mayBeRunes(filters) ? [...state.board, ...state.runes] : state.board;
  if (zone === 'facedown') return state.facedown;
  if (zone === 'chain') return state.chain.filter((item) => !item.pending).map((item) => item.object);
  return state.players.flatMap((player) => player[zone]);
}

export function allLocations(game: Game): Id[] {
  return [...turnOrder(game, 0).map(baseOf), ...game.state.battlefields.map((battlefield) => battlefield.id)];
}

export function boundTo(game: Game, scope: Scope, { name, by }: { name: string; by?: Selector }): Id[] {
  if (!by) return scope.bindings[name] ?? NONE;
  return select(game, scope, by).flatMap((player) => scope.bindings[`${name}@${player}`] ?? NONE);
}

export function select(game: Game, scope: Scope, selector: Selector): Id[] {
  switch (selector.kind) {
    case 'self':
      return recall(game, scope, some(scope.self));
    case 'grantor':
      return recall(game, scope, some(scope.grantor === NOBODY ? scope.self : scope.grantor));
    case 'item':
      return some(scope.item);
    case 'you':
      return some(scope.controller);
    case 'role':
      return some(
        selector.role === 'turnPlayer' ? game.state.turnPlayer : game.state.showdown?.combat?.[selector.role],
      );
    case 'bound':
      return recall(game, scope, boundTo(game, scope, selector));
    case 'next':
      return recall(game, scope, scope.bindings['next'] ?? NONE);
    case 'event': {
      const events = scope.events[selector.name] ?? NONE;
      return recall(game, scope, distinct(events.flatMap((event) => playing(event, selector.role))));
    }
    case 'all': {
      const found: Id[] = [];
      for (const zone of selector.zones) {
        for (const id of zoneContents(game, zone, selector.filters)) {
          if (passes(game, scope, id, selector.filters)) found.push(id);
        }
      }
      return found;
    }
    case 'players':
      return turnOrder(game).filter((id) => passes(game, scope, id, selector.filters));
    case 'locations':
      return allLocations(game).filter((id) => passes(game, scope, id, selector.filters));
    case 'related': {
      const ids = select(game, scope, selector.of);
      const [only] = ids;
      if (only === undefined || ids.length === 1)
        return only === undefined ? NONE : related(game, only, selector.relation);
      return distinct(ids.flatMap((id) => related(game, id, selector.relation)));
    }
    case 'top': {
      const count = amountOf(game, scope, selector.count) ?? 0;
      return select(game, scope, selector.of).flatMap((id) =>
        count > 0 ? playerOf(game, id)[selector.deck].slice(-count).toReversed() : NONE,
      );
    }
    case 'filtered':
      return select(game, scope, selector.of).filter((id) => passes(game, scope, id, selector.filters));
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
    case 'selectorParameter':
      return NONE;
  }
}

/** Whether a selector describes one thing, which may be gone or not yet on the chain. */
export function isAmong(game: Game, scope: Scope, id: Id, selector: Selector): boolean {
  if (selector.kind === 'you') return id === scope.controller;
  if (selector.kind === 'self') return isSameCard(game, id, scope.self);
  if (selector.kind === 'all') {
    return (
      id >= PROBE &&
      selector.zones.includes(objectOf(game, id).zone) &&
      passes(game, scope, id, selector.filters)
    );
  }
  if (selector.kind === 'locations') {
    const isLocation = isBase(id) || game.state.battlefields.some((battlefield) => battlefield.id === id);
    return isLocation && passes(game, scope, id, selector.filters);
  }
  if (selector.kind === 'filtered') {
    return isAmong(game, scope, id, selector.of) && passes(game, scope, id, selector.filters);
  }
  if (selector.kind === 'union') return selector.of.some((part) => isAmong(game, scope, id, part));
  if (selector.kind === 'next' && !scope.bindings['next']) {
    if (id < PROBE) return false;
    const { zone, gone } = objectOf(game, id);
    return !gone && zone !== 'board' && (zone !== 'chain' || itemOf(game, id)?.pending !== false);
  }
  if (selector.kind === 'bound' || selector.kind === 'next') {
    const remembered =
      selector.kind === 'next' ? (scope.bindings['next'] ?? NONE) : boundTo(game, scope, selector);
    if (remembered.some((other) => isSameCard(game, id, other) || follow(game, scope, other) === id))
      return true;
  }
  if (selector.kind === 'grantor' && id === scope.grantor) return true;
  return select(game, scope, selector).includes(id);
}

function isOfType(game: Game, id: Id, type: ThingType): boolean {
  if (id < PROBE) return type === 'base' && isBase(id);
  const object = objectOf(game, id);
  if (type === 'base') return false;
  if (type === 'ability') return object.ability !== null;
  if (type === 'activated' || type === 'triggered') return object.ability?.kind === type;
  const { types } = traitsOf(game, id);
  if (type !== 'card' && type !== 'permanent') return types.includes(type);
  const permanent = types.includes('unit') || types.includes('gear');
  return type === 'permanent' ? permanent : !object.token && (permanent || types.includes('spell'));
}

export function passes(game: Game, scope: Scope, id: Id, filters: Filter[]): boolean {
  for (const filter of filters) if (!passesOne(game, scope, id, filter)) return false;
  return true;
}

function passesOne(game: Game, scope: Scope, id: Id, filter: Filter): boolean {
  const isObject = id >= PROBE;
  switch (filter.kind) {
    case 'type':
      return isOfType(game, id, filter.type);
    case 'tag':
      return isObject && traitsOf(game, id).tags.includes(filter.tag);
    case 'domain':
      return isObject && traitsOf(game, id).card.domains.includes(filter.domain);
    case 'status':
      return !isPlayer(id) && hasStatus(game, id, filter.status);
    case 'keyword': {
      if (!isObject) return false;
      const { keywords, dormant } = traitsOf(game, id);
      if (
        filter.name === 'Reaction' &&
        (objectOf(game, id).played?.from ?? objectOf(game, id).zone) === 'facedown'
      )
        return true;
      return Object.hasOwn(keywords, filter.name) || dormant.includes(filter.name);
    }
    case 'name':
      return isObject && objectOf(game, id).face === filter.name;
    case 'sameName': {
      const others = filter.as.kind === 'self' ? [scope.self] : select(game, scope, filter.as);
      return isObject && others.some((other) => objectOf(game, other).face === objectOf(game, id).face);
    }
    case 'shares': {
      const traits = (one: Id): string[] => {
        const { tags, types, card } = traitsOf(game, one);
        return filter.what === 'tag' ? tags : filter.what === 'type' ? types : card.domains;
      };
      const theirs = select(game, scope, filter.with).flatMap((other) =>
        other < PROBE ? NONE : traits(other),
      );
      return isObject && traits(id).some((trait) => theirs.includes(trait));
    }
    case 'named': {
      const word = objectOf(game, scope.self).named;
      if (!isObject || word === null) return false;
      return filter.what === 'name'
        ? objectOf(game, id).face === word
        : traitsOf(game, id).tags.includes(word);
    }
    case 'side': {
      const test = filter.side === 'friendly' ? areFriends : areEnemies;
      const controller = controllerOf(game, id);
      if (filter.to.kind === 'you') return test(game, controller, scope.controller);
      return select(game, scope, filter.to).some((other) =>
        test(game, controller, controllerOf(game, other)),
      );
    }
    case 'stat': {
      const amount = amountOf(game, scope, filter.amount);
      if (amount === null || (filter.stat === 'might' && !isOfType(game, id, 'unit'))) return false;
      return compare(statOf(game, id, filter.stat), filter.compare, amount);
    }
    case 'is':
      return isAmong(game, scope, id, filter.among);
    case 'related':
      if (filter.relation === 'controller' && filter.among.kind === 'you') {
        return scope.controller !== NOBODY && controllerOf(game, id) === scope.controller;
      }
      for (const other of related(game, id, filter.relation))
        if (isAmong(game, scope, other, filter.among)) return true;
      return false;
    case 'zone':
      return isObject && filter.zones.includes(objectOf(game, id).zone);
    case 'playedFrom':
      return isObject && filter.zones.includes(objectOf(game, id).played?.from ?? objectOf(game, id).zone);
    case 'not':
      return !passesOne(game, scope, id, filter.filter);
    case 'any':
      return filter.of.some((filters) => passes(game, scope, id, filters));
    case 'where':
      return holds(game, withBinding(scope, filter.name, [id]), filter.condition);
  }
}
