/** Filters: whether a thing fits a description. */
import type { Filter, ThingType } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Id, Scope } from './state.ts';
import { areEnemies, areFriends, controllerOf, objectOf, withBinding } from './game.ts';
import { traitsOf } from './layers.ts';
import { amountOf, compare, holds, statOf } from './measure.ts';
import { isAmong, related, select, some } from './select.ts';
import { NOBODY, PROBE, isBase, isPlayer } from './state.ts';
import { hasStatus } from './statuses.ts';

function isOfType(game: Game, id: Id, type: ThingType): boolean {
  if (id < PROBE) return type === 'base' && isBase(id);
  if (type === 'unit') return traitsOf(game, id).gist.isUnit;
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

const hasSameName = (game: Game, id: Id, others: Id[]): boolean =>
  others.some((other) => objectOf(game, other).face === objectOf(game, id).face);

function shares(game: Game, id: Id, others: Id[], what: 'tag' | 'domain' | 'type'): boolean {
  const words = (one: Id): string[] => {
    const { tags, types, card } = traitsOf(game, one);
    return what === 'tag' ? tags : what === 'type' ? types : card.domains;
  };
  return others.some((other) => other >= PROBE && words(other).some((word) => words(id).includes(word)));
}

/** The things that pass, as a new list. The commonest filters are settled once for all of them. */
export function narrowed(game: Game, scope: Scope, ids: Id[], filters: Filter[]): Id[] {
  const kept = ids.slice();
  let { length } = kept;
  for (const filter of filters) {
    const isUnit = filter.kind === 'type' && filter.type === 'unit';
    const isPlaced = filter.kind === 'related' && filter.relation === 'location';
    const isSided = filter.kind === 'side' || (filter.kind === 'related' && filter.relation === 'controller');
    // Things in one place, or under one player, get the same answer.
    let last = NOBODY - 1;
    let fits = false;
    let count = 0;
    for (let index = 0; index < length; index++) {
      const id = kept[index] ?? NOBODY;
      if (id < PROBE || !(isUnit || isSided || (isPlaced && objectOf(game, id).zone === 'board'))) {
        fits = passesOne(game, scope, id, filter);
        last = NOBODY - 1;
      } else if (isUnit) fits = traitsOf(game, id).gist.isUnit;
      else {
        const key = isPlaced ? objectOf(game, id).at : objectOf(game, id).controller;
        if (key !== last) fits = passesOne(game, scope, id, filter);
        last = key;
      }
      if (fits) kept[count++] = id;
    }
    length = count;
  }
  return length === kept.length ? kept : kept.slice(0, length);
}

function passesOne(game: Game, scope: Scope, id: Id, filter: Filter): boolean {
  const isObject = id >= PROBE;
  switch (filter.kind) {
    case 'is':
      return isAmong(game, scope, id, filter.among);
    case 'related':
      if (filter.relation === 'controller' && filter.among.kind === 'you') {
        return scope.controller !== NOBODY && controllerOf(game, id) === scope.controller;
      }
      for (const other of related(game, id, filter.relation))
        if (isAmong(game, scope, other, filter.among)) return true;
      return false;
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
    case 'sameName':
      return (
        isObject &&
        hasSameName(game, id, filter.as.kind === 'self' ? [scope.self] : select(game, scope, filter.as))
      );
    case 'shares':
      return isObject && shares(game, id, select(game, scope, filter.with), filter.what);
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
      for (const other of select(game, scope, filter.to))
        if (test(game, controller, controllerOf(game, other))) return true;
      return false;
    }
    case 'stat': {
      const amount = amountOf(game, scope, filter.amount);
      if (amount === null || (filter.stat === 'might' && !isOfType(game, id, 'unit'))) return false;
      return compare(statOf(game, id, filter.stat), filter.compare, amount);
    }
    case 'zone':
      return isObject && filter.zones.includes(objectOf(game, id).zone);
    case 'playedFrom':
      return isObject && filter.zones.includes(objectOf(game, id).played?.from ?? objectOf(game, id).zone);
    case 'not':
      return !passesOne(game, scope, id, filter.filter);
    case 'any':
      for (const filters of filter.of) if (passes(game, scope, id, filters)) return true;
      return false;
    case 'where':
      return holds(game, withBinding(scope, filter.name, some(id)), filter.condition);
  }
}
