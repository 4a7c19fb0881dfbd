/** Zones and locations. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { define, many, optional, p, rule, series, table } from '../engine/rules.ts';
import { described, determined, is, noun, placeNoun, placeState, state } from './descriptions.ts';
import { pronoun, thatPlayers } from './players.ts';

export const zoneWord = table<T.ZoneWord>('zoneWord', {
  'hand|hands': 'hand',
  'trash|trashes': 'trash',
  'main? deck|decks': 'deck',
  'rune deck|decks': 'runeDeck',
  'banishment|banishments': 'banishment',
  'champion zone': 'champion',
});
export const ownedZone = rule<T.Phrase>(
  'ownedZone',
  p`${G.possessor} ${zoneWord}`((owner, zone) => ({ kind: 'zone', zone, owner })),
  p`${optional(table('article', { '(a|a single|one)': 'a', any: 'any', the: 'the', all: 'all' }))} ${zoneWord}`(
    (article, zone) => ({ kind: 'zone', zone, ...(article && { article }) }),
  ),
  p`the ${zoneWord} of ${G.player}`((zone, owner) => ({ kind: 'zone', zone, owner })),
  p`each ${zoneWord}`((zone) => ({ kind: 'zone', zone, owner: described('each', [noun('player', false)]) })),
);
const end = table('end', { top: 'top', bottom: 'bottom', '(top or bottom|top or the bottom)': 'either' });
define(
  G.zone,
  p`${ownedZone}`((phrase) => phrase),
  p`the ${end} of ${ownedZone}`((side, deck) => (deck.kind === 'zone' ? { ...deck, end: side } : deck)),
  p`(face down|facedown|[hidden])`(() => ({ kind: 'zone', zone: 'facedown' })),
  p`the board`(() => ({ kind: 'zone', zone: 'board' })),
  p`the chain`(() => ({ kind: 'zone', zone: 'chain' })),
);

const mover = table<T.Phrase>('mover', {
  i: { kind: 'self', word: 'me' },
  it: { kind: 'it' },
  they: { kind: 'they' },
  'the former': { kind: 'former' },
  'the latter': { kind: 'latter' },
});
export const placeQualifier = rule<T.Qualifier>(
  'placeQualifier',
  p`that? (no one|nobody|no player) controls`(() => is('uncontrolled')),
  p`${thatPlayers} do? control~`((by) => ({ kind: 'controlledBy', by })),
  p`${thatPlayers} do~ not control`((by) => ({ kind: 'not', qualifier: { kind: 'controlledBy', by } })),
  p`where ${G.condition}`((condition) => ({ kind: 'where', condition })),
  p`with ${G.thing} there?`((what) => ({ kind: 'where', condition: { kind: 'exists', what } })),
  p`of your|their choice`(() => ({ kind: 'unrestricted' })),
  p`other than mine|here`(() => ({ kind: 'otherThan', by: { kind: 'here' } })),
  p`${thatPlayers} controlled`((by) => ({ kind: 'wasControlled', by })),
  p`that was controlled by ${G.players}`((by) => ({ kind: 'wasControlled', by })),
  p`that was uncontrolled`(() => ({ kind: 'wasUncontrolled' })),
  p`that? ${mover} ${table<('at' | 'from')[]>('ends', { 'moved to or from': ['at', 'from'], '(moved from|left|came from)': ['from'], 'moved to': ['at'] })}`(
    (by, ends) => ({ kind: 'endOfMove', ends, by }),
  ),
  p`${thatPlayers} are|is ${state}`((who, word) => ({
    kind: 'where',
    condition: { kind: 'has', who, what: described('one', [is(word), noun('unit', false)]) },
  })),
  p`${thatPlayers} (have|has)? ${G.deed}`((actor, deed) => ({ kind: 'happened', actor, deed })),

  p`(that is|that are)? controlled by ${G.players}`((by) => ({ kind: 'controlledBy', by })),
  p`that is|are ${placeState}`(is),
  p`that is|are not ${placeState}`((word) => ({ kind: 'not', qualifier: is(word) })),
  p`that? ${pronoun} (have|has)? ${G.deed}`((actor, deed) => ({ kind: 'happened', actor, deed })),
  p`that? ${pronoun} am|is|are at`((by) => ({
    kind: 'where',
    condition: {
      kind: 'is',
      subject: by,
      qualifiers: [{ kind: 'place', preposition: 'at', place: { kind: 'there' } }],
    },
  })),
  p`that? ${pronoun} am|is|are not at`((by) => ({
    kind: 'otherThan',
    by: { kind: 'possessed', what: 'location', by },
  })),
  p`that have~ ${G.thing}`((what) => ({ kind: 'where', condition: { kind: 'exists', what } })),
  p`${thatPlayers} do~ not`((by) => ({ kind: 'not', qualifier: { kind: 'ditto', by } })),
  p`that is|are|was|were not`(() => ({ kind: 'not', qualifier: { kind: 'ditto' } })),
);
const placeDescription = rule<T.Qualifier[]>(
  'placeDescription',
  p`chosen|picked ${placeNoun}`((word) => [{ kind: 'affected', verb: 'choose' }, word]),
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
  p`the same destination|place`(() => ({
    kind: 'described',
    determiner: { kind: 'same' },
    qualifiers: [noun('location', false)],
  })),
  p`(the location|the battlefield)? where ${G.thing} (came from|was|died|moved from)`((by) => ({
    kind: 'possessed',
    what: 'location',
    by,
    past: true,
  })),
  p`base`(() => ({ kind: 'zone', zone: 'base' })),
  p`${G.possessor} base|bases`((owner) => ({ kind: 'zone', zone: 'base', owner })),
  p`${G.possessor} (new|current)? ${whose}`((by, what) => ({ kind: 'possessed', what, by })),
  p`the same ${whose} as ${G.thing}`((what, by) => ({ kind: 'possessed', what, by })),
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
  p`${area} or from|at|in|to ${area}`((one, other) => ({ kind: 'or', of: [one, other] })),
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
  p`where ${pronoun} am|is|are`((by) => ({
    preposition: 'at',
    place: { kind: 'possessed', what: 'location', by },
  })),
  p`where ${G.thing} died|was`((by) => ({
    preposition: 'at',
    place: { kind: 'possessed', what: 'location', by, past: true },
  })),
  p`at|in|on ${areas}`((at) => ({ preposition: 'at', place: at })),
  p`away? from ${areas}`((from) => ({ preposition: 'from', place: from })),
);
