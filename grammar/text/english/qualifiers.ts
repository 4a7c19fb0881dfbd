/** What may follow a noun to narrow it. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import {
  anyOf,
  circumstance,
  counting,
  described,
  determiner,
  head,
  is,
  noun,
  placeNoun,
  stance,
} from './descriptions.ts';
import { pronoun, shortDescription, thatPlayers } from './players.ts';
import { define, flag, many, oneOrMore, optional, p, rule, series, table } from '../engine/rules.ts';
import { IMPERATIVES, verbs } from './lexicon.ts';
import { counterAttribute } from './counters.ts';

const not = (qualifier: T.Qualifier): T.Qualifier => ({ kind: 'not', qualifier });
const allOf = (all: T.Qualifier[]): T.Qualifier =>
  all.length === 1 && all[0] ? all[0] : { kind: 'any', options: [all] };
const stat = (word: T.StatWord, compare: T.Comparison, amount: T.Quantity): T.Qualifier => ({
  kind: 'stat',
  stat: word,
  bound: { compare, amount },
});
const statOf = (word: T.StatWord, of: T.Phrase): T.Quantity => ({
  kind: 'stat',
  stat: word,
  of,
  over: 'one',
});

/** Each kind of symbol in a cost is compared with its own part of the card's cost. */
function costing(compare: T.Comparison, { energy, power }: T.Symbols): T.Qualifier {
  const parts = [
    ...(energy > 0 || power.length === 0 ? [stat('energy', compare, G.exactly(energy))] : []),
    ...(power.length ? [stat('power', compare, G.exactly(power.length))] : []),
  ];
  return allOf(parts);
}

export const atMostOrLeast = table<T.Comparison>('atMostOrLeast', {
  'or (less|fewer|lower)': '<=',
  'or (more|greater|higher)': '>=',
});
export const relative = table<T.Comparison>('relative', {
  'no (more|greater)': '<=',
  'no (less|fewer)': '>=',
  'less|fewer|lower': '<',
  'more|greater|higher': '>',
});
const comparative = rule<T.Comparison>(
  'comparative',
  p`${relative}`((compare) => compare),
  p`(equal|the same) ${atMostOrLeast}`((compare) => compare),
);
const orEqual = table<T.Comparison>('orEqual', {
  '(less than or equal to|equal to or less than)': '<=',
  '(greater than or equal to|equal to or greater than)': '>=',
});
const costBound = rule<T.Qualifier>(
  'costBound',
  p`${relative} than ${G.symbols}`(costing),
  p`${G.symbols} ${atMostOrLeast}`((symbols, compare) => costing(compare, symbols)),
  p`at least ${G.symbols}`((symbols) => costing('>=', symbols)),
  p`exactly? ${G.symbols}`((symbols) => costing('=', symbols)),
  p`no more energy and no more power than ${G.thing}`((than) =>
    allOf([stat('energy', '<=', statOf('energy', than)), stat('power', '<=', statOf('power', than))]),
  ),
  p`${relative} energy? than ${G.thing}`((compare, than) => stat('energy', compare, statOf('energy', than))),
  p`${relative} energy than ${G.quantity}`((compare, than) => stat('energy', compare, than)),
  p`${G.bound}`((bound) => ({ kind: 'stat', stat: 'energy', bound })),
  p`${relative} energy?`((compare) => stat('energy', compare, statOf('energy', { kind: 'it' }))),
);
export const costBounds = rule<T.Qualifier>(
  'costBounds',
  p`${series(costBound, 'and')}`(allOf),
  p`${costBound}`((only) => only),
);

const extreme = table('extreme', { 'most|highest|greatest': 'highest', 'least|lowest|fewest': 'lowest' });
const keywordQualifier = rule<T.Qualifier>(
  'keywordQualifier',
  p`${G.keyword}`((keyword) => ({ kind: 'keyword', keyword })),
);

export const trait = table('trait', { tag: 'tag', domain: 'domain', 'card? type': 'type' });
const kindOfMight = table<T.StatWord>('kindOfMight', { base: 'baseMight', printed: 'printedMight' });
const traits = table('traits', { tags: 'tag', domains: 'domain', 'card? types': 'type' });
const likeness = rule<(T.Qualifier & { kind: 'alike' })['what']>(
  'likeness',
  p`${G.statWord}`((word) => word),
  p`name|names`(() => 'name'),
  p`${trait}`((word) => word),
  p`${traits}`((word) => word),
);

