/** What follows "if", "while" and "unless". */
import type { Rule } from '../engine/rules.ts';
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { deeds, lasting, losing, mightOf, period, showing } from './happenings.ts';
import { described, is, noun } from './descriptions.ts';
import { A_PLAYER, hasUtmost, knownPlayer, shortDescription, utmost } from './players.ts';
import { attributes, auxiliary, complements, costBounds, direction, outscores, trait } from './qualifiers.ts';
import { measure, tagList, tally } from './quantities.ts';
import { define, oneOrMore, optional, p, rule, series, table } from '../engine/rules.ts';
import { ownedZone, zoneWord } from './places.ts';
import { counterCondition } from './counters.ts';
import { chanceCondition } from './inventions.ts';
import { verbs } from './lexicon.ts';

export const not = (condition: T.Condition): T.Condition => ({ kind: 'not', condition });
const negatedIf = (negated: boolean | undefined, condition: T.Condition): T.Condition =>
  negated ? not(condition) : condition;
/** "An enemy unit is not stunned" is about one that is not, and does not say that none is. */
function isOrIsNot(
  subject: T.Phrase,
  qualifiers: T.Qualifier[],
  negated: boolean,
  past: boolean,
): T.Condition {
  if (!negated || subject.kind !== 'described' || subject.determiner.kind === 'the')
    return negatedIf(negated, { kind: 'is', subject, qualifiers, past });
  return {
    kind: 'is',
    subject,
    qualifiers: [{ kind: 'not', qualifier: { kind: 'any', options: [qualifiers] } }],
    past,
  };
}
const atLeast = (amount: T.Quantity): T.Bound => ({ compare: '>=', amount });
const statOf = (stat: T.StatWord, of: T.Phrase): T.Quantity => ({ kind: 'stat', stat, of, over: 'one' });

const be = table('be', { 'is|are|am|was|were not': true, 'is|are|am|was|were': false });
const tensed = (
  name: string,
  entries: Record<string, [negated: boolean, past: boolean]>,
): Rule<[boolean, boolean]> => table(name, entries);
const being = tensed('being', {
  'is|are|am (not|no longer)': [true, false],
  'was|were not': [true, true],
  '(is|are|am|remain|remains|stay|stays) (still|now|then|both|left)?': [false, false],
  'was|were': [false, true],
});
const having = tensed('having', {
  'do|does not have': [true, false],
  'did not have': [true, true],
  '(now|still)? have|has': [false, false],
  had: [false, true],
});
const control = table('control', {
  'do|does not control|have': true,
  '(still|now|do|does)? control|controls|have|has': false,
});

/** "Three or more", of what was named before. */
const soMany = rule<T.Phrase>(
  'soMany',
  p`${G.numeral} or more`((amount) => ({
    kind: 'described',
    determiner: { kind: 'bounded', bound: { compare: '>=', amount } },
    qualifiers: [noun('one', true)],
  })),
  p`exactly|only|just ${G.numeral}`((amount) => ({
    kind: 'described',
    determiner: { kind: 'bounded', bound: { compare: '=', amount } },
    qualifiers: [noun('one', true)],
  })),
);

const owned = rule<T.Phrase>(
  'owned',
  p`${G.things}`((phrase) => phrase),
  p`${G.place}`((phrase) => phrase),
  p`${soMany}`((phrase) => phrase),
);
const exact = rule<T.Bound>(
  'exact',
  p`${G.bound}`((bound) => bound),
  p`${G.numeral}`(atLeast),
  p`no`(() => ({ compare: '=', amount: G.exactly(0) })),
);
const spending = rule<T.Symbols>(
  'spending',
  p`at least ${G.symbols}`((symbols) => symbols),
  p`${G.symbols} or more`((symbols) => symbols),
);
const stance = table<T.Adjective>('stance', { attacks: 'attacking', defends: 'defending' });

/** "The player with fewer points" has fewer than all the others. */
const OTHERS = described('each', [is('other'), noun('player', false)]);

const counted = rule<T.Qualifier[]>(
  'counted',
  p`${G.description}`((all) => all),
  p`battlefields`(() => [{ kind: 'noun', noun: 'battlefield', plural: true }]),
);
const placesIn = (all: T.Qualifier[]): T.Qualifier[] => all.filter(({ kind }) => kind === 'place');
/** In "more enemy units than friendly units here", the place is said of both. */
function outnumber(compare: T.Comparison, these: T.Qualifier[], those: T.Qualifier[]): T.Condition {
  const count = (own: T.Qualifier[], other: T.Qualifier[]): T.Quantity => ({
    kind: 'count',
    of: described('all', placesIn(own).length > 0 ? own : [...own, ...placesIn(other)]),
  });
  return { kind: 'compare', left: count(these, those), bound: { compare, amount: count(those, these) } };
}

const totalMight = (by: T.Phrase, at: { preposition: T.Preposition; place: T.Phrase }): T.Quantity => ({
  kind: 'stat',
  stat: 'might',
  over: 'total',
  of: described('all', [noun('unit', true), { kind: 'controlledBy', by }, { kind: 'place', ...at }]),
});

