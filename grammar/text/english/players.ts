/** Players, pronouns and whose a thing is. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { define, optional, p, rule, series, table } from '../engine/rules.ts';
import { noun, described, is, playerNoun, head, adjectives, determined } from './descriptions.ts';
import { bareStatus, ownAdjective } from './counters.ts';

export const A_PLAYER = described('one', [noun('player', false)]);
export const utmost = table('utmost', { 'most|highest': '>', 'fewest|least|lowest': '<' });
export const hasUtmost =
  (compare: T.Comparison, what: T.Qualifier[]): T.Fact =>
  (than) => ({ kind: 'not', condition: { kind: 'fewer', who: A_PLAYER, what, compare, than } });

const such = (fact: T.Fact): T.Qualifier => ({ kind: 'where', condition: fact({ kind: 'they' }) });
const fought = (verb: T.Verb): T.Qualifier =>
  such((subject) => ({
    kind: 'happened',
    happening: {
      kind: 'deed',
      subject,
      deeds: [
        { verbs: [verb], passive: false, modifiers: [{ kind: 'duration', duration: { kind: 'combat' } }] },
      ],
    },
  }));

/** What a player does to cards of their own, which stay theirs to be counted. */
const ownCards = table<T.Verb>('ownCards', {
  drew: 'draw',
  discarded: 'discard',
  burned: 'burn',
  recycled: 'recycle',
  channeled: 'channel',
  revealed: 'reveal',
});
const utmostOf = (compare: T.Comparison, what: T.Qualifier[]): T.Qualifier => such(hasUtmost(compare, what));

