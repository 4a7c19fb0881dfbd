/** Numbers and comparisons. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { described, determined, noun } from './descriptions.ts';
import { atMostOrLeast, direction, outscores, relative, relativeClause } from './qualifiers.ts';
import { define, oneOrMore, optional, p, rule, table } from '../engine/rules.ts';
import { playerQualifier, shortDescription } from './players.ts';
import { counterMeasure, counterOutcome, counterStat, resourceStat } from './counters.ts';

define(
  G.statWord,
  p`might|mights`(() => 'might'),
  p`base might|mights`(() => 'baseMight'),
  p`printed might|mights`(() => 'printedMight'),
  p`might bonus`(() => 'mightBonus'),
  p`energy cost|costs`(() => 'energy'),
  p`power cost|costs`(() => 'power'),
  p`points|score`(() => 'points'),
  p`xp`(() => 'xp'),
  p`${counterStat}`((stat) => stat),
  p`${resourceStat}`((stat) => stat),
);

const over = table('over', {
  'highest|greatest': 'highest',
  'lowest|least': 'lowest',
  'total|combined': 'total',
});
export const tagList = oneOrMore(G.name, 'and|or');
const variety = table('variety', {
  'might|mights': 'might',
  'energy? cost|costs': 'energy',
  'name|names': 'name',
  'tag|tags': 'tag',
});
const countable = rule<T.Phrase>(
  'countable',
  p`${G.things}`((phrase) => phrase),
  p`${G.place}`((phrase) => phrase),
  p`${G.place} and ${G.thing}`((...of) => ({ kind: 'and', of })),
  p`${G.thing} and ${G.place}`((...of) => ({ kind: 'and', of })),
  { ...p`${G.player}`((phrase) => phrase), unless: ['attacker', 'defender'] },
);
const holderOf = rule<T.Phrase>(
  'holderOf',
  p`${G.subject} have~`((who) => who),
);

const minus = (one: T.Quantity, other: T.Quantity): T.Quantity => ({
  kind: 'sum',
  of: [one, { kind: 'product', of: [G.exactly(-1), other] }],
});

const whichever = table('whichever', { 'higher|greater|more': 'greatest', 'lower|less|smaller': 'least' });

export const outcome = rule<T.Quantity>(
  'outcome',
  p`${table<T.Verb | 'loseXp'>('result', { 'damage (that was|you)? dealt': 'deal', 'damage (that was|you)? healed': 'heal', 'xp you? spent': 'spendXp', 'xp you? gained': 'gainXp', 'xp you? lost': 'loseXp', 'point|points you? lost': 'losePoints' })} (this way)?`(
    (verb) => ({ kind: 'outcome', verb }),
  ),
  p`damage (that was|you)? prevented (this way)?`(() => ({ kind: 'prevented' })),
  p`${counterOutcome}`((amount) => amount),
  p`might (it|they)? ${table<T.Verb>('result', { lost: 'weaken', gained: 'strengthen' })} (this way)?`(
    (verb) => ({ kind: 'outcome', verb }),
  ),
);

const amountPaid = rule<T.Quantity>(
  'amountPaid',
  p`(amount of)? ${table('resource', { energy: 'energy', 'power|[a]': 'power' })} you? paid (this way)?`(
    (resource) => ({ kind: 'amountPaid', resource }),
  ),
);

/** A comparison may leave out the stat that it has just named. */
const theirs = rule<T.Quantity>(
  'theirs',
  p`${table<T.Phrase>('rival', { yours: { kind: 'you' }, mine: { kind: 'self', word: 'me' }, theirs: { kind: 'they' } })}`(
    (of) => ({ kind: 'theirs', of }),
  ),
  p`${determined('rivalThing', shortDescription)} 's`((of) => ({ kind: 'theirs', of })),
  p`${G.player} 's`((of) => ({ kind: 'theirs', of })),
  p`this gear|unit|card|spell 's`(() => ({ kind: 'theirs', of: { kind: 'self', word: 'this' } })),
);