/** "Only Poros" is some, and no unit but those. Of a bare noun or a zone, it is no other permanent or card. */
function holdsOnly(who: T.Phrase, all: T.Qualifier[]): T.Condition {
  const places = placesIn(all);
  const words = all.filter((one) => !places.includes(one));
  const own = words.findLast((one) => one.kind === 'noun');
  const isZoned = places.some(
    (one) => one.kind === 'place' && one.place.kind === 'zone' && one.place.zone !== 'base',
  );
  const kind = own && words.length > 1 ? own : noun(isZoned ? 'card' : own ? 'permanent' : 'unit', false);
  const others: T.Qualifier = {
    kind: 'not',
    qualifier: { kind: 'any', options: [words.filter((one) => one !== kind)] },
  };
  const has = (qualifiers: T.Qualifier[]): T.Condition => ({
    kind: 'has',
    who,
    what: described('one', qualifiers),
  });
  return { kind: 'and', of: [has(all), not(has([kind, others, ...places]))] };
}

define(
  G.holding,
  p`${exact} ${tally} (left|remaining)?`((bound, stat) => (who) => ({
    kind: 'compare',
    left: statOf(stat, who),
    bound,
  })),
  p`${direction} ${tally} than ${G.player} (do|does|has|have)?`(
    (compare, stat, than) => (who) => outscores(who, compare, stat, than),
  ),
  p`at least ${G.numeral} more ${tally} than ${G.player}`((lead, stat, than) => (who) => ({
    kind: 'compare',
    left: { kind: 'sum', of: [statOf(stat, who), { kind: 'product', of: [G.exactly(-1), lead] }] },
    bound: atLeast(statOf(stat, than)),
  })),
  p`${direction} ${counted} than ${G.player} (do|does|has|have)?`((compare, what, than) => (who) => ({
    kind: 'fewer',
    who,
    what,
    compare,
    than,
  })),
  p`(at least)? as many ${counted} as ${G.player}`((what, than) => (who) => ({
    kind: 'fewer',
    who,
    what,
    compare: '>=',
    than,
  })),
  // A player who is tied for the most has the most.
  p`the ${utmost} ${tally}`((compare, stat) => (who) => not(outscores(A_PLAYER, compare, stat, who))),
  p`the ${utmost} ${counted}`(hasUtmost),
  p`${owned}`((what) => (who) => ({ kind: 'has', who, what })),
  p`only ${G.description}`((all) => (who) => holdsOnly(who, all)),
  p`both ${G.thing} and ${G.thing}`((...of) => (who) => ({
    kind: 'has',
    who,
    what: { kind: 'and', of, taken: 'both' },
  })),
  p`neither ${G.thing} nor ${G.thing}`(
    (...of) =>
      (who) =>
        not({ kind: 'has', who, what: { kind: 'or', of } }),
  ),
  p`the same number of ${counted} as ${G.player}`((what, than) => (who) => ({
    kind: 'fewer',
    who,
    what,
    compare: '=',
    than,
  })),
  p`(at least)? as many|much ${tally} as ${G.player}`(
    (stat, than) => (who) => outscores(who, '>=', stat, than),
  ),
  p`${direction} ${tally}`((compare, stat) => (who) => outscores(who, compare, stat, OTHERS)),
  p`${direction} ${G.description} than ${G.whereabouts}`((compare, these, at) => (by) => {
    const words: T.Qualifier[] = [
      ...these.filter(({ kind }) => kind !== 'place'),
      { kind: 'controlledBy', by },
    ];
    return outnumber(compare, [...words, ...placesIn(these)], [...words, { kind: 'place', ...at }]);
  }),
  p`${owned} and ${owned}`((...of) => (who) => ({ kind: 'has', who, what: { kind: 'and', of } })),
  p`${direction} total|combined [m]|might ${G.whereabouts} than ${G.player} (do|does|has|have)?`(
    (compare, at, than) => (who) => ({
      kind: 'compare',
      left: totalMight(who, at),
      bound: { compare, amount: totalMight(than, at) },
    }),
  ),
  p`${direction} ${counted}`((compare, what) => (who) => ({
    kind: 'fewer',
    who,
    what,
    compare,
    than: OTHERS,
  })),
  p`${direction}`((compare) => (who) => ({ kind: 'asBefore', who, compare })),
  p`${exact} total [m]|might ${G.whereabouts}`((bound, at) => (by) => ({
    kind: 'compare',
    left: totalMight(by, at),
    bound,
  })),
);
const did = table('did', { 'do~': false, did: true });
const nearVictory = rule<T.Fact>(
  'playerFact',
  p`${be} within ${G.numeral} point|points of (the victory score|winning)`((negated, gap) => (who) => ({
    kind: 'compare',
    left: { kind: 'sum', of: [statOf('points', who), gap] },
    bound: { compare: negated ? '<' : '>=', amount: { kind: 'victoryScore' } },
  })),
);

