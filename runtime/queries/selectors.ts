/** Selectors, each compiled once: which things some words mean right now. */
import type { Game } from '../state/game.ts';
import type { Id, Scope } from '../state/state.ts';
import type { Reading } from '../state/aspects.ts';
import { has, hasWord, including, NONE, some } from '../state/lists.ts';
import { baseOf, isBase, isPlayer, NOBODY, PROBE } from '../state/state.ts';
import { battlefieldOf, itemOf, nextPlayer, objectOf, playerOf, turnOrder } from '../state/game.ts';
import { entered, follow, isRemembered, isSameCard, recall } from './following.ts';
import { ASPECT, aspectOfZone, reads, READS_ALL, together } from '../state/aspects.ts';
import type { Filter, Selector, ThingType } from '../abilities/index.ts';
import { passing, testOf } from './filters.ts';
import { tableOf } from './layers.ts';
import { related, RELATION_READS, readingOfStat, statOf } from './relations.ts';
import { measureOf } from './amounts.ts';
import { onceEach, SHOWN, shownFor } from '../abilities/index.ts';

export interface Selection {
  /** The list may be shared, and must not be changed. */
  all: (game: Game, scope: Scope) => Id[];
  /** Whether it describes one thing, which may be gone or not yet on the chain. */
  has: (game: Game, scope: Scope, id: Id) => boolean;
  reading: Reading;
}

const distinct = (ids: Id[]): Id[] => (ids.length < 2 ? ids : [...new Set(ids)]);

const listed = (all: Selection['all'], reading: Reading): Selection => ({
  all,
  has: (game, scope, id) => has(all(game, scope), id),
  reading,
});

const isPresent = (game: Game, id: Id): boolean => id >= PROBE && objectOf(game, id).gone === null;

const grantorOf = ({ grantor, self }: Scope): Id => (grantor === NOBODY ? self : grantor);

const SELF: Selection = {
  all: (game, scope) =>
    isPresent(game, scope.self) ? some(scope.self) : recall(game, scope, some(scope.self)),
  has: (game, scope, id) =>
    isSameCard(game, id, scope.self) || (scope.self >= PROBE && follow(game, scope, scope.self) === id),
  reading: reads(0),
};

const YOU: Selection = {
  all: (_, scope) => some(scope.controller),
  has: (_, scope, id) => id === scope.controller,
  reading: reads(0),
};

const NEXT: Selection = {
  all: (game, scope) =>
    recall(
      game,
      scope,
      (scope.bindings['next'] ?? NONE).map((id) => entered(game, id)),
    ),
  has(game, scope, id) {
    const claimed = scope.bindings['next'];
    if (claimed || id < PROBE) return isRemembered(game, scope, id, claimed ?? NONE);
    const { zone, gone } = objectOf(game, id);
    return !gone && zone !== 'board' && (zone !== 'chain' || itemOf(game, id)?.pending !== false);
  },
  reading: reads(ASPECT.chain),
};

function allLocations({ state }: Game): Id[] {
  const ids: Id[] = [];
  for (let seat = 0; seat < state.players.length; seat++)
    if (!state.players[seat]?.removed) ids.push(baseOf(seat));
  for (const { id } of state.battlefields) ids.push(id);
  return ids;
}

/** What a name holds, or with `by` what it was given in those players' rounds. */
export function bindingsOf({ name, by }: { name: string; by?: Selector }): Omit<Selection, 'has'> {
  const players = by && selectionOf(by);
  return {
    all: players
      ? (game, scope) =>
          players.all(game, scope).flatMap((player) => scope.bindings[`${name}@${player}`] ?? NONE)
      : name === SHOWN
        ? (_, { bindings, card }) => bindings[shownFor(card)] ?? bindings[name] ?? NONE
        : (_, scope) => scope.bindings[name] ?? NONE,
    reading: together(reads(0, 0, [name]), players?.reading),
  };
}

