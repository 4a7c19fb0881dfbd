/** What "give" and "have" take: Might, keywords and quoted abilities. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { define, flag, p, rule, series, table, worded } from '../engine/rules.ts';
import { marks } from './counters.ts';

export const sign = table('sign', { '+': 1, '-': -1 });
export const mightGift = rule<T.Gift>(
  'mightGift',
  p`${flag('an additional')} ${sign} ${G.numeral} [m]|might`((additional, direction, amount) => ({
    kind: 'might',
    additional,
    sign: direction,
    amount,
  })),
  p`${sign} [m]|might equal to ${G.quantity}`((direction, amount) => ({
    kind: 'might',
    sign: direction,
    amount,
  })),
  p`${sign} [m]`((direction) => ({ kind: 'might', sign: direction, amount: { kind: 'variable' } })),
  p`twice that much ([m]|might)?`(() => ({
    kind: 'might',
    sign: 1,
    amount: { kind: 'product', of: [G.exactly(2), { kind: 'thatMuch' }] },
  })),
  p`(the same amount|the same bonus|that much [m]|that much might)`(() => ({
    kind: 'might',
    sign: 1,
    amount: { kind: 'thatMuch' },
  })),
  p`that much ${sign} [m]`((direction) => ({ kind: 'might', sign: direction, amount: { kind: 'thatMuch' } })),
);
const gift = rule<T.Gift>(
  'gift',
  p`${mightGift}`((only) => only),
  p`${G.keyword} equal to its|their base? cost|costs`((keyword) => ({
    kind: 'keyword',
    use: { keyword, costs: [[{ kind: 'itsCost' }]] },
  })),
  p`${G.keyword} equal to ${G.quantity}`((keyword, equalTo) => ({
    kind: 'keyword',
    use: { keyword },
    equalTo,
  })),
  p`${G.keywordUse} if they|it did|do|does not already`((use) => ({ kind: 'keyword', use, ifLacking: true })),
  p`${G.keywordUse}`((use) => ({ kind: 'keyword', use })),
  p`${G.keyword} a|an ${G.description}`((keyword, all) => ({
    kind: 'keyword',
    use: { keyword, things: { kind: 'described', determiner: { kind: 'one' }, qualifiers: all } },
  })),
  p`" ${G.line} "`((line) => ({ kind: 'quoted', line })),
  p`${G.possessor} keywords`((from) => ({ kind: 'borrowed', what: 'keywords', from })),
  p`(the|all) keywords of ${G.things}`((from) => ({ kind: 'borrowed', what: 'keywords', from })),
  p`${G.possessor} activated abilities`((from) => ({ kind: 'borrowed', what: 'activatedAbilities', from })),
  p`a copy of ${G.possessor} text`((from) => ({ kind: 'borrowed', what: 'text', from })),
  p`all [e] abilities of ${G.things}`((from) => ({ kind: 'borrowed', what: 'exhaustAbilities', from })),
  p`all|the activated abilities of ${G.things}`((from) => ({
    kind: 'borrowed',
    what: 'activatedAbilities',
    from,
  })),
  p`(that|the named|the chosen) tag`(() => ({ kind: 'namedTag' })),
  p`${marks}`((counters) => ({ kind: 'counters', sign: 1, counters })),
  p`ABILITY`(() => ({ kind: 'parameter' })),
);
define(
  G.gifts,
  p`${series(gift, 'and')}`((all) => all),
  p`${gift}`((only) => [only]),
  p`(your choice of)? ${series(worded(gift), 'or')}`((all) => [
    { kind: 'either', options: all.map(({ value }) => value), labels: all.map(({ words }) => words) },
  ]),
);