/** What follows "with", "that has" or "if it has". */
export const attribute = rule<T.Qualifier>(
  'attribute',
  p`${series(keywordQualifier, 'or')}`((options) => ({
    kind: 'any',
    options: options.map((option) => [option]),
  })),
  p`${keywordQualifier}`((qualifier) => qualifier),
  p`${G.keyword} ${atMostOrLeast}`((keyword, compare) => ({ kind: 'keywordBound', keyword, compare })),
  p`${G.numeral} [m]|might ${atMostOrLeast}`((amount, compare) => stat('might', compare, amount)),
  p`${G.bound} [m]|might`((bound) => ({ kind: 'stat', stat: 'might', bound })),
  p`${G.numeral} [m]|might`((amount) => stat('might', '=', amount)),
  p`${G.bound} ${kindOfMight} [m]|might`((bound, word) => ({ kind: 'stat', stat: word, bound })),
  p`${G.numeral} ${kindOfMight} [m]|might ${optional(atMostOrLeast)}`((amount, word, compare) =>
    stat(word, compare ?? '=', amount),
  ),
  p`a? cost of? ${costBounds}`((qualifier) => qualifier),
  p`(a|an)? ${G.statWord} of? ${G.bound} [m]?`((word, bound) => ({ kind: 'stat', stat: word, bound })),
  p`(a|an)? ${G.statWord} of? ${G.quantity}`((word, amount) => stat(word, '=', amount)),
  p`(a|an)? ${G.statWord} exactly? ${G.whole} ${table('way', { 'more|greater|higher': 1, 'less|lower': -1 })} than ${G.thing}`(
    (word, by, way, than) => stat(word, '=', { kind: 'sum', of: [statOf(word, than), G.exactly(by * way)] }),
  ),
  p`${G.statWord} up to ${G.numeral} more than ${G.thing}`((word, more, than) =>
    stat(word, '<=', { kind: 'sum', of: [statOf(word, than), more] }),
  ),

  p`(a|an)? ${comparative} ${G.statWord} than ${G.thing} (do|does|has|have|did|had)?`((compare, word, than) =>
    stat(word, compare, statOf(word, than)),
  ),
  p`(a|an)? ${relative} ${G.statWord} than ${G.quantity}`((compare, word, than) => stat(word, compare, than)),
  p`the same ${G.statWord} as ${G.thing} (has|have|had)?`((word, as) => stat(word, '=', statOf(word, as))),
  p`the same ${G.statWord} as ${G.possessor} ${G.statWord}`((word, of, other) =>
    stat(word, '=', statOf(other, of)),
  ),
  p`(a|an)? ${comparative} ${G.statWord} than ${G.things} (combined|put together|together)`(
    (compare, word, of) => stat(word, compare, { kind: 'stat', stat: word, of, over: 'total' }),
  ),
  p`(at least)? as much ${G.statWord} as ${G.thing}`((word, as) => stat(word, '>=', statOf(word, as))),
  p`the ${table('further', { 'higher|greater': 'highest', 'lower|lesser': 'lowest' })} ${G.statWord}`(
    (end, word) => ({ kind: 'extreme', stat: word, end, strict: true }),
  ),
  p`the ${extreme}`((end) => ({ kind: 'extreme', end })),
  p`(the same|equal) ${likeness}`((what) => ({ kind: 'alike', what })),
  p`a? different ${likeness}`((what) => ({ kind: 'alike', what, different: true })),
  p`the same ${trait} as ${G.thing}`((what, by) => ({ kind: 'shares', what, by })),
  p`a different name from|than ${G.thing}`((by) => not({ kind: 'sameName', by })),
  p`${relative} damage (marked on it|on it)? than might`((compare) => ({
    kind: 'where',
    condition: {
      kind: 'compare',
      left: statOf('damage', { kind: 'it' }),
      bound: { compare, amount: statOf('might', { kind: 'it' }) },
    },
  })),
  p`${counterAttribute}`((one) => one),
  p`(the named|the chosen|the guessed|that) ${table('named', { 'card? type': 'type', domain: 'domain' })}`(
    (what) => ({ kind: 'namedTrait', what }),
  ),
  p`(a|an)? ${G.statWord} ${comparative} than ${G.thing} (has|have|had)?`((word, compare, than) =>
    stat(word, compare, statOf(word, than)),
  ),
  p`(a|an)? ${G.statWord} ${orEqual} ${G.thing} (has|have|had)?`((word, compare, than) =>
    stat(word, compare, statOf(word, than)),
  ),
  p`${determiner} ${shortDescription} at its|their (own|same)? location|battlefield`((count, words) => ({
    kind: 'where',
    condition: {
      kind: 'accompanied',
      subject: { kind: 'it' },
      others: { kind: 'described', determiner: count, qualifiers: words },
    },
  })),
  p`no domain|domains`(() => ({ kind: 'neutral' })),
  p`no keywords`(() => ({ kind: 'noKeywords' })),
  p`no buff|buffs`(() => not(is('buffed'))),
  p`no damage marked? (on it|on them|on me)?`(() => not(is('damaged'))),
  p`a? total ${G.statWord} of? ${G.bound} [m]?`((word, bound) => ({ kind: 'total', stat: word, bound })),
  p`${G.bound} total|combined ${G.statWord}`((bound, word) => ({ kind: 'total', stat: word, bound })),
  p`the ${extreme} ${G.statWord}`((end, word) => ({ kind: 'extreme', stat: word, end })),
  p`the same controller`(() => ({
    kind: 'controlledBy',
    by: { kind: 'described', determiner: { kind: 'same' }, qualifiers: [] },
  })),
  p`(my|this) name`(() => ({ kind: 'sameName', by: { kind: 'self', word: 'me' } })),
  p`the same name as ${G.thing}`((by) => ({ kind: 'sameName', by })),
  p`that name`(() => ({ kind: 'named' })),
  p`(the named|the chosen|that) tag`(() => ({ kind: 'namedTag' })),
  p`the ${G.name} tag`((name) => ({ kind: 'name', name })),
  p`${G.bound} buffs|buff`((bound) => ({ kind: 'stat', stat: 'buffs', bound })),
  p`a buff`(() => ({ kind: 'adjective', adjective: 'buffed' })),
  p`${G.bound} damage marked? (on it|on them|on me)?`((bound) => ({ kind: 'stat', stat: 'damage', bound })),
  p`no ${G.statWord}`((word) => stat(word, '=', G.exactly(0))),
  p`${counting} equipment (attached to it|attached to them|attached to me|attached)?`((count) => ({
    kind: 'wearing',
    count,
    name: { name: 'Equipment', plural: false },
  })),
  p`different controllers`(() => ({ kind: 'differentControllers' })),
  p`damage marked? (on it|on them|on me)?`(() => ({ kind: 'adjective', adjective: 'damaged' })),
  p`(an equipment|any equipment|equipment) (attached|attached to it|attached to me|attached to them)?`(
    () => ({
      kind: 'adjective',
      adjective: 'equipped',
    }),
  ),
  p`${counting} gear (attached|attached to it|attached to me|attached to them)`((count) => ({
    kind: 'wearing',
    count,
  })),
  p`${counting} ${G.name} (attached|attached to it|attached to me|attached to them)`((count, name) => ({
    kind: 'wearing',
    count,
    name,
  })),
  // With nothing after it, the comparison is with what was named last.
  p`(a|an)? ${comparative} ${G.statWord}`((compare, word) =>
    stat(word, compare, statOf(word, { kind: 'it' })),
  ),
  p`${table<T.Comparison>('relative', { less: '<', more: '>' })}`((compare) => ({ kind: 'ditto', compare })),
  p`at least as much ${G.statWord}`((word) => stat(word, '>=', statOf(word, { kind: 'it' }))),
  p`(the same|equal) ${G.statWord} ${atMostOrLeast}`((word, compare) =>
    stat(word, compare, statOf(word, { kind: 'it' })),
  ),
);
export const attributes = rule<T.Qualifier>(
  'attributes',
  p`${series(attribute, 'and|but')}`(allOf),
  p`${attribute}`((only) => only),
  p`${series(attribute, 'or')}`((options) => ({ kind: 'any', options: options.map((option) => [option]) })),
  p`neither ${attribute} nor ${attribute}`((...both) => allOf(both.map(not))),
);

