/** Things that happen, in any tense. Triggers, history, prohibitions and replacements all use these. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { cards } from './phrases.ts';
import { circumstance, described, is, noun, state } from './descriptions.ts';
import { destination, ownedZone, placeQualifier } from './places.ts';
import { ahead, define, flag, many, oneOrMore, optional, p, rule, table } from '../engine/rules.ts';
import { formsOf, verbs } from './lexicon.ts';
import { pronoun } from './players.ts';
import { counterDeed, countersWould } from './counters.ts';

const transitive = verbs('transitive', ['act', 'object']);
define(
  G.participle,
  p`${verbs('pastParticiple', ['act', 'object'], ['participle'])}`((verb) => verb),
);
const contesting = verbs('contesting', ['place']);
const intransitive = rule<T.Verb>(
  'intransitive',
  p`${verbs('event', ['alone'])}`((verb) => verb),
  p`(am|is|are|was|were|be|been)? put`(() => 'goToTrash'),
);
const becoming = table<T.Verb>('becoming', {
  ready: 'ready',
  exhausted: 'exhaust',
  stunned: 'stun',
  buffed: 'buff',
  'empowered|[empowered]': 'empower',
  disempowered: 'disempower',
  mighty: 'becomeMighty',
  attached: 'attach',
  'detached|unattached': 'detach',
});

const phaseWord = table<T.PhaseWord>('phaseWord', {
  awaken: 'awaken',
  beginning: 'beginning',
  channel: 'channel',
  draw: 'draw',
  main: 'main',
  'ending|end': 'ending',
});
const which = optional(table('which', { next: 'next', first: 'first' }));
define(
  G.time,
  p`${G.possessor} ${which} ${phaseWord} phase`((whose, only, phase) => ({
    phase,
    whose,
    ...(only && { which: only }),
  })),
  p`${G.possessor} ${which} turn|turns`((whose, only) => ({ whose, ...(only && { which: only }) })),
  p`(the|each) ${phaseWord} phase`((phase) => ({ phase })),
  p`each turn`(() => ({})),

  p`(this|the|that)? turn`(() => ({ which: 'this' })),
);

const turnNumbers = rule<T.Condition>(
  'turnNumbers',
  p`${G.possessor} ${oneOrMore(G.ordinal, 'or')} turn|turns`((who, all) => ({
    kind: 'or',
    of: all.map((nth) => ({ kind: 'turnNumber', who, bound: { compare: '=', amount: G.exactly(nth) } })),
  })),
);
const showdown = table('showdown', {
  '(a showdown|showdowns|each showdown)': 'showdown',
  '(a combat|combat|combats|each combat)': 'combat',
});
const at = optional(p`${G.whereabouts}`(({ place }) => place));

/** "during a showdown", "on an opponent's turn". */
export const period = rule<T.Condition>(
  'period',
  p`during ${showdown} ${at}`((what, place) => ({ kind: 'during', what, ...(place && { at: place }) })),
  p`during|on ${turnNumbers}`((condition) => condition),
  p`during|on ${G.time}`((time) => ({ kind: 'time', time })),
  p`during ${table<T.Phrase>('whose', { yours: { kind: 'you' }, theirs: { kind: 'they' } })}`((whose) => ({
    kind: 'time',
    time: { whose },
  })),
  p`during each of ${G.possessor} turns`((whose) => ({ kind: 'time', time: { whose } })),
  p`in ${G.possessor} ${phaseWord} phase`((whose, phase) => ({ kind: 'time', time: { whose, phase } })),
  p`outside of? ${G.time}`((time) => ({ kind: 'not', condition: { kind: 'time', time } })),
  p`during (a combat|combats) that? ${pronoun} am|is in`((subject) => ({
    kind: 'is',
    subject,
    qualifiers: [is('inCombat')],
  })),
  p`(on|during) the turn that? ${pronoun} ${G.deed}`((subject, deed) => ({
    kind: 'happened',
    happening: { kind: 'deed', subject, deeds: [{ ...deed, modifiers: [...deed.modifiers, G.THIS_TURN] }] },
  })),
  p`(during|on) (turns|a turn|any turn) in which ${G.subject} (have|has)? ${G.deed}`((subject, deed) => ({
    kind: 'happened',
    happening: { kind: 'deed', subject, deeds: [{ ...deed, modifiers: [...deed.modifiers, G.THIS_TURN] }] },
  })),
  p`until ${G.possessor} ${G.ordinal} turn`((who, nth) => ({
    kind: 'turnNumber',
    who,
    bound: { compare: '<', amount: G.exactly(nth) },
  })),
);

