/** Filters, each compiled once: whether a thing fits a description. */
import type { Game } from '../state/game.ts';
import type { Id, Scope } from '../state/state.ts';
import type { Reading } from '../state/aspects.ts';
import { ASPECT, binding, GIFT, reads, together } from '../state/aspects.ts';
import { isBase, isPlayer, NOBODY, PROBE } from '../state/state.ts';
import type { Filter, Selector, ThingType } from '../abilities/index.ts';
import { isUnit, traitsOf } from './layers.ts';
import { areEnemies, areFriends, controllerOf, objectOf, withBinding } from '../state/game.ts';
import { hasWord, including, NONE, some } from '../state/lists.ts';
import { select, selectionOf } from './selectors.ts';
import { related, RELATION_READS, readingOfStat, statOf } from './relations.ts';
import { hasStatus, STATUS_READS } from './statuses.ts';
import { measureOf } from './amounts.ts';
import { compare, questionOf } from './conditions.ts';
import { onceEach, isMight } from '../abilities/index.ts';

export interface Test {
  test: (game: Game, scope: Scope, id: Id) => boolean;
  reading: Reading;
}

/** A test that no player or base passes. */
const ofObjects = (test: (game: Game, scope: Scope, id: Id) => boolean, reading = reads(0)): Test => ({
  test: (game, scope, id) => id >= PROBE && test(game, scope, id),
  reading,
});

function typeTest(type: ThingType): Test['test'] {
  switch (type) {
    case 'base':
      return (_game, _scope, id) => isBase(id);
    case 'unit':
      return (game, _, id) => id >= PROBE && isUnit(game, id);
    case 'permanent':
      return (game, _, id) => id >= PROBE && traitsOf(game, id).gist.isPermanent;
    case 'ability':
      return (game, _, id) => id >= PROBE && objectOf(game, id).ability !== null;
    case 'activated':
    case 'triggered':
      return (game, _, id) => id >= PROBE && objectOf(game, id).ability?.kind === type;
    case 'card':
      return (game, _, id) => {
        if (id < PROBE || objectOf(game, id).token) return false;
        const { types, gist } = traitsOf(game, id);
        return gist.isPermanent || hasWord(types, 'spell');
      };
    default:
      return (game, _, id) => id >= PROBE && hasWord(traitsOf(game, id).types, type);
  }
}

export function wordsOn(game: Game, id: Id, what: 'tag' | 'domain' | 'type'): string[] {
  const { tags, types, card } = traitsOf(game, id);
  return what === 'tag' ? tags : what === 'type' ? types : card.domains;
}

function shares(game: Game, id: Id, others: Id[], what: 'tag' | 'domain' | 'type'): boolean {
  const own = wordsOn(game, id, what);
  return others.some(
    (other) => other >= PROBE && wordsOn(game, other, what).some((word) => own.includes(word)),
  );
}

function sideTest({ side, to }: Filter & { kind: 'side' }): Test {
  const { all, reading } = selectionOf(to);
  const are = side === 'friendly' ? areFriends : areEnemies;
  if (to.kind === 'you')
    return { test: (game, scope, id) => are(game, controllerOf(game, id), scope.controller), reading };
  return {
    test: (game, scope, id) =>
      all(game, scope).some((other) => are(game, controllerOf(game, id), controllerOf(game, other))),
    reading,
  };
}

/** 359.3.e.13: what a unit wore as it left is looked back on. */
function wasWorn(game: Game, scope: Scope, id: Id, by: Selector): boolean {
  if (by.kind !== 'self' && by.kind !== 'bound' && by.kind !== 'event') return false;
  return select(game, scope, by).some(
    (unit) => unit >= PROBE && objectOf(game, unit).gone?.known?.attachments.includes(id),
  );
}

function relationTest({ relation, among }: Filter & { kind: 'related' }): Test {
  const others = selectionOf(among);
  const reading = together(others.reading, reads(RELATION_READS[relation]));
  if (relation === 'controller' && among.kind === 'you')
    return {
      test: (game, scope, id) => scope.controller !== NOBODY && controllerOf(game, id) === scope.controller,
      reading,
    };
  const test: Test['test'] = (game, scope, id) => {
    for (const other of related(game, id, relation)) if (others.has(game, scope, other)) return true;
    return relation === 'host' && wasWorn(game, scope, id, among);
  };
  return { test, reading };
}

function hasKeyword(game: Game, id: Id, name: string): boolean {
  const { played, zone, since } = objectOf(game, id);
  // 811.5.a, 811.6: a facedown card lacks Hidden, and has Reaction from the turn after it was hidden.
  if (zone === 'facedown' && name === 'Hidden') return false;
  if (zone === 'facedown' && name === 'Reaction') return since < game.state.turn;
  const { keywords, dormant } = traitsOf(game, id);
  return (
    (name === 'Reaction' && played?.from === 'facedown') ||
    Object.hasOwn(keywords, name) ||
    hasWord(dormant, name)
  );
}