/** A quantity that is not a bare number. */
export const measure = rule<T.Quantity>(
  'measure',
  p`${G.possessor} (current|remaining|new)? ${G.statWord}`((of, stat) => ({
    kind: 'stat',
    stat,
    of,
    over: 'one',
  })),
  p`${G.possessor} ${G.keyword} value?`((of, keyword) => ({ kind: 'keywordValue', keyword, of })),
  p`the ${G.keyword} value? of ${G.thing}`((keyword, of) => ({ kind: 'keywordValue', keyword, of })),
  p`the total|combined ${G.keyword} among|of ${G.things}`((keyword, of) => ({
    kind: 'keywordValue',
    keyword,
    of,
  })),
  p`the ${G.statWord} of ${G.thing}`((stat, of) => ({ kind: 'stat', stat, of, over: 'one' })),
  p`the ${over} ${G.statWord} among|of ${G.things}`((how, stat, of) => ({
    kind: 'stat',
    stat,
    of,
    over: how,
  })),
  p`the (amount of)? damage (that was|that is)? already? marked? on ${G.thing}`((of) => ({
    kind: 'stat',
    stat: 'damage',
    of,
    over: 'total',
  })),
  p`the (amount of)? damage ${G.thing} has|have|had (on it|marked on it)?`((of) => ({
    kind: 'stat',
    stat: 'damage',
    of,
    over: 'total',
  })),
  p`that damage`(() => ({ kind: 'thatMuch' })),
  p`the number of points ${holderOf}`((of) => ({ kind: 'stat', stat: 'points', of, over: 'one' })),
  p`the (number|amount) of xp ${holderOf}`((of) => ({ kind: 'stat', stat: 'xp', of, over: 'one' })),
  p`the number of domains among ${G.things}`((of) => ({ kind: 'domainsAmong', of })),
  p`the number of different ${variety} among ${G.things}`((what, of) => ({ kind: 'valuesAmong', what, of })),
  p`the number of ${countable}`((of) => ({ kind: 'count', of })),
  p`the ${table<T.Verb>('gain', { 'xp you have? gained': 'gainXp', 'points you have? scored|gained': 'gainPoints' })} this turn`(
    (verb) => ({
      kind: 'history',
      happening: {
        kind: 'deed',
        subject: { kind: 'you' },
        deeds: [{ verbs: [verb], passive: false, modifiers: [G.THIS_TURN] }],
      },
      measure: 'amount',
    }),
  ),
  p`${G.possessor} total|combined ${G.statWord}`((of, stat) => ({ kind: 'stat', stat, of, over: 'total' })),
  p`the difference between|in their ${G.statWord}`((stat) =>
    minus(
      { kind: 'stat', stat, of: { kind: 'they' }, over: 'highest' },
      { kind: 'stat', stat, of: { kind: 'they' }, over: 'lowest' },
    ),
  ),
  p`the difference between ${G.quantity} and ${G.quantity}`((one, written) => {
    const other: T.Quantity =
      one.kind === 'stat' && written.kind === 'theirs'
        ? { ...one, of: written.of, span: written.span }
        : written;
    return { kind: 'greatest', of: [minus(one, other), minus(other, one)] };
  }),
  p`${counterMeasure}`((amount) => amount),
  p`the (result|roll|number rolled|number you rolled)`(() => ({ kind: 'rolled' })),
  p`the number of ${counterOutcome}`((amount) => amount),
  p`the ${table('end', { 'higher|greater|highest|greatest': 'highest', 'lower|lesser|lowest|least': 'lowest' })} of their ${G.statWord}`(
    (end, stat) => ({ kind: 'stat', stat, of: { kind: 'they' }, over: end }),
  ),
  p`the ${table('end', { 'higher|greater': 'greatest', 'lower|lesser': 'least' })} of ${G.quantity} and ${G.quantity}`(
    (kind, ...of) => ({ kind, of }),
  ),
  p`the ${amountPaid}`((amount) => amount),
  p`the amount you? paid|spent (this way)?`(() => ({ kind: 'amountPaid' })),
  p`the victory score`(() => ({ kind: 'victoryScore' })),
  p`(that much|that many|that amount|that number|the same amount|the same number)`(() => ({
    kind: 'thatMuch',
  })),
  p`the difference`(() => ({ kind: 'difference' })),
  p`the excess damage? (you assigned|you dealt|assigned|dealt)?`(() => ({ kind: 'excess' })),
  p`the (amount of)? ${outcome}`((amount) => amount),
  p`the amount ${table<T.Verb>('result', { 'you? dealt': 'deal', 'you? healed': 'heal' })} (this way)?`(
    (verb) => ({ kind: 'outcome', verb }),
  ),
  p`the number of card? types among ${G.things}`((of) => ({ kind: 'typesAmong', of })),
  p`the number of times ${G.happening}`((happening) => ({ kind: 'history', happening, measure: 'times' })),
  p`${G.possessor} ${G.statWord} or ${G.statWord} , whichever is ${whichever}`((of, one, other, kind) => ({
    kind,
    of: [one, other].map((stat) => ({ kind: 'stat', stat, of, over: 'one' })),
  })),
);
const measured = rule<T.Quantity>(
  'measured',
  p`${measure}`((amount) => amount),
  p`${theirs}`((amount) => amount),
);

