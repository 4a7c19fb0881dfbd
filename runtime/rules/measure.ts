/** Amounts and conditions. An amount is null when it reads something that is gone (359.3.e.12). */
import type { Amount, Comparison, Condition, Stat } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { GameEvent, Id, Scope } from './state.ts';
import { passes } from './filters.ts';
import { objectOf, playerOf, speakerOf, withBinding } from './game.ts';
import { ruleValue } from './instances.ts';
import { mightOf, traitsOf } from './layers.ts';
import { MODES } from './modes.ts';
import { matchesHistory } from './patterns.ts';
import { boundTo, isAmong, select } from './select.ts';
import { signalOf } from './signals.ts';
import { NOBODY, PROBE, isPlayer } from './state.ts';

/** Far above any real game. It keeps runaway doubling within exact integers. */
const LARGEST = 1_000_000;
const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '=':
      return left === right;
    case '>=':
      return left >= right;
    case '>':
      return left > right;
  }
}

export function victoryScore(game: Game, player: Id): number {
  return ruleValue(game, 'victoryScore', player, MODES[game.state.mode].victoryScore);
}

export function statOf(game: Game, id: Id, stat: Stat): number {
  if (stat === 'points' || stat === 'xp' || stat === 'turns') {
    if (!isPlayer(id)) return 0;
    const { points, xp, turns } = playerOf(game, id);
    return stat === 'xp' ? xp : stat === 'points' ? points : turns;
  }
  if (id < PROBE) return 0;
  const object = objectOf(game, id);
  // 206: a cost is always the printed one, or an ability's base cost.
  const cost = object.ability ? object.ability.cost : traitsOf(game, id).card.cost;
  switch (stat) {
    case 'might':
      return mightOf(game, id);
    case 'energy':
      return cost?.energy ?? 0;
    case 'power':
      return cost?.power.length ?? 0;
    case 'damage':
      return object.damage;
    case 'buffs':
      return object.buffs;
    case 'empowerments':
      return object.empowered;
    case 'mightBonus':
      return traitsOf(game, id).card.mightBonus ?? 0;
    case 'spent':
      return object.played?.spent ?? 0;
  }
}

function tally(events: GameEvent[], measure: (Amount & { kind: 'history' })['measure']): number {
  if (measure === 'times') return events.length;
  if (measure === 'subjects') return new Set(events.map((event) => event.subject)).size;
  if (measure === 'largest') return Math.max(0, ...events.map(({ amount }) => amount));
  return total(
    events.map((event) => (measure === 'power' ? (event.resources?.power.length ?? 0) : event.amount)),
  );
}

function countHistory(game: Game, scope: Scope, amount: Amount & { kind: 'history' }): number {
  const events: GameEvent[] = [];
  let grouped = false;
  for (const pattern of amount.of) {
    const type = pattern.event;
    const isWide = type === 'leave' || type === 'toTrash';
    grouped ||= pattern.grouped === true;
    if (!isWide && !(game.cache.happened & signalOf(type))) continue;
    for (const event of game.state.history) {
      if (amount.since && (event.batch ?? 0) <= (scope.bindings[amount.since]?.[0] ?? 0)) continue;
      if (amount.before && event.type === type && isAmong(game, scope, event.subject, amount.before)) break;
      if (
        (isWide || event.type === type) &&
        matchesHistory(game, scope, pattern, event) &&
        !events.includes(event)
      )
        events.push(event);
    }
  }
  return grouped ? new Set(events.map(({ batch }) => batch)).size : tally(events, amount.measure);
}

const wasPaid = (game: Game, id: Id, label: string): boolean =>
  id >= PROBE && objectOf(game, id).played?.paid.includes(label) === true;

export function amountOf(game: Game, scope: Scope, amount: Amount): number | null {
  switch (amount.kind) {
    case 'fixed':
      return amount.value;
    case 'count':
      return select(game, scope, amount.of).length;
    case 'stat': {
      const { stat, over } = amount;
      let result = over === 'one' ? null : 0;
      let isFirst = true;
      for (const id of select(game, scope, amount.of)) {
        const value = statOf(game, id, stat);
        if (isFirst || result === null) result = value;
        else if (over === 'highest') result = Math.max(result, value);
        else result = over === 'lowest' ? Math.min(result, value) : result + value;
        isFirst = false;
      }
      return result;
    }
    case 'history':
      return countHistory(game, scope, amount);
    default:
      return rareAmount(game, scope, amount);
  }
}