const scoringWay = table<T.Verb>('scoringWay', { conquering: 'conquer', holding: 'hold' });
export const scoring = rule<T.Modifier>(
  'scoring',
  p`from|by ${oneOrMore(scoringWay, 'or')}`((ways) => ({ kind: 'scoring', ways })),
);
const exception = rule<T.Condition>(
  'exception',
  p`${period}`((condition) => condition),
  p`at the? end of (the|a|each)? turn`(() => ({ kind: 'time', time: { phase: 'ending' } })),
);

/** The durations that a deed can have without seeming to go on into another clause. */
export const lasting = rule<T.Duration>(
  'lasting',
  p`until end of turn`(() => ({ kind: 'turn', foreign: true })),
  p`(for the rest of the turn|for the rest of this turn|until the end of the turn|until the end of this turn|until the end of turn)`(
    () => ({ kind: 'turn' }),
  ),
  p`(until|before) (the start of)? ${G.possessor} next turn`((of) => ({
    kind: 'nextTurn',
    of,
    until: 'start',
  })),
  p`until the end of ${G.possessor} next turn`((of) => ({ kind: 'nextTurn', of, until: 'end' })),
  p`(until the end of the next turn|this turn or next turn|this turn and next turn)`(() => ({
    kind: 'nextTurn',
    until: 'end',
  })),
  p`(for the rest of|until the end of|until end of) (the|this|that)? combat`(() => ({ kind: 'combat' })),
  p`until (the|this|that)? combat ends`(() => ({ kind: 'combat' })),
  p`for the rest of the game`(() => ({ kind: 'game' })),
  p`until (the start of)? ${G.possessor} next ${phaseWord} phase`((whose, phase) => ({
    kind: 'until',
    happenings: [{ kind: 'time', time: { phase, whose } }],
  })),
);

