/** Statements of fact: the words of passive abilities, and of effects that last for a time. */
import type * as T from '../tree.ts';
import { bareResources, triggerKind } from './actions.ts';
import { ignoredCost } from './modifiers.ts';
import * as G from './categories.ts';
import { deeds, mightOf, period } from './happenings.ts';
import { described } from './descriptions.ts';
import { define, flag, many, oneOrMore, optional, p, rule, series, table } from '../engine/rules.ts';
import { bareStatus, marks } from './counters.ts';

const direction = table('direction', { less: 'less', more: 'more' });
const changed = table('changed', { 'reduced|decreased': 'less', increased: 'more' });
const options = oneOrMore(G.symbols, 'or');
const amountOfCost = rule<{ by: T.Symbols[]; times?: T.Quantity }>(
  'amountOfCost',
  p`N energy`(() => ({ by: [{ energy: 1, power: [] }], times: { kind: 'parameter' } })),
  p`${options}`((by) => ({ by })),
  p`[n]`(() => ({ by: [{ energy: 1, power: [] }], times: { kind: 'parameter' } })),
  p`${G.quantity} energy?`((times) => ({ by: [{ energy: 1, power: [] }], times })),
);
const entering = table('entering', {
  ready: 'ready',
  exhausted: 'exhausted',
  '(buffed|with a buff)': 'buff',
  stunned: 'stun',
  'empowered|[empowered]': 'empower',
});
const kindOfThing = rule<T.Qualifier[]>(
  'kindOfThing',
  p`(a|an)? ${G.description}`((all) => all),
);
/** A card that is given a type or a tag keeps those that it had anyway. */
const inAddition = flag('in addition to my|its|their other types|tags');

const harmed = rule<number | { factor: number }>(
  'harmed',
  p`${G.whole} less`((by) => -by),
  p`${G.whole} more|additional|extra`((by) => by),
  p`double`(() => ({ factor: 2 })),
  p`triple`(() => ({ factor: 3 })),
  p`half`(() => ({ factor: 0.5 })),
  p`half again as much`(() => ({ factor: 1.5 })),
  p`${G.whole} % ${direction}`((share, way) => ({
    factor: Math.max(0, 100 + (way === 'less' ? -share : share)) / 100,
  })),
);
const isCombat = flag('combat');

const selfCost = rule<T.Predicate>(
  'selfCost',
  p`cost~ ${optional(G.players)} ${amountOfCost} ${direction} (to play|to use|to activate)?`(
    (payer, amount, way) => ({ kind: 'cost', direction: way, ...amount, ...(payer && { payer }) }),
  ),
  p`cost~ ${amountOfCost} ${direction} for ${rule<T.Phrase>('payer', { ...p`${G.players}`((who) => who), unless: ['each', 'every'] })} (to play)?`(
    (amount, way, payer) => ({ kind: 'cost', direction: way, ...amount, payer }),
  ),
);