const foughtOver = rule<T.Phrase>('foughtOver', {
  ...p`${G.place}`((place) => place),
  unless: ['here', 'there'],
});

/** What follows "is" or "that is". */
export const complement = rule<T.Qualifier>(
  'complement',
  p`in combat with ${G.thing}`((by) => ({ kind: 'fighting', by })),
  p`${stance} ${foughtOver}`((adjective, place) =>
    allOf([is(adjective), { kind: 'place', preposition: 'at', place, afterVerb: true }]),
  ),
  p`attached to ${G.thing}`((by) => ({ kind: 'attachedTo', by })),
  p`being chosen by ${G.things}`((by) => ({ kind: 'chosenBy', by })),
  p`friendly to ${G.thing}`((by) => ({ kind: 'friendlyTo', by })),
  p`${circumstance}`((adjective) => ({ kind: 'adjective', adjective })),
  p`${G.whereabouts}`(({ preposition, place }) => ({ kind: 'place', preposition, place, afterVerb: true })),
  p`your chosen champion`(() =>
    allOf([
      { kind: 'adjective', adjective: 'chosenChampion' },
      { kind: 'controlledBy', by: { kind: 'you' } },
    ]),
  ),
  p`an enemy`(() => is('enemy')),
  p`choosing ${G.things}`((what) => ({ kind: 'chooses', what })),
  p`of? (the named|the chosen|the guessed|that) ${table('named', { 'card? type': 'type', domain: 'domain' })}`(
    (what) => ({ kind: 'namedTrait', what }),
  ),
  p`${G.player} 's`((by) => ({ kind: 'controlledBy', by })),
  p`the ${head} with ${attribute} ${many(G.qualifier)}`((kind, which, more) => ({
    kind: 'among',
    by: described('the', [...kind, which, ...more]),
  })),
  p`an attacker`(() => ({ kind: 'adjective', adjective: 'attacking' })),
  p`a defender`(() => ({ kind: 'adjective', adjective: 'defending' })),
  p`${G.adjective}`((qualifier) => qualifier),
  p`already ${G.adjective}`((qualifier) => ({ ...qualifier, already: true })),
  p`${G.adjective} already`((qualifier) => ({ ...qualifier, already: true })),
  p`already ${G.whereabouts}`((at) => ({ kind: 'place', ...at, afterVerb: true, already: true })),
  p`of the same ${trait}`((what) => ({ kind: 'alike', what })),
  p`of different ${traits}`((what) => ({ kind: 'alike', what, different: true })),
  p`a|an ${G.name}`((name) => ({ kind: 'name', name })),
  p`already a|an ${G.name}`((name) => ({ kind: 'name', name, already: true })),
  p`(one of|among) ${G.thing}`((by) => ({ kind: 'among', by })),
  p`yours`(() => ({ kind: 'controlledBy', by: { kind: 'you' } })),
  p`me`(() => ({ kind: 'among', by: { kind: 'self', word: 'me' } })),
  p`(controlled by|under the control of) ${G.players}`((by) => ({ kind: 'controlledBy', by })),
  p`banished`(() => ({ kind: 'place', preposition: 'at', place: { kind: 'zone', zone: 'banishment' } })),
  p`on ${pronoun}`((by) => ({ kind: 'attachedTo', by })),
  p`banished with ${G.thing}`((by) => ({ kind: 'banishedWith', by })),
);
const pluralKind = rule<T.Qualifier[]>(
  'pluralKind',
  p`${head}`((all) => all),
);
const kindOfThing = rule<T.Qualifier[]>(
  'kind',
  p`a|an ${G.description}`((all) => all),
  p`a|an ${placeNoun}`((word) => [word]),
  p`a|an ${shortDescription} 's ability`((holder) => [
    noun('ability', false),
    { kind: 'holder', by: described('one', holder) },
  ]),
);
const predicative = rule<T.Qualifier>(
  'predicative',
  p`${complement}`((only) => only),
  p`${kindOfThing}`(allOf),
);

