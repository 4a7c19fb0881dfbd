/** Amounts, each compiled once. One is null when it reads something that is gone (359.3.e.12). */
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import type { Reading } from '../state/aspects.ts';
import type { Amount, EventPattern, Selector } from '../abilities/index.ts';
import { signalsIn } from '../state/signals.ts';
import { matcherOf } from './patterns.ts';
import { selectionOf } from './selectors.ts';
import { ASPECT, binding, GIFT, reads, READS_ALL, together } from '../state/aspects.ts';
import { readingOfStat, statOf, victoryScore } from './relations.ts';
import { traitsOf } from './layers.ts';
import { objectOf, speakerOf, withBinding } from '../state/game.ts';
import { questionOf } from './conditions.ts';
import { onceEach } from '../abilities/index.ts';
import { NONE } from '../state/lists.ts';

export interface Measure {
  value: (game: Game, scope: Scope) => number | null;
  reading: Reading;
}

/** Far above any real game. It keeps runaway doubling within exact integers. */
const LARGEST = 1_000_000;

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function tally(events: GameEvent[], measure: (Amount & { kind: 'history' })['measure']): number {
  if (measure === 'times') return events.length;
  if (measure === 'subjects') return new Set(events.map((event) => event.subject)).size;
  if (measure === 'largest') return Math.max(0, ...events.map(({ amount }) => amount));
  return total(
    events.map((event) => (measure === 'power' ? (event.resources?.power.length ?? 0) : event.amount)),
  );
}

function eventsWithin({ state }: Game, scope: Scope, within: EventPattern['within']): GameEvent[] {
  if (!within) return state.history;
  if (within === 'game' || within === 'sinceOwnTurn') {
    const start =
      within === 'game' ? 0 : state.past.findLastIndex(({ player }) => player === scope.controller) + 1;
    return [...state.past.slice(start).flatMap(({ events }) => events), ...state.history];
  }
  return (
    state.past.findLast(({ player }) => within === 'lastTurn' || player === scope.controller)?.events ?? NONE
  );
}

function history({ of, measure, since, before }: Amount & { kind: 'history' }): Measure {
  const patterns = of.map((pattern) => ({
    type: pattern.event,
    within: pattern.within,
    signals: signalsIn([pattern]),
    ...matcherOf(pattern),
  }));
  const last = before && selectionOf(before);
  const isGrouped = of.some(({ grouped }) => grouped);
  const value: Measure['value'] = (game, scope) => {
    const found = new Set<GameEvent>();
    const start = since ? (scope.bindings[since]?.[0] ?? 0) : -1;
    for (const { type, within, signals, fits } of patterns) {
      if (!within && !(game.cache.happened & signals)) continue;
      for (const event of eventsWithin(game, scope, within)) {
        if ((event.batch ?? 0) <= start) continue;
        if (last && event.type === type && last.has(game, scope, event.subject)) break;
        if (fits(game, scope, event)) found.add(event);
      }
    }
    const events = [...found];
    return isGrouped ? new Set(events.map(({ batch }) => batch)).size : tally(events, measure);
  };
  return {
    value,
    reading: together(
      reads(ASPECT.chain | (of.some(({ within }) => within) ? ASPECT.time : 0)),
      last?.reading,
      ...patterns.map(({ reading }) => reading),
    ),
  };
}

/** A number that is worked out from some things. */
function over(of: Selector, workOut: (game: Game, ids: Id[]) => number | null, reading?: Reading): Measure {
  const things = selectionOf(of);
  return {
    value: (game, scope) => workOut(game, things.all(game, scope)),
    reading: together(things.reading, reading),
  };
}

function combined(of: Amount[], combine: (one: number, other: number) => number, start: number): Measure {
  const parts = of.map(measureOf);
  const value: Measure['value'] = (game, scope) => {
    let result = start;
    for (const part of parts) {
      const next = part.value(game, scope);
      if (next === null) return null;
      result = combine(result, next);
    }
    return Math.max(-LARGEST, Math.min(LARGEST, result)) | 0;
  };
  return { value, reading: together(...parts.map(({ reading }) => reading)) };
}