const regardless = optional(table('regardless', { ', even if you do not have other? units there': true }));
const predicate = rule<T.Predicate>(
  'predicate',
  p`each? have~ ${G.gifts}`((gifts) => ({ kind: 'have', gifts, isState: true })),
  p`each? get~|gain~ ${G.gifts}`((gifts) => ({ kind: 'have', gifts })),
  p`each? lose~ ${oneOrMore(G.keyword, 'and')}`((keywords) => ({ kind: 'lose', keywords })),
  p`each? lose~ ${oneOrMore(G.keyword, 'and')} and can not have|gain it|them`((keywords) => ({
    kind: 'lose',
    keywords,
  })),
  p`can not have|gain ${oneOrMore(G.keyword, 'or')}`((keywords) => ({ kind: 'lose', keywords })),
  p`each? lose~ all keywords`(() => ({ kind: 'lose', keywords: null })),
  p`each? lose~ (all|all of? its|all of? their|its|their) other? abilities`(() => ({
    kind: 'loseAbilities',
  })),
  p`(have|has) no abilities`(() => ({ kind: 'loseAbilities' })),
  p`(become~|enter~ as) (a copy|copies) of ${G.thing}`((of) => ({ kind: 'copy', of })),
  p`(am|is|are|become|becomes) also? ${kindOfThing}`((qualifiers) => ({ kind: 'are', qualifiers })),
  p`have~ (my|its|their) might increased to ${G.quantity} [m]?`((amount) => ({ kind: 'raiseMight', amount })),
  p`have~ a? base might (of|equal to)? ${G.quantity} [m]?`((amount) => ({ kind: 'baseMight', amount })),
  p`control~ ${G.things}`((what) => ({ kind: 'control', what })),
  p`${selfCost}`((only) => only),
  p`cost~ ${G.symbols}`((symbols) => ({ kind: 'costs', symbols })),
  p`enter~ (the board)? ${entering}`((state) => ({ kind: 'enter', state })),
  p`enter~`(() => ({ kind: 'enter' })),
  p`enter~ (the board)? with? ${marks} (on me|on it|on them)?`((counters) => ({ kind: 'enter', counters })),
  p`each? lose~ ${marks}`((counters) => ({
    kind: 'have',
    gifts: [{ kind: 'counters', sign: -1, counters }],
  })),
  p`${table<1 | -1>('becoming', { 'become~': 1, '(am|is|are) no longer': -1, 'stop~ being': -1 })} ${bareStatus}`(
    (sign, word) => ({
      kind: 'have',
      gifts: [{ kind: 'counters', sign, counters: { word, amount: G.exactly(1) } }],
    }),
  ),
  p`deal~ (my|its|their)? combat damage ${table<'First' | 'Last' | 'Twice'>('order', { '(first|before other units)': 'First', '(last|after other units)': 'Last', twice: 'Twice' })}`(
    (when) => ({ kind: 'strikes', when }),
  ),
  p`am|is|are not ${G.participle} ${G.tails}`((verb, modifiers) => ({
    kind: 'cannot',
    deeds: [{ verbs: [verb], passive: true, modifiers }],
  })),
  p`am|is|are a? copy|copies of ${G.thing}`((of) => ({ kind: 'copy', of })),
  p`cost~ nothing`(() => ({ kind: 'ignoreCost', cost: 'base' })),
  p`deal~ ${harmed} ${isCombat} damage ${optional(p`to ${G.things}`((to) => to))} (, rounded down)?`(
    (by, combat, other) => ({
      kind: 'alterDamage',
      side: 'source',
      by,
      ...(combat && { combat }),
      ...(other && { other }),
    }),
  ),
  p`take~ ${harmed} ${isCombat} damage ${optional(p`from ${G.things}`((from) => from))} (, rounded down)?`(
    (by, combat, other) => ({
      kind: 'alterDamage',
      side: 'subject',
      by,
      ...(combat && { combat }),
      ...(other && { other }),
    }),
  ),
  p`${table('side', { 'deal~': false, 'take~': true })} no ${isCombat} damage ${optional(p`from|to ${G.things}`((other) => other))}`(
    (passive, combat, other) => ({
      kind: 'cannot',
      deeds: [
        {
          verbs: ['deal'],
          passive,
          modifiers: other
            ? [passive ? { kind: 'by', what: other } : { kind: 'place', preposition: 'to', place: other }]
            : [],
          ...(combat && { combat }),
        },
      ],
    }),
  ),
  p`can ${table<T.Verb>('limited', { play: 'play', hide: 'hide' })} (no more than|at most|only) ${G.numeral} ${G.description} ${G.tails}`(
    (verb, amount, qualifiers, modifiers) => ({
      kind: 'cannot',
      deeds: [
        {
          verbs: [verb],
          passive: false,
          modifiers,
          object: {
            kind: 'described',
            determiner: { kind: 'bounded', bound: { compare: '>', amount } },
            qualifiers,
          },
        },
      ],
    }),
  ),
  p`channel~ ${G.whole} ${table('change', { 'fewer|less': -1, 'more|additional|extra': 1 })} rune|runes`(
    (by, sign) => ({ kind: 'more', of: 'channel', by: by * sign }),
  ),
  p`can|may be played`(() => ({ kind: 'playable' })),
  p`can|may be empowered|[empowered] up to ${G.times}`((value) => ({
    kind: 'limit',
    of: 'empowerments',
    value,
  })),
  p`can|may [ambush] to ${G.place} ${regardless}`((to) => ({ kind: 'playable', asReactionTo: to })),
  p`may|can [ambush] me to ${G.place} ${regardless}`((to) => ({ kind: 'playable', asReactionTo: to })),
  p`can|may move`(() => ({ kind: 'movable' })),
  p`can|may have any number of buffs`(() => ({ kind: 'limit', of: 'buffs', value: null })),
  p`can|may have up to ${G.whole} buffs`((value) => ({ kind: 'limit', of: 'buffs', value })),
  p`can not ${G.deed} unless (their controller|its controller|their controllers|they|you) pay~ ${bareResources} (for each|for each of them|for each one|each)`(
    (deed, payment) => ({ kind: 'tax', payment, deed }),
  ),
  p`can only ${G.deed}`((deed) => ({ kind: 'only', deed })),

  p`can move only ${G.tails}`((modifiers) => ({
    kind: 'only',
    deed: { verbs: ['move'], passive: false, modifiers },
  })),
  p`can ${G.deed} only if|while ${G.closingCondition}`((deed, condition) => ({
    kind: 'cannot',
    deeds: [
      {
        ...deed,
        modifiers: [...deed.modifiers, { kind: 'if', condition: { kind: 'not', condition }, lasting: true }],
      },
    ],
  })),
  p`can|do|does not ${deeds}`((all) => ({ kind: 'cannot', deeds: all })),
  p`must pay ${bareResources} for each unit beyond the first to move multiple units to ${G.place} at the same time`(
    (payment, place) => ({
      kind: 'tax',
      payment,
      deed: { verbs: ['move'], passive: false, modifiers: [{ kind: 'place', preposition: 'to', place }] },
      beyondFirst: true,
    }),
  ),
  p`must pay ${bareResources} for each ${G.description} they|you ${table<T.Verb>('taxed', { move: 'move', choose: 'choose' })} ${G.tails} (as an additional cost|as an additional cost of that move)?`(
    (payment, words, verb, modifiers) => ({
      kind: 'tax',
      payment,
      deed: { verbs: [verb], passive: false, object: described('one', words), modifiers },
    }),
  ),
  p`must pay ${bareResources} more? to ${G.deed}`((payment, deed) => ({ kind: 'tax', payment, deed })),
  p`must be assigned combat damage ${table('order', { first: 'first', last: 'last' })}`((when) => ({
    kind: 'assigned',
    when,
  })),
  p`deal~ ${rule<T.Quantity>(
    'bonus',
    p`${G.numeral}`((one) => one),
    p`${G.thatMany}`((one) => one),
  )} additional? bonus damage ${optional(p`to ${G.things}`((to) => to))}`((amount, to) => ({
    kind: 'bonusDamage',
    amount,
    ...(to && { to }),
  })),
  p`give~ double its|their base? might bonus`(() => ({ kind: 'doubleBonus' })),
  p`ignore~ ${G.keyword} while assigning combat damage`((keyword) => ({ kind: 'ignoreKeyword', keyword })),
  p`ignore~ ${G.keyword} while paying for ${G.things}`((keyword, paying) => ({
    kind: 'ignoreKeyword',
    keyword,
    paying,
  })),
  p`only channel~ ${G.whole} rune|runes at the start of your|their channel phase`((value) => ({
    kind: 'limit',
    of: 'channel',
    value,
  })),
  p`add~ an additional ${G.symbols}`(({ energy, power }) => ({
    kind: 'more',
    of: 'added',
    by: power.length ? Number.NaN : energy,
  })),
  p`may|can hide an|one additional card`(() => ({ kind: 'more', of: 'facedown', by: 1 })),
  p`(may hide cards ignoring costs|can hide cards ignoring costs|may hide cards ignoring their costs|can hide cards ignoring their costs|ignore the cost of hiding cards|ignore the cost to hide cards|may hide cards for free|can hide cards for free)`(
    () => ({ kind: 'hideFor', cost: [] }),
  ),
  p`may|can pay ${bareResources} to hide a card (with [hidden]|that has [hidden])? instead of [a]`(
    (payment) => ({
      kind: 'hideFor',
      cost: [payment],
    }),
  ),
  p`may|can hide cards for ${bareResources} (instead of [a])?`((payment) => ({
    kind: 'hideFor',
    cost: [payment],
  })),
  p`skip~ ${G.time}`((time) => ({ kind: 'skip', time })),
);
export const predication = rule<T.Predication>(
  'predication',
  p`also? ${predicate} ${G.modifiers} ${inAddition} (too|as well)?`((what, modifiers) => ({
    predicate: what,
    modifiers,
  })),
  p`also? ${predicate} in addition to my|its|their other types|tags ${G.modifier} ${G.modifiers}`(
    (what, first, more) => ({ predicate: what, modifiers: [first, ...more] }),
  ),
);