export const complements = rule<T.Qualifier[]>(
  'complements',
  p`${complement} ${many(complement)}`((first, rest) => [first, ...rest]),
  p`${series(complement, 'and')}`((all) => all),
  p`${series(complement, 'or')}`((options) => anyOf(options.map((option) => [option]))),
  p`${oneOrMore(kindOfThing, 'or')}`(anyOf),
  p`neither ${predicative} nor ${predicative}`((...both) => both.map(not)),
  p`either ${predicative} or ${predicative}`((one, other) => anyOf([[one], [other]])),
  p`either? ${predicative} or ${predicative} ,? but not both`((one, other) =>
    anyOf([
      [one, not(other)],
      [other, not(one)],
    ]),
  ),
  p`both ${predicative} and ${predicative}`((...both) => both),
  p`${predicative} but not ${predicative}`((one, other) => [one, not(other)]),
  p`all? ${oneOrMore(pluralKind, 'or')}`((options) => anyOf(options)),
);

const passiveClause = (verb: T.Verb, modifiers: T.Modifier[]): T.Qualifier => ({
  kind: 'happened',
  deed: { verbs: [verb], passive: true, modifiers },
});

/** The subject of "a unit I damaged this turn". */
const doer = rule<T.Phrase>(
  'doer',
  p`${thatPlayers}`((who) => who),
  p`that? ${pronoun}`((who) => who),
);

