/** The words that may follow any verb phrase: durations, places, conditions and limits. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { not } from './conditions.ts';
import { moment, period, scoring } from './happenings.ts';
import { destination } from './places.ts';
import { define, oneOrMore, optional, p, rule, table } from '../engine/rules.ts';
import { sign } from './gifts.ts';
import { complements } from './qualifiers.ts';
import { gerunds } from './lexicon.ts';
import { cards } from './phrases.ts';
import { measure } from './quantities.ts';

export const limit = table('limit', { minimum: 'minimum', maximum: 'maximum' });
export const per = rule<T.Modifier & { kind: 'per' }>(
  'per',
  p`for each|every ${G.perQuantity}`((amount) => ({ kind: 'per', amount })),

  p`for each|every ${G.perQuantity} (above|over|beyond|in excess of) ${G.quantity}`((amount, floor) => ({
    kind: 'per',
    amount: {
      kind: 'greatest',
      of: [G.exactly(0), { kind: 'sum', of: [amount, { kind: 'product', of: [G.exactly(-1), floor] }] }],
    },
  })),
);
const ignored = table('ignored', {
  'energy cost|costs': 'energy',
  'power cost|costs': 'power',
  'base? cost|costs': 'base',
});
export const ignoredCost = ignored;
export const entering = table('entering', { ready: 'ready', exhausted: 'exhausted' });
export const towards = rule<T.Modifier>(
  'towards',
  p`to|into ${destination}`((place) => ({ kind: 'place', preposition: 'to', place })),
  p`from ${destination}`((place) => ({ kind: 'place', preposition: 'from', place })),
);

export const rounding = table<T.Modifier>('rounding', {
  ', rounded up': { kind: 'rounded', up: true },
  ', rounded down': { kind: 'rounded', up: false },
});

/** Gives its value to an amount that was left open. */
export const valued = rule<T.Modifier>(
  'valued',
  p`equal to ${G.quantity}`((amount) => ({ kind: 'equalTo', amount })),
  p`, where x is (equal to)? ${G.quantity}`((amount) => ({ kind: 'equalTo', amount, isX: true })),
);

export const unlessDoes = rule<T.Modifier>(
  'unlessDoes',
  p`unless ${G.player} has|have ${G.steps}`((who, steps) => ({
    kind: 'unlessDoes',
    who,
    steps: [{ clause: { kind: 'have', steps }, modifiers: [] }],
  })),
  p`unless ${G.player} ${G.cost} (for it)? ${optional(per)}`((who, cost, each) => ({
    kind: 'unlessDoes',
    who,
    steps: [{ clause: { kind: 'action', action: { kind: 'pay', cost } }, modifiers: each ? [each] : [] }],
  })),
  p`unless ${G.player} ${G.action} ${optional(towards)}`((who, action, to) => ({
    kind: 'unlessDoes',
    who,
    steps: [{ clause: { kind: 'action', action }, modifiers: to ? [to] : [] }],
  })),
);

const surcharge = rule<T.Symbols>(
  'surcharge',
  p`(an additional|an extra) ${G.symbols}`((symbols) => symbols),
  p`${G.symbols} more`((symbols) => symbols),
);

const doing = rule<T.Payment>(
  'payment',
  p`${gerunds} ${G.things}`((verb, what) => ({
    kind: 'action',
    action: { kind: 'act', verbs: [verb], what },
  })),
  p`${gerunds} ${cards}`((verb, what) => ({ kind: 'action', action: { kind: 'act', verbs: [verb], what } })),
  p`spending ${G.numeral} xp`((amount) => ({
    kind: 'action',
    action: { kind: 'count', verb: 'spendXp', amount },
  })),
  p`paying ${G.symbols}`((symbols) => ({ kind: 'symbols', options: [symbols] })),
  p`returning ${G.things} to ${G.zone}`((what, to) => ({
    kind: 'action',
    action: { kind: 'put', what, to },
  })),
);
const byDoing = oneOrMore(doing, 'and');