define(
  G.playerFact,
  p`${did}`((past) => (who) => ({ kind: 'did', who, past })),
  p`${did} not`((past) => (who) => not({ kind: 'did', who, past })),
  p`${nearVictory}`((fact) => fact),
  p`${be} ${table<T.Phrase>('role', { '(attacking|the attacker)': { kind: 'attacker' }, '(defending|the defender)': { kind: 'defender' } })}`(
    (negated, by) => (subject) =>
      negatedIf(negated, { kind: 'is', subject, qualifiers: [{ kind: 'among', by }] }),
  ),
  p`${be} in (that|this|the) combat`(
    (negated) => (subject) =>
      negatedIf(negated, {
        kind: 'is',
        subject,
        qualifiers: [{ kind: 'among', by: { kind: 'or', of: [{ kind: 'attacker' }, { kind: 'defender' }] } }],
      }),
  ),
  p`choose~ not to`(() => (who) => not({ kind: 'did', who })),
  p`decline~|refuse~|declined|refused`(() => (who) => not({ kind: 'did', who, past: true })),
  p`pay~|paid`(() => (who) => ({ kind: 'did', who, paying: true })),
  p`do~|did not pay`(() => (who) => not({ kind: 'did', who, paying: true })),
  p`${table('own', { 'own~': false, 'do~ not own': true })} ${G.thing}`(
    (negated, subject) => (by) =>
      negatedIf(negated, { kind: 'is', subject, qualifiers: [{ kind: 'ownedBy', by }] }),
  ),
  p`${table<T.Verb>('result', { won: 'winCombat', lost: 'loseCombat' })} it?`(
    (verb) => (who) =>
      happened(who, [
        { verbs: [verb], passive: false, modifiers: [{ kind: 'duration', duration: { kind: 'combat' } }] },
      ]),
  ),
  p`can|could not`(() => (who) => ({ kind: 'couldNot', who })),
  p`can|could not ${verbs('failed', ['act', 'object'], ['base'])} (that many)?`((verb) => (who) => ({
    kind: 'couldNot',
    who,
    verb,
  })),
  p`(have|has)? lost ${G.thing} ${G.tails}`((what, modifiers) => (who) => ({
    kind: 'happened',
    happening: losing(who, what, modifiers),
  })),
  p`${control} ${G.holding}`(
    (negated, fact) => (who) => (negated ? { kind: 'not', condition: fact(who), of: who } : fact(who)),
  ),
);

const costOwner = table<{ whose?: 'it' }>('costOwner', {
  "(the|my|this spell 's)": {},
  its: { whose: 'it' },
});
const extraCost = rule<(T.Condition & { kind: 'paid' })['cost']>(
  'extraCost',
  p`${costOwner} additional cost`(({ whose }) => ({ whose })),
  p`${costOwner} ${G.keyword} cost`(({ whose }, keyword) => ({ whose, keyword })),
);

const within = (what: T.Phrase, place: T.Phrase): T.Phrase =>
  what.kind === 'described'
    ? { ...what, qualifiers: [...what.qualifiers, { kind: 'place', preposition: 'at', place }] }
    : what;

const happened = (subject: T.Phrase, all: T.Deed[]): T.Condition => ({
  kind: 'happened',
  happening: { kind: 'deed', subject, deeds: all },
});

const parity = table('parity', { odd: true, even: false });
const stanceWord = table<T.Adjective>('stance', { attacking: 'attacking', defending: 'defending' });

const also = (condition: T.Condition): T.Condition => ({ kind: 'also', condition });

const became = (subject: T.Phrase, qualifiers: T.Qualifier[]): T.Condition => ({
  kind: 'and',
  of: [{ kind: 'is', subject, qualifiers }, not({ kind: 'is', subject, qualifiers, past: true })],
});

const befell = rule<T.Verb>(
  'befell',
  p`died|die`(() => 'kill'),
  p`were|are ${G.participle}`((verb) => verb),
);

const verdict = table('verdict', { 'right|correctly': false, 'wrong|incorrectly': true });

/** A zone, or "it" for cards that have been shown. */
const holder = rule<T.Qualifier>(
  'holder',
  p`it`(() => ({ kind: 'among', by: { kind: 'it' } })),
  p`${ownedZone}`((place) => ({ kind: 'place', preposition: 'at', place })),
);