/** A verb that stands for a whole predicate, and whether it is denied. */
export const auxiliary = table('auxiliary', {
  'is|are|am|was|were|do|does|did|has|have not': true,
  'is|are|am|was|were|do|does|did': false,
});

/** What follows "that". */
const said = rule<T.Qualifier>(
  'relativeClause',
  p`is|are still on the board`(() => ({ kind: 'survivor', isPresent: true })),
  p`is|are (not|no longer) ${complements}`((all) => not(allOf(all))),
  p`is|are (still|now|also)? ${complements}`(allOf),
  p`(each|both)? have~ ${attributes}`((qualifier) => qualifier),
  p`is not ${pronoun}`((by) => ({ kind: 'otherThan', by })),
  p`already? had ${attributes}`((one) => ({ kind: 'was', qualifiers: [one] })),
  p`was|were already ${complements}`((qualifiers) => ({ kind: 'was', qualifiers })),
  p`was|were ${G.whereabouts} (with it)?`((at) => ({
    kind: 'was',
    qualifiers: [{ kind: 'place', ...at }],
  })),
  p`do~ not have ${attribute}`(not),
  p`cost~ ${costBounds}`((qualifier) => qualifier),
  p`choose~ ${G.things} ${optional(p`and no ${G.thing}`((other) => other))}`((what, andNo) => ({
    kind: 'chooses',
    what,
    ...(andNo && { andNo }),
  })),
  p`has|have not been chosen (for this spell|this way)`(() => ({ kind: 'notYetChosen' })),
  p`share~ a ${trait} with ${G.thing}`((what, by) => ({ kind: 'shares', what, by })),
  p`do~ not cost ${costBounds}`(not),
  p`became|become|becomes mighty this way`(() =>
    allOf([is('mighty'), not({ kind: 'was', qualifiers: [is('mighty')] })]),
  ),
  p`(was|were) ${G.participle} this way`((verb) => ({ kind: 'affected', verb, thisWay: true })),
  p`was|were (attached to|on) ${G.thing}`((by) => ({ kind: 'attachedTo', by })),
  p`survive~|survived`(() => ({ kind: 'survivor' })),
  p`(died|dies|die) this way`(() => ({ kind: 'affected', verb: 'kill', thisWay: true })),
  p`(have|has)? ${G.deed}`((deed) => ({ kind: 'happened', deed })),
  p`did|have|has not ${G.deed}`((deed) => not({ kind: 'happened', deed })),
  p`was|were not ${G.participle} ${G.tails}`((verb, modifiers) => not(passiveClause(verb, modifiers))),
  p`was|were not dealt damage ${G.tails}`((modifiers) => not(passiveClause('deal', modifiers))),

  p`remain~ ${optional(G.whereabouts)}`((at) => (at ? { kind: 'place', ...at } : { kind: 'remaining' })),
  p`choose~ only ${G.things}`((what) => ({ kind: 'chooses', what, only: true })),
  p`share~ ${G.possessor} controller`((by) => ({
    kind: 'controlledBy',
    by: { kind: 'possessed', what: 'controller', by },
  })),
  p`share~ a|its|their name with ${G.thing}`((by) => ({ kind: 'sameName', by })),
  p`do~ not share a ${trait} with ${G.thing}`((what, by) => not({ kind: 'shares', what, by })),
  p`share~ a ${trait}`((what) => ({ kind: 'alike', what })),

  p`was|were ${complements}`((qualifiers) => ({ kind: 'was', qualifiers })),
  p`${auxiliary}`((isNot) => (isNot ? not({ kind: 'ditto' }) : { kind: 'ditto' })),
);