function partsIn(scope: Scope, { name, role }: Selector & { kind: 'event' }): Id[] {
  let found: Id[] = NONE;
  for (const event of scope.events[name] ?? NONE)
    for (const id of role === 'source' && event.sources ? event.sources : some(event[role]))
      if (!has(found, id)) found = including(found, id);
  return found;
}

function inZones({ zones, filters }: Selector & { kind: 'all' }): Selection {
  const { test, reading } = testOf(filters);
  const isUnit = ({ kind, type }: Filter & { type?: ThingType }): boolean =>
    kind === 'type' && type === 'unit';
  const ofUnits = filters.some(isUnit) ? testOf(filters.filter((one) => !isUnit(one))).test : undefined;
  // "Something" takes in runes, where a noun of another type does not.
  const mayBeRunes = !filters.some(
    (one) => one.kind === 'tag' || (one.kind === 'type' && one.type !== 'rune'),
  );
  const all: Selection['all'] = (game, scope) => {
    const { state } = game;
    let found: Id[] = NONE;
    for (const zone of zones) {
      if (zone === 'board') {
        found = ofUnits
          ? passing(game, scope, tableOf(game).units, ofUnits, found)
          : passing(game, scope, state.board, test, found);
        if (mayBeRunes) found = passing(game, scope, state.runes, test, found);
      } else if (zone === 'facedown') found = passing(game, scope, state.facedown, test, found);
      else if (zone === 'chain') {
        for (const item of state.chain)
          if (!item.pending && test(game, scope, item.object)) found = including(found, item.object);
      } else for (const player of state.players) found = passing(game, scope, player[zone], test, found);
    }
    return found;
  };
  return {
    all,
    has: (game, scope, id) => id >= PROBE && hasWord(zones, objectOf(game, id).zone) && test(game, scope, id),
    reading: together(
      reading,
      ...zones.map((zone) => reads(aspectOfZone(zone) | (zone === 'board' && mayBeRunes ? ASPECT.runes : 0))),
    ),
  };
}

function relatives({ relation, of }: Selector & { kind: 'related' }): Selection {
  const inner = selectionOf(of);
  // 359.3.f.3: whose a part of the trigger was is known though it has since gone.
  const whole = of.kind === 'filtered' ? of.of : of;
  const event =
    whole.kind === 'event' && (relation === 'controller' || relation === 'owner') ? whole : undefined;
  const { test } = testOf(of.kind === 'filtered' ? of.filters : NONE);
  return listed(
    (game, scope) => {
      const now = inner.all(game, scope);
      const ids = event && now.length === 0 ? passing(game, scope, partsIn(scope, event), test) : now;
      return ids.length === 1
        ? related(game, ids[0] ?? NOBODY, relation)
        : distinct(ids.flatMap((id) => related(game, id, relation)));
    },
    together(inner.reading, reads(RELATION_READS[relation])),
  );
}