const tail = rule<T.Modifier>(
  'tail',
  p`${G.whereabouts}`(({ preposition, place }) => ({ kind: 'place', preposition, place })),
  p`to|into ${destination}`((place) => ({ kind: 'place', preposition: 'to', place })),
  p`to another`(() => ({
    kind: 'place',
    preposition: 'to',
    place: described('one', [noun('battlefield', false)]),
  })),
  p`to ${G.thing}`((place) => ({ kind: 'place', preposition: 'to', place })),
  p`from ${G.thing}`((place) => ({ kind: 'place', preposition: 'from', place })),
  p`with ${G.things}`((what) => ({ kind: 'with', what })),
  p`by ${G.subject}`((what) => ({ kind: 'by', what })),
  p`${circumstance}`((adjective) => ({ kind: 'state', adjective })),
  p`under ${G.possessor} control`((by) => ({ kind: 'controlled', by })),
  p`in combat with ${G.thing}`((by) => ({ kind: 'fighting', by })),

  p`after an attack`(() => ({ kind: 'state', adjective: 'attacking' })),
  p`while ${state}`((adjective) => ({ kind: 'state', adjective })),
  p`${period}`((condition) => ({ kind: 'if', condition })),
  p`(while|as long as) ${G.closingCondition}`((condition) => ({ kind: 'if', condition, lasting: true })),
  p`${scoring}`((ways) => ways),
  p`from|by ${oneOrMore(scoringWay, 'or')} ${G.place}`((ways, place) => ({
    kind: 'scoring',
    ways,
    at: place,
  })),
  p`${table<(T.Modifier & { kind: 'step' })['step']>('step', {
    '(by|during|in) (a|the)? cleanup|cleanups': 'cleanup',
    '(by|during|in) (a|the)? combat cleanup|cleanups': 'combatCleanup',
    '(after|at the end of|at end of) combat': 'combatCleanup',
    'by|from|of lethal damage': 'lethalDamage',
    'by|with|in (a|the|my|its|their) standard move': 'standardMove',
  })}`((step) => ({ kind: 'step', step })),
  p`${table<(T.Modifier & { kind: 'within' })['period']>('within', {
    'this game': 'game',
    'last turn': 'lastTurn',
    'since (the end of)? your last|previous turn': 'sinceOwnTurn',
    '(on|during|in) your last|previous turn': 'ownLastTurn',
  })}`((period) => ({ kind: 'within', period })),
  p`for the ${G.ordinal} time`((nth) => ({ kind: 'nth', nth })),
  p`(each turn|in a turn)`(() => ({ kind: 'eachTurn' })),
  p`(earlier|so far|yet)? this turn`(() => ({ kind: 'duration', duration: { kind: 'turn' } })),
  p`(this combat|during this combat|during that combat)`(() => ({
    kind: 'duration',
    duration: { kind: 'combat' },
  })),
  p`in (this combat|that combat|the combat|it)`(() => ({
    kind: 'duration',
    duration: { kind: 'combat', isPart: true },
  })),
  p`(this way|that way|as a result)`(() => ({ kind: 'thisWay' })),
  p`${G.times} (or more)?`((count) => ({ kind: 'times', times: count })),
  p`that turn`(() => ({ kind: 'duration', duration: { kind: 'turn' } })),
  p`${lasting}`((duration) => ({ kind: 'duration', duration })),
  p`(with|by|from) combat damage`(() => ({ kind: 'inCombat' })),
  p`outside of? combat`(() => ({ kind: 'outOfCombat' })),
  p`(at once|at the same time|together)`(() => ({ kind: 'atOnce' })),
  p`as the|an|a ${table<T.Adjective>('side', { attacker: 'attacking', defender: 'defending' })}`(
    (adjective) => ({ kind: 'state', adjective }),
  ),
  p`against ${G.things}`((what) => ({ kind: 'against', what })),
  p`,? and|but survive~`(() => ({ kind: 'survived' })),

  p`except ${exception}`((condition) => ({ kind: 'if', condition: { kind: 'not', condition } })),
);
const { tails } = G;
define(
  tails,
  p`${many(tail)}`((all) => all),
  p`${many(tail)} in a combat that? ${pronoun} am|is in ${many(tail)}`((before, subject, after) => [
    ...before,
    { kind: 'state', adjective: 'inCombat' },
    { kind: 'if', condition: { kind: 'is', subject, qualifiers: [is('inCombat')] } },
    ...after,
  ]),
  p`${many(tail)} (again|at all) ${many(tail)}`((before, after) => [...before, ...after]),
);

const object = rule<T.Phrase>(
  'object',
  p`${G.things}`((phrase) => phrase),
  p`both ${G.thing} and ${G.thing}`((...of) => ({ kind: 'and', of })),
  p`${cards}`((phrase) => phrase),
  p`any`(() => ({
    kind: 'cards',
    determiner: { kind: 'bounded', bound: { compare: '>=', amount: G.exactly(1) } },
  })),
);
const combat = optional(table('combat', { combat: true }));
const damage = rule<Pick<T.Deed, 'bound' | 'combat' | 'lethal'>>(
  'damage',
  p`lethal ${combat} damage`((isCombat) => ({ lethal: true, ...(isCombat && { combat: true }) })),
  p`${optional(G.bound)} ${combat} damage`((bound, isCombat) => ({
    ...(bound && { bound }),
    ...(isCombat && { combat: true }),
  })),
);
const gain = table<T.Verb>('gain', { 'gain|gains|gained': 'gainXp', 'spend|spends|spent': 'spendXp' });
const sign = table<T.Verb>('sign', { '- [m]': 'weaken', '+ [m]': 'strengthen' });
const be = table('be', { '(is|are|am|was|were|be|been|get|gets|got)': true });
const passive = rule<T.Verb>(
  'passive',
  p`${G.participle}`((verb) => verb),
  p`[empowered]`(() => 'empower'),
);