const term = rule<T.Quantity>(
  'term',
  p`${G.numeral}`((amount) => amount),
  p`${G.symbols}`(({ energy, power }) => G.exactly(energy + power.length)),
  p`${measured}`((amount) => amount),
  p`half of? ${measured} ${G.rounded}`(G.halved),
  p`twice|double ${measured}`((amount) => ({ kind: 'product', of: [G.exactly(2), amount] })),
  p`${G.numeral} times ${measured}`((factor, amount) => ({ kind: 'product', of: [factor, amount] })),
  p`${G.numeral} more than ${measured}`((more, amount) => ({ kind: 'sum', of: [amount, more] })),
  p`${G.numeral} less|fewer than ${measured}`((less, amount) => minus(amount, less)),
);
define(
  G.quantity,
  p`${term} plus ${term}`((one, other) => ({ kind: 'sum', of: [one, other] })),
  p`${term} minus ${term}`(minus),
  p`${term}`((amount) => amount),
  p`${term} or ${term} , whichever is ${whichever}`((one, other, kind) => ({ kind, of: [one, other] })),
);

define(
  G.bound,
  p`${term} ${atMostOrLeast}`((amount, compare) => ({ compare, amount })),
  p`${G.numeral} +`((amount) => ({ compare: '>=', amount })),
  p`at least ${G.quantity}`((amount) => ({ compare: '>=', amount })),
  p`at most ${G.quantity}`((amount) => ({ compare: '<=', amount })),
  p`(exactly|equal to|the same as) ${G.quantity}`((amount) => ({ compare: '=', amount })),
  p`(less than or equal to|equal to or less than|up to) ${G.quantity}`((amount) => ({
    compare: '<=',
    amount,
  })),
  p`(greater than or equal to|equal to or greater than|equal to or more than) ${G.quantity}`((amount) => ({
    compare: '>=',
    amount,
  })),
  p`${relative} than ${G.quantity}`((compare, amount) => ({ compare, amount })),
);

const affecting = rule<T.Verb>(
  'affecting',
  p`${G.participle} this way`((verb) => verb),
  p`one ${G.participle} (this way)?`((verb) => verb),
);
const resource = table('resource', { energy: 'energy', 'power|[a]': 'power' });
export const tally = table<T.StatWord>('tally', { 'point|points': 'points', xp: 'xp' });
define(
  tally,
  p`${resourceStat}`((stat) => stat),
);
const share = (of: T.Quantity, by: number | undefined): T.Quantity =>
  by === undefined || by === 1 ? of : { kind: 'quotient', of, by };

/** "2 Energy" or "[2]", of a cost. A mixture counts nothing, and is refused. */
const costPart = rule<[T.StatWord, number | undefined]>(
  'costPart',
  p`${optional(G.whole)} ${resource}`((by, stat) => [stat, by]),
  p`${G.symbols}`(({ energy, power }) =>
    power.length === 0 ? ['energy', energy] : ['power', energy > 0 ? 0 : power.length],
  ),
);