const discount = rule<T.Predication>(
  'discount',
  p`${amountOfCost} ${direction} ${G.modifiers}`((amount, way, modifiers) => ({
    predicate: { kind: 'cost', direction: way, ...amount },
    modifiers,
  })),
);

/** A statement with one predicate, for the wordings whose subject does not come first. */
const single = (subject: T.Phrase | null, what: T.Predicate, modifiers: T.Modifier[]): T.Clause => ({
  kind: 'statement',
  subject,
  predications: [{ predicate: what, modifiers }],
});
const all = (noun: T.Noun, ...more: T.Qualifier[]): T.Phrase =>
  described('all', [{ kind: 'noun', noun, plural: true }, ...more]);
const everything = (possessor: T.Phrase): T.Phrase => ({
  kind: 'described',
  determiner: { kind: 'all' },
  qualifiers: [{ kind: 'noun', noun: 'thing', plural: true }],
  possessor,
});

const costOwner = rule<T.Phrase>(
  'costOwner',
  p`${G.possessor} energy? cost|costs`((of) => of),
  p`the energy? cost|costs for|of ${G.things}`((of) => of),
);
const triggerClass = rule<T.Verb | T.Keyword>(
  'triggerClass',
  p`${G.keyword}`((keyword) => keyword),
  p`${triggerKind}`((verb) => verb),
);
const triggerPlace = optional(p`(for conquering|for holding)? ${G.whereabouts}`(({ place }) => place));
const extra = table('extra', {
  'trigger|triggers an additional time': 1,
  'trigger|triggers twice': 1,
  'do|does not trigger': 'never',
});
export const damageKind = rule<{ source?: T.Phrase; combat?: true }>(
  'damageKind',
  p`combat damage`(() => ({ combat: true })),
  p`${G.description} damage`((source) => ({ source: described('all', source) })),
  p`damage`(() => ({})),
);
export const damageTo = rule<{ to: T.Phrase | null; source?: T.Phrase }>(
  'damageTo',
  p`that would be dealt to ${G.things} ${optional(p`by ${G.things}`((by) => by))}`((to, source) => ({
    to,
    ...(source && { source }),
  })),
  p`that? ${G.things} would deal ${optional(p`to ${G.things}`((to) => to))}`((source, to) => ({
    to: to ?? null,
    source,
  })),
  p`that? ${G.things} would (take|be dealt)`((to) => ({ to })),
  p`dealt? to ${G.things} ${optional(p`by ${G.things}`((by) => by))}`((to, source) => ({
    to,
    ...(source && { source }),
  })),
  p`(that would be dealt)?`(() => ({ to: null })),
);
const side = table<T.Adjective>('side', { friendly: 'friendly', enemy: 'enemy' });
const ownPossessor = table('ownPossessor', { 'my|this|its': true, "this spell|card|gear|unit 's": true });
const legends = rule<T.Clause>(
  'legends',
  p`choose up to ${G.whole} different legends in addition to your starting legend`((value) =>
    single(null, { kind: 'limit', of: 'legends', value }, []),
  ),
);

