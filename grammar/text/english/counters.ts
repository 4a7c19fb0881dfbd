/** Counters, statuses and resources, in every mood. */
import type { WordClass } from '../lexer.ts';
import type * as T from '../tree.ts';
import { define, flag, optional, p, rule, table, wordOf, type Rule } from '../engine/rules.ts';
import * as G from './categories.ts';

const named = (wordClass: WordClass): Rule<string> =>
  rule(
    wordClass,
    p`${wordOf(wordClass)}`((word) => word.name ?? ''),
  );

export const status = rule<string>(
  'status',
  p`the? ${named('STATUS')}`((word) => word),
);
export const bareStatus = named('STATUS');
const resource = named('RESOURCE');
const counter = rule<string>(
  'counter',
  p`${named('COUNTER')} counter|counters`((word) => word),
);
const statOf = (word: string): T.StatWord => `${word} counters`;
const ONE = G.exactly(1);

export const counterStat = rule<T.StatWord>('counterStat', p`${counter}`(statOf));
export const resourceStat = rule<T.StatWord>('resourceStat', p`${resource}`(statOf));

const amount = rule<T.Counters['amount']>(
  'howMany',
  p`${G.numeral} (more|additional|extra)?`((count) => count),
  p`(a|an|another|an additional|an extra)`(() => G.exactly(1)),
  p`${G.thatMany}`((count) => count),
  p`(all|all of your|all your|all of their|all their|all my|all its|all of its|all of my)`(() => 'all'),
  p`(any number of|any amount of)`(() => 'any'),
  p`(a number of)?`(() => ({ kind: 'variable' })),
);

export const counters = rule<T.Counters>(
  'counters',
  p`${amount} ${counter}`((count, word) => ({ word, amount: count })),
  p`that many ${counter} plus ${G.numeral}`((word, more) => ({
    word,
    amount: { kind: 'sum', of: [{ kind: 'thatMuch' }, more] },
  })),
);

/** What a thing can be given, and lose. */
export const marks = rule<T.Counters>(
  'marks',
  p`${counters}`((some) => some),
  p`${bareStatus}`((word) => ({ word, amount: G.exactly(1) })),
);

export const stock = rule<T.Counters>(
  'stock',
  p`${amount} ${resource}`((count, word) => ({ word, amount: count })),
);

/** What a player can gain, and lose. */
const holdings = rule<T.Counters>(
  'holdings',
  p`${stock}`((some) => some),
  p`${counters}`((some) => some),
  p`${status}`((word) => ({ word, amount: G.exactly(1) })),
);

const from = optional(p`from|on ${G.things}`((what) => what));
const changing = (how: 'put' | 'remove' | 'spend', some: T.Counters, on?: T.Phrase): T.Action => ({
  kind: 'counters',
  how,
  counters: some,
  ...(on && { on }),
});

/** These can be a cost. */
export const counterAction = rule<T.Action>(
  'counterAction',
  p`put~|place~ ${counters} on ${G.things}`((some, on) => changing('put', some, on)),
  p`remove~ ${marks} ${from}`((some, on) => changing('remove', some, on)),
  p`spend~ ${marks} ${from}`((some, on) => changing('spend', some, on)),
  p`spend~ ${G.possessor} ${bareStatus}`((on, word) => changing('spend', { word, amount: G.exactly(1) }, on)),
  p`spend~|pay~ ${stock}`((some) => changing('spend', some)),
  p`lose~ ${holdings}`((some) => changing('remove', some)),
  p`gain~|get~ ${holdings}`((some) => changing('put', some)),
);

define(
  G.action,
  p`become~ ${status}`((word) => changing('put', { word, amount: G.exactly(1) })),
  p`give~ ${G.players} ${holdings}`((on, some) => changing('put', some, on)),
  p`make~ ${G.things} ${bareStatus}`((on, word) => changing('put', { word, amount: G.exactly(1) }, on)),
  p`move~ ${marks} from ${G.things} to|onto ${G.thing}`((some, source, to) => ({
    kind: 'moveCounters',
    counters: some,
    from: source,
    to,
  })),
  p`move~ ${G.possessor} ${counter} to|onto ${G.thing}`((source, word, to) => ({
    kind: 'moveCounters',
    counters: { word, amount: 'all' },
    from: source,
    to,
  })),
);

const having = (word: string, compare: T.Comparison, count: T.Quantity): T.Qualifier => ({
  kind: 'stat',
  stat: statOf(word),
  bound: { compare, amount: count },
});

export const term = rule<T.Qualifier>(
  'term',
  p`${wordOf('TERM')}`((word) => ({
    kind: 'term',
    name: { name: word.name ?? '', plural: word.plural === true },
  })),
);

/** The adjectives that a designer has defined, which may be said of players too. */
export const ownAdjective = rule<T.Qualifier>(
  'ownAdjective',
  p`${bareStatus}`((word) => having(word, '>=', ONE)),
  p`${term}`((one) => one),
);

define(
  G.adjective,
  p`${ownAdjective}`((one) => one),
  p`non ${ownAdjective}`((qualifier) => ({ kind: 'not', qualifier })),
);

const counted = rule<(word: string) => T.Qualifier>(
  'counted',
  p`${G.bound}`(
    ({ compare, amount: count }) =>
      (word) =>
        having(word, compare, count),
  ),
  p`${G.numeral}`((count) => (word) => having(word, '>=', count)),
  p`(a|an|any)?`(() => (word) => having(word, '>=', ONE)),
  p`no`(() => (word) => having(word, '=', G.exactly(0))),
);