const simple = rule<T.Condition>(
  'simpleCondition',
  p`you could not channel|draw|discard|burn ${G.whole} (runes|cards)? this way`((count) => ({
    kind: 'couldNot',
    who: { kind: 'you' },
    count,
  })),
  p`${G.things} is|are|am also ${complements}`((subject, qualifiers) =>
    also(isOrIsNot(subject, qualifiers, false, false)),
  ),
  p`${G.things} also have|has ${attributes}`((subject, one) => also(isOrIsNot(subject, [one], false, false))),
  p`${G.players} also control~|have~ ${G.holding}`((who, fact) => also(fact(who))),
  p`${G.subject} have|has also ${deeds}`((subject, all) =>
    also({ kind: 'happened', happening: { kind: 'deed', subject, deeds: all, perfect: true } }),
  ),
  p`you spent|paid ${G.numeral}`((amount) => ({
    kind: 'compare',
    left: { kind: 'amountPaid' },
    bound: atLeast(amount),
  })),
  p`${G.thing} became|becomes mighty this way`((subject) => became(subject, [is('mighty')])),
  p`you healed ${G.bound} damage (this way)?`((bound) => ({
    kind: 'compare',
    left: { kind: 'outcome', verb: 'heal' },
    bound,
  })),
  p`${direction} ${G.description} than ${G.description} ${befell} this way`((compare, these, those, verb) => {
    const done: T.Qualifier = { kind: 'affected', verb, thisWay: true };
    return outnumber(compare, [...these, done], [...those, done]);
  }),
  p`you paid ${extraCost}`((cost) => ({ kind: 'paid', cost })),
  p`you did not pay ${extraCost}`((cost) => not({ kind: 'paid', cost })),
  p`${extraCost} ${be} paid`((cost, negated) => negatedIf(negated, { kind: 'paid', cost })),
  p`(no one|nobody|no player|none of them|none) does|did|do`(() => not({ kind: 'anyoneDid' })),
  p`no opponent does|did|do`(() => not({ kind: 'anyoneDid', isOpponent: true })),
  p`any opponent does|did|do`(() => ({ kind: 'anyoneDid', isOpponent: true })),
  p`(anyone|any player|any of them|any|one|one of them) does|did|do`(() => ({
    kind: 'anyoneDid',
  })),
  p`(all of them|they all|they both|both|everyone|all) does|did|do`(() => ({
    kind: 'likewise',
    subject: { kind: 'they', taken: 'both' },
  })),
  p`${counterCondition}`((one) => one),
  p`${chanceCondition}`((one) => one),
  p`${G.player} (showed|have shown|has shown) off ${optional(G.things)} this turn`((who, what) => ({
    kind: 'happened',
    happening: showing(who, what, [G.THIS_TURN]),
  })),
  p`you (show|showed|have shown) off? ${optional(G.things)}`((what) => ({
    kind: 'showed',
    ...(what && { what }),
  })),
  p`you did not show off? anything?`(() => not({ kind: 'showed' })),
  p`you did not show off ${G.things}`((what) => not({ kind: 'showed', what })),
  p`${G.player} (guess|guesses|guessed) ${verdict}`((who, isWrong) =>
    negatedIf(isWrong, { kind: 'guessedRight', who }),
  ),
  p`${G.thing} (was not|were not|has not been|have not been) dealt damage ${G.tails}`((subject, modifiers) =>
    not(happened(subject, [{ verbs: ['deal'], passive: true, modifiers }])),
  ),
  p`${G.thing} was|were not ${G.participle} ${G.tails}`((subject, verb, modifiers) =>
    not(happened(subject, [{ verbs: [verb], passive: true, modifiers }])),
  ),
  p`you chose|choose only ${G.description}`((all) => {
    const chose = (qualifiers: T.Qualifier[]): T.Condition =>
      happened({ kind: 'you' }, [
        { verbs: ['choose'], passive: false, object: described('one', qualifiers), modifiers: [] },
      ]);
    return {
      kind: 'and',
      of: [
        chose(all),
        not(chose([noun('thing', false), { kind: 'not', qualifier: { kind: 'any', options: [all] } }])),
      ],
    };
  }),
  p`you play me|this (there|this way|that way)`(() => ({ kind: 'did', who: { kind: 'you' } })),
  p`you spent|paid ${G.bound} energy? (to play me|to play this|for me|for this)`((bound) => ({
    kind: 'compare',
    left: { kind: 'stat', stat: 'spent', of: { kind: 'self', word: 'me' }, over: 'one' },
    bound,
  })),
  p`${G.player} (have|has)? spent no ${table<T.Symbols>('resource', { energy: { energy: 1, power: [] }, power: { energy: 0, power: ['A'] } })} this turn`(
    (who, symbols) => ({ kind: 'not', condition: { kind: 'spent', who, symbols, thisTurn: true }, of: who }),
  ),
  p`it is empty`(() => ({ kind: 'empty' })),
  p`it ${be} ${G.time}`((negated, time) => negatedIf(negated, { kind: 'time', time })),
  p`there is|are ${direction} ${G.description} than ${G.description}`((compare, these, those) =>
    outnumber(compare, these, those),
  ),
  p`${knownPlayer} control~|have~ ${direction} ${G.description} than ${G.description}`(
    (by, compare, these, those) => {
      const theirs: T.Qualifier = { kind: 'controlledBy', by };
      return outnumber(compare, [...these, theirs], [...those, theirs]);
    },
  ),
  p`${holder} have~|contain~ ${direction} ${G.description} than ${G.description}`(
    (where, compare, these, those) => outnumber(compare, [...these, where], [...those, where]),
  ),
  p`${G.thing} ${be} with ${G.thing}`((subject, negated, others) =>
    negatedIf(negated, { kind: 'accompanied', subject, others }),
  ),

  p`${G.thing} have~ ${G.thing} with (it|me)`((subject, others) => ({
    kind: 'accompanied',
    subject,
    others,
  })),
  p`there is|are still? ${owned}`((what) => ({ kind: 'exists', what })),
  p`there is|are not ${owned}`((what) => not({ kind: 'exists', what })),
  p`there is|are not any|one`(() => ({
    kind: 'exists',
    what: {
      kind: 'described',
      determiner: { kind: 'bounded', bound: { compare: '=', amount: G.exactly(0) } },
      qualifiers: [noun('one', true)],
    },
  })),
  p`there was|were still? ${owned}`((what) => ({ kind: 'exists', what, past: true })),
  p`${G.thing} contain~ ${G.thing}`((by, what) => ({
    kind: 'exists',
    what:
      what.kind === 'described' ? { ...what, qualifiers: [...what.qualifiers, { kind: 'among', by }] } : what,
  })),
  p`${G.thing} remain~ ${optional(G.whereabouts)}`((subject, at) => ({
    kind: 'is',
    subject,
    qualifiers: [{ kind: 'place', ...(at ?? { preposition: 'at', place: { kind: 'zone', zone: 'board' } }) }],
  })),
  p`(it is not|it was not|they are not|they were not|it does not|it has not|i am not|i was not|i have not|there is not|there are not|there was not|there were not)`(
    () => ({ kind: 'contrary' }),
  ),
  p`${ownedZone} has|contains ${G.thing} (in it)?`((place, what) => ({
    kind: 'exists',
    what: within(what, place),
  })),
  p`${G.possessor} ${zoneWord} has ${direction} ${counted} (in it)? than ${G.player} 's`(
    (who, zone, compare, what, than) => ({
      kind: 'fewer',
      who,
      compare,
      than,
      what: [...what, { kind: 'place', preposition: 'at', place: { kind: 'zone', zone, article: 'all' } }],
    }),
  ),
  p`${G.player} and ${G.player} have|control the same number of ${counted}`((who, than, what) => ({
    kind: 'fewer',
    who,
    what,
    compare: '=',
    than,
  })),
  p`the same player controls ${G.thing}`((of) => ({ kind: 'sameController', of })),
  p`${G.thing} share a ${trait}`((subject, what) => ({
    kind: 'is',
    subject,
    qualifiers: [{ kind: 'alike', what }],
  })),
  p`you spent|paid no energy (to play me|to play this|for me|for this)?`(() => ({
    kind: 'compare',
    left: { kind: 'stat', stat: 'spent', of: { kind: 'self', word: 'me' }, over: 'one' },
    bound: { compare: '=', amount: G.exactly(0) },
  })),
  p`you ${G.participle} ${G.thing} to play|pay (this|me|for this|for me)`((verb, object) => ({
    kind: 'happened',
    happening: {
      kind: 'deed',
      subject: { kind: 'you' },
      deeds: [{ verbs: [verb], passive: false, object, modifiers: [] }],
    },
  })),
  p`that ${G.deed}`((deed) => ({
    kind: 'happened',
    happening: { kind: 'deed', subject: { kind: 'self', word: 'this' }, deeds: [deed] },
  })),
  p`${G.players} ${G.playerFact}`((who, fact) => fact(who)),
  p`${G.player} ${series(G.playerFact, 'and')}`((who, facts) => ({
    kind: 'and',
    of: facts.map((fact) => fact(who)),
  })),
  p`${G.player} ${series(G.playerFact, 'or')}`((who, facts) => ({
    kind: 'or',
    of: facts.map((fact) => fact(who)),
  })),
  p`${G.possessor} ${zoneWord} ${be} (then|now)? empty`((who, zone, negated) => {
    const hand: T.Qualifier = {
      kind: 'place',
      preposition: 'at',
      place: {
        kind: 'zone',
        zone,
        ...(zone !== 'hand' && { owner: who.kind === 'you' ? who : { kind: 'they' } }),
      },
    };
    return negatedIf(!negated, {
      kind: 'has',
      who,
      what: described('one', [{ kind: 'noun', noun: 'card', plural: false }, hand]),
    });
  }),
  p`${G.possessor} score ${nearVictory}`((who, fact) => fact(who)),

  p`${measure} ${being} ${G.bound}`((left, [negated], bound) =>
    negatedIf(negated, { kind: 'compare', left, bound }),
  ),
  p`${measure} ${being} ${G.numeral}`((left, [negated], amount) =>
    negatedIf(negated, { kind: 'compare', left, bound: { compare: '=', amount } }),
  ),
  p`${measure} ${table('equal', { 'equal~': false, 'do~ not equal': true })} ${G.quantity}`(
    (left, negated, amount) => negatedIf(negated, { kind: 'compare', left, bound: { compare: '=', amount } }),
  ),
  p`${G.possessor} ${G.statWord} ${be} (equal|the same)`((of, stat, negated) => ({
    kind: 'and',
    of: [
      // What is left alone is not equal to anything, nor unequal.
      { kind: 'compare', left: { kind: 'count', of }, bound: atLeast(G.exactly(2)) },
      {
        kind: 'compare',
        left: { kind: 'stat', stat, of, over: 'highest' },
        bound: { compare: negated ? '>' : '=', amount: { kind: 'stat', stat, of, over: 'lowest' } },
      },
    ],
  })),
  p`${G.player} and ${G.player} have the same (number of|amount of)? ${tally}`((who, than, stat) => ({
    kind: 'compare',
    left: statOf(stat, who),
    bound: { compare: '=', amount: statOf(stat, than) },
  })),
  p`yours has|had the ${utmost} ${G.statWord} (among them)?`((way, stat) => {
    const them = (...more: T.Qualifier[]): T.Qualifier[] => [
      noun('thing', true),
      { kind: 'among', by: { kind: 'they' } },
      ...more,
    ];
    const yours: T.Qualifier = { kind: 'controlledBy', by: { kind: 'you' } };
    const over = way === '>' ? 'highest' : 'lowest';
    const end = (all: T.Qualifier[]): T.Quantity => ({ kind: 'stat', stat, of: described('all', all), over });
    return {
      kind: 'and',
      of: [
        {
          kind: 'compare',
          left: { kind: 'count', of: described('all', them(yours)) },
          bound: atLeast(G.exactly(1)),
        },
        { kind: 'compare', left: end(them(yours)), bound: { compare: '=', amount: end(them()) } },
      ],
    };
  }),
  p`${G.thing} have|has|had the ${utmost} ${G.statWord} among|of ${G.things}`((one, way, stat, of) => ({
    kind: 'compare',
    left: statOf(stat, one),
    bound: {
      compare: way === '>' ? '>=' : '<=',
      amount: { kind: 'stat', stat, of, over: way === '>' ? 'highest' : 'lowest' },
    },
  })),
  p`${G.things} have a? total ${G.statWord} of? ${G.bound}`((of, stat, bound) => ({
    kind: 'compare',
    left: { kind: 'stat', stat, of, over: 'total' },
    bound,
  })),
  p`${G.things} have ${G.bound} total|combined ${G.statWord}`((of, bound, stat) => ({
    kind: 'compare',
    left: { kind: 'stat', stat, of, over: 'total' },
    bound,
  })),
  p`${G.things} have all of the following tags among them — ${tagList}`((of, tags) => ({
    kind: 'compare',
    left: { kind: 'tagsAmong', tags, of },
    bound: atLeast(G.exactly(tags.length)),
  })),
  p`${G.things} have all ${G.numeral} tags`((of, count) => ({
    kind: 'compare',
    left: { kind: 'tagsAmong', tags: null, of },
    bound: atLeast(count),
  })),
  p`${G.thing} am|is empowered|[empowered] ${G.times}`((of, count) => ({
    kind: 'compare',
    left: { kind: 'timesEmpowered', of },
    bound: atLeast(G.exactly(count)),
  })),
  p`${G.thing} can be empowered|[empowered]`((subject) => ({ kind: 'canBeEmpowered', subject })),
  p`${G.thing} ${being} the only ${G.description}`((subject, [negated, past], all) =>
    negatedIf(negated, { kind: 'isOnly', subject, among: described('all', all), past }),
  ),
  p`${G.thing} ${being} ${G.possessor} only ${G.description}`((subject, [negated, past], by, all) =>
    negatedIf(negated, {
      kind: 'isOnly',
      subject,
      among: described('all', [...all, { kind: 'controlledBy', by }]),
      past,
    }),
  ),
  p`${G.thing} am|is|was the ${G.ordinal} ${shortDescription} ${G.player} (have played|has played|played|play|plays) (this turn|in a turn|each turn)`(
    (subject, nth, all, by) => ({
      kind: 'isNth',
      subject,
      nth: {
        kind: 'described',
        determiner: { kind: 'ordinal', nth },
        qualifiers: [...all, { kind: 'playedBy', by }],
      },
    }),
  ),
  p`${G.thing} am|is|was the ${G.ordinal} ${shortDescription} ${G.player} (have|has)? ${G.participle} this turn`(
    (subject, nth, words, by, verb) => ({
      kind: 'isNthDone',
      subject,
      nth,
      happening: {
        kind: 'deed',
        subject: by,
        deeds: [{ verbs: [verb], passive: false, object: described('one', words), modifiers: [G.THIS_TURN] }],
      },
    }),
  ),
  p`${G.thing} am|is|was the ${G.ordinal} ${shortDescription} (to|that has|to have) ${G.deed}`(
    (subject, nth, words, deed) => ({
      kind: 'isNthDone',
      subject,
      nth,
      happening: { kind: 'deed', subject: described('one', words), deeds: [deed] },
    }),
  ),
  p`(this|it|that) is|was ${G.possessor} ${G.ordinal} ${table<T.Verb>('event', { 'conquer|conquest': 'conquer', hold: 'hold', attack: 'attack', move: 'move' })} (this turn|of the turn)`(
    (subject, nth, verb) => ({
      kind: 'compare',
      left: {
        kind: 'history',
        measure: 'times',
        happening: {
          kind: 'deed',
          subject,
          deeds: [{ verbs: [verb], passive: false, modifiers: [G.THIS_TURN] }],
        },
      },
      bound: { compare: '=', amount: G.exactly(nth) },
    }),
  ),
  p`${G.thing} am|is ${table('fighting', { attacking: 'attacking', defending: 'defending' })} with ${G.thing}`(
    (subject, side, others) => ({ kind: 'accompanied', stance: side, subject, others }),
  ),
  p`${G.player} (have|has)? spent ${spending} ${optional(p`(to play|on) ${G.thing}`((on) => on))} ${optional(table('thisTurn', { 'this turn': true }))}`(
    (who, symbols, on, thisTurn) => ({
      kind: 'spent',
      who,
      symbols,
      ...(on && { on }),
      thisTurn: thisTurn === true,
    }),
  ),
  p`you assigned ${G.bound} excess damage (to enemy units)?`((bound) => ({ kind: 'excess', bound })),
  p`${G.thing} (was|were|has been|have been) in a? combat this turn`((subject) =>
    happened(subject, [{ verbs: ['attack', 'defend'], passive: false, modifiers: [G.THIS_TURN] }]),
  ),
  p`any ${being} ${complements}`(([negated, past], qualifiers) =>
    isOrIsNot(
      { kind: 'part', determiner: { kind: 'one' }, of: { kind: 'they' } },
      negated ? [{ kind: 'not', qualifier: { kind: 'any', options: [qualifiers] } }] : qualifiers,
      false,
      past,
    ),
  ),
  p`${G.things} ${being} ${complements} before?`((subject, [negated, past], qualifiers) =>
    isOrIsNot(subject, qualifiers, negated, past),
  ),
  p`that|this makes|made ${G.thing} ${complements}`(became),
  p`that|this leaves ${G.thing} with ${attributes}`((subject, one) => ({
    kind: 'is',
    subject,
    qualifiers: [one],
  })),
  p`that|this (reduces|lowers|raises|increases|brings|leaves|puts) ${mightOf} to|at ${G.bound}`(
    (of, bound) => ({
      kind: 'compare',
      left: statOf('might', of),
      bound,
    }),
  ),
  p`you spent ${G.bound}`((bound) => ({ kind: 'compare', left: { kind: 'amountPaid' }, bound })),
  p`(that is|that was|it was|you gained|you dealt) ${G.bound} (this way)?`((bound) => ({
    kind: 'compare',
    left: { kind: 'thatMuch' },
    bound,
  })),
  p`that player? ${be} ${G.player}`((negated, by) =>
    negatedIf(negated, {
      kind: 'is',
      subject: described('the', [noun('player', false)]),
      qualifiers: [{ kind: 'among', by }],
    }),
  ),
  p`you ${table('chose', { chose: false, 'did not choose': true })} ${table<T.Qualifier>('whom', { yourself: { kind: 'among', by: { kind: 'you' } }, 'another player': { kind: 'otherThan', by: { kind: 'you' } } })}`(
    (negated, which) =>
      negatedIf(negated, {
        kind: 'is',
        subject: described('the', [noun('player', false)]),
        qualifiers: [which],
      }),
  ),
  p`${G.thing} have~ ${direction}`((subject, compare) => ({ kind: 'likewise', subject, compare })),
  p`(this|it|that) is|was the ${G.ordinal} time ${G.happening}`((times, happening) => ({
    kind: 'compare',
    left: { kind: 'history', happening, measure: 'times' },
    bound: { compare: '=', amount: G.exactly(times) },
  })),
  p`you ${G.participle} ${direction} ${G.description} than ${G.player} ${optional(G.participle)} did? (this way)?`(
    (verb, compare, what, than, other) =>
      outnumber(
        compare,
        [...what, { kind: 'affected', verb, actor: { kind: 'you' } }],
        [...what, { kind: 'affected', verb: other ?? verb, actor: than }],
      ),
  ),
  p`it ${be} you`((negated) =>
    negatedIf(negated, {
      kind: 'is',
      subject: described('the', [noun('player', false)]),
      qualifiers: [{ kind: 'among', by: { kind: 'you' } }],
    }),
  ),
  p`${G.thing} came ${G.whereabouts}`((subject, at) => ({
    kind: 'is',
    subject,
    qualifiers: [{ kind: 'place', ...at, preposition: 'at' }],
    past: true,
  })),
  p`${G.player} controlled ${owned}`((by, subject) => ({
    kind: 'is',
    subject,
    qualifiers: [{ kind: 'controlledBy', by }],
    past: true,
  })),
  p`${soMany} did|have|are|do|were`((subject) => ({ kind: 'likewise', subject })),
  p`${table<T.Phrase>('some', { both: { kind: 'they', taken: 'both' } })} are|do`((subject) => ({
    kind: 'likewise',
    subject,
  })),
  p`that ${being} ${complements}`(([negated, past], qualifiers) =>
    isOrIsNot({ kind: 'it' }, qualifiers, negated, past),
  ),
  p`${G.place} ${be} ${complements}`((subject, negated, qualifiers) =>
    negatedIf(negated, { kind: 'is', subject, qualifiers }),
  ),
  p`${G.thing} share~ a ${trait} with ${G.thing}`((subject, what, by) => ({
    kind: 'is',
    subject,
    qualifiers: [{ kind: 'shares', what, by }],
  })),
  p`${G.things} already ${having} ${attributes}`((subject, [negated], qualifier) =>
    isOrIsNot(subject, [qualifier], negated, true),
  ),
  p`${G.things} ${having} ${attributes}`((subject, [negated, past], qualifier) =>
    isOrIsNot(subject, [qualifier], negated, past),
  ),
  p`${G.thing} (survives|survive|survives it|survive it|does not die)`((subject) => ({
    kind: 'survives',
    subject,
  })),
  p`${G.thing} cost~ ${costBounds}`((subject, qualifier) => ({
    kind: 'is',
    subject,
    qualifiers: [qualifier],
  })),
  p`${G.thing} ${stance} alone`((subject, adjective) => ({
    kind: 'is',
    subject,
    qualifiers: [
      { kind: 'adjective', adjective },
      { kind: 'adjective', adjective: 'alone' },
    ],
  })),
  p`${G.subject} (did not|have not|has not|do not|does not) ${deeds}`((subject, all) => ({
    kind: 'not',
    condition: happened(subject, all),
    of: subject,
  })),
  p`${G.subject} (have|has)? ${G.deed} ,? and|but (did not|have not|has not|not) ${deeds}`(
    (subject, deed, others) => ({
      kind: 'and',
      of: [happened(subject, [deed]), { kind: 'not', condition: happened(subject, others), of: subject }],
    }),
  ),
  p`${G.happening}`((happening) => ({ kind: 'happened', happening })),
  p`${soMany} ${deeds}`((subject, all) => happened(subject, all)),
  p`it ${table('has', { has: false, 'does not have': true })} ${G.thing} (in it)?`((negated, what) =>
    negatedIf(negated, {
      kind: 'exists',
      what:
        what.kind === 'described'
          ? { ...what, qualifiers: [...what.qualifiers, { kind: 'among', by: { kind: 'it' } }] }
          : what,
    }),
  ),
  p`${period}`((condition) => condition),
  p`${G.thing} ${auxiliary}`((subject, isNot) => negatedIf(isNot, { kind: 'likewise', subject })),
  p`${measure} ${be} ${parity}`((of, isNot, isOdd) => ({ kind: 'parity', of, isOdd: isOdd !== isNot })),
  p`it ${be} ${parity}`((isNot, isOdd) => ({ kind: 'parity', isOdd: isOdd !== isNot })),

  p`${G.player} (is|are) ${stanceWord} with ${G.thing}`((who, side, what) => ({
    kind: 'has',
    who,
    what: what.kind === 'described' ? { ...what, qualifiers: [...what.qualifiers, is(side)] } : what,
  })),
);