const nth = (place: number, qualifiers: T.Qualifier[]): T.Phrase & { kind: 'described' } => ({
  kind: 'described',
  determiner: { kind: 'ordinal', nth: place },
  qualifiers,
});

/** "The first spell you play each turn", and the turns that it is said of. */
const nthCard = rule<{ subject: T.Phrase; when?: T.Condition }>(
  'statement',
  p`${G.possessor} ${G.ordinal} ${G.description} each turn ${many(G.qualifier)}`(
    (by, place, words, more) => ({
      subject:
        by.kind === 'you'
          ? { ...nth(place, [...words, ...more]), possessor: by }
          : nth(place, [...words, ...more, { kind: 'playedBy', by }]),
    }),
  ),
  p`the ${G.ordinal} ${G.description} (during|on|during each of|on each of) ${G.possessor} turn|turns`(
    (place, words, whose) => ({
      subject: nth(place, words),
      when: { kind: 'time', time: { whose } },
    }),
  ),
  p`the ${G.ordinal} ${G.description} played? each turn ${many(G.qualifier)}`((place, before, more) => ({
    subject: nth(place, [...before, ...more]),
  })),
);

const M = G.modifiers;
const whenPlayed = rule<T.Modifier>(
  'modifier',
  p`this turn`(() => ({ kind: 'duration', duration: { kind: 'turn' } })),
  p`${period}`((condition) => ({ kind: 'if', condition })),
);
const forATime = rule<T.Modifier[]>(
  'optional',
  p`this turn`(() => [{ ...G.THIS_TURN }]),
  p``(() => []),
);

