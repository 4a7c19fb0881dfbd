/** Instructions that the rules allow and official cards seldom use: chance, searching, copies, faces, lists, and a designer's verbs. */
import type * as T from '../tree.ts';
import { define, flag, optional, p, rule, table, wordOf } from '../engine/rules.ts';
import * as G from './categories.ts';
import { ownedZone } from './places.ts';

const measured = rule<T.Verb>(
  'measured',
  p`${wordOf('MEASURED')}`((word): T.Verb => `do ${word.name}`),
);
const objectVerb = rule<T.Verb>(
  'objectVerb',
  p`${wordOf('VERB')}`((word): T.Verb => `do ${word.name}`),
);
const numberVerb = rule<T.Verb>(
  'numberVerb',
  p`${wordOf('ACT')}`((word): T.Verb => `do ${word.name}`),
);

const howMuch = rule<T.Quantity>(
  'howMuch',
  p`${G.numeral}`((amount) => amount),
  p`${G.thatMany}`((amount) => amount),
  p`equal to ${G.quantity}`((amount) => amount),
);

const doing = (verb: T.Verb, what: T.Phrase, amount?: T.Quantity): T.Action => ({
  kind: 'act',
  verbs: [verb],
  what,
  ...(amount && { amount }),
});

/** These can be a cost. */
export const ownAction = rule<T.Action>(
  'ownAction',
  p`${numberVerb} ${optional(howMuch)}`((verb, amount) => ({
    kind: 'count',
    verb,
    amount: amount ?? G.exactly(1),
    nounless: !amount,
  })),
  p`${measured} ${G.things} (for|by)? ${howMuch}`(doing),
  p`${measured} ${G.numeral} (on|to)? ${G.things}`((verb, amount, what) => doing(verb, what, amount)),
  p`show~ off? ${G.things}`((what) => ({ kind: 'show', what })),
);

const list = rule<T.Name>(
  'list',
  p`(card from|cards from|cards from the|card from the)? ${wordOf('LIST')}`((word) => ({
    name: word.name ?? '',
    plural: word.plural === true,
  })),
);
const count = rule<T.Quantity>(
  'count',
  p`a|an`(() => G.exactly(1)),
  p`${G.numeral}`((amount) => amount),
);
const into = rule<T.Phrase>(
  'into',
  p`in|into|on ${G.zone}`((zone) => zone),
  p`on top of ${ownedZone}`((zone) => (zone.kind === 'zone' ? { ...zone, end: 'top' } : zone)),
);
const face = rule<T.Name>(
  'face',
  p`into (a|an|the)? ${G.name} token?`((name) => name),
);
const ONE = G.exactly(1);

define(
  G.action,
  p`${G.things} ${objectVerb}`((what, verb) => doing(verb, what)),
  p`${G.things} ${measured} ${G.numeral}`((what, verb, amount) => doing(verb, what, amount)),
  p`transform~|turn~ ${G.things} ${face}`((what, name) => ({ kind: 'transform', what, into: name })),
  p`${G.things} transform~|turn~ ${face}`((what, name) => ({ kind: 'transform', what, into: name })),
  p`transform~|turn~ ${G.things} back`((what) => ({ kind: 'transform', what })),
  p`${G.things} transform~|turn~ back`((what) => ({ kind: 'transform', what })),
  p`copy~ ${G.things} ${flag(',? with new choices|targets')}`((what, newChoices) => ({
    kind: 'copy',
    what,
    newChoices,
  })),
  p`choose~ (new targets|new choices|a new target) for ${G.thing}`((what) => ({ kind: 'newChoices', what })),
  p`(it|that spell|that ability) chooses ${G.thing}`((what) => ({ kind: 'retarget', what })),
  p`search~ ${ownedZone} for ${G.things}`((zone, what) => ({ kind: 'search', zone, what })),
  p`shuffle~`(() => ({ kind: 'shuffle' })),
  p`shuffle~ ${G.possessor} main? deck`((owner) => ({
    kind: 'shuffle',
    deck: { kind: 'zone', zone: 'deck', owner },
  })),
  p`shuffle~ ${G.things} back? into ${ownedZone}`((what, deck) => ({ kind: 'shuffle', what, deck })),
  p`shuffle~ ${ownedZone} into ${ownedZone}`((what, deck) => ({ kind: 'shuffle', what, deck })),
  p`${wordOf('UNREAD')}`((word) => ({ kind: 'byHand', text: word.name ?? '' })),
  p`flip~ a coin`(() => ({ kind: 'roll', sides: 2 })),
  p`roll~ a die`(() => ({ kind: 'roll', sides: 6 })),
  p`roll~ a|an ${G.whole} —? sided die`((sides) => ({ kind: 'roll', sides })),
  p`roll~ a [die] ${G.whole}`((sides) => ({ kind: 'roll', sides })),
  p`skip~ your|their next turn`(() => ({ kind: 'skipTurn' })),
  p`create~ ${count} random ${list} ${into}`((amount, source, to) => ({
    kind: 'conjure',
    source,
    count: amount,
    offer: ONE,
    to,
  })),
  p`create~ ${count} ${list} (of your choice|of their choice)? ${into}`((amount, source, to) => ({
    kind: 'conjure',
    source,
    count: amount,
    to,
  })),
  p`create~ one of ${G.numeral} random ${list} ${into}`((offer, source, to) => ({
    kind: 'conjure',
    source,
    count: ONE,
    offer,
    to,
  })),
  p`pick~|choose~ one of ${G.numeral} random ${list} (, and|and|, then|.) create~ it ${into}`(
    (offer, source, to) => ({ kind: 'conjure', source, count: ONE, offer, to }),
  ),
  p`create~ ${count} copy|copies of ${G.thing} ${into}`((amount, source, to) => ({
    kind: 'conjure',
    source,
    count: amount,
    to,
  })),
  p`pick~|choose~ one of those legends (, and|and|, then|.) add~ it to your legend zone`(() => ({
    kind: 'conjure',
    count: ONE,
    to: { kind: 'zone', zone: 'board' },
  })),
);

const rolled = (bound: T.Bound): T.Condition => ({ kind: 'compare', left: { kind: 'rolled' }, bound });
const side = table('side', { heads: 2, tails: 1 });

export const coinSide = rule<T.Condition>(
  'coinSide',
  p`${side}`((value) => rolled({ compare: '=', amount: G.exactly(value) })),
);

export const chanceCondition = rule<T.Condition>(
  'chanceCondition',
  p`(it is|it was|it lands|it lands on|it comes up|you get|you got)? ${coinSide}`((condition) => condition),
  p`you ${table('luck', { 'win|won': 2, 'lose|lost': 1 })} the flip`((value) =>
    rolled({ compare: '=', amount: G.exactly(value) }),
  ),
  p`you roll|rolled a? ${G.bound}`(rolled),
  p`you roll|rolled a? ${G.numeral}`((amount) => rolled({ compare: '=', amount })),
);