const alsoSaid = rule<T.Qualifier>('alsoSaid', { ...p`${said}`((one) => one), unless: IMPERATIVES });

const isTimed = ({ kind }: T.Modifier): boolean =>
  kind === 'duration' || kind === 'within' || kind === 'thisWay';

function deedIn(one: T.Qualifier): T.Deed | undefined {
  return one.kind === 'not' ? deedIn(one.qualifier) : one.kind === 'happened' ? one.deed : undefined;
}

/** In "that moved this turn and didn't conquer", the time is said of both. */
function timedAlike(all: T.Qualifier[]): T.Qualifier[] {
  const deeds = all.flatMap((one) => deedIn(one) ?? []);
  const time = deeds.flatMap(({ modifiers }) => modifiers).find(isTimed);
  for (const deed of deeds)
    if (time && !deed.modifiers.some(isTimed)) deed.modifiers = [...deed.modifiers, time];
  return all;
}

export const relativeClause = rule<T.Qualifier>(
  'relativeClause',
  p`that ${said}`(({ span: _, ...one }) => one),
  p`that ${said} and|but ${alsoSaid}`((...both) => allOf(timedAlike(both))),
  p`that ${said} or ${alsoSaid}`((...both) => ({
    kind: 'any',
    options: timedAlike(both).map((one) => [one]),
  })),
  p`choosing ${flag('only')} ${G.things}`((only, what) => ({ kind: 'chooses', what, ...(only && { only }) })),
  p`whose ${G.statWord} is ${G.bound}`((word, bound) => ({ kind: 'stat', stat: word, bound })),
  p`whose ${G.statWord} is|equals ${G.quantity}`((word, amount) => stat(word, '=', amount)),
  p`whose ${G.statWord} is ${relative}`((word, compare) => stat(word, compare, statOf(word, { kind: 'it' }))),
  p`whose might (was|has been) ${table<T.Verb>('resized', { reduced: 'reduceMight', increased: 'strengthen' })} ${G.tails}`(
    passiveClause,
  ),
  p`whose controller (have|has)? ${G.deed}`((deed) => ({
    kind: 'where',
    condition: {
      kind: 'happened',
      happening: {
        kind: 'deed',
        subject: { kind: 'possessed', what: 'controller', by: { kind: 'it' } },
        deeds: [deed],
      },
    },
  })),
  p`whose controller ${G.playerFact}`((fact) => ({
    kind: 'where',
    condition: fact({ kind: 'possessed', what: 'controller', by: { kind: 'it' } }),
  })),
);

/** A card goes only to its owner's zones, so the zone says whose it is. */
function sentTo(zone: T.Phrase, how: { actor?: T.Phrase; thisWay?: true }): T.Qualifier {
  const by =
    zone.kind === 'zone' &&
    (zone.owner?.kind === 'you' || zone.owner?.kind === 'they' || zone.owner?.kind === 'described')
      ? zone.owner
      : undefined;
  return { kind: 'affected', verb: 'return', ...how, ...(by && { owner: by }) };
}

const pastTransitive = verbs('pastTransitive', ['act', 'object'], ['past', 'participle']);
const presentTransitive = verbs('presentTransitive', ['act', 'object'], ['base', 'third']);
const anyTransitive = verbs('anyTransitive', ['act', 'object'], ['base', 'participle']);

