/** Noun phrases: objects, players, locations and zones. */
import type * as T from './tree.ts';
import { reattached } from './attachment.ts';
import * as G from './categories.ts';
import { define, many, oneOrMore, optional, p, rule, series, table } from './rules.ts';

const noun = (word: T.Noun, plural: boolean): T.Qualifier => ({ kind: 'noun', noun: word, plural });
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
const is = (adjective: T.Adjective): T.Qualifier => ({ kind: 'adjective', adjective });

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
  }),
);
const placeNoun = table(
  'placeNoun',
  nouns({
    'battlefield/battlefields': 'battlefield',
    'location/locations': 'location',
    'base/bases': 'base',
  }),
);
const playerNoun = table(
  'playerNoun',
  nouns({
    'player/players': 'player',
    'opponent/opponents': 'opponent',
    'ally|teammate/allies|teammates': 'ally',
  }),
);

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
  occupied: 'occupied',
  open: 'open',
  uncontrolled: 'uncontrolled',
  '(facedown|face down)': 'facedown',
  friendly: 'friendly',
  enemy: 'enemy',
});
/** The states that follow their noun. */
export const circumstance = table<T.Adjective>('circumstance', {
  alone: 'alone',
  'one on one': 'oneOnOne',
  'in a? combat': 'inCombat',
  'in a showdown': 'inShowdown',
});
export const stance = table<T.Adjective>('stance', { attacking: 'attacking', defending: 'defending' });
const opposite = table<T.Adjective>('opposite', {
  'detached|unattached': 'attached',
  undamaged: 'damaged',
  unbuffed: 'buffed',
  unequipped: 'equipped',
  unoccupied: 'occupied',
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
  p`other|different`(() => is('other')),
  p`non ${nameQualifier}`((qualifier) => ({ kind: 'not', qualifier })),
  p`non ${stateQualifier}`((qualifier) => ({ kind: 'not', qualifier })),
  p`non ${G.keyword}`((keyword) => ({ kind: 'not', qualifier: { kind: 'keyword', keyword } })),
  p`non ${thingNoun}`((qualifier) => ({ kind: 'not', qualifier })),
);
const pastAction = table<T.Verb>('pastAction', {
  chosen: 'choose',
  killed: 'kill',
  discarded: 'discard',
  revealed: 'reveal',
  burned: 'burn',
  banished: 'banish',
  recycled: 'recycle',
  moved: 'move',
  returned: 'return',
  drawn: 'draw',
  played: 'play',
  readied: 'ready',
  healed: 'heal',
  recalled: 'recall',
  countered: 'counter',
  channeled: 'channel',
});
const thingAdjective = rule<T.Qualifier>(
  'thingAdjective',
  p`${G.adjective}`((qualifier) => qualifier),
  p`${rank}`(is),
  p`${G.keyword}`((keyword) => ({ kind: 'keyword', keyword })),
  p`${pastAction}`((verb) => ({ kind: 'affected', verb })),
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
  p`chosen champion`(() => [noun('unit', false), is('chosenChampion')]),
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
const head = rule<T.Qualifier[]>(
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
const adjectives = rule<T.Qualifier[]>('adjectives');
define(
  adjectives,
  p``(() => []),
  p`${thingAdjective} ${adjectives}`((first, rest) => [first, ...rest]),
  p`${G.adjective} , ${thingAdjective} ${adjectives}`((first, second, rest) => [first, second, ...rest]),
);
const qualifiers = many(G.qualifier);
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
    exactly: '=',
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
  p`${G.numeral}`((amount) => ({ kind: 'exactly', amount })),
  p`that many`(() => ({ kind: 'exactly', amount: { kind: 'thatMuch' } })),
);
const determiner = rule<T.Determiner>(
  'determiner',
  p`${counting}`((count) => count),
  p`(a single|a|an|any)`(() => ({ kind: 'one' })),
  p`all`(() => ({ kind: 'all' })),
  p`each|every`(() => ({ kind: 'each' })),
  p`the|your|their ${G.ordinal}`((nth) => ({ kind: 'ordinal', nth })),
  p`the same`(() => ({ kind: 'same' })),
  p`the only`(() => ({ kind: 'only' })),
  p`the|that|those|these|both`(() => ({ kind: 'the' })),
);

/** The same determiners serve every kind of noun. */
function determined(name: string, body: typeof G.description): typeof G.thing {
  return rule<T.Phrase>(
    name,
    p`${G.numeral} different ${body}`((amount, all) => ({
      kind: 'described',
      determiner: { kind: 'exactly', amount },
      qualifiers: all,
    })),
    p`${determiner} ${body}`((word, all) => ({ kind: 'described', determiner: word, qualifiers: all })),
    p`(another|a second|a third) ${body}`((all) => described('one', [is('other'), ...all])),
    p`${body}`((all) => described('bare', all)),
  );
}

const such = (fact: T.Fact): T.Qualifier => ({ kind: 'where', condition: fact({ kind: 'they' }) });
const playerQualifier = rule<T.Qualifier>(
  'playerQualifier',
  p`who|that ${G.playerFact}`(such),
  p`with ${G.holding}`(such),
  p`who|that (have|has)? ${G.deed}`((deed) =>
    such((subject) => ({ kind: 'happened', happening: { kind: 'deed', subject, deeds: [deed] } })),
  ),
  p`who|that did|have|has not ${G.deed}`((deed) =>
    such((subject) => ({
      kind: 'not',
      condition: { kind: 'happened', happening: { kind: 'deed', subject, deeds: [deed] } },
    })),
  ),
);
const playerDescription = rule<T.Qualifier[]>(
  'playerDescription',
  p`${playerNoun}`((word) => [word]),
  p`other ${playerNoun}`((word) => [is('other'), word]),
  p`${playerNoun} ${playerQualifier}`((word, which) => [word, which]),
  p`other ${playerNoun} ${playerQualifier}`((word, which) => [is('other'), word, which]),
  p`chosen ${playerNoun}`((word) => [{ kind: 'affected', verb: 'choose' }, word]),
);
const simplePlayer = rule<T.Phrase>(
  'simplePlayer',
  p`you`(() => ({ kind: 'you' })),
  p`they|them`(() => ({ kind: 'they' })),
  p`the (attacker|attacking player)`(() => ({ kind: 'attacker' })),
  p`(the defending player|the defender|defender)`(() => ({ kind: 'defender' })),
  p`(a|an|the) ${playerNoun} of your choice`((word) => described('one', [word])),
  p`your ${playerNoun}`((word) => described('all', [word])),
  p`${determined('somePlayer', playerDescription)}`((phrase) => phrase),
);

const pronoun = table<T.Phrase>('pronoun', {
  'me|i|myself': { kind: 'self', word: 'me' },
  'this (ability|spell)': { kind: 'item' },
  'this (gear|unit|card|equipment|legend|token|permanent|rune)?': { kind: 'self', word: 'this' },
  'it|itself': { kind: 'it' },
  'them|they|both': { kind: 'they' },
  'we|us': { kind: 'we' },
  THINGS: { kind: 'parameter' },
});
export const shortDescription = rule<T.Qualifier[]>(
  'shortDescription',
  p`${adjectives} ${head}`((before, nounOf) => [...before, ...nounOf]),
);
const simplePossessor = rule<T.Phrase>(
  'simplePossessor',
  p`my`(() => ({ kind: 'self', word: 'me' })),
  p`your`(() => ({ kind: 'you' })),
  p`its`(() => ({ kind: 'it' })),
  p`their`(() => ({ kind: 'they' })),
  p`our`(() => ({ kind: 'we' })),
  p`${simplePlayer} 's`((owner) => owner),
  p`${pronoun} 's`((owner) => owner),
  p`${determined('owningThing', shortDescription)} 's`((owner) => owner),
  p`your ${shortDescription} 's`((all) => ({
    kind: 'described',
    determiner: { kind: 'all' },
    qualifiers: all,
    possessor: { kind: 'you' },
  })),
);
const role = table('role', { 'controller|controllers': 'controller', 'owner|owners': 'owner' });
const rolePlayer = rule<T.Phrase>(
  'rolePlayer',
  p`${simplePossessor} ${role}`((by, what) => ({ kind: 'possessed', what, by })),
  p`the player who|that controls ${pronoun}`((by) => ({ kind: 'possessed', what: 'controller', by })),
);
define(
  G.possessor,
  p`${simplePossessor}`((owner) => owner),
  p`${rolePlayer} 's`((owner) => owner),
);
define(
  G.player,
  p`${rolePlayer}`((phrase) => phrase),
  p`${simplePlayer}`((phrase) => phrase),
);
define(
  G.players,
  p`${G.player}`((only) => only),
  p`${series(G.player, 'and')}`((of) => ({ kind: 'and', of })),
  p`${series(G.player, 'or')}`((of) => ({ kind: 'or', of })),
);

/** The subject of "a unit that you control". In "a unit that player controls", "that" goes with the player. */
export const thatPlayers = rule<T.Phrase>(
  'thatPlayers',
  p`that ${table<T.Noun>('onePlayer', { player: 'player', opponent: 'opponent' })}`((word) =>
    described('the', [noun(word, false)]),
  ),
  p`that? ${G.players}`((phrase) => phrase),
);

const zoneWord = table<T.ZoneWord>('zoneWord', {
  'hand|hands': 'hand',
  'trash|trashes': 'trash',
  'main? deck|decks': 'deck',
  'rune deck|decks': 'runeDeck',
  banishment: 'banishment',
  'champion zone': 'champion',
});
const ownedZone = rule<T.Phrase>(
  'ownedZone',
  p`${G.possessor} ${zoneWord}`((owner, zone) => ({ kind: 'zone', zone, owner })),
  p`(a|any|the|all)? ${zoneWord}`((zone) => ({ kind: 'zone', zone })),
  p`each ${zoneWord}`((zone) => ({ kind: 'zone', zone, owner: described('each', [noun('player', false)]) })),
);
const end = table('end', { top: 'top', bottom: 'bottom', '(top or bottom|top or the bottom)': 'either' });
define(
  G.zone,
  p`${ownedZone}`((phrase) => phrase),
  p`the ${end} of ${ownedZone}`((side, deck) => (deck.kind === 'zone' ? { ...deck, end: side } : deck)),
  p`(face down|facedown|[hidden])`(() => ({ kind: 'zone', zone: 'facedown' })),
  p`the board`(() => ({ kind: 'zone', zone: 'board' })),
);

const placeQualifier = rule<T.Qualifier>(
  'placeQualifier',
  p`${thatPlayers} control~`((by) => ({ kind: 'controlledBy', by })),
  p`${thatPlayers} do~ not control`((by) => ({ kind: 'not', qualifier: { kind: 'controlledBy', by } })),
  p`where ${G.condition}`((condition) => ({ kind: 'where', condition })),
  p`with ${G.thing} there?`((what) => ({ kind: 'where', condition: { kind: 'exists', what } })),
  p`other than mine|here`(() => ({ kind: 'otherThan', by: { kind: 'here' } })),
  p`${thatPlayers} controlled`((by) => ({ kind: 'wasControlled', by })),
  p`that was controlled by ${G.players}`((by) => ({ kind: 'wasControlled', by })),
  p`that was uncontrolled`(() => ({ kind: 'wasUncontrolled' })),
  p`that? i|it|they ${table<('at' | 'from')[]>('ends', {
    'moved to or from': ['at', 'from'],
    '(moved from|left)': ['from'],
    'moved to': ['at'],
  })}`((ends) => ({ kind: 'endOfMove', ends })),
  p`${thatPlayers} are|is ${state}`((who, word) => ({
    kind: 'where',
    condition: { kind: 'has', who, what: described('one', [is(word), noun('unit', false)]) },
  })),
  p`${thatPlayers} (have|has)? ${G.deed}`((actor, deed) => ({ kind: 'happened', actor, deed })),
);
const placeDescription = rule<T.Qualifier[]>(
  'placeDescription',
  p`${many(G.adjective)} ${placeNoun} ${optional(placeQualifier)}`((before, word, after) => [
    ...before,
    word,
    ...(after ? [after] : []),
  ]),
);
const whose = table('whose', {
  'location|locations': 'location',
  battlefield: 'battlefield',
  destination: 'destination',
});
define(
  G.place,
  p`here`(() => ({ kind: 'here' })),
  p`there`(() => ({ kind: 'there' })),
  p`both battlefields`(() => described('all', [noun('battlefield', true)])),
  p`this battlefield`(() => ({ kind: 'thisBattlefield' })),
  p`base`(() => ({ kind: 'zone', zone: 'base' })),
  p`${G.possessor} base|bases`((owner) => ({ kind: 'zone', zone: 'base', owner })),
  p`${G.possessor} ${whose}`((by, what) => ({ kind: 'possessed', what, by })),
  p`the ${whose} of ${G.thing}`((what, by) => ({ kind: 'possessed', what, by })),
  p`${determined('somePlace', placeDescription)}`((phrase) => phrase),
);
const area = rule<T.Phrase>(
  'area',
  p`${G.place}`((phrase) => phrase),
  p`${G.zone}`((phrase) => phrase),
);
const areas = rule<T.Phrase>(
  'areas',
  p`${area}`((only) => only),
  p`${area} or from|at|in ${area}`((one, other) => ({ kind: 'or', of: [one, other] })),
  p`${G.possessor} ${series(zoneWord, 'and|or|and/or')}`((owner, all) => ({
    kind: 'or',
    of: all.map((zone) => ({ kind: 'zone', zone, owner })),
  })),
  p`${series(area, 'or')}`((of) => ({ kind: 'or', of })),
  p`anywhere (other than|but|except) ${area}`((other) => ({ kind: 'except', place: other })),
  p`anywhere`(() => ({ kind: 'anywhere' })),
);
export const destination = areas;
define(
  G.whereabouts,
  p`${table<T.Phrase>('deictic', { here: { kind: 'here' }, there: { kind: 'there' } })}`((at) => ({
    preposition: 'at',
    place: at,
  })),
  p`where ${pronoun} died`((by) => ({
    preposition: 'at',
    place: { kind: 'possessed', what: 'location', by },
  })),
  p`at|in|on ${areas}`((at) => ({ preposition: 'at', place: at })),
  p`from ${areas}`((from) => ({ preposition: 'from', place: from })),
);

const topCount = rule<T.Quantity>(
  'topCount',
  p`${G.numeral} cards|runes`((count) => count),
  p`card|rune`(() => G.exactly(1)),
);
define(
  G.thing,
  p`${pronoun}`((phrase) => phrase),
  p`(the rest|the other|the others|the remaining cards|those you do not|any you did not banish|any you did not recycle|any you did not play this way)`(
    () => ({ kind: 'rest' }),
  ),
  p`the top ${topCount} of ${ownedZone}`((count, deck) => ({ kind: 'top', count, deck })),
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
  p`the unit ${pronoun} is|was|am attached to`((of) => ({ kind: 'hosts', of })),
  p`the|your next ${G.description}`((all) => ({
    kind: 'described',
    determiner: { kind: 'next' },
    qualifiers: all,
  })),
  p`each`(() => ({ kind: 'they' })),
  p`either`(() => ({ kind: 'part', determiner: { kind: 'one' }, of: { kind: 'they' } })),
  p`each|both of ${G.thing}`((phrase) => phrase),
  p`(each of them|all of them|those) ${G.qualifier}`((which) =>
    described('all', [noun('thing', true), { kind: 'among', by: { kind: 'they' } }, which]),
  ),
  p`the ${G.ordinal} one?`((nth) => ({
    kind: 'described',
    determiner: { kind: 'ordinal', nth },
    qualifiers: [noun('thing', false)],
  })),
  p`any|either of ${G.thing}`((of) => ({ kind: 'part', determiner: { kind: 'one' }, of })),
  p`all of ${G.thing}`((phrase) => phrase),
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
  p`${series(G.thing, 'or|and/or')}`((of) => ({ kind: 'or', of })),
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
);
export const wholeZones = rule<T.Phrase>(
  'wholeZones',
  p`${ownedZone}`((only) => only),
  p`${G.possessor} ${series(zoneWord, 'and')}`((owner, all) => ({
    kind: 'and',
    of: all.map((zone) => ({ kind: 'zone', zone, owner })),
  })),
);