define(
  G.modifier,
  p`${G.duration}`((duration) => ({ kind: 'duration', duration })),
  p`${per}`((each) => each),
  p`,? to a ${limit} of ${G.whole} [m]|might`((kind, might) => ({ kind, might })),
  p`,? (up to|to a maximum of|up to a maximum of) ${sign} ${G.whole} ([m]|might)?`((direction, most) => ({
    kind: 'cap',
    sign: direction,
    most,
  })),
  p`,? to a ${limit} of ${G.symbols}`((kind, symbols) => ({ kind, symbols })),
  p`,? up? to a ${limit} of ${G.whole}`((kind, most) => ({ kind, count: most })),
  p`, up to ${G.whole}`((most) => ({ kind: 'maximum', count: most })),
  p`${G.whereabouts}`(({ preposition, place }) => ({ kind: 'place', preposition, place })),
  p`to|into ${destination}`((place) => ({ kind: 'place', preposition: 'to', place })),
  p`back to the same location|battlefield ${optional(p`or to ${G.place}`((other) => other))}`((other) => {
    const former: T.Phrase = { kind: 'possessed', what: 'location', by: { kind: 'it' }, past: true };
    return { kind: 'place', preposition: 'to', place: other ? { kind: 'or', of: [former, other] } : former };
  }),
  p`${entering}`((state) => ({ kind: 'enters', state })),
  p`,? (ignoring|without paying) (its|their|my|the)? ${ignored}`((cost) => ({ kind: 'ignoring', cost })),
  p`,? (ignoring|without paying) (its|their|the) cost|costs (to hide|to hide it|of hiding it)`(() => ({
    kind: 'ignoring',
    cost: 'base',
  })),
  p`,? ignoring any and all costs`(() => ({ kind: 'ignoring', cost: 'all' })),
  p`,? reducing its|their energy? cost|costs by ${G.symbols}`((by) => ({ kind: 'reducing', by })),
  p`for ${G.cost}`((cost) => ({ kind: 'for', cost })),
  p`for ${surcharge}`((symbols) => ({ kind: 'paying', cost: [{ kind: 'symbols', options: [symbols] }] })),
  p`for ${G.symbols} less`((by) => ({ kind: 'reducing', by })),
  p`,? reducing its|their energy? cost|costs by ${measure}`((times) => ({
    kind: 'reducing',
    by: { energy: 1, power: [] },
    times,
  })),
  p`by ${byDoing} (in addition to|as well as) paying? (its|their|my) other? cost|costs`((cost) => ({
    kind: 'paying',
    cost,
  })),
  p`by ${byDoing} (rather than|instead of) paying (its|their|my) cost|costs`((cost) => ({
    kind: 'for',
    cost,
  })),
  p`by paying ${surcharge}`((symbols) => ({
    kind: 'paying',
    cost: [{ kind: 'symbols', options: [symbols] }],
  })),
  p`by also ${byDoing}`((cost) => ({ kind: 'paying', cost })),
  p`if ${G.closingCondition}`((condition) => ({ kind: 'if', condition })),
  p`(while|as long as) ${G.closingCondition}`((condition) => ({ kind: 'if', condition, lasting: true })),

  p`${period}`((condition) => ({ kind: 'if', condition })),
  p`,? ${unlessDoes}`((offer) => offer),
  p`,? unless ${G.closingCondition}`((condition) => ({ kind: 'if', condition: not(condition) })),
  p`${moment}`((happening) => ({ kind: 'when', happenings: [happening], next: true })),
  p`the next time ${G.happening}`((happening) => ({ kind: 'when', happenings: [happening], next: true })),
  p`${G.times}`((count) => ({ kind: 'times', times: count })),
  p`${scoring}`((ways) => ways),
  p`${rounding}`((word) => word),
  p`first`(() => ({ kind: 'first' })),
  p`now? instead`(() => ({ kind: 'instead' })),
  p`(as a|as an|as though they had|as though it had|as though i had|as if they had|as if it had|as if i had) ${table('timing', { '[reaction]': 'reaction', '[action]': 'action' })}`(
    (timing) => ({ kind: 'timing', timing }),
  ),
  p`${valued}`((value) => value),
  p`under your control`(() => ({ kind: 'underYourControl' })),
  p`for free`(() => ({ kind: 'ignoring', cost: 'base' })),
  p`,? plus ${G.numeral} (more|damage|more damage)? ${per}`((each, by) => ({
    kind: 'plus',
    amount: { kind: 'product', of: [each, by.amount] },
  })),
  p`, or ${G.numeral} (damage|cards|xp)? if ${G.condition}`((amount, condition) => ({
    kind: 'orAmount',
    amount,
    condition,
  })),
  p`, or ${sign} ${G.numeral} [m]|might if ${G.condition}`((direction, amount, condition) => ({
    kind: 'orAmount',
    amount,
    condition,
    sign: direction,
  })),
  p`as it leaves the chain`(() => ({ kind: 'afterwards' })),
  p`after|when|once it resolves`(() => ({ kind: 'afterwards', isResolved: true })),
  p`afterward|afterwards`(() => ({ kind: 'afterwards', isBare: true })),
  p`as a copy of ${G.thing}`((of) => ({ kind: 'asCopy', of })),
  p`when ${G.happening}`((happening) => ({ kind: 'when', happenings: [happening], next: true })),
  p`while ${complements}`((qualifiers) => ({
    kind: 'if',
    condition: { kind: 'is', subject: { kind: 'subject' }, qualifiers },
    lasting: true,
  })),
);
