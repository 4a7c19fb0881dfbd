/** What follows "if", "while" and "unless". */
import type * as T from './tree.ts';
import * as G from './categories.ts';
import { deeds, period } from './happenings.ts';
import { described } from './phrases.ts';
import { attributes, complements, costBounds } from './qualifiers.ts';
import { measure, tagList } from './quantities.ts';
import { define, optional, p, rule, series, table } from './rules.ts';

export const not = (condition: T.Condition): T.Condition => ({ kind: 'not', condition });
const negatedIf = (negated: boolean | undefined, condition: T.Condition): T.Condition =>
  negated ? not(condition) : condition;
const atLeast = (amount: T.Quantity): T.Bound => ({ compare: '>=', amount });
const statOf = (stat: T.StatWord, of: T.Phrase): T.Quantity => ({ kind: 'stat', stat, of, over: 'one' });

const be = table('be', { 'is|are|am|was|were not': true, 'is|are|am|was|were': false });
const have = table('have', { 'do|does|did not have': true, 'have|has|had': false });
const control = table('control', { 'do|does not control|have': true, 'control|controls|have|has': false });
const tally = table<T.StatWord>('tally', { 'points|point': 'points', xp: 'xp' });
const direction = table('direction', { 'fewer|less': '<', more: '>' });
const owned = rule<T.Phrase>(
  'owned',
  p`${G.things}`((phrase) => phrase),
  p`${G.place}`((phrase) => phrase),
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

const simple = rule<T.Condition>(
  'simpleCondition',
  p`${G.player} do~`((who) => ({ kind: 'did', who })),
  p`${G.player} do~ not`((who) => not({ kind: 'did', who })),
  p`you|they can|could not`(() => ({ kind: 'couldNot' })),
  p`you could not channel|draw|discard|burn ${G.whole} (runes|cards)? this way`((count) => ({
    kind: 'couldNot',
    count,
  })),
  p`you paid (the|my|its|this spell 's) additional cost`(() => ({ kind: 'paid' })),
  p`you did not pay (the|my|its) additional cost`(() => not({ kind: 'paid' })),
  p`(you paid the|you paid my|you paid its) ${G.keyword} cost`((keyword) => ({ kind: 'paid', keyword })),
  p`(the|my|its) ${G.keyword} cost was paid`((keyword) => ({ kind: 'paid', keyword })),
  p`you did not pay the|my|its ${G.keyword} cost`((keyword) => not({ kind: 'paid', keyword })),
  p`it is empty`(() => ({ kind: 'empty' })),
  p`it ${be} ${G.time}`((negated, time) => negatedIf(negated, { kind: 'time', time })),
  p`there is|are ${owned}`((what) => ({ kind: 'exists', what })),
  p`${G.players} have~ ${exact} ${tally}`((who, bound, stat) => ({
    kind: 'compare',
    left: statOf(stat, who),
    bound,
  })),
  p`${G.player} have~ ${direction} ${tally} than ${G.player}`((who, compare, stat, than) => ({
    kind: 'compare',
    left: statOf(stat, who),
    bound: { compare, amount: statOf(stat, than) },
  })),
  p`${G.player} control~|have~ ${direction} ${G.description} than ${G.player}`(
    (who, compare, what, than) => ({ kind: 'fewer', who, what, compare, than }),
  ),
  p`${G.player} control~|have~ ${direction} battlefields than ${G.player}`((who, compare, than) => ({
    kind: 'fewer',
    who,
    what: [{ kind: 'noun', noun: 'battlefield', plural: true }],
    compare,
    than,
  })),
  p`${G.players} ${control} ${owned}`((who, negated, what) => negatedIf(negated, { kind: 'has', who, what })),
  p`${G.possessor} hand ${be} empty`((who, negated) => {
    const hand: T.Qualifier = { kind: 'place', preposition: 'at', place: { kind: 'zone', zone: 'hand' } };
    return negatedIf(!negated, {
      kind: 'has',
      who,
      what: described('one', [{ kind: 'noun', noun: 'card', plural: false }, hand]),
    });
  }),
  p`${G.possessor} score ${be} within ${G.numeral} point|points of the victory score`((who, negated, gap) => {
    const left: T.Quantity = { kind: 'sum', of: [statOf('points', who), gap] };
    return {
      kind: 'compare',
      left,
      bound: { compare: negated ? '<' : '>=', amount: { kind: 'victoryScore' } },
    };
  }),
  p`${measure} is|are|was ${G.bound}`((left, bound) => ({ kind: 'compare', left, bound })),
  p`${measure} is|are|was ${G.numeral}`((left, amount) => ({
    kind: 'compare',
    left,
    bound: { compare: '=', amount },
  })),
  p`${G.things} have a? total ${G.statWord} of? ${G.bound}`((of, stat, bound) => ({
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
  p`${G.thing} am|is the only ${G.description}`((subject, all) => ({
    kind: 'isOnly',
    subject,
    among: described('all', all),
  })),
  p`${G.thing} am|is attacking|defending with ${G.thing}`((subject, others) => ({
    kind: 'attackingWith',
    subject,
    others,
  })),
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
  p`${G.things} ${be} ${complements}`((subject, negated, qualifiers) =>
    negatedIf(negated, { kind: 'is', subject, qualifiers }),
  ),
  p`${G.place} ${be} ${complements}`((subject, negated, qualifiers) =>
    negatedIf(negated, { kind: 'is', subject, qualifiers }),
  ),
  p`${G.things} ${have} ${attributes}`((subject, negated, qualifier) =>
    negatedIf(negated, { kind: 'is', subject, qualifiers: [qualifier] }),
  ),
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
  p`${G.subject} (did not|have not|has not) ${deeds}`((subject, all) =>
    not({ kind: 'happened', happening: { kind: 'deed', subject, deeds: all } }),
  ),
  p`${G.happening}`((happening) => ({ kind: 'happened', happening })),
  p`${period}`((condition) => condition),
);

define(
  G.condition,
  p`${simple}`((only) => only),
  p`${series(simple, 'and')}`((of) => ({ kind: 'and', of })),
  p`${series(simple, 'or')}`((of) => ({ kind: 'or', of })),
);

const onBoard = (subject: T.Phrase): T.Condition => ({
  kind: 'is',
  subject,
  qualifiers: [{ kind: 'place', preposition: 'at', place: { kind: 'zone', zone: 'board' } }],
});
define(
  G.duration,
  p`(this turn|for the rest of the turn|for the rest of this turn)`(() => ({ kind: 'turn' })),
  p`until (the start of)? ${G.possessor} next turn`((of) => ({ kind: 'nextTurn', of, until: 'start' })),
  p`until the end of ${G.possessor} next turn`((of) => ({ kind: 'nextTurn', of, until: 'end' })),
  p`this combat`(() => ({ kind: 'combat' })),
  p`until ${G.thing} leave~ the board`((subject) => ({ kind: 'while', condition: onBoard(subject) })),
  p`for as long as ${G.condition}`((condition) => ({ kind: 'while', condition })),
);