define(
  G.qualifier,
  p`${G.whereabouts}`(({ preposition, place }) => ({ kind: 'place', preposition, place })),
  p`(everywhere|in every zone|in all zones)`(() => ({ kind: 'everywhere' })),
  p`(chosen|picked)? at random`(() => ({ kind: 'random' })),
  p`(you showed|shown) off? (this way)?`(() => ({ kind: 'shown' })),
  p`of (the named|the chosen|the guessed|that) ${table('named', { 'card? type': 'type', domain: 'domain' })}`(
    (what) => ({ kind: 'namedTrait', what }),
  ),
  p`(anywhere|of your choice|of their choice|, choosing among ties|, choosing if tied|, if any ,?)`(() => ({
    kind: 'unrestricted',
  })),
  p`from among? ${G.thing}`((by) => ({ kind: 'among', by })),
  p`among ${G.thing}`((by) => ({ kind: 'among', by, word: 'among' })),
  p`in ${table<T.Phrase>('holder', { it: { kind: 'it' } })}`((by) => ({ kind: 'among', by })),
  p`in combat with ${G.thing}`((by) => ({ kind: 'fighting', by })),
  p`${circumstance}`((adjective) => ({ kind: 'adjective', adjective })),
  p`${stance}`((adjective) => ({ kind: 'adjective', adjective })),
  p`${stance} ${foughtOver}`((adjective, place) =>
    allOf([is(adjective), { kind: 'place', preposition: 'at', place, afterVerb: true }]),
  ),
  p`${stance} with ${G.thing}`((adjective, by) =>
    allOf([
      is(adjective),
      { kind: 'place', preposition: 'at', place: { kind: 'possessed', what: 'location', by } },
    ]),
  ),
  p`that? ${pronoun} chooses|chose`((by) => ({ kind: 'chosenBy', by })),
  p`${thatPlayers} do? control~|controlled`((by) => ({ kind: 'controlledBy', by })),
  p`${thatPlayers} do~ not control`((by) => not({ kind: 'controlledBy', by })),
  p`${thatPlayers} own~`((by) => ({ kind: 'ownedBy', by })),
  p`${thatPlayers} own~ but do~ not control`((by) =>
    allOf([{ kind: 'ownedBy', by }, not({ kind: 'controlledBy', by })]),
  ),
  p`${thatPlayers} control~ but do~ not own`((by) =>
    allOf([{ kind: 'controlledBy', by }, not({ kind: 'ownedBy', by })]),
  ),
  p`${thatPlayers} do~ not own`((by) => not({ kind: 'ownedBy', by })),
  p`${thatPlayers} (play~|use~)`((by) => ({ kind: 'playedBy', by })),
  p`played ${G.whereabouts}`(({ preposition, place }) => ({
    kind: preposition === 'from' ? 'playedFrom' : 'playedTo',
    place,
  })),
  p`played to ${G.place}`((place) => ({ kind: 'playedTo', place })),
  p`${thatPlayers} play~ to ${G.place}`((by, place) =>
    allOf([
      { kind: 'playedBy', by },
      { kind: 'playedTo', place },
    ]),
  ),
  p`(each|, each)? with ${attributes}`((qualifier) => qualifier),
  p`with ${attribute} and with ${attributes}`((...both) => allOf(both)),
  p`without ${attribute}`(not),
  p`without it|one`(() => not({ kind: 'ditto' })),
  p`costing ${costBounds}`((qualifier) => qualifier),
  p`not ${G.whereabouts}`(({ preposition, place }) => not({ kind: 'place', preposition, place })),
  p`named ${G.name}`((name) => ({ kind: 'name', name })),
  p`named this`(() => ({ kind: 'sameName', by: { kind: 'self', word: 'me' } })),
  p`attached to ${G.thing}`((by) => ({ kind: 'attachedTo', by })),
  p`(except|other than|besides) (those|ones|any) ${G.qualifier}`(not),
  p`(besides|other than|except) ${G.thing}`((by) => ({ kind: 'otherThan', by })),
  p`banished with ${G.thing}`((by) => ({ kind: 'banishedWith', by })),
  p`${G.participle} (this way|to play me|to play this)`((verb) => ({
    kind: 'affected',
    verb,
    thisWay: true,
  })),
  p`(damaged|dealt damage) this way`(() => ({ kind: 'affected', verb: 'deal', thisWay: true })),
  p`(spent|you spend|you spent)`(() => ({ kind: 'affected', verb: 'spend' })),
  p`you discard ${flag('this way')}`((isAll) => ({
    kind: 'affected',
    verb: 'discard',
    ...(isAll && { thisWay: true }),
  })),
  p`this kills|killed`(() => ({ kind: 'affected', verb: 'die' })),
  p`${series(relativeClause, 'or')}`((options) => ({
    kind: 'any',
    options: options.map((option) => [option]),
  })),
  p`${relativeClause}`((qualifier) => qualifier),
  p`${thatPlayers} (have|has)? ${G.participle} this turn`((actor, verb) => ({
    kind: 'happened',
    actor,
    deed: { verbs: [verb], passive: false, modifiers: [{ kind: 'duration', duration: { kind: 'turn' } }] },
  })),
  p`${G.participle} ${G.whereabouts} this turn`((verb, at) =>
    passiveClause(verb, [
      { kind: 'place', ...at },
      { kind: 'duration', duration: { kind: 'turn' } },
    ]),
  ),
  p`${G.participle} this turn`((verb) => ({
    kind: 'happened',
    deed: { verbs: [verb], passive: true, modifiers: [{ kind: 'duration', duration: { kind: 'turn' } }] },
  })),
  p`${table<T.Phrase>('doer', { you: { kind: 'you' }, they: { kind: 'they' } })} ${G.participle} (this way|to pay for this ability)?`(
    (actor, verb) => ({ kind: 'affected', verb, actor }),
  ),
  p`they choose`(() => ({ kind: 'chosenBy', by: { kind: 'they' } })),
  p`you choose`(() => ({ kind: 'chosenBy', by: { kind: 'item' } })),
  p`you did not choose`(() => not({ kind: 'chosenBy', by: { kind: 'item' } })),
  p`still ${G.whereabouts}`((at) => ({ kind: 'place', ...at })),
  p`of ${table<T.Phrase>('whose', { yours: { kind: 'you' }, theirs: { kind: 'they' } })}`((by) => ({
    kind: 'controlledBy',
    by,
  })),
  p`controlled by different players`(() => ({ kind: 'differentControllers' })),
  p`controlled by different opponents`(() => allOf([is('enemy'), { kind: 'differentControllers' }])),
  p`controlled by ${G.player}`((by) => ({ kind: 'controlledBy', by })),
  p`owned by ${G.player}`((by) => ({ kind: 'ownedBy', by })),
  p`${thatPlayers} have~`((by) => ({ kind: 'controlledBy', by })),
  p`of the same ${trait}`((what) => ({ kind: 'alike', what })),
  p`of a different ${trait}`((what) => ({ kind: 'alike', what, different: true })),
  p`of different ${traits}`((what) => ({ kind: 'alike', what, different: true })),
  p`remaining|left`(() => ({ kind: 'remaining' })),
  p`(that was|that were)? (put|returned) into|in|to ${G.zone} ${flag('this way')}`((zone, thisWay) =>
    sentTo(zone, thisWay ? { thisWay } : {}),
  ),
  p`${thatPlayers} put|returned into|in|to ${G.zone} (this way)?`((actor, zone) => sentTo(zone, { actor })),
  p`put there (this way)?`(() => ({ kind: 'affected', verb: 'return', thisWay: true })),
  p`${doer} (have|has)? ${oneOrMore(pastTransitive, 'or')} ${G.tails}`((actor, all, modifiers) => ({
    kind: 'happened',
    actor,
    deed: { verbs: all, passive: false, modifiers },
  })),
  p`${doer} (have|has|did) not ${anyTransitive} ${G.tails}`((actor, verb, modifiers) =>
    not({ kind: 'happened', actor, deed: { verbs: [verb], passive: false, modifiers } }),
  ),
  p`${G.participle} by ${G.subject} ${G.tails}`((verb, what, modifiers) =>
    passiveClause(verb, [{ kind: 'by', what }, ...modifiers]),
  ),
  p`not ${G.participle} ${G.tails}`((verb, modifiers) => not(passiveClause(verb, modifiers))),
  p`(dealt damage|damaged) this turn`(() =>
    passiveClause('deal', [{ kind: 'duration', duration: { kind: 'turn' } }]),
  ),
  p`${relativeClause} and|but ${relativeClause}`((...both) => allOf(timedAlike(both))),

  p`whose buff|buffs (you spent|was spent|were spent) (this way)?`(() => ({
    kind: 'affected',
    verb: 'spend',
  })),
  p`${G.participle} by (that|this) damage`((verb) => ({ kind: 'affected', verb, thisWay: true })),
  p`${thatPlayers} ${presentTransitive} this way`((actor, verb) => ({ kind: 'affected', verb, actor })),
  p`${thatPlayers} do~ not`((by) => not({ kind: 'ditto', by })),
);

export const direction = table('direction', { 'fewer|less': '<', more: '>' });

export const outscores = (
  who: T.Phrase,
  compare: T.Comparison,
  stat: T.StatWord,
  than: T.Phrase,
): T.Condition => ({
  kind: 'compare',
  left: statOf(stat, who),
  bound: { compare, amount: statOf(stat, than) },
});