function compile(selector: Selector): Selection {
  switch (selector.kind) {
    case 'self':
      return SELF;
    case 'you':
      return YOU;
    case 'next':
      return NEXT;
    case 'all':
      return inZones(selector);
    case 'related':
      return relatives(selector);
    case 'item':
      return listed((_, scope) => some(scope.item), reads(0));
    case 'selectorParameter':
      return listed(() => NONE, reads(0));
    case 'grantor': {
      const all: Selection['all'] = (game, scope) => recall(game, scope, some(grantorOf(scope)));
      return {
        all,
        has: (game, scope, id) => id === scope.grantor || has(all(game, scope), id),
        reading: reads(0),
      };
    }
    case 'role': {
      const { role } = selector;
      if (role === 'nextPlayer')
        return listed((game, { controller }) => some(nextPlayer(game, controller)), READS_ALL);
      return listed(
        ({ state }) => some(role === 'turnPlayer' ? state.turnPlayer : state.showdown?.combat?.[role]),
        reads(ASPECT.places | ASPECT.time),
      );
    }
    case 'bound': {
      const { all, reading } = bindingsOf(selector);
      return {
        all: (game, scope) => recall(game, scope, all(game, scope)),
        has: (game, scope, id) => isRemembered(game, scope, id, all(game, scope)),
        reading,
      };
    }
    case 'event': {
      // 359.3.f.3: what caused it is looked back on, though it has died as well.
      const all: Selection['all'] =
        selector.role === 'source'
          ? (_, scope) => partsIn(scope, selector)
          : (game, scope) => recall(game, scope, partsIn(scope, selector));
      const isSubject = selector.role === 'subject';
      return {
        all,
        has: (game, scope, id) =>
          isSubject ? isRemembered(game, scope, id, all(game, scope)) : has(all(game, scope), id),
        reading: reads(0, 0, [selector.name]),
      };
    }
    case 'locations': {
      const { test, reading } = testOf(selector.filters);
      return {
        all: (game, scope) => passing(game, scope, allLocations(game), test),
        has: (game, scope, id) =>
          (isBase(id) || battlefieldOf(game, id) !== undefined) && test(game, scope, id),
        reading,
      };
    }
    case 'players': {
      const { test, reading } = testOf(selector.filters);
      return {
        all: (game, scope) => passing(game, scope, turnOrder(game), test),
        has: (game, scope, id) => isPlayer(id) && !playerOf(game, id).removed && test(game, scope, id),
        reading,
      };
    }
    case 'filtered': {
      const [inner, { test, reading }] = [selectionOf(selector.of), testOf(selector.filters)];
      return {
        all: (game, scope) => passing(game, scope, inner.all(game, scope), test),
        has: (game, scope, id) => inner.has(game, scope, id) && test(game, scope, id),
        reading: together(inner.reading, reading),
      };
    }
    case 'union': {
      const parts = selector.of.map(selectionOf);
      return {
        all: (game, scope) => distinct(parts.flatMap((part) => part.all(game, scope))),
        has: (game, scope, id) => parts.some((part) => part.has(game, scope, id)),
        reading: together(...parts.map(({ reading }) => reading)),
      };
    }
    case 'top': {
      const [players, count] = [selectionOf(selector.of), measureOf(selector.count)];
      return listed(
        (game, scope) => {
          const size = count.value(game, scope) ?? 0;
          return size > 0
            ? players.all(game, scope).flatMap((id) => {
                const deck = playerOf(game, id)[selector.deck];
                return selector.bottom ? deck.slice(0, size) : deck.slice(-size).toReversed();
              })
            : NONE;
        },
        together(players.reading, count.reading, reads(ASPECT.zones)),
      );
    }
    case 'extreme': {
      const inner = selectionOf(selector.of);
      return listed(
        (game, scope) => {
          const ids = inner.all(game, scope);
          const values = ids.map((id) => statOf(game, id, selector.stat));
          const best = selector.end === 'highest' ? Math.max(...values) : Math.min(...values);
          return ids.filter((_, index) => values[index] === best);
        },
        together(inner.reading, readingOfStat(selector.stat)),
      );
    }
    case 'linked':
      return listed(
        (game, scope) =>
          game.state.players.flatMap(({ banishment }) =>
            banishment.filter((id) => isSameCard(game, objectOf(game, id).link, grantorOf(scope))),
          ),
        reads(ASPECT.zones),
      );
  }
}

export const selectionOf: (selector: Selector) => Selection = onceEach(compile);

/** The list may be shared, and must not be changed. */
export const select = (game: Game, scope: Scope, selector: Selector): Id[] =>
  selectionOf(selector).all(game, scope);

export const isAmong = (game: Game, scope: Scope, id: Id, selector: Selector): boolean =>
  selectionOf(selector).has(game, scope, id);

/** The objects that an instruction acts on. Like a selection, the list must not be changed. */
export function objectsFor(game: Game, scope: Scope, selector: Selector): Id[] {
  let found: Id[] = NONE;
  for (const id of select(game, scope, selector)) {
    const now = follow(game, scope, id);
    if (now >= PROBE) found = including(found, now);
  }
  return found;
}