define(
  G.statement,
  p`${mightOf} can not be reduced|lowered|decreased ${optional(p`by ${G.things}`((by) => by))} ${M}`(
    (of, by, after) => single(of, { kind: 'keepMight', ...(by && { by }) }, after),
  ),
  p`${G.possessor} might is increased by ${G.quantity} ${M}`((of, amount, after) =>
    single(of, { kind: 'increaseMight', amount }, after),
  ),
  p`${G.possessor} base? might become~|is (equal to)? ${G.quantity} [m]? ${M}`((of, amount, after) =>
    single(of, { kind: 'baseMight', amount }, after),
  ),
  p`the base? might|mights of ${G.things} becomes|become|is|are (equal to)? ${G.quantity} [m]? ${M}`(
    (of, amount, after) => single(of, { kind: 'baseMight', amount }, after),
  ),
  p`set the base? might|mights of ${G.things} to ${G.quantity} [m]? ${M}`((of, amount, after) =>
    single(of, { kind: 'baseMight', amount }, after),
  ),
  p`${costOwner} is|are ${changed} by ${amountOfCost} ${M}`((of, way, amount, after) =>
    single(of, { kind: 'cost', direction: way, ...amount }, after),
  ),
  p`set ${G.possessor} base? might to ${G.quantity} [m]? ${M}`((of, amount, after) =>
    single(of, { kind: 'baseMight', amount }, after),
  ),
  p`you may ${G.cost} (rather than pay|instead of paying) ${ownPossessor} ${table('part', { energy: 'energy', power: 'power' })} cost ${M}`(
    (cost, _, part, after) =>
      single({ kind: 'self', word: 'me' }, { kind: 'playable' }, [
        { kind: 'ignoring', cost: part },
        { kind: 'paying', cost },
        ...after,
      ]),
  ),
  p`you may ${G.cost} (rather than pay|instead of paying) (the cost|[a]) to hide a card`((cost) =>
    single({ kind: 'you' }, { kind: 'hideFor', cost }, []),
  ),
  p`you may ${G.cost} (rather than pay|instead of paying) ${ownPossessor} cost ${M}`((cost, _, after) =>
    single({ kind: 'self', word: 'me' }, { kind: 'playable' }, [{ kind: 'for', cost }, ...after]),
  ),
  p`reduce ${costOwner} by ${amountOfCost} ${M}`((of, amount, after) =>
    single(of, { kind: 'cost', direction: 'less', ...amount }, after),
  ),
  p`ignore ${G.possessor} ${ignoredCost} ${M}`((of, cost, after) =>
    single(of, { kind: 'ignoreCost', cost }, after),
  ),
  p`ignore ${G.keyword} while paying ${G.possessor} cost|costs`((keyword, paying) =>
    single(null, { kind: 'ignoreKeyword', keyword, paying }, []),
  ),
  p`optional additional costs ${G.player} pay~ cost ${amountOfCost} ${direction} ${M}`(
    (who, amount, way, after) =>
      single(everything(who), { kind: 'cost', direction: way, ...amount, part: {} }, after),
  ),
  p`${side} ${G.keyword} costs cost ${amountOfCost} ${direction} ${M}`(
    (adjective, keyword, amount, way, after) =>
      single(
        all('thing', { kind: 'adjective', adjective }),
        { kind: 'cost', direction: way, ...amount, part: { keyword } },
        after,
      ),
  ),
  p`${G.possessor} ${G.keyword} costs cost ${amountOfCost} ${direction} ${M}`(
    (who, keyword, amount, way, after) =>
      single(everything(who), { kind: 'cost', direction: way, ...amount, part: { keyword } }, after),
  ),
  p`${G.possessor} ${G.keyword} costs are ${changed} by ${amountOfCost} ${M}`(
    (who, keyword, way, amount, after) =>
      single(everything(who), { kind: 'cost', direction: way, ...amount, part: { keyword } }, after),
  ),
  p`${G.keyword} costs of ${G.things} cost ${amountOfCost} ${direction} ${M}`(
    (keyword, by, amount, way, after) =>
      single(
        all('ability', { kind: 'holder', by }),
        { kind: 'cost', direction: way, ...amount, part: { keyword } },
        after,
      ),
  ),
  p`${nthCard} ${oneOrMore(predication, 'and|but')}`(({ subject, when }, predications) => ({
    kind: 'statement',
    subject,
    predications: predications.map((one) =>
      when ? { ...one, modifiers: [...one.modifiers, { kind: 'if', condition: when }] } : one,
    ),
  })),
  p`${G.possessor} ${triggerClass} effects|abilities ${triggerPlace} ${extra} ${M}`(
    (who, which, at, times, after) =>
      single(who, { kind: 'triggers', which, ...(at && { at }), extra: times }, after),
  ),
  p`${side} ${triggerClass} effects|abilities ${triggerPlace} ${extra} ${M}`(
    (adjective, which, at, times, after) =>
      single(
        all('thing', { kind: 'adjective', adjective }),
        { kind: 'triggers', which, ...(at && { at }), extra: times },
        after,
      ),
  ),
  p`${triggerClass} effects|abilities (of|on) ${G.things} ${extra} ${M}`((which, of, times, after) =>
    single(of, { kind: 'triggers', which, extra: times }, after),
  ),
  p`${triggerClass} effects|abilities ${triggerPlace} ${extra} ${M}`((which, at, times, after) =>
    single(all('thing'), { kind: 'triggers', which, ...(at && { at }), extra: times }, after),
  ),
  p`${G.possessor} ${triggerKind} effects are also ${triggerKind} effects ${optional(table('both', { ', and vice versa': true }))}`(
    (who, written, also, both) =>
      single(who, { kind: 'triggersAlso', written, also, both: both === true }, []),
  ),
  p`increase the (points needed to win the game|victory score) by ${G.whole}`((by) =>
    single(null, { kind: 'more', of: 'victoryScore', by }, []),
  ),
  p`reduce|decrease the (points needed to win the game|victory score) by ${G.whole}`((by) =>
    single(null, { kind: 'more', of: 'victoryScore', by: -by }, []),
  ),
  p`buffs give an additional + ${G.whole} [m] to ${G.things} ${M}`((by, to, after) =>
    single(to, { kind: 'more', of: 'buffMight', by }, after),
  ),
  p`any amount of your damage is enough to kill ${G.things} ${M}`((what, after) =>
    single(what, { kind: 'anyDamageKills' }, after),
  ),
  p`your deck can have any number of cards named this`(() =>
    single(null, { kind: 'limit', of: 'copies', value: null }, []),
  ),
  p`if (this|i) is|am in your deck , ${legends}`((clause) => clause),
  p`if ${G.name} is in your deck , ${legends}`((_, clause) => clause),
  p`you can|may look at ${G.things} (at any time)? ${M}`((what, after) =>
    single(what, { kind: 'visible' }, after),
  ),
  p`${G.things} can|may be played only ${G.modifier} ${M}`((what, first, more) =>
    single(what, { kind: 'only', deed: { verbs: ['play'], passive: true, modifiers: [first, ...more] } }, []),
  ),
  p`skip ${G.time}`((time) => single(null, { kind: 'skip', time }, [])),
  p`(you may|you can)? play ${optional(G.thing)} only ${M} ${many(
    rule<T.Modifier>(
      'onlyAlso',
      p`,? and only ${G.modifier}`((one) => one),
    ),
  )}`((what, after, more) =>
    single(
      what ?? { kind: 'self', word: 'this' },
      { kind: 'only', deed: { verbs: ['play'], passive: true, modifiers: [...after, ...more] } },
      [],
    ),
  ),
  p`prevent all ${damageKind} ${damageTo} ${M}`((kind, { to, ...rest }, after) =>
    single(to, { kind: 'prevent', amount: null, ...kind, ...rest }, after),
  ),
  p`prevent all ${damageKind} that would be dealt ${optional(p`to ${G.things}`((to) => to))} ${G.duration} by ${G.things}`(
    (kind, to, duration, source) =>
      single(to ?? null, { kind: 'prevent', amount: null, ...kind, source }, [
        { kind: 'duration', duration },
      ]),
  ),
  p`prevent the next|first ${G.quantity} ${damageKind} ${damageTo} ${M}`(
    (amount, kind, { to, ...rest }, after) =>
      single(to, { kind: 'prevent', amount, ...kind, ...rest }, after),
  ),
  p`all? ${damageKind} ${damageTo} ${forATime} is ${table('fate', { doubled: 2, prevented: 0 })} ${M}`(
    (kind, { to, ...rest }, before, factor, after) =>
      single(to, { kind: 'prevent', amount: null, ...(factor > 0 && { factor }), ...kind, ...rest }, [
        ...before,
        ...after,
      ]),
  ),
  p`all? ${damageKind} ${damageTo} ${forATime} is ${changed} by ${G.whole} ${M}`(
    ({ combat, ...kind }, { to, ...rest }, before, way, by, closing) => {
      const after = [...before, ...closing];
      const other = rest.source ?? kind.source;
      return single(
        to ?? all('unit'),
        {
          kind: 'alterDamage',
          side: 'subject',
          by: way === 'less' ? -by : by,
          ...(combat && { combat }),
          ...(other && { other }),
        },
        after,
      );
    },
  ),
  p`${G.things} take~ ${G.numeral} bonus damage from ${G.things} ${M}`((to, amount, source, after) =>
    single(source, { kind: 'bonusDamage', amount, to }, after),
  ),
  p`remove ${oneOrMore(G.keyword, 'and')} from ${G.things} ${M}`((keywords, from, after) =>
    single(from, { kind: 'lose', keywords }, after),
  ),
  p`remove ${G.possessor} ${G.keyword} ${M}`((from, keyword, after) =>
    single(from, { kind: 'lose', keywords: [keyword] }, after),
  ),
  p`(no one|nobody|no player) can ${deeds} ${M}`((forbidden, after) =>
    single(all('player'), { kind: 'cannot', deeds: forbidden }, after),
  ),
  p`neither ${G.player} nor ${G.player} can ${deeds} ${M}`((one, other, forbidden, after) =>
    single({ kind: 'and', of: [one, other] }, { kind: 'cannot', deeds: forbidden }, after),
  ),
  p`neither can? ${G.deed} ${M}`((deed, after) =>
    single({ kind: 'they', taken: 'both' }, { kind: 'cannot', deeds: [deed] }, after),
  ),
  p`${G.players} must? pay~ ${amountOfCost} ${direction} to play ${G.things} ${M}`(
    (by, amount, way, what, after) =>
      single(
        what.kind === 'described'
          ? { ...what, qualifiers: [{ kind: 'controlledBy', by }, ...what.qualifiers] }
          : what,
        { kind: 'cost', direction: way, ...amount },
        after,
      ),
  ),
  p`${G.subject} enter~ ${series(entering, 'and')} ${M}`((subject, states, modifiers) => ({
    kind: 'statement',
    subject,
    predications: states.map((state, index) => ({
      predicate: { kind: 'enter', state },
      modifiers: index === states.length - 1 ? modifiers : [],
    })),
  })),
  p`double all ${damageKind} ${damageTo} ${M}`((kind, { to, ...rest }, after) =>
    single(to, { kind: 'prevent', amount: null, factor: 2, ...kind, ...rest }, after),
  ),
  p`${G.things} each? give~ ${G.gifts} ${M}`((givers, gifts, after) =>
    single({ kind: 'hosts', of: givers }, { kind: 'have', gifts }, after),
  ),
  p`${G.description} ${G.player} play~ this turn get~|gain~ ${G.gifts} this turn`(
    (words, subject, gifts) => ({
      kind: 'when',
      next: false,
      happenings: [
        {
          kind: 'deed',
          subject,
          deeds: [
            { verbs: ['play'], passive: false, object: described('one', words), modifiers: [G.THIS_TURN] },
          ],
        },
      ],
      steps: [
        {
          clause: {
            kind: 'action',
            action: { kind: 'give', givings: [{ to: { kind: 'it' }, gifts, modifiers: [G.THIS_TURN] }] },
          },
          modifiers: [],
        },
      ],
    }),
  ),
  p`${G.description} ${G.player} play~ ${whenPlayed} ${oneOrMore(predication, 'and')}`(
    (qualifiers, by, when, predications) => ({
      kind: 'statement',
      subject: described('bare', [...qualifiers, { kind: 'playedBy', by }]),
      predications: predications.map((one) => ({ ...one, modifiers: [...one.modifiers, when] })),
    }),
  ),
  p`the|your next ${G.whole} ${G.description} ${G.player} play~ this turn ${predication}`(
    (times, qualifiers, by, { predicate: what, modifiers }) => {
      const clause = single(described('bare', [...qualifiers, { kind: 'playedBy', by }]), what, [
        ...modifiers,
        G.THIS_TURN,
      ]);
      return { kind: 'perTurn', times, next: true, steps: [{ clause, modifiers: [] }] };
    },
  ),
  p`${G.thing} cost~ ${discount} ,? and|but ${discount}`((subject, one, other) => ({
    kind: 'statement',
    subject,
    predications: [one, other],
  })),
  p`${G.subject} have~|get~ ${G.gifts} ${G.modifier} ${M} ,? and ${G.gifts} ${G.modifier} ${M}`(
    (subject, gifts, first, more, others, second, rest) => ({
      kind: 'statement',
      subject,
      predications: [
        { predicate: { kind: 'have', gifts }, modifiers: [first, ...more] },
        { predicate: { kind: 'have', gifts: others }, modifiers: [second, ...rest] },
      ],
    }),
  ),
  p`${G.subject} ${predication}`((subject, only) => ({ kind: 'statement', subject, predications: [only] })),
  p`${G.subject} ${series(predication, 'and|but')}`((subject, predications) => ({
    kind: 'statement',
    subject,
    predications,
  })),
);