export const playerQualifier = rule<T.Qualifier>(
  'playerQualifier',
  p`who|that ${G.playerFact}`(such),
  p`with ${G.holding}`(such),
  p`who|that had the ${utmost} ${G.description}`((compare, what) => utmostOf(compare, what)),
  p`who|that ${ownCards} the ${utmost} ${optional(G.description)} (this way)?`((verb, compare, what) =>
    utmostOf(compare, [...(what ?? [noun('thing', true)]), { kind: 'affected', verb, thisWay: true }]),
  ),
  p`who|that had ${G.thing} ${G.participle} (this way)?`((what, verb) =>
    such((who) => ({
      kind: 'has',
      who,
      what:
        what.kind === 'described'
          ? { ...what, qualifiers: [...what.qualifiers, { kind: 'affected', verb, thisWay: true }] }
          : what,
    })),
  ),
  p`(other than|besides|except) ${G.player}`((by) => ({ kind: 'otherThan', by })),

  p`who|that previously|last controlled it`(() => ({ kind: 'wasControlled', by: { kind: 'they' } })),
  p`who|that (previously|last)? controlled (this battlefield|that battlefield|this)`(() => ({
    kind: 'wasControlled',
    by: { kind: 'they' },
  })),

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
const whoever = rule<T.Qualifier>(
  'whoever',
  p`${G.playerFact}`(such),
  p`(have|has)? ${G.deed}`((deed) =>
    such((subject) => ({ kind: 'happened', happening: { kind: 'deed', subject, deeds: [deed] } })),
  ),
);

const playerDescription = rule<T.Qualifier[]>(
  'playerDescription',
  p`${playerNoun}`((word) => [word]),
  p`other ${playerNoun}`((word) => [is('other'), word]),
  p`${playerNoun} ${playerQualifier}`((word, which) => [word, which]),
  p`other ${playerNoun} ${playerQualifier}`((word, which) => [is('other'), word, which]),
  p`${ownAdjective} ${playerNoun}`((one, word) => [one, word]),
  p`random ${playerNoun}`((word) => [{ kind: 'random' }, word]),
  p`${playerNoun} (chosen)? at random`((word) => [{ kind: 'random' }, word]),
  p`tied ${playerNoun}`((word) => [is('tied'), word]),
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
  p`each of your ${playerNoun}`((word) => described('each', [word])),
  p`one of your ${playerNoun}`((word) => described('one', [word])),
  p`(each of)? their opponents`(() => ({
    kind: 'described',
    determiner: { kind: 'each' },
    qualifiers: [noun('opponent', false)],
    possessor: { kind: 'they' },
  })),
  p`each of them|those`(() => ({ kind: 'they', taken: 'each' })),
  p`the ${bareStatus}`((word) =>
    described('each', [
      noun('player', false),
      { kind: 'stat', stat: `${word} counters`, bound: { compare: '>=', amount: G.exactly(1) } },
    ]),
  ),
  p`the ${table<T.Verb>('result', { '(winner|winning player)': 'winCombat', '(loser|losing player)': 'loseCombat' })} (of that combat|of the combat)?`(
    (verb) => described('the', [noun('player', false), fought(verb)]),
  ),
  p`(the turn player|the active player|the player whose turn it is)`(() => ({ kind: 'turnPlayer' })),
  p`(each of|all of|both of) those ${playerNoun}`((word) => ({
    kind: 'described',
    determiner: { kind: 'the', pointing: true },
    qualifiers: [word],
    taken: 'each',
  })),
  p`(you both|both of you|each of you)`(() => ({
    kind: 'and',
    of: [{ kind: 'you' }, { kind: 'they' }],
    taken: 'each',
  })),

  p`anyone|someone`(() => described('one', [noun('player', false)])),
  p`(everyone else|the other players|the others)`(() =>
    described('each', [is('other'), noun('player', false)]),
  ),
  p`(anyone|someone) else`(() => described('one', [is('other'), noun('player', false)])),

  p`the next player (in turn order)?`(() => ({ kind: 'nextPlayer' })),
  p`both players`(() => described('each', [noun('player', false)])),
  p`each one? ${playerQualifier}`((which) => described('each', [noun('player', false), which])),
  p`(whoever|whichever player) ${whoever}`((which) => described('each', [noun('player', false), which])),
  p`(no one|nobody)`(() => ({
    kind: 'described',
    determiner: { kind: 'bounded', bound: { compare: '=', amount: G.exactly(0) } },
    qualifiers: [noun('player', false)],
  })),
  p`${determined('somePlayer', playerDescription)}`((phrase) => phrase),
);

export const pronoun = table<T.Phrase>('pronoun', {
  'me|i|myself': { kind: 'self', word: 'me' },
  'this (ability|spell)': { kind: 'item' },
  'this (gear|unit|card|equipment|legend|token|permanent|rune)?': { kind: 'self', word: 'this' },
  it: { kind: 'it' },
  itself: { kind: 'it', reflexive: true },
  'them|they': { kind: 'they' },
  both: { kind: 'they', taken: 'both' },
  '(we|us|us both|both of us|we both)': { kind: 'we' },
  'them|they both': { kind: 'they', taken: 'both' },
  THINGS: { kind: 'parameter' },
});
export const shortDescription = rule<T.Qualifier[]>(
  'shortDescription',
  p`${adjectives} ${head}`((before, nounOf) => [...before, ...nounOf]),
);
const simplePossessor = rule<T.Phrase>(
  'simplePossessor',
  p`my`(() => ({ kind: 'self', word: 'me' })),
  p`your own?`(() => ({ kind: 'you' })),
  p`its own?`(() => ({ kind: 'it' })),
  p`their own?`(() => ({ kind: 'they' })),
  p`our`(() => ({ kind: 'we' })),
  p`${simplePlayer} 's`((owner) => owner),
  p`${pronoun} 's`((owner) => owner),
  p`the ${G.ordinal} one? 's`((nth) => ({
    kind: 'described',
    determiner: { kind: 'ordinal', nth },
    qualifiers: [noun('thing', false)],
  })),
  p`the ${table<T.Phrase>('ofTwo', { former: { kind: 'former' }, latter: { kind: 'latter' } })} 's`(
    (which) => which,
  ),
  p`the other 's`(() => ({ kind: 'rest', single: true })),
  p`${determined('owningThing', shortDescription)} 's`((owner) => owner),
  p`your ${shortDescription} 's`((all) => ({
    kind: 'described',
    determiner: { kind: 'all' },
    qualifiers: all,
    possessor: { kind: 'you' },
  })),
);
const superlative = table<{ end: 'highest' | 'lowest'; strict?: true }>('superlative', {
  'most|highest|greatest': { end: 'highest' },
  'least|lowest': { end: 'lowest' },
  'higher|greater': { end: 'highest', strict: true },
  lower: { end: 'lowest', strict: true },
});
const role = table('role', { 'controller|controllers': 'controller', 'owner|owners': 'owner' });
const rolePlayer = rule<T.Phrase>(
  'rolePlayer',
  p`${simplePossessor} ${role}`((by, what) => ({ kind: 'possessed', what, by })),
  p`${simplePossessor} previous|former controller`((by) => ({
    kind: 'possessed',
    what: 'controller',
    by,
    past: true,
  })),
  p`the previous|former controller (of this battlefield)?`(() => ({
    kind: 'possessed',
    what: 'controller',
    by: { kind: 'it' },
    past: true,
  })),
  p`each of their ${role}`((what) => ({ kind: 'possessed', what, by: { kind: 'they' } })),
  p`the player who|that ${table('holds', { 'controls|controlled': 'controller', 'owns|owned': 'owner' })} ${pronoun}`(
    (what, by) => ({ kind: 'possessed', what, by }),
  ),
  p`(this battlefield 's controller|the controller of this battlefield)`(() => ({
    kind: 'possessed',
    what: 'controller',
    by: { kind: 'thisBattlefield' },
  })),
  p`(that battlefield 's controller|the controller of that battlefield)`(() => ({
    kind: 'possessed',
    what: 'controller',
    by: described('the', [noun('battlefield', false)]),
  })),
  p`the ${role} of ${G.thing}`((what, by) => ({ kind: 'possessed', what, by })),
  p`the player whose ${shortDescription} has|had the ${superlative} ${G.statWord}`((words, which, stat) => ({
    kind: 'possessed',
    what: 'controller',
    by: described('the', [...words, { kind: 'extreme', stat, ...which }]),
  })),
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
/** One player, who need not be chosen. */
export const knownPlayer = rule<T.Phrase>(
  'player',
  p`${rolePlayer}`((phrase) => phrase),
  p`you`(() => ({ kind: 'you' })),
  p`they`(() => ({ kind: 'they' })),
  p`that ${playerNoun}`((word) => described('the', [word])),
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