define(
  G.perQuantity,
  p`${G.whole} ${tally} ${holderOf}`((by, stat, of) => ({
    kind: 'quotient',
    of: { kind: 'stat', stat, of, over: 'one' },
    by,
  })),
  p`${G.whole} of ${G.thing}`((by, of) => ({ kind: 'quotient', of: { kind: 'count', of }, by })),
  p`${G.whole} ${G.description}`((by, all) => ({
    kind: 'quotient',
    of: { kind: 'count', of: described('all', all) },
    by,
  })),
  p`of the following tags among ${G.things} — ${tagList}`((of, tags) => ({ kind: 'tagsAmong', tags, of })),
  p`different? domain among ${G.things}`((of) => ({ kind: 'domainsAmong', of })),
  p`different ${variety} among ${G.things}`((what, of) => ({ kind: 'valuesAmong', what, of })),
  p`${resource} ${G.thing} costs|cost`((stat, of) => ({ kind: 'stat', stat, of, over: 'one' })),
  p`${tally} ${holderOf}`((stat, of) => ({ kind: 'stat', stat, of, over: 'one' })),
  p`(point of)? ${G.keyword} ${G.thing} have|has|had`((keyword, of) => ({
    kind: 'keywordValue',
    keyword,
    of,
  })),
  p`buff on ${G.things}`((of) => ({ kind: 'stat', stat: 'buffs', of, over: 'total' })),
  p`buff ${G.thing} have|has|had`((of) => ({ kind: 'stat', stat: 'buffs', of, over: 'total' })),
  p`damage marked? on ${G.things}`((of) => ({ kind: 'stat', stat: 'damage', of, over: 'total' })),
  p`time ${G.thing} am|is empowered|[empowered]`((of) => ({ kind: 'timesEmpowered', of })),
  p`combat ${G.player} (have|has)? ${table<T.Verb>('result', { won: 'winCombat', lost: 'loseCombat' })} this turn`(
    (subject, verb) => ({
      kind: 'history',
      happening: {
        kind: 'deed',
        subject,
        deeds: [{ verbs: [verb], passive: false, modifiers: [G.THIS_TURN] }],
      },
      measure: 'times',
    }),
  ),
  p`time ${G.happening}`((happening) => ({ kind: 'history', happening, measure: 'times' })),
  p`${tally} ${G.player} (have|has)? scored|gained ${G.modifiers}`((stat, who, modifiers) => ({
    kind: 'history',
    happening: {
      kind: 'deed',
      subject: who,
      deeds: [
        {
          verbs: [
            stat === 'xp'
              ? 'gainXp'
              : stat === 'points'
                ? 'gainPoints'
                : `put ${stat.slice(0, -' counters'.length)}`,
          ],
          passive: false,
          modifiers,
        },
      ],
    },
    measure: 'amount',
  })),
  p`${affecting}`((verb) => ({
    kind: 'count',
    of: described('all', [
      { kind: 'noun', noun: 'thing', plural: true },
      { kind: 'affected', verb },
    ]),
  })),
  p`${G.whole} ${affecting}`((by, verb) =>
    share({ kind: 'count', of: described('all', [noun('thing', true), { kind: 'affected', verb }]) }, by),
  ),
  p`of? ${countable}`((of) => ({ kind: 'count', of })),

  p`${G.adjective} one`((word) => ({ kind: 'count', of: described('all', [word, noun('one', true)]) })),
  p`(of them|of those|one) ${G.qualifier}`((which) => ({
    kind: 'count',
    of: described('all', [
      { kind: 'noun', noun: 'thing', plural: true },
      { kind: 'among', by: { kind: 'they' } },
      which,
    ]),
  })),
  p`${G.description} ${G.participle}`((all, verb) => ({
    kind: 'count',
    of: described('all', [...all, { kind: 'affected', verb }]),
  })),
  p`(rune|card|one)? you|they can|could not (channel|draw|discard|burn|recycle)? (this way)?`(() => ({
    kind: 'missed',
  })),
  p`(point of)? excess damage (you assigned|you dealt|assigned|dealt)? (to enemy units)?`(() => ({
    kind: 'excess',
  })),
  p`${amountPaid}`((amount) => amount),
  p`${G.symbols} you? paid (this way)?`(({ energy, power }) => ({
    kind: 'quotient',
    of: { kind: 'amountPaid', resource: energy > 0 ? 'energy' : 'power' },
    by: energy + power.length,
  })),
  p`${outcome}`((amount) => amount),
  p`${G.whole} ${outcome}`((by, of) => ({ kind: 'quotient', of, by })),
  p`different? card? type among ${G.things}`((of) => ({ kind: 'typesAmong', of })),
  p`different? card? type ${affecting}`((verb) => ({
    kind: 'typesAmong',
    of: described('all', [noun('thing', true), { kind: 'affected', verb }]),
  })),
  p`${costPart} in ${G.possessor} (energy|power)? cost`(([stat, by], of) =>
    share({ kind: 'stat', stat, of, over: 'one' }, by),
  ),

  p`${costPart} in the (energy|power)? cost of ${G.thing}`(([stat, by], of) =>
    share({ kind: 'stat', stat, of, over: 'one' }, by),
  ),
  p`${optional(G.whole)} (point of)? [m]|might ${G.thing} have|has|had`((by, of) =>
    share({ kind: 'stat', stat: 'might', of, over: 'one' }, by),
  ),
  p`${tally} ${G.player} have~ ${direction} than ${G.player}`((stat, who, compare, than) => ({
    kind: 'margin',
    of: outscores(who, compare, stat, than),
  })),
  p`${G.description} ${G.player} have~|control~ ${direction} than ${G.player}`(
    (what, who, compare, than) => ({ kind: 'margin', of: { kind: 'fewer', who, what, compare, than } }),
  ),
  p`${G.description} beyond|after the ${G.ordinal}`((all, nth) => ({
    kind: 'greatest',
    of: [G.exactly(0), minus({ kind: 'count', of: described('all', all) }, G.exactly(nth))],
  })),
  p`${relativeClause}`((which) => ({
    kind: 'count',
    of: described('all', [noun('thing', true), { kind: 'among', by: { kind: 'they' } }, which]),
  })),
  p`of them|those ${playerQualifier}`((which) => ({
    kind: 'count',
    of: described('all', [noun('player', true), which]),
  })),
  p`one? who|that ${G.playerFact}`((fact) => ({
    kind: 'count',
    of: described('all', [noun('player', true), { kind: 'where', condition: fact({ kind: 'they' }) }]),
  })),
  p`one?`(() => ({ kind: 'count', of: { kind: 'they' } })),
);