function compile(filter: Filter): Test {
  switch (filter.kind) {
    case 'type':
      return { test: typeTest(filter.type), reading: reads(0) };
    case 'side':
      return sideTest(filter);
    case 'related':
      return relationTest(filter);
    case 'is': {
      const { has: test, reading } = selectionOf(filter.among);
      return { test, reading };
    }
    case 'status': {
      const { status } = filter;
      return {
        test: (game, _, id) => !isPlayer(id) && hasStatus(game, id, status),
        reading: STATUS_READS[status],
      };
    }
    case 'not': {
      const { test, reading } = compile(filter.filter);
      return { test: (game, scope, id) => !test(game, scope, id), reading };
    }
    case 'tag':
      return ofObjects((game, _, id) => hasWord(traitsOf(game, id).tags, filter.tag));
    case 'domain':
      return ofObjects((game, _, id) => traitsOf(game, id).card.domains.includes(filter.domain));
    case 'keyword':
      return ofObjects(
        (game, _, id) => hasKeyword(game, id, filter.name),
        reads(filter.name === 'Reaction' ? ASPECT.time : 0, GIFT.abilities),
      );
    case 'name':
      return ofObjects((game, _, id) => objectOf(game, id).face === filter.name);
    case 'sameName': {
      const { all, reading } = selectionOf(filter.as);
      const others = (game: Game, scope: Scope): Id[] =>
        filter.as.kind === 'self' ? [scope.self] : all(game, scope);
      return ofObjects(
        (game, scope, id) =>
          others(game, scope).some((other) => objectOf(game, other).face === objectOf(game, id).face),
        reading,
      );
    }
    case 'sameAbility':
      return ofObjects((game, scope, id) => {
        const { ability } = objectOf(game, id);
        return ability?.holder === scope.self && ability.key === scope.key;
      });
    case 'shares': {
      const { all, reading } = selectionOf(filter.with);
      return ofObjects((game, scope, id) => shares(game, id, all(game, scope), filter.what), reading);
    }
    case 'named':
      return ofObjects((game, scope, id) => {
        const word = objectOf(game, scope.self).named;
        if (word === null || filter.what === 'name') return objectOf(game, id).face === word;
        return wordsOn(game, id, filter.what).includes(word);
      }, reads(ASPECT.marks));
    case 'stat': {
      const { stat, compare: comparison } = filter;
      const { value, reading } = measureOf(filter.amount);
      const isOfUnits = isMight(stat);
      const test: Test['test'] = (game, scope, id) => {
        const amount = value(game, scope);
        return (
          amount !== null &&
          (!isOfUnits || (id >= PROBE && isUnit(game, id))) &&
          compare(statOf(game, id, stat), comparison, amount)
        );
      };
      return { test, reading: together(reading, readingOfStat(stat)) };
    }
    case 'zone':
      return ofObjects(
        (game, _, id) => hasWord(filter.zones, objectOf(game, id).zone),
        reads(ASPECT.zones | ASPECT.chain),
      );
    case 'playedFrom':
      return ofObjects(
        (game, _, id) => filter.zones.includes(objectOf(game, id).played?.from ?? objectOf(game, id).zone),
        reads(ASPECT.zones | ASPECT.chain),
      );
    case 'term':
      return testOf(filter.filters);
    case 'any': {
      const options = filter.of.map(testOf);
      return {
        test: (game, scope, id) => options.some(({ test }) => test(game, scope, id)),
        reading: together(...options.map(({ reading }) => reading)),
      };
    }
    case 'where': {
      const { name } = filter;
      const { holds, reading } = questionOf(filter.condition);
      return {
        test: (game, scope, id) => holds(game, withBinding(scope, name, some(id))),
        reading: binding(name, reading),
      };
    }
  }
}

const ANYTHING: Test = { test: () => true, reading: reads(0) };

const both = (one: Test, other: Test): Test => {
  const [first, second] = [one.test, other.test];
  return {
    test: (game, scope, id) => first(game, scope, id) && second(game, scope, id),
    reading: together(one.reading, other.reading),
  };
};

export const testOf: (filters: Filter[]) => Test = onceEach((filters) =>
  filters.length === 0 ? ANYTHING : filters.map(compile).reduceRight((rest, first) => both(first, rest)),
);

export const passes = (game: Game, scope: Scope, id: Id, filters: Filter[]): boolean =>
  testOf(filters).test(game, scope, id);

/** Adds the things that pass to a list. Like a selection, it must not be changed. */
export function passing(game: Game, scope: Scope, ids: Id[], test: Test['test'], found: Id[] = NONE): Id[] {
  let all = found;
  for (const id of ids) if (test(game, scope, id)) all = including(all, id);
  return all;
}
