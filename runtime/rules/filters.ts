/** Filters: whether a thing fits a description. */
import type { Filter, Selector, ThingType } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Id, Scope } from './state.ts';
import { areEnemies, areFriends, controllerOf, objectOf, withBinding } from './game.ts';
import { traitsOf } from './layers.ts';
import { NONE, hasWord, including, some } from './lists.ts';
import { amountOf, compare, holds, statOf } from './measure.ts';
import { isAmong, related, select } from './select.ts';
import { NOBODY, PROBE, isBase, isPlayer } from './state.ts';
import { hasStatus } from './statuses.ts';

function isOfType(game: Game, id: Id, type: ThingType): boolean {
  if (id < PROBE) return type === 'base' && isBase(id);
  if (type === 'unit') return traitsOf(game, id).gist.isUnit;
  const object = objectOf(game, id);
  if (type === 'base') return false;
  if (type === 'ability') return object.ability !== null;
  if (type === 'activated' || type === 'triggered') return object.ability?.kind === type;
  const { types, gist } = traitsOf(game, id);
  if (type !== 'card' && type !== 'permanent') return hasWord(types, type);
  return type === 'permanent'
    ? gist.isPermanent
    : !object.token && (gist.isPermanent || hasWord(types, 'spell'));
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

/** The things that pass. Like a selection, the list must not be changed. */
export function narrowed(game: Game, scope: Scope, ids: Id[], filters: Filter[]): Id[] {
  let kept: Id[] = NONE;
  for (const id of ids) if (passes(game, scope, id, filters)) kept = including(kept, id);
  return kept;
}

function isOnSide(game: Game, scope: Scope, id: Id, { side, to }: Filter & { kind: 'side' }): boolean {
  const controller = controllerOf(game, id);
  for (const other of to.kind === 'you' ? some(scope.controller) : select(game, scope, to)) {
    const player = controllerOf(game, other);
    if (side === 'friendly' ? areFriends(game, controller, player) : areEnemies(game, controller, player))
      return true;
  }
  return false;
}

function isRelated(
  game: Game,
  scope: Scope,
  id: Id,
  { relation, among }: Filter & { kind: 'related' },
): boolean {
  if (relation === 'controller' && among.kind === 'you')
    return scope.controller !== NOBODY && controllerOf(game, id) === scope.controller;
  if (relation === 'location' && id >= PROBE && objectOf(game, id).zone === 'board') {
    const { at } = objectOf(game, id);
    return at !== NOBODY && isAmong(game, scope, at, among);
  }
  for (const other of related(game, id, relation)) if (isAmong(game, scope, other, among)) return true;
  return relation === 'host' && wasWorn(game, scope, id, among);
}

/** 359.3.e.13: what a unit wore as it left is looked back on. */
function wasWorn(game: Game, scope: Scope, id: Id, by: Selector): boolean {
  if (by.kind !== 'self' && by.kind !== 'bound' && by.kind !== 'event') return false;
  return select(game, scope, by).some(
    (unit) => unit >= PROBE && objectOf(game, unit).gone?.known?.attachments.includes(id),
  );
}

/** Small enough to be inlined, with the commonest filters first. */
export function passesOne(game: Game, scope: Scope, id: Id, filter: Filter): boolean {
  if (filter.kind === 'type') return isOfType(game, id, filter.type);
  if (filter.kind === 'related') return isRelated(game, scope, id, filter);
  if (filter.kind === 'is') return isAmong(game, scope, id, filter.among);
  return filter.kind === 'side' ? isOnSide(game, scope, id, filter) : passesRare(game, scope, id, filter);
}

function passesRare(
  game: Game,
  scope: Scope,
  id: Id,
  filter: Exclude<Filter, { kind: 'type' | 'related' | 'is' | 'side' }>,
): boolean {
  const isObject = id >= PROBE;
  switch (filter.kind) {
    case 'status':
      return !isPlayer(id) && hasStatus(game, id, filter.status);
    case 'not':
      return !passesOne(game, scope, id, filter.filter);
    case 'tag':
      return isObject && hasWord(traitsOf(game, id).tags, filter.tag);
    case 'domain':
      return isObject && traitsOf(game, id).card.domains.includes(filter.domain);
    case 'keyword': {
      if (!isObject) return false;
      const { keywords, dormant } = traitsOf(game, id);
      if (
        filter.name === 'Reaction' &&
        (objectOf(game, id).played?.from ?? objectOf(game, id).zone) === 'facedown'
      )
        return true;
      return Object.hasOwn(keywords, filter.name) || hasWord(dormant, filter.name);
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
    case 'stat': {
      const amount = amountOf(game, scope, filter.amount);
      if (amount === null || (filter.stat === 'might' && !isOfType(game, id, 'unit'))) return false;
      return compare(statOf(game, id, filter.stat), filter.compare, amount);
    }
    case 'zone':
      return isObject && hasWord(filter.zones, objectOf(game, id).zone);
    case 'playedFrom':
      return isObject && filter.zones.includes(objectOf(game, id).played?.from ?? objectOf(game, id).zone);
    case 'any':
      for (const filters of filter.of) if (passes(game, scope, id, filters)) return true;
      return false;
    case 'where':
      return holds(game, withBinding(scope, filter.name, some(id)), filter.condition);
  }
}
