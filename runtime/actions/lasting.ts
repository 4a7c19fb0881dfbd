/** Effects that outlast their resolution: changes to objects (479.4.b) and delayed abilities (390). */
import type {
  Ability,
  Amount,
  Change,
  Condition,
  Duration,
  Effect,
  Filter,
  Selector,
} from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Lasting, Scope } from '../state/state.ts';
import { forget, relisted, restructured, runeChanged } from '../state/cache.ts';
import { workOut } from '../queries/changes.ts';
import { copyScope, eventWith, scopeWith } from '../state/records.ts';
import { effectEvent, ruleEvent } from './events.ts';
import { passes } from '../queries/filters.ts';
import { itemOf, objectOf, playerOf, tick, turnOrder, withBinding } from '../state/game.ts';
import { isUnit, traitsOf } from '../queries/layers.ts';
import { contest } from './movement.ts';
import { isPlayer, NOBODY } from '../state/state.ts';
import { isRune, lastKnown, retire } from './zones.ts';
import { noteConsequences } from './triggers.ts';
import { holds } from '../queries/conditions.ts';
import { amountOf } from '../queries/amounts.ts';
import { select } from '../queries/selectors.ts';
import { changeCounters, counterEvents, setCounters } from './counters.ts';
import { counterCount } from '../queries/relations.ts';
import { printedChanges } from '../queries/tables.ts';

/** 479.4.b: a minimum or maximum limits the amount once, when it is given. */
function limited(game: Game, target: Id, change: Change, amount: number): number {
  if (change.kind !== 'might') return amount;
  const { might } = traitsOf(game, target);
  if (amount < 0 && change.minimum !== undefined)
    return Math.max(amount, Math.min(0, change.minimum - might));
  if (amount > 0 && change.maximum !== undefined)
    return Math.min(amount, Math.max(0, change.maximum - might));
  return amount;
}

/** 359.3.e.16: an effect whose time has passed is not made at all. */
function isOver(game: Game, scope: Scope, duration: Duration): boolean {
  if (duration.kind === 'combat') return !game.state.showdown?.combat;
  return duration.kind === 'while' && !holds(game, scope, duration.condition);
}

/** "Until" is fixed when it begins. For "your next turn", that is whose turn it is, and how many they have had by then. */
function settled(game: Game, scope: Scope, duration: Duration): { scope: Scope; duration: Duration } {
  if (duration.kind === 'until') {
    const left: Amount = { kind: 'history', of: duration.on, measure: 'times', since: 'since' };
    const condition: Condition = { kind: 'compare', left, compare: '=', right: { kind: 'fixed', value: 0 } };
    // The action that begins the effect is the next one.
    return {
      scope: withBinding(scope, 'since', [game.state.clock + 1]),
      duration: { kind: 'while', condition },
    };
  }
  if (duration.kind !== 'nextTurn') return { scope: copyScope(scope), duration };
  if (!duration.of) {
    const left: Amount = { kind: 'stat', stat: 'turns', of: { kind: 'players', filters: [] }, over: 'total' };
    const value = (amountOf(game, scope, left) ?? 0) + (duration.until === 'end' ? 1 : 0);
    return {
      scope: copyScope(scope),
      duration: {
        kind: 'while',
        condition: { kind: 'compare', left, compare: '<=', right: { kind: 'fixed', value } },
      },
    };
  }
  const players = select(game, scope, duration.of).slice(0, 1);
  const of: Selector = { kind: 'bound', name: 'until' };
  const next = 1 + (players[0] === undefined ? -1 : playerOf(game, players[0]).turns);
  const turns = (compare: '<' | '='): Condition => ({
    kind: 'compare',
    left: { kind: 'stat', stat: 'turns', of, over: 'one' },
    compare,
    right: { kind: 'fixed', value: next },
  });
  const during: Condition = { kind: 'and', of: [turns('='), { kind: 'time', of }] };
  const condition: Condition =
    duration.until === 'start' ? turns('<') : { kind: 'or', of: [turns('<'), during] };
  return { scope: withBinding(scope, 'until', players), duration: { kind: 'while', condition } };
}