export const counterAttribute = rule<T.Qualifier>(
  'counterAttribute',
  p`${counted} ${counter} (on it|on them|on me|on this)?`((make, word) => make(word)),
  p`${bareStatus}`((word) => having(word, '>=', ONE)),
);

const total = (word: string, of: T.Phrase): T.Quantity => ({
  kind: 'stat',
  stat: statOf(word),
  of,
  over: 'total',
});

const bearer = rule<T.Phrase>(
  'bearer',
  p`(on|among|that were on|that was on) ${G.things}`((of) => of),
  p`${G.subject} have|has|had`((of) => of),
);

export const counterMeasure = rule<T.Quantity>(
  'counterMeasure',
  p`the number of ${counter} ${bearer}`(total),
  p`the number|amount of ${resource} ${G.player} have~`(total),
);

const result = table<'remove' | 'spend'>('result', {
  'you? removed': 'remove',
  'you? spent': 'spend',
  'you? lost': 'remove',
});

export const counterOutcome = rule<T.Quantity>(
  'counterOutcome',
  p`${counter} ${result} (this way)?`((word, how) => ({ kind: 'outcome', verb: `${how} ${word}` })),
  p`${resource} ${result} (this way)?`((word, how) => ({ kind: 'outcome', verb: `${how} ${word}` })),
);

define(
  G.perQuantity,
  p`${counter} ${bearer}`(total),
  p`${G.whole} ${counter} ${bearer}`((by, word, of) => ({ kind: 'quotient', of: total(word, of), by })),
);

export const counterCondition = rule<T.Condition>(
  'counterCondition',
  p`there is|are|were|was ${counted} ${counter} on ${G.thing}`((make, word, subject) => ({
    kind: 'is',
    subject,
    qualifiers: [make(word)],
  })),
  p`${term}`((one) => ({ kind: 'is', subject: { kind: 'you' }, qualifiers: [one] })),
);

const isNot = flag('(not|no longer)');

define(
  G.playerFact,
  p`is|are ${isNot} the? ${ownAdjective}`((negated, one) => (subject) => ({
    kind: 'is',
    subject,
    qualifiers: [negated ? { kind: 'not', qualifier: one } : one],
  })),
);
define(
  G.holding,
  p`${counterAttribute}`((one) => (subject) => ({ kind: 'is', subject, qualifiers: [one] })),
);

/** The counters in an event. "One or more" is any event, since they come and go together. */
const some = rule<{ word: string; bound?: T.Bound; isLast?: true }>(
  'someCounters',
  p`(a|an|any)? ${counter}`((word) => ({ word })),
  p`${G.bound} ${counter}`((bound, word) => ({ word, bound })),
  p`(the|my|its|their) last ${counter}`((word) => ({ word, isLast: true })),
  p`${status}`((word) => ({ word })),
  p`${optional(G.bound)} ${resource}`((bound, word) => ({ word, ...(bound && { bound }) })),
);

type Some = typeof some extends Rule<infer Value> ? Value : never;

const deedOf = (
  how: 'put' | 'remove' | 'spend',
  { word, bound, isLast }: Some,
  modifiers: T.Modifier[],
  object?: T.Phrase,
): T.Deed => ({
  verbs: [`${how} ${word}`],
  passive: false,
  modifiers,
  ...(bound && { bound }),
  ...(isLast && { isLast }),
  ...(object && { object }),
});

export const counterDeed = rule<T.Deed>(
  'counterDeed',
  p`(gain|gains|gained|get|gets|got) ${some} ${G.tails}`((what, modifiers) => deedOf('put', what, modifiers)),
  p`become|becomes|became ${status} ${G.tails}`((word, modifiers) => deedOf('put', { word }, modifiers)),
  p`lose|loses|lost ${some} ${G.tails}`((what, modifiers) => deedOf('remove', what, modifiers)),
  p`spend|spends|spent ${some} ${from} ${G.tails}`((what, on, modifiers) =>
    deedOf('spend', what, modifiers, on),
  ),
  p`put|puts|place|places|placed ${some} on ${G.things} ${G.tails}`((what, on, modifiers) =>
    deedOf('put', what, modifiers, on),
  ),
  p`give|gives|gave|given ${G.things} ${some} ${G.tails}`((on, what, modifiers) =>
    deedOf('put', what, modifiers, on),
  ),
  p`remove|removes|removed ${some} from ${G.things} ${G.tails}`((what, on, modifiers) =>
    deedOf('remove', what, modifiers, on),
  ),
);

const passively = table<'put' | 'remove' | 'spend'>('passively', {
  'put|placed on': 'put',
  'removed from': 'remove',
  'spent from': 'spend',
});

const passive = (
  what: Some,
  how: 'put' | 'remove' | 'spend',
  subject: T.Phrase,
  modifiers: T.Modifier[],
): T.Happening => ({ kind: 'deed', subject, deeds: [{ ...deedOf(how, what, modifiers), passive: true }] });

define(
  G.happening,
  p`${some} (is|are|was|were|has been|have been) ${passively} ${G.things} ${G.tails}`(passive),
);

export const countersWould = rule<T.Happening>(
  'countersWould',
  p`${some} would be ${passively} ${G.things} ${G.tails}`(passive),
);