const resize = table<T.Verb>('resize', {
  'reduce|reduces|reduced': 'reduceMight',
  'increase|increases|increased': 'strengthen',
});
export const mightOf = rule<T.Phrase>(
  'mightOf',
  p`the might of ${G.things}`((of) => of),
  p`${G.possessor} might`((of) => of),
);

const verbPhrase = rule<T.Deed>('verbPhrase');
define(
  G.deed,
  p`${ahead} ${verbPhrase}`((first, deed) => Object.assign(deed, { forms: formsOf(first) })),
);
define(
  verbPhrase,
  p`${oneOrMore(intransitive, 'or')} ${tails}`((verbs, modifiers) => ({ verbs, passive: false, modifiers })),
  p`${oneOrMore(contesting, 'or')} ${G.place} ${tails}`((verbs, place, modifiers) => ({
    verbs,
    passive: false,
    modifiers: [{ kind: 'place', preposition: 'at', place }, ...modifiers],
  })),
  p`${oneOrMore(contesting, 'or')} one ${placeQualifier} ${tails}`((verbs, which, modifiers) => ({
    verbs,
    passive: false,
    modifiers: [
      { kind: 'place', preposition: 'at', place: described('one', [noun('battlefield', false), which]) },
      ...modifiers,
    ],
  })),
  p`put|puts ${object} into|in ${G.zone} ${tails}`((what, place, modifiers) => ({
    verbs: ['return'],
    passive: false,
    object: what,
    modifiers: [{ kind: 'place', preposition: 'to', place }, ...modifiers],
  })),
  p`return|returns|returned to ${G.zone} ${tails}`((place, modifiers) => ({
    verbs: ['return'],
    passive: true,
    modifiers: [{ kind: 'place', preposition: 'to', place }, ...modifiers],
  })),
  p`${oneOrMore(transitive, 'or')} ${object} ${tails}`((verbs, what, modifiers) => ({
    verbs,
    passive: false,
    object: what,
    modifiers,
  })),
  p`${oneOrMore(transitive, 'or')} ${tails}`((verbs, modifiers) => ({ verbs, passive: false, modifiers })),
  p`${be} ${oneOrMore(passive, 'or')} ${tails}`((_, verbs, modifiers) => ({
    verbs,
    passive: true,
    modifiers,
  })),
  p`become|becomes|became ${oneOrMore(becoming, 'or')} ${tails}`((verbs, modifiers) => ({
    verbs,
    passive: true,
    modifiers,
  })),
  p`(am|is|are|become|becomes) equipped ${tails}`((modifiers) => ({
    verbs: ['equip'],
    passive: true,
    modifiers,
  })),
  p`leave|leaves|left ${ownedZone} ${tails}`((place, modifiers) => ({
    verbs: ['banish', 'recycle', 'return', 'draw', 'discard', 'putAway', 'play'],
    passive: true,
    modifiers: [{ kind: 'place', preposition: 'from', place }, ...modifiers],
  })),

  p`leave|leaves|left ${G.place} ${tails}`((place, modifiers) => ({
    verbs: ['move', 'recall', 'leave'],
    passive: true,
    modifiers: [{ kind: 'place', preposition: 'from', place }, ...modifiers],
  })),
  p`${be} dealt ${damage} ${tails}`((_, amount, modifiers) => ({
    verbs: ['deal'],
    passive: true,
    ...amount,
    modifiers,
  })),
  p`survive~ (being dealt)? ${damage} ${tails}`((amount, modifiers) => ({
    verbs: ['deal'],
    passive: true,
    ...amount,
    modifiers: [...modifiers, { kind: 'survived' }],
  })),
  p`take|takes|took|taken ${damage} ${tails}`((amount, modifiers) => ({
    verbs: ['deal'],
    passive: true,
    ...amount,
    modifiers,
  })),
  p`deal|deals|dealt ${damage} ${tails}`((amount, modifiers) => ({
    verbs: ['deal'],
    passive: false,
    ...amount,
    modifiers,
  })),
  p`${gain} ${G.bound} xp ${tails}`((verb, bound, modifiers) => ({
    verbs: [verb],
    passive: false,
    bound,
    modifiers,
  })),
  p`(gain|gains|gained|score|scores|scored) ${G.bound} points ${tails}`((bound, modifiers) => ({
    verbs: ['gainPoints'],
    passive: false,
    bound,
    modifiers,
  })),
  p`give|gives|gave ${G.thing} ${sign} ${tails}`((what, verb, modifiers) => ({
    verbs: [verb],
    passive: false,
    object: what,
    modifiers,
  })),
  p`(gain|gains|score|scores) (your|their|a) ${G.ordinal} point ${tails}`((nth, modifiers) => ({
    verbs: ['gainPoints'],
    passive: false,
    total: nth,
    modifiers,
  })),
  p`${oneOrMore(contesting, 'or')} it ${tails}`((verbs, modifiers) => ({
    verbs,
    passive: false,
    modifiers: [{ kind: 'place', preposition: 'at', place: { kind: 'there' } }, ...modifiers],
  })),

  p`give|gives|gave ${sign} to ${G.thing} it chooses`((verb, what) => ({
    verbs: [verb],
    passive: false,
    object: what,
    modifiers: [{ kind: 'by', what: { kind: 'it' } }],
  })),
  p`give|gives|gave ${sign} to ${G.thing} ${tails}`((verb, what, modifiers) => ({
    verbs: [verb],
    passive: false,
    object: what,
    modifiers,
  })),
  p`${table<T.Verb>('result', { 'win~': 'winCombat', 'lose~': 'loseCombat' })} (this combat|that combat|it)`(
    (verb) => ({
      verbs: [verb],
      passive: false,
      modifiers: [{ kind: 'duration', duration: { kind: 'combat' } }],
    }),
  ),
  p`${counterDeed}`((deed) => deed),
  p`${resize} ${mightOf} ${optional(p`by ${G.bound}`((bound) => bound))} ${tails}`(
    (verb, what, bound, modifiers) => ({
      verbs: [verb],
      passive: false,
      object: what,
      modifiers,
      ...(bound && { bound }),
    }),
  ),
  p`${be} given ${sign} ${tails}`((_, verb, modifiers) => ({ verbs: [verb], passive: true, modifiers })),
);
const end = rule<T.Phrase>(
  'endOfMove',
  p`${destination}`((place) => place),
  p`it`(() => ({ kind: 'it' })),
);
/** In "move friendly units or return them to hand", the second verb is done to any such units. */
const withObjectOf = (before: T.Deed | undefined, deed: T.Deed): T.Deed =>
  deed.object?.kind === 'they' && before?.object?.kind === 'described'
    ? { ...deed, object: before.object }
    : deed;