export function changeEvents(
  game: Game,
  scope: Scope,
  node: number,
  target: Id,
  changes: Change[],
  duration: Duration,
): GameEvent[] {
  if (isOver(game, scope, duration)) return [];
  return changes.flatMap((change): GameEvent[] => {
    const applied = workOut(game, scope, change, target, '');
    if (!applied) return [];
    const { value, word, grants } = applied;
    const lasting: Lasting = {
      id: 0,
      objects: game.state.objects.length,
      target,
      change,
      value,
      word,
      grants,
      ...settled(game, scope, duration),
    };
    if (change.kind === 'counters') {
      const event = effectEvent(game, scope, node, value < 0 ? 'removeCounters' : 'addCounters');
      if (value > 0 && duration.kind !== 'indefinite') event.lasting = lasting;
      return counterEvents(game, event, target, change.word, Math.abs(value));
    }
    if (change.kind === 'face')
      return objectOf(game, target).face === word
        ? []
        : [eventWith(effectEvent(game, scope, node, 'transform', target), { lasting, word })];
    if (change.kind !== 'might' && change.kind !== 'raiseMight') {
      // 479.1.b.1: what a token was created with is copied with the rest of it.
      const [original = NOBODY] = change.kind === 'copy' ? select(game, scope, change.of) : [];
      const copied = printedChanges(game, original).map((one) => ({
        ...one,
        target,
        duration: lasting.duration,
        scope: lasting.scope,
      }));
      return [lasting, ...copied].map((one) =>
        eventWith(effectEvent(game, scope, node, 'modify', target), { lasting: one }),
      );
    }
    if ((objectOf(game, target).zone !== 'board' && duration.kind !== 'perpetual') || !isUnit(game, target))
      return [];
    // 479.4.c: nothing is increased by a negative amount.
    const amount =
      change.kind === 'might'
        ? limited(game, target, change, value)
        : Math.max(0, value - traitsOf(game, target).might);
    return amount === 0
      ? []
      : [eventWith(effectEvent(game, scope, node, 'giveMight', target), { amount, lasting })];
  });
}

/** Control and copying (479.2) change only here, so they are kept on the object. */
function refresh(game: Game, id: Id): void {
  const object = objectOf(game, id);
  forget(game, id);
  restructured(game, object);
  if (object.gone) return;
  if (isRune(game, object)) for (const player of turnOrder(game)) runeChanged(game, player);
  const mine = game.state.lasting.filter((lasting) => lasting.target === id);
  object.face =
    mine.findLast(({ change }) => change.kind === 'copy' || change.kind === 'face')?.word ?? object.card;
  const controller =
    mine.findLast((lasting) => lasting.change.kind === 'control')?.value ?? object.firstController;
  if (controller === object.controller || object.at === id) return;
  const event = eventWith(ruleEvent(game, 'control', controller, id), {
    previousController: object.controller,
  });
  object.controller = controller;
  const item = itemOf(game, id);
  if (item) item.scope = scopeWith(item.scope, { controller });
  contest(game, id);
  noteConsequences(game, [event]);
}

export function dropLasting(game: Game, ends: (lasting: Lasting) => boolean): void {
  const { state } = game;
  const ended = state.lasting.filter(ends);
  if (ended.length === 0) return;
  state.lasting = state.lasting.filter((lasting) => !ended.includes(lasting));
  for (const { target, change, value } of ended) {
    if (change.kind === 'counters') {
      if (isPlayer(target) || !objectOf(game, target).gone)
        setCounters(game, target, change.word, counterCount(game, target, change.word) - value);
    } else if (change.kind === 'created' && !objectOf(game, target).gone)
      retire(game, target, NOBODY, NOBODY, lastKnown(game, target));
    else refresh(game, target);
  }
  state.needsCleanup = true;
}