function statOver(game: Game, ids: Id[], { stat, over: how }: Amount & { kind: 'stat' }): number | null {
  let result: number | undefined;
  for (const id of ids) {
    const value = statOf(game, id, stat);
    result =
      result === undefined
        ? value
        : how === 'highest'
          ? Math.max(result, value)
          : how === 'lowest'
            ? Math.min(result, value)
            : result + value;
  }
  return result ?? (how === 'one' ? null : 0);
}

function compile(amount: Amount): Measure {
  switch (amount.kind) {
    case 'fixed': {
      const { value } = amount;
      return { value: () => value, reading: reads(0) };
    }
    case 'count':
      return over(amount.of, (_, ids) => ids.length);
    case 'stat':
      return over(amount.of, (game, ids) => statOver(game, ids, amount), readingOfStat(amount.stat));
    case 'keywordValue':
      return over(
        amount.of,
        (game, ids) =>
          ids.length > 0 ? total(ids.map((id) => traitsOf(game, id).keywords[amount.name] ?? 0)) : null,
        reads(0, GIFT.abilities),
      );
    case 'tagsAmong':
      return over(
        amount.of,
        (game, ids) =>
          amount.tags.filter((tag) => ids.some((id) => traitsOf(game, id).tags.includes(tag))).length,
      );
    case 'domainsAmong':
      return over(
        amount.of,
        (game, ids) => new Set(ids.flatMap((id) => traitsOf(game, id).card.domains)).size,
      );
    case 'valuesAmong': {
      const { what } = amount;
      const valuesOf = (game: Game, id: Id): (string | number)[] =>
        what === 'tag'
          ? traitsOf(game, id).tags
          : what === 'name'
            ? [objectOf(game, id).face]
            : [statOf(game, id, what)];
      return over(
        amount.of,
        (game, ids) => new Set(ids.flatMap((id) => valuesOf(game, id))).size,
        what === 'might' ? readingOfStat('might') : undefined,
      );
    }
    case 'history':
      return history(amount);
    case 'victoryScore':
      return { value: (game, scope) => victoryScore(game, speakerOf(game, scope)), reading: READS_ALL };
    case 'excessDamage':
      return {
        value: ({ state }, scope) => state.showdown?.combat?.excess[scope.controller] ?? 0,
        reading: READS_ALL,
      };
    case 'number':
      return { value: (_, scope) => scope.bindings[amount.name]?.[0] ?? null, reading: reads(0) };
    case 'eventAmount':
      return {
        value: (_, scope) => total((scope.events[amount.name] ?? []).map((event) => event.amount)),
        reading: reads(0),
      };
    case 'amountParameter':
    case 'countParameter':
      return { value: () => null, reading: reads(0) };
    case 'sum':
      return combined(amount.of, (one, other) => one + other, 0);
    case 'product':
      return combined(amount.of, (one, other) => one * other, 1);
    case 'least':
      return combined(amount.of, Math.min, LARGEST);
    case 'greatest':
      return combined(amount.of, Math.max, -LARGEST);
    case 'quotient':
      return combined([amount.of], (_, value) => Math.floor(value / amount.by), 0);
    case 'greatestAmong': {
      const [things, each] = [selectionOf(amount.of), measureOf(amount.amount)];
      const value: Measure['value'] = (game, scope) => {
        const values = things
          .all(game, scope)
          .map((id) => each.value(game, withBinding(scope, amount.name, [id])) ?? 0);
        return values.length > 0 ? Math.max(...values) : 0;
      };
      return { value, reading: together(things.reading, binding(amount.name, each.reading)) };
    }
    case 'depending': {
      const [question, then, otherwise] = [
        questionOf(amount.condition),
        measureOf(amount.then),
        measureOf(amount.otherwise),
      ];
      return {
        value: (game, scope) => (question.holds(game, scope) ? then : otherwise).value(game, scope),
        reading: together(question.reading, then.reading, otherwise.reading),
      };
    }
  }
}

export const measureOf: (amount: Amount) => Measure = onceEach(compile);

export const amountOf = (game: Game, scope: Scope, amount: Amount): number | null =>
  amount.kind === 'fixed' ? amount.value : measureOf(amount).value(game, scope);