export const deeds = rule<T.Deed[]>(
  'deeds',
  p`${oneOrMore(G.deed, 'or')}`((all) => all.map((deed, index) => withObjectOf(all[index - 1], deed))),
  p`move|moves|moved to or from ${end} ${tails}`((place, modifiers) =>
    (['to', 'from'] as const).map((preposition) => ({
      verbs: ['move'],
      passive: false,
      modifiers: [{ kind: 'place', preposition, place }, ...modifiers],
    })),
  ),
);

const resized = rule<T.Happening & { kind: 'deed' }>(
  'resized',
  p`${mightOf} (is|was|has been) ${resize} ${optional(p`by ${G.bound}`((bound) => bound))} ${tails}`(
    (subject, verb, bound, modifiers) => ({
      kind: 'deed',
      subject,
      deeds: [{ verbs: [verb], passive: true, modifiers, ...(bound && { bound }) }],
    }),
  ),
);

const nthTime = rule<T.Happening>(
  'nthTime',
  p`the ${G.ordinal} time ${flag('(each turn|in a turn|each turn that)')} ${G.subject} ${deeds}`(
    (nth, eachTurn, subject, all) => ({ eachTurn, kind: 'deed', subject, deeds: all, nth }),
  ),
  p`the ${G.ordinal} time ${flag('each turn')} ${resized}`((nth, eachTurn, only) => ({
    ...only,
    nth,
    eachTurn,
  })),
);
const atTime = rule<T.Happening>(
  'atTime',
  p`at the? start|beginning of ${G.time}`((time) => ({
    kind: 'time',
    time: { ...time, phase: time.phase ?? 'beginning' },
  })),
  p`at the? end of ${G.time}`((time) => ({
    kind: 'time',
    time: { ...time, phase: 'ending', endOfTurn: !time.phase },
  })),
  p`at the? start|beginning of ${showdown} ${at}`((what, place) => ({
    kind: 'begins',
    what,
    ...(place && { at: place }),
  })),
  p`(at the end of|after) (a|each|the next) combat that? ${pronoun} am|is|was in (this turn)?`((of) => ({
    kind: 'combatEnds',
    of,
  })),
  p`(at the end of|after) (a|each) combat in which ${G.thing} ${table('part', { 'attacked|attack|attacks': 'attacking', 'defended|defend|defends': 'defending' })}`(
    (of, side) => ({ kind: 'combatEnds', of, side }),
  ),
  p`after (the|this|that)? combat ends`(() => ({ kind: 'combatEnds' })),
  p`(at the end of|at end of|after) (a|the|this|that|each)? combat ${at}`((place) => ({
    kind: 'combatEnds',
    ...(place && { at: place }),
  })),
);
export const beginning = rule<T.Happening>(
  'beginning',
  p`${showdown} begins|starts ${at}`((what, place) => ({
    kind: 'begins',
    what,
    ...(place && { at: place }),
  })),
);

