/** Nouns, adjectives and determiners, of which every noun phrase is made. */
import type * as T from '../tree.ts';
import { reattached } from './attachment.ts';
import * as G from './categories.ts';
import { define, many, oneOrMore, p, rule, series, table } from '../engine/rules.ts';
import { term } from './counters.ts';

export const noun = (word: T.Noun, plural: boolean): T.Qualifier => ({ kind: 'noun', noun: word, plural });
const nouns = (entries: Record<string, T.Noun>): Record<string, T.Qualifier> =>
  Object.fromEntries(
    Object.entries(entries).flatMap(([forms, word]) =>
      forms.split('/').map((form, index) => [form, noun(word, index > 0)]),
    ),
  );
export const anyOf = (options: T.Qualifier[][]): T.Qualifier[] =>
  options.length > 1 ? [{ kind: 'any', options }] : options.flat();
export const described = (
  kind: 'one' | 'all' | 'each' | 'bare' | 'the',
  qualifiers: T.Qualifier[],
): T.Phrase => ({
  kind: 'described',
  determiner: { kind },
  qualifiers,
});
export const is = (adjective: T.Adjective): T.Qualifier => ({ kind: 'adjective', adjective });

const thingNoun = table(
  'thingNoun',
  nouns({
    'unit/units': 'unit',
    'gear/gears': 'gear',
    'spell/spells': 'spell',
    'rune/runes': 'rune',
    'legend/legends': 'legend',
    'card/cards': 'card',
    'permanent/permanents': 'permanent',
    'ability/abilities': 'ability',
    'activated ability/activated abilities': 'activated',
    'triggered ability/triggered abilities': 'triggered',
    'token/tokens': 'token',
    'champion/champions': 'champion',
    'buff/buffs': 'buff',
    'thing/things': 'thing',
  }),
);
export const placeNoun = table(
  'placeNoun',
  nouns({
    'battlefield/battlefields': 'battlefield',
    'location/locations': 'location',
    'base/bases': 'base',
  }),
);
export const playerNoun = table(
  'playerNoun',
  nouns({
    'player/players': 'player',
    'opponent/opponents': 'opponent',
    'ally|teammate/allies|teammates': 'ally',
  }),
);

const OF_PLACES = {
  occupied: 'occupied',
  open: 'open',
  contested: 'contested',
  uncontrolled: 'uncontrolled',
} as const;
/** The states that only a place can be in. */
export const placeState = table<T.Adjective>('placeState', OF_PLACES);
const STATES = ['exhausted', 'stunned', 'buffed', 'empowered', 'attached'];
export const state = table<T.Adjective>('state', {
  ready: 'ready',
  exhausted: 'exhausted',
  stunned: 'stunned',
  buffed: 'buffed',
  damaged: 'damaged',
  'empowered|[empowered]': 'empowered',
  attacking: 'attacking',
  defending: 'defending',
  mighty: 'mighty',
  equipped: 'equipped',
  attached: 'attached',
  ...OF_PLACES,
  '(facedown|face down)': 'facedown',
  friendly: 'friendly',
  'enemy|opposing': 'enemy',
  tied: 'tied',
  transformed: 'transformed',
});
/** The states that follow their noun. */
export const circumstance = table<T.Adjective>('circumstance', {
  alone: 'alone',
  'one on one': 'oneOnOne',
  'in a? combat': 'inCombat',
  'in a|that|the|this showdown': 'inShowdown',
});
export const stance = table<T.Adjective>('stance', { attacking: 'attacking', defending: 'defending' });
const opposite = table<T.Adjective>('opposite', {
  'detached|unattached': 'attached',
  undamaged: 'damaged',
  unbuffed: 'buffed',
  unequipped: 'equipped',
  unoccupied: 'occupied',
  uncontested: 'contested',
  unempowered: 'empowered',
  controlled: 'uncontrolled',
});
const nameQualifier = rule<T.Qualifier>(
  'nameQualifier',
  p`${G.name}`((name) => ({ kind: 'name', name })),
);
const rank = table<T.Adjective>('rank', { token: 'token', champion: 'champion', signature: 'signature' });
const stateQualifier = rule<T.Qualifier>(
  'stateQualifier',
  p`${state}`(is),
  p`${opposite}`((word) => ({ kind: 'not', qualifier: is(word) })),
);

