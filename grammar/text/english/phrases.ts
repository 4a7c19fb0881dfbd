/** Noun phrases for objects, alone and in lists. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { define, optional, p, rule, series, table } from '../engine/rules.ts';
import { adjectives, counting, described, determined, is, noun, qualifiers } from './descriptions.ts';
import { pronoun, shortDescription } from './players.ts';
import { zoneWord, ownedZone } from './places.ts';
import { attribute, attributes, relativeClause } from './qualifiers.ts';

const topCount = rule<T.Quantity>(
  'topCount',
  p`${G.numeral} cards|runes`((count) => count),
  p`card|rune`(() => G.exactly(1)),
  p`cards|runes`(() => ({ kind: 'variable' })),
);
const NONE: T.Determiner = { kind: 'bounded', bound: { compare: '=', amount: G.exactly(0) } };

const pointing = table<T.Determiner>('pointing', {
  the: { kind: 'the' },
  that: { kind: 'the', pointing: true },
  'each|every': { kind: 'each' },
  'a|an': { kind: 'one' },
});

define(
  G.thing,
  p`${pronoun}`((phrase) => phrase),
  p`the (other|other one|last|last one|remaining one|remaining card)`(() => ({ kind: 'rest', single: true })),
  p`(each other|one another)`(() => ({ kind: 'eachOther' })),
  p`SOME ${qualifiers}`((after) => ({
    kind: 'described',
    determiner: { kind: 'exactly', amount: { kind: 'some' } },
    qualifiers: [{ kind: 'parameter' }, ...after],
  })),
  p`the ${table('copies', { copy: false, copies: true })}`((plural) =>
    described('the', [noun('thing', plural), { kind: 'affected', verb: 'copy' }]),
  ),
  p`${counting} of ${G.thing} at random`((count, of) => ({
    kind: 'part',
    determiner: count,
    of,
    random: true,
  })),
  p`the former`(() => ({ kind: 'former' })),
  p`the latter`(() => ({ kind: 'latter' })),
  p`the other ${G.whole} cards?`(() => ({ kind: 'rest' })),
  p`(the rest|the others|the remaining cards|the rest of them|any that remain|those that remain|those you do not|any you did not banish|any you did not recycle|any you did not play this way)`(
    () => ({ kind: 'rest' }),
  ),
  p`the top ${topCount} of ${ownedZone}`((count, deck) => ({ kind: 'top', count, deck })),
  p`the bottom ${topCount} of ${ownedZone}`((count, deck) => ({ kind: 'top', count, deck, bottom: true })),
  p`${G.numeral} cards|runes from the top of ${ownedZone}`((count, deck) => ({ kind: 'top', count, deck })),
  p`that many cards|runes from the top of ${ownedZone}`((deck) => ({
    kind: 'top',
    count: { kind: 'thatMuch' },
    deck,
  })),
  p`the top card`(() => ({
    kind: 'top',
    count: G.exactly(1),
    deck: { kind: 'zone', zone: 'deck', owner: { kind: 'you' } },
  })),
  p`something|anything ${optional(table('else', { else: is('other') }))} ${qualifiers}`((other, after) =>
    described('one', [...(other ? [other] : []), noun('thing', false), ...after]),
  ),
  p`the|your next ${G.description} this turn`((all) => ({
    kind: 'described',
    determiner: { kind: 'next' },
    qualifiers: all,
    thisTurn: true,
  })),
  p`the|your next ${G.description} this turn ${G.qualifier} ${qualifiers}`((all, first, more) => ({
    kind: 'described',
    determiner: { kind: 'next' },
    qualifiers: [...all, first, ...more],
    thisTurn: true,
  })),
  p`the unit ${pronoun} ${table('tense', { 'is|am': false, was: true })} attached to`((of, past) => ({
    kind: 'hosts',
    of,
    past,
  })),
  p`the|your next ${G.description}`((all) => ({
    kind: 'described',
    determiner: { kind: 'next' },
    qualifiers: all,
  })),
  p`${G.possessor} last ${G.description}`((possessor, all) => ({
    kind: 'described',
    determiner: { kind: 'last' },
    qualifiers: all,
    possessor,
  })),
  p`the last ${shortDescription} ${G.qualifier} ${qualifiers}`((words, first, more) => ({
    kind: 'described',
    determiner: { kind: 'last' },
    qualifiers: [...words, first, ...more],
  })),
  p`each`(() => ({ kind: 'they', taken: 'each' })),
  p`either`(() => ({ kind: 'part', determiner: { kind: 'one' }, of: { kind: 'they' } })),
  p`${table('taken', { each: 'each', both: 'both' })} of ${G.thing}`((taken, phrase) => ({
    ...phrase,
    taken,
  })),
  p`(each of them|all of them|those) ${G.qualifier} ${qualifiers}`((which, more) =>
    described('all', [noun('thing', true), { kind: 'among', by: { kind: 'they' } }, which, ...more]),
  ),
  p`(the survivors|each survivor)`(() => described('all', [noun('unit', true), { kind: 'survivor' }])),
  p`the ${G.ordinal} one?`((nth) => ({
    kind: 'described',
    determiner: { kind: 'ordinal', nth },
    qualifiers: [noun('thing', false)],
  })),
  p`your ${G.ordinal} one?`((nth) => ({
    kind: 'described',
    determiner: { kind: 'ordinal', nth, yours: true },
    qualifiers: [noun('one', false)],
  })),
  p`any of ${G.thing}`((of) => ({ kind: 'part', determiner: { kind: 'one', any: true }, of })),
  p`either of ${G.thing}`((of) => ({ kind: 'part', determiner: { kind: 'one' }, of })),
  p`another one? of ${G.possessor} ${G.description}`((owner, all) => ({
    kind: 'described',
    determiner: { kind: 'one' },
    qualifiers: [is('other'), ...all],
    possessor: owner,
  })),
  p`all of ${G.thing}`((phrase) => phrase),
  p`all the|those ${G.description}`((all) => described('the', all)),
  p`(the two|the two of them)`(() => ({ kind: 'they', taken: 'both' })),
  p`the two ${G.description}`((all) => ({ ...described('the', all), taken: 'both' })),
  p`${counting} of those|these`((count) => ({ kind: 'part', determiner: count, of: { kind: 'they' } })),
  p`each of those|these`(() => ({ kind: 'they', taken: 'each' })),
  p`whichever one|unit? have~ ${attribute}`((which) =>
    described('the', [noun('thing', false), { kind: 'among', by: { kind: 'they' } }, which]),
  ),
  p`one or both of ${G.thing}`((of) => ({ kind: 'part', determiner: { kind: 'anyNumber' }, of })),

  p`${counting} of ${G.thing}`((count, of) => ({ kind: 'part', determiner: count, of })),
  p`${determined('someThing', G.description)}`((phrase) => phrase),
  p`any number of ${G.thing}`((of) => ({ kind: 'part', determiner: { kind: 'anyNumber' }, of })),
  p`all? ${G.possessor} ${G.description}`((owner, all) => ({
    kind: 'described',
    determiner: { kind: 'all' },
    qualifiers: all,
    possessor: owner,
  })),
  p`(them all|all three|all four)`(() => ({ kind: 'they' })),
  p`none of ${G.thing}`((of) => ({ kind: 'part', determiner: NONE, of })),
  p`${counting} others`((count) => ({
    kind: 'described',
    determiner: count,
    qualifiers: [is('other'), noun('one', true)],
  })),
  p`none`(() => ({ kind: 'described', determiner: NONE, qualifiers: [noun('one', true)] })),
  // Each of these stands for the noun before it.
  p`${pointing} ${adjectives} one ${qualifiers}`((word, before, after) => ({
    kind: 'described',
    determiner: word,
    qualifiers: [...before, noun('one', false), ...after],
  })),
  p`(another|a second|a third) one? ${qualifiers}`((after) =>
    described('one', [is('other'), noun('one', false), ...after]),
  ),
  p`${table<T.Phrase>('theirs', { yours: { kind: 'you' }, theirs: { kind: 'they' } })} ${optional(G.whereabouts)}`(
    (owner, at) => ({
      kind: 'described',
      determiner: { kind: 'all' },
      qualifiers: [noun('one', false), ...(at ? [{ kind: 'place', ...at } as const] : [])],
      possessor: owner,
    }),
  ),
  p`each with ${attributes}`((which) => described('each', [noun('one', false), which])),
  p`each|all remaining ${G.description}`((all) =>
    described('each', [...all, { kind: 'remaining', isOther: true }]),
  ),
  p`each|any ${relativeClause}`((which) =>
    described('each', [noun('thing', false), { kind: 'among', by: { kind: 'they' } }, which]),
  ),
  p`(those|each|any) of ${G.thing} ${relativeClause}`((by, which) =>
    described('all', [noun('thing', true), { kind: 'among', by }, which]),
  ),
  p`whichever of ${G.thing} have~ ${attribute}`((by, which) =>
    described('the', [noun('thing', false), { kind: 'among', by }, which]),
  ),
  p`the unit it was (on|spent from)`(() =>
    described('the', [noun('unit', false), { kind: 'affected', verb: 'spend' }]),
  ),
  p`neither`(() => ({ kind: 'part', determiner: NONE, of: { kind: 'they' } })),
  p`neither of ${G.thing}`((of) => ({ kind: 'part', determiner: NONE, of })),
  p`${G.possessor} source`((by) => ({ kind: 'possessed', what: 'source', by })),
  p`(the source|that source|the source of that damage|the source of the damage)`(() => ({
    kind: 'possessed',
    what: 'source',
    by: { kind: 'it' },
  })),
);
/** After "and", these words are verbs: "exhaust enemy units and ready friendly units". */
const conjunct = rule<T.Phrase>('conjunct', {
  ...p`${G.thing}`((phrase) => phrase),
  unless: ['ready', 'buff'],
});
const conjuncts = rule<T.Phrase[]>('conjuncts');
define(
  conjuncts,
  p`,? and ${conjunct}`((last) => [last]),
  p`(,|and|, and) ${conjunct} ${conjuncts}`((next, rest) => [next, ...rest]),
);
define(
  G.things,
  p`${G.thing}`((only) => only),
  p`${G.thing} ${conjuncts}`((first, rest) => ({ kind: 'and', of: [first, ...rest] })),
  p`${series(G.thing, 'or')}`((of) => ({ kind: 'or', of })),
  p`${series(G.thing, 'or|and/or')}`((of) => ({ kind: 'or', of, inclusive: true })),
);
define(
  G.subject,
  p`${G.players}`((phrase) => phrase),
  p`${G.things}`((phrase) => phrase),
);

/** A number with no noun, as in "discard 2" and "recycle 3 from your trash". */
export const cards = rule<T.Phrase>(
  'cards',
  p`${counting} from ${G.zone}`((count, from) => ({ kind: 'cards', determiner: count, from })),
  p`${counting}`((count) => ({ kind: 'cards', determiner: count })),
  p`${counting} at random`((count) => ({ kind: 'cards', determiner: count, random: true })),
);
export const wholeZones = rule<T.Phrase>(
  'wholeZones',
  p`${ownedZone}`((only) => only),
  p`${G.possessor} ${series(zoneWord, 'and')}`((owner, all) => ({
    kind: 'and',
    of: all.map((zone) => ({ kind: 'zone', zone, owner })),
  })),
);