/** To lose a unit is to have it die. */
export const losing = (by: T.Phrase, what: T.Phrase, modifiers: T.Modifier[]): T.Happening => ({
  kind: 'deed',
  subject:
    what.kind === 'described'
      ? { ...what, qualifiers: [...what.qualifiers, { kind: 'controlledBy', by }] }
      : what,
  deeds: [{ verbs: ['die'], passive: false, modifiers }],
});

define(
  G.happening,
  p`${G.subject} ${flag('have|has')} (already|now|also)? ${deeds}`((subject, perfect, all) => ({
    kind: 'deed',
    subject,
    deeds: all,
    perfect,
  })),
  p`${beginning}`((only) => only),
  p`${resized}`((only) => only),
  p`a combat that? ${G.thing} was|am|is in ends`((of) => ({ kind: 'combatEnds', of })),
  p`the next combat that? ${pronoun} am|is in (ends this turn|this turn ends)`((of) => ({
    kind: 'combatEnds',
    of,
    isNext: true,
  })),
  p`a combat that? ${G.thing} ${table('part', { attacked: 'attacking', defended: 'defending' })} in ends`(
    (of, side) => ({ kind: 'combatEnds', of, side }),
  ),
  p`${G.player} (have|has)? lose|loses|lost ${G.thing} ${tails}`(losing),
  p`${showdown} ${G.whereabouts} begins|starts`((what, { place }) => ({ kind: 'begins', what, at: place })),
  p`a? combat ${G.whereabouts} ends`(({ place }) => ({ kind: 'combatEnds', at: place })),
  p`(this|the) turn ends`(() => ({
    kind: 'time',
    time: { which: 'this', phase: 'ending', endOfTurn: true },
  })),
  p`${G.possessor} turn ends`((whose) => ({
    kind: 'time',
    time: { whose, phase: 'ending', endOfTurn: true },
  })),
  p`${G.possessor} turn begins|starts`((whose) => ({ kind: 'time', time: { whose, phase: 'beginning' } })),
  p`you end your turn`(() => ({
    kind: 'time',
    time: { whose: { kind: 'you' }, phase: 'ending', endOfTurn: true },
  })),
  p`(a|the|this|that)? combat ends ${at}`((place) => ({ kind: 'combatEnds', ...(place && { at: place }) })),

  p`${G.possessor} might (becomes|reaches|rises to) ${G.whole} or more|greater`((of, value) => ({
    kind: 'reaches',
    of,
    value,
  })),
  p`${G.possessor} might (becomes|falls to|drops to|is reduced to) ${G.whole} or less|lower`((of, value) => ({
    kind: 'reaches',
    of,
    value,
    isFall: true,
  })),
);