define(
  G.adjective,
  p`${series(stateQualifier, 'or')}`((options) => ({
    kind: 'any',
    options: options.map((option) => [option]),
  })),
  p`${stateQualifier}`((qualifier) => qualifier),
  p`other`(() => is('other')),
  p`different`(() => ({ kind: 'adjective', adjective: 'other', different: true })),
  p`non ${nameQualifier}`((qualifier) => ({ kind: 'not', qualifier })),
  p`non ${stateQualifier}`((qualifier) => ({ kind: 'not', qualifier })),
  p`non ${G.keyword}`((keyword) => ({ kind: 'not', qualifier: { kind: 'keyword', keyword } })),
  p`non ${thingNoun}`((qualifier) => ({ kind: 'not', qualifier })),
);
const thingAdjective = rule<T.Qualifier>(
  'thingAdjective',
  p`${G.adjective}`((qualifier) => qualifier),
  p`${rank}`(is),
  p`random`(() => ({ kind: 'random' })),
  p`shown off?`(() => ({ kind: 'shown' })),
  p`neutral|domainless`(() => ({ kind: 'neutral' })),
  p`surviving`(() => ({ kind: 'survivor' })),
  p`picked`(() => ({ kind: 'affected', verb: 'choose' })),
  p`${table<T.Qualifier>('degree', {
    'weakest|smallest': { kind: 'extreme', stat: 'might', end: 'lowest' },
    'strongest|largest|biggest|mightiest': { kind: 'extreme', stat: 'might', end: 'highest' },
    'weaker|smaller': { kind: 'extreme', stat: 'might', end: 'lowest', strict: true },
    'stronger|larger|bigger|mightier': { kind: 'extreme', stat: 'might', end: 'highest', strict: true },
  })}`((word) => word),
  p`${G.keyword}`((keyword) => ({ kind: 'keyword', keyword, beforeNoun: true })),
  // A state, such as "stunned", says what a thing is and not what was done to it.
  {
    ...p`${G.participle}`((verb): T.Qualifier => ({ kind: 'affected', verb })),
    unless: [
      ...STATES,
      'detached',
      'unattached',
      'activated',
      'hidden',
      'disempowered',
      'damaged',
      'gained',
      'taken',
      'lost',
    ],
  },
  p`${G.numeral} [m]`((amount) => ({ kind: 'stat', stat: 'might', bound: { compare: '=', amount } })),
);

const abilityNoun = table(
  'abilityNoun',
  nouns({
    'ability/abilities': 'ability',
    'activated ability/activated abilities': 'activated',
    'triggered ability/triggered abilities': 'triggered',
  }),
);
const abilityOf = rule<T.Qualifier[]>(
  'abilityOf',
  p`${abilityNoun} of ${G.things}`((ability, by) => [ability, { kind: 'holder', by }]),
);
const headNoun = rule<T.Qualifier[]>(
  'headNoun',
  p`${thingNoun} ${table('ability', { ability: false, abilities: true })}`((holder, plural) => [
    noun('ability', plural),
    { kind: 'holder', by: described('all', [holder]) },
  ]),
  p`${abilityOf}`((all) => all),
  p`${thingNoun} activated ability~`((holder) => [
    noun('activated', true),
    { kind: 'holder', by: described('all', [holder]) },
  ]),
  { ...p`${thingNoun} ${thingNoun}`((first, second) => [first, second]), unless: ['buff', 'buffs'] },
  p`${thingNoun}`((only) => [only]),
  p`(facedown|face down) ${thingNoun}`((card) => [is('facedown'), card]),
  p`${table<[T.Adjective, boolean]>('combatant', {
    attacker: ['attacking', false],
    attackers: ['attacking', true],
    defender: ['defending', false],
    defenders: ['defending', true],
  })}`(([role, plural]) => [noun('unit', plural), is(role)]),
  p`THINGS`(() => [{ kind: 'parameter' }]),
  p`${term}`((one) => [one]),
  p`chosen champion`(() => [noun('unit', false), is('chosenChampion')]),
  p`${table('ones', { ones: noun('one', true) })}`((word) => [word]),
);
const names = oneOrMore(nameQualifier, 'or|and|and/or');
const anyHead = rule<T.Qualifier[]>(
  'anyHead',
  p`${headNoun}`((head) => head),
  p`${nameQualifier}`((name) => [name]),
);
const heads = rule<T.Qualifier[][]>(
  'heads',
  p`${series(anyHead, 'or|and|and/or')}`((all) => all),
  p`${anyHead}`((only) => [only]),
);
const holder = table('holder', nouns({ unit: 'unit', gear: 'gear', legend: 'legend', rune: 'rune' }));
export const head = rule<T.Qualifier[]>(
  'head',
  // In "unit and gear abilities" and "abilities of units or gear", the whole list is what has them.
  p`${series(holder, 'or|and|and/or')} ${abilityNoun}`((holders, ability) => [
    ability,
    { kind: 'holder', by: described('all', anyOf(holders.map((one) => [one]))) },
  ]),
  p`${abilityOf}`((all) => all),
  p`${names} ${heads}`((tags, options) => [...anyOf(tags.map((tag) => [tag])), ...anyOf(options)]),
  p`${heads}`(anyOf),
);
export const adjectives = rule<T.Qualifier[]>('adjectives');
define(
  adjectives,
  p``(() => []),
  p`${thingAdjective} ${adjectives}`((first, rest) => [first, ...rest]),
  p`${G.adjective} , ${thingAdjective} ${adjectives}`((first, second, rest) => [first, second, ...rest]),
);
export const qualifiers = many(G.qualifier);
define(
  G.description,
  p`${adjectives} ${head} ${qualifiers}`((before, nounOf, after) => [
    ...before,
    ...nounOf,
    ...reattached(after),
  ]),
);