/** Apart from `amountOf`, because a function that holds a callback allocates on every call. */
function rareAmount(
  game: Game,
  scope: Scope,
  amount: Exclude<Amount, { kind: 'fixed' | 'count' | 'stat' | 'history' }>,
): number | null {
  switch (amount.kind) {
    case 'keywordValue': {
      const ids = select(game, scope, amount.of);
      return ids.length ? total(ids.map((id) => traitsOf(game, id).keywords[amount.name] ?? 0)) : null;
    }
    case 'tagsAmong': {
      const tags = select(game, scope, amount.of).flatMap((id) => traitsOf(game, id).tags);
      return amount.tags.filter((tag) => tags.includes(tag)).length;
    }
    case 'domainsAmong':
      return new Set(select(game, scope, amount.of).flatMap((id) => traitsOf(game, id).card.domains)).size;
    case 'valuesAmong': {
      const { what } = amount;
      const valuesOf = (id: Id): (string | number)[] =>
        what === 'tag'
          ? traitsOf(game, id).tags
          : what === 'name'
            ? [objectOf(game, id).face]
            : [statOf(game, id, what)];
      return new Set(select(game, scope, amount.of).flatMap(valuesOf)).size;
    }
    case 'victoryScore':
      return victoryScore(game, speakerOf(game, scope));
    case 'number':
      return scope.bindings[amount.name]?.[0] ?? null;
    case 'eventAmount':
      return total((scope.events[amount.name] ?? []).map((event) => event.amount));
    case 'excessDamage':
      return game.state.showdown?.combat?.excess[scope.controller] ?? 0;
    case 'sum':
    case 'product': {
      let result = amount.kind === 'sum' ? 0 : 1;
      for (const part of amount.of) {
        const value = amountOf(game, scope, part);
        if (value === null) return null;
        result = amount.kind === 'sum' ? result + value : result * value;
      }
      return Math.max(-LARGEST, Math.min(LARGEST, result)) | 0;
    }
    case 'least':
    case 'greatest': {
      const values = amount.of.map((part) => amountOf(game, scope, part));
      const known = values.filter((value) => value !== null);
      if (known.length < values.length) return null;
      return amount.kind === 'least' ? Math.min(...known) : Math.max(...known);
    }
    case 'greatestAmong': {
      const values = select(game, scope, amount.of).map((id) =>
        amountOf(game, withBinding(scope, amount.name, [id]), amount.amount),
      );
      return values.length > 0 ? Math.max(...values.map((value) => value ?? 0)) : 0;
    }
    case 'depending':
      return amountOf(game, scope, holds(game, scope, amount.condition) ? amount.then : amount.otherwise);
    case 'quotient': {
      const value = amountOf(game, scope, amount.of);
      return value === null ? null : Math.floor(value / amount.by) | 0;
    }
    case 'amountParameter':
      return null;
  }
}

export function holds(game: Game, scope: Scope, condition: Condition): boolean {
  const { state } = game;
  switch (condition.kind) {
    case 'compare': {
      const left = amountOf(game, scope, condition.left);
      const right = amountOf(game, scope, condition.right);
      return left !== null && right !== null && compare(left, condition.compare, right);
    }
    case 'matches':
      if (condition.subject.kind === 'self' && scope.self !== NOBODY && !objectOf(game, scope.self).gone) {
        return passes(game, scope, scope.self, condition.filters);
      }
      for (const id of select(game, scope, condition.subject))
        if (passes(game, scope, id, condition.filters)) return true;
      return false;
    case 'did':
      return boundTo(game, scope, condition).length > 0;
    case 'paid':
      return condition.of
        ? select(game, scope, condition.of).some((id) => wasPaid(game, id, condition.label))
        : wasPaid(game, scope.self, condition.label);
    case 'time':
      return (
        (!condition.phase || condition.phase === state.phase) &&
        (!condition.of || isAmong(game, scope, state.turnPlayer, condition.of))
      );
    case 'during':
      return (
        state.showdown !== null &&
        (condition.what === 'showdown' || state.showdown.combat !== null) &&
        (!condition.at || isAmong(game, scope, state.showdown.at, condition.at))
      );
    case 'not':
      return !holds(game, scope, condition.condition);
    case 'and':
      for (const part of condition.of) if (!holds(game, scope, part)) return false;
      return true;
    case 'or':
      for (const part of condition.of) if (holds(game, scope, part)) return true;
      return false;
  }
}