export const showing = (
  subject: T.Phrase,
  what: T.Phrase | undefined,
  modifiers: T.Modifier[],
): T.Happening & { kind: 'deed' } => ({
  kind: 'deed',
  subject,
  deeds: [{ verbs: ['show'], passive: false, modifiers, ...(what && { object: what }) }],
});
/** It is no ordinary deed, because in a condition "you showed off" is about this card's own play. */
const shows = rule<T.Happening & { kind: 'deed' }>(
  'shows',
  p`${G.players} show~ off ${optional(G.things)} ${tails}`(showing),
  p`${G.players} show~ ${pronoun} off ${tails}`(showing),
  p`${G.things} am|is|are shown off ${tails}`((subject, modifiers) => ({
    kind: 'deed',
    subject,
    deeds: [{ verbs: ['show'], passive: true, modifiers }],
  })),
);

const trigger = rule<T.Happening>(
  'trigger',
  p`(when|whenever|each time|every time|any time|after) ${G.happening}`((only) => only),
  p`(when|whenever|each time) ${shows}`((only) => only),
  p`the ${G.ordinal} time ${flag('each turn')} ${shows}`((nth, eachTurn, only) => ({
    ...only,
    nth,
    eachTurn,
  })),
  p`${nthTime}`((only) => only),
  p`${atTime}`((only) => only),
);
const further = rule<T.Happening>(
  'further',
  p`,? or|and ${trigger}`((next) => next),
  p`,? or ${G.happening}`((next) => next),
);
define(
  G.happenings,
  p`${trigger} ${many(further)}`((first, rest) => [first, ...rest]),
  p`the first ${table('firstFew', { two: [1, 2], three: [1, 2, 3] })} times ${flag('each turn')} ${G.subject} ${deeds}`(
    (places, eachTurn, subject, all) =>
      places.map((nth) => ({ kind: 'deed', subject, deeds: all, nth, eachTurn })),
  ),
);
export const moment = atTime;

/** What a replacement effect waits for. */
export const wouldHappen = rule<T.Happening>(
  'wouldHappen',
  p`${G.subject} would ${deeds}`((subject, all) => ({ kind: 'deed', subject, deeds: all })),
  p`${G.subject} would make|cause ${G.subject} to? ${deeds}`((what, subject, all) => ({
    kind: 'deed',
    subject,
    deeds: all.map((deed) => ({ ...deed, modifiers: [...deed.modifiers, { kind: 'with', what }] })),
  })),
  p`${countersWould}`((happening) => happening),
  p`${combat} damage would be dealt to ${G.things} ${tails}`((isCombat, subject, modifiers) => ({
    kind: 'deed',
    subject,
    deeds: [{ verbs: ['deal'], passive: true, modifiers, ...(isCombat && { combat: true }) }],
  })),
  p`a combat ${optional(p`where ${G.player} is|are the attacker`((who) => who))} (ends|would end) in a tie`(
    (attacker) => ({
      kind: 'tie',
      ...(attacker && { attacker }),
    }),
  ),
);