const countBound = rule<T.Bound>(
  'countBound',
  p`${G.numeral} (or more|+)`((amount) => ({ compare: '>=', amount })),
  p`${G.numeral} or fewer|less`((amount) => ({ compare: '<=', amount })),
  p`${table<T.Comparison>('limit', {
    'at least': '>=',
    '(at most|no more than)': '<=',
    'exactly|only|just': '=',
    'more than': '>',
    'fewer|less than': '<',
  })} ${G.numeral}`((compare, amount) => ({ compare, amount })),
);
export const counting = rule<T.Determiner>(
  'counting',
  p`${countBound}`((bound) => ({ kind: 'bounded', bound })),
  p`no`(() => ({ kind: 'bounded', bound: { compare: '=', amount: G.exactly(0) } })),
  p`up to ${G.numeral}`((amount) => ({ kind: 'upTo', amount })),
  p`any number of`(() => ({ kind: 'anyNumber' })),
  p`all but ${G.numeral}`((amount) => ({ kind: 'allBut', amount })),
  p`${G.numeral}`((amount) => ({ kind: 'exactly', amount })),
  p`${G.thatMany}`((amount) => ({ kind: 'exactly', amount })),
  p`up to ${G.thatMany}`((amount) => ({ kind: 'upTo', amount })),
);
export const determiner = rule<T.Determiner>(
  'determiner',
  p`${counting}`((count) => count),
  p`a|an`(() => ({ kind: 'one' })),
  p`a single`(() => ({ kind: 'one', single: true })),
  p`any`(() => ({ kind: 'one', any: true })),
  p`all`(() => ({ kind: 'all' })),
  p`each|every`(() => ({ kind: 'each' })),
  p`the|their ${G.ordinal}`((nth) => ({ kind: 'ordinal', nth })),
  p`your ${G.ordinal}`((nth) => ({ kind: 'ordinal', nth, yours: true })),
  p`the same`(() => ({ kind: 'same' })),
  p`the only`(() => ({ kind: 'only' })),
  p`the`(() => ({ kind: 'the' })),
  p`that|those|these same?`(() => ({ kind: 'the', pointing: true })),
);

/** The same determiners serve every kind of noun. */
export function determined(name: string, body: typeof G.description): typeof G.thing {
  return rule<T.Phrase>(
    name,
    p`${G.numeral} different ${body}`((amount, all) => ({
      kind: 'described',
      determiner: { kind: 'exactly', amount },
      qualifiers: all,
    })),
    p`${determiner} ${body}`((word, all) => ({ kind: 'described', determiner: word, qualifiers: all })),
    p`both ${body}`((all) => ({ ...described('the', all), taken: 'both' })),
    p`(another|a second|a third|a fourth|an additional) ${body}`((all) =>
      described('one', [is('other'), ...all]),
    ),
    p`${body}`((all) => described('bare', all)),
  );
}