const joined = (kind: 'and' | 'or', ...of: T.Condition[]): T.Condition => ({ kind, of });

define(
  G.condition,
  p`${G.closingCondition}`((only) => only),
  p`${simple} , and|but ${simple}`((...of) => ({ kind: 'and', of })),
);
define(
  G.closingCondition,
  p`${simple}`((only) => only),
  p`${simple} (afterward|afterwards|after that)`((only) => only),
  p`${simple} and|but ${simple}`((...of) => ({ kind: 'and', of })),
  p`${simple} (,|and|but|, and) ${series(simple, 'and|but')}`((first, rest) => ({
    kind: 'and',
    of: [first, ...rest],
  })),
  p`${series(simple, '(or|or if)')}`((of) => ({ kind: 'or', of })),
  // A comma says which of "and" and "or" binds more closely. Without one there are two readings.
  p`${simple} and ${simple} ,? or if? ${simple}`((one, two, three) =>
    joined('or', joined('and', one, two), three),
  ),
  p`${simple} ,? and ${simple} or ${simple}`((one, two, three) =>
    joined('and', one, joined('or', two, three)),
  ),
  p`${simple} or ${simple} ,? and ${simple}`((one, two, three) =>
    joined('and', joined('or', one, two), three),
  ),
  p`${simple} ,? or if? ${simple} and ${simple}`((one, two, three) =>
    joined('or', one, joined('and', two, three)),
  ),
);

const onBoard = (subject: T.Phrase): T.Condition => ({
  kind: 'is',
  subject,
  qualifiers: [{ kind: 'place', preposition: 'at', place: { kind: 'zone', zone: 'board' } }],
});
define(
  G.duration,
  p`this turn`(() => ({ kind: 'turn' })),
  p`${lasting}`((duration) => duration),
  p`this combat`(() => ({ kind: 'combat' })),
  p`for the rest of the game ,? (in every zone|in all zones|wherever it is|wherever it goes|wherever they are|wherever they go|wherever i am|wherever i go)`(
    () => ({ kind: 'perpetual' }),
  ),
  p`until ${G.thing} leave~ the board`((subject) => ({ kind: 'while', condition: onBoard(subject) })),
  p`for as long as ${G.condition}`((condition) => ({ kind: 'while', condition })),
  p`until ${oneOrMore(G.happening, 'or')}`((happenings) => ({ kind: 'until', happenings })),
);