export function addLasting(game: Game, event: GameEvent): void {
  const { lasting } = event;
  if (event.type === 'addCounters') return changeCounters(game, event, null);
  if (!lasting) return;
  const { target, change } = lasting;
  if (change.kind === 'endControl') {
    const { root } = lasting.scope;
    dropLasting(
      game,
      (old) => old.target === target && old.change.kind === 'control' && old.scope.root === root,
    );
    return;
  }
  if (event.type === 'giveMight') {
    event.amount = limited(game, target, change, event.amount);
    const fixed: Change = { kind: 'might', amount: { kind: 'fixed', value: event.amount } };
    game.state.lasting.push({ ...lasting, id: tick(game), change: fixed, value: event.amount });
  } else game.state.lasting.push({ ...lasting, id: tick(game) });
  // The record keeps what was changed, and not the whole scope that changed it.
  event.lasting = { ...lasting, scope: { ...lasting.scope, events: {}, bindings: {} } };
  refresh(game, target);
}

const SHIELDED: Filter[] = [{ kind: 'is', among: { kind: 'bound', name: 'shielded' } }];

export function addOngoing(game: Game, maker: Scope, effect: Effect & { kind: 'ongoing' }): void {
  const { ability } = effect;
  const isStore =
    ability.kind === 'replacement' && ability.treatment.kind === 'prevent' && ability.treatment.amount;
  const subject = isStore ? ability.on[0]?.subject : undefined;
  if (!isStore || !subject) {
    addOne(game, maker, effect);
    return;
  }
  // 438.2: each unit tracks its own Prevent Value.
  const own: Ability = { ...ability, on: ability.on.map((pattern) => ({ ...pattern, subject: SHIELDED })) };
  for (const id of game.state.board.filter((one) => isUnit(game, one) && passes(game, maker, one, subject)))
    addOne(game, withBinding(maker, 'shielded', [id]), { ...effect, ability: own });
}

function addOne(game: Game, maker: Scope, effect: Effect & { kind: 'ongoing' }): void {
  const { ability } = effect;
  const { scope, duration } = settled(game, maker, effect.duration);
  if (isOver(game, scope, duration)) return;
  const id = tick(game);
  const prevents =
    ability.kind === 'replacement' && ability.treatment.kind === 'prevent'
      ? ability.treatment.amount
      : undefined;
  const { next: _, ...bindings } = scope.bindings;
  game.state.ongoing.push({
    id,
    ability,
    duration,
    once: effect.once === true,
    next: effect.next ?? null,
    store: prevents ? (amountOf(game, scope, prevents) ?? 0) : null,
    scope: scopeWith(scope, { bindings, key: `ongoing${id}`, item: NOBODY, replaced: [] }),
  });
  relisted(game);
}

export function endOngoing(game: Game, id: number): void {
  game.state.ongoing = game.state.ongoing.filter((ongoing) => ongoing.id !== id);
  relisted(game);
}

/** A card that has just been finalized becomes "the next" one of every effect that was waiting for such a card. */
export function claimNext(game: Game, id: Id): void {
  for (const ongoing of game.state.ongoing) {
    if (!ongoing.next || !passes(game, ongoing.scope, id, ongoing.next)) continue;
    ongoing.next = null;
    ongoing.scope = scopeWith(ongoing.scope, { bindings: { ...ongoing.scope.bindings, next: [id] } });
    relisted(game);
  }
}

export function expire(game: Game, kind: 'turn' | 'combat' | 'resolution'): void {
  for (const ongoing of game.state.ongoing) if (ongoing.duration.kind === kind) endOngoing(game, ongoing.id);
  dropLasting(game, (lasting) => lasting.duration.kind === kind);
}

export function expireConditional(game: Game): void {
  const { state } = game;
  for (const { duration, scope, id } of state.ongoing) {
    if (duration.kind === 'while' && isOver(game, scope, duration)) endOngoing(game, id);
  }
  for (const lasting of state.lasting) if (hasLapsed(game, lasting)) return dropLapsed(game);
  return undefined;
}

const hasLapsed = (game: Game, { duration, scope, target }: Lasting): boolean =>
  (!isPlayer(target) && objectOf(game, target).gone !== null) ||
  (duration.kind === 'while' && isOver(game, scope, duration));

const dropLapsed = (game: Game): void => dropLasting(game, (lasting) => hasLapsed(game, lasting));
