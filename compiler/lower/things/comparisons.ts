/** Conditions that compare two numbers, and by how much they hold. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Binder } from '../../resolve/context.ts';
import type { Amount, Comparison, Condition, Filter, Selector } from '../../../runtime/abilities/index.ts';
import { againstEach, bindAmount, rivals } from './amounts.ts';
import {
  bound,
  compare,
  count,
  difference,
  filtered,
  fixed,
  having,
  is,
  matches,
  minus,
  negate,
  not,
  times,
  union,
} from '../../resolve/shorthand.ts';
import { aboutPlayer } from './conditions.ts';
import { asSet, roleOf, setOf } from './selectors.ts';
import { newName, spanOf, unsupported } from '../../resolve/context.ts';
import { saysAdjective, saysKind } from '../../resolve/search.ts';
import { isEach } from '../../resolve/spreads.ts';
import { describe } from './descriptions.ts';

/** In "more cards in your hand than an opponent", each player's own hand is counted. */
function eachOnesOwn({ who, what }: T.Condition & { kind: 'fewer' }): T.Qualifier[] {
  return what.map((one) => {
    if (one.kind !== 'place' || one.place.kind !== 'zone') return one;
    const { owner, ...place } = one.place;
    return owner?.kind === (who.kind === 'you' ? 'you' : 'they') ? { ...one, place } : one;
  });
}

const isTally = (quantity: T.Quantity | undefined): quantity is T.Quantity & { kind: 'stat' } =>
  quantity?.kind === 'stat' && (quantity.stat === 'points' || quantity.stat === 'xp');

export function comparing(b: Binder, condition: T.Condition & { kind: 'compare' }): Condition {
  const { left, bound: limit } = condition;
  const [first, ...rest] = left.kind === 'sum' ? left.of : [left];
  if (!isTally(first)) {
    const right = bindAmount(b, againstEach(limit));
    const own = bindAmount(b, left);
    b.lastDifference = (): Amount => difference(own, right);
    return compare(own, limit.compare, right);
  }
  b.lastDifference = (): Amount => marginOf(b, condition);
  const { amount } = limit;
  return aboutPlayer(b, first.of, (of) => {
    const own: Amount = { kind: 'stat', stat: first.stat, of, over: 'one' };
    const all: Amount = rest.length
      ? { kind: 'sum', of: [own, ...rest.map((part) => bindAmount(b, part))] }
      : own;
    if (!isTally(amount)) return compare(all, limit.compare, bindAmount(b, amount));
    return againstOthers(b, of, amount.of, (other) =>
      compare(all, limit.compare, { kind: 'stat', stat: amount.stat, of: other, over: 'one' }),
    );
  });
}

/** "Cards in hand" are in the hand of whichever player is being asked about. */
function heldBy(b: Binder, condition: T.Condition & { kind: 'fewer' }, player: Selector): Amount {
  const { actor } = b.writing;
  b.writing.actor = player;
  const all = setOf(b, { kind: 'it', span: spanOf(b, condition) }, describe(b, eachOnesOwn(condition)), {});
  b.writing.actor = actor;
  return count(filtered(all.selector, [having('controller', player)]));
}

/** "The player with fewer points" is compared with the others, and not with themselves. */
function againstOthers(
  b: Binder,
  one: Selector,
  than: T.Phrase,
  test: (other: Selector) => Condition,
  sides: Filter[] = [],
): Condition {
  if (than.span || !saysAdjective(than, 'other'))
    return aboutPlayer(b, rivals(than), test, one.kind !== 'you');
  const name = newName(b, 'player');
  const others: Selector = { kind: 'players', filters: [not(is(one)), ...sides] };
  const beats = negate(matches(others, [not({ kind: 'where', name, condition: test(bound(name)) })]));
  return sides.length > 0 ? { kind: 'and', of: [matches(one, sides), beats] } : beats;
}

/** In a combat, "the player with fewer units here" is one of its two sides. */
function sidesFor(b: Binder, { what }: T.Condition & { kind: 'fewer' }): Filter[] {
  const isInCombat = b.events.some(
    ({ patterns }) =>
      patterns.length > 0 &&
      patterns.every(({ event }) => ['combatStart', 'attack', 'defend', 'combatEnd'].includes(event)),
  );
  return isInCombat && saysKind(what, 'here', 'there')
    ? [is(union([roleOf(b, 'attacker'), roleOf(b, 'defender')]))]
    : [];
}

export function outnumbering(b: Binder, condition: T.Condition & { kind: 'fewer' }): Condition {
  b.lastDifference = (): Amount => marginOf(b, condition);
  return aboutPlayer(b, condition.who, (one) =>
    againstOthers(
      b,
      one,
      condition.than,
      (other) => compare(heldBy(b, condition, one), condition.compare, heldBy(b, condition, other)),
      sidesFor(b, condition),
    ),
  );
}

/** Against "an opponent" it is the widest, and against "each" the narrowest. */
function overPlayers(b: Binder, who: T.Phrase, amountFor: (player: Selector) => Amount): Amount {
  const { selector: of, plural } = asSet(b, who, { sorts: ['player'] });
  if (!plural) return amountFor(of);
  const name = newName(b, 'player');
  const sign = isEach(who) ? fixed(-1) : undefined;
  return times({ kind: 'greatestAmong', name, of, amount: times(amountFor(bound(name)), sign) }, sign);
}

export function marginOf(b: Binder, condition: T.Condition): Amount {
  const between = (
    who: T.Phrase,
    comparison: Comparison,
    than: T.Phrase,
    valueOf: (player: Selector) => Amount,
  ): Amount => {
    const lead = (one: Selector, other: Selector): Amount =>
      comparison.startsWith('<') ? minus(valueOf(other), valueOf(one)) : minus(valueOf(one), valueOf(other));
    return {
      kind: 'greatest',
      of: [fixed(0), overPlayers(b, who, (one) => overPlayers(b, rivals(than), (other) => lead(one, other)))],
    };
  };
  if (condition.kind === 'fewer')
    return between(condition.who, condition.compare, condition.than, (player) =>
      heldBy(b, condition, player),
    );
  if (condition.kind !== 'compare' || !isTally(condition.left))
    return unsupported(b, condition, 'has no one difference');
  const { left, bound: limit } = condition;
  if (!isTally(limit.amount)) return difference(bindAmount(b, left), bindAmount(b, limit.amount));
  return between(left.of, limit.compare, limit.amount.of, (of) => ({
    kind: 'stat',
    stat: left.stat,
    of,
    over: 'one',
  }));
}
