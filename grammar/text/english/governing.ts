/** The openings that govern the rest of a sentence: "if", "when", "for each" and the like. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { flag, oneOrMore, optional, p, rule, table, wordOf } from '../engine/rules.ts';
import { beginning, deeds, moment, period, wouldHappen } from './happenings.ts';
import { coinSide } from './inventions.ts';
import { unlessDoes } from './modifiers.ts';
import { not } from './conditions.ts';
import { damageKind, damageTo } from './statements.ts';
import { described, noun } from './descriptions.ts';
import { shortDescription } from './players.ts';

export const bare = (clause: T.Clause): T.Step => ({ clause, modifiers: [] });

export const commonLabel = rule<string>(
  'commonLabel',
  p`${wordOf('LABEL')}`((word) => word.name ?? ''),
);

export const label = rule<string>(
  'label',
  p`${commonLabel}`((word) => word),
  p`${G.name}`(({ name }) => name),
);

const YOUR_TURN: T.Condition = { kind: 'time', time: { whose: { kind: 'you' } } };

interface Limits {
  conditions: T.Condition[];
  perTurn?: number;
  ever?: T.Ever;
}

const inAll = rule<Limits>(
  'inAll',
  p`only ${G.times} ${flag('(each|per|a|this) game')}`((perTurn, inGame) => ({
    conditions: [],
    perTurn,
    ever: inGame ? 'game' : 'object',
  })),
);

const use = rule<Limits>(
  'use',
  p`${inAll}`((limits) => limits),
  p`(only|no more than|at most) ${G.times} (each|per|a) turn`((perTurn) => ({ conditions: [], perTurn })),
  p`(only|no more than|at most) ${G.times} during|on each of your turns`((perTurn) => ({
    conditions: [{ ...YOUR_TURN }],
    perTurn,
  })),
  p`only if|while ${G.condition}`((condition) => ({ conditions: [condition] })),
  p`only ${period}`((condition) => ({ conditions: [condition] })),
);

const uses = rule<Limits>(
  'uses',
  p`${oneOrMore(use, 'and')}`((all) => ({
    ...all.find((one) => one.perTurn),
    conditions: all.flatMap((one) => one.conditions),
  })),
);

const purpose = rule<T.Phrase>(
  'purpose',
  p`to? (play|use|activate|pay for) ${G.things}`((what) => what),
  p`to? pay for? ${G.keyword} costs`((keyword) =>
    described('all', [noun('activated', true), { kind: 'keyword', keyword }]),
  ),
);

const tie = table('tie', {
  'there is a tie (for most|for the most|for the fewest|for the least)?': true,
  '(several|players|opponents|units|cards|they|two or more|two or more players|two or more units|multiple units|multiple players) there? are tied (for the most|for the fewest|for the least|for the highest|for the lowest)? (points|might|cards|xp)?': true,
});

const chooser = table('chooser', {
  you: 'you',
  '(they|its controller|that player)': 'they',
  '': 'whoever acts',
});

const inTie = rule<boolean>(
  'inTie',
  p`if ${tie}`(() => true),
  p`(in|on|in case of|in the event of) a tie`(() => true),
);

const nothing = rule<unknown>(
  'nothing',
  p`(nothing happens|do nothing|i stay with you)`(() => true),
  p`(no one|nobody) does|draws|discards|scores`(() => true),
);

const replacing = (subject: T.Phrase, damage: Omit<T.Deed, 'verbs' | 'passive'>, blow: T.Blow): T.Clause => ({
  kind: 'would',
  next: false,
  happening: { kind: 'deed', subject, deeds: [{ verbs: ['deal'], passive: true, ...damage }] },
  steps: [
    { clause: { kind: 'action', action: { kind: 'deal', blows: [blow] } }, modifiers: [{ kind: 'instead' }] },
  ],
});

/** A role that can come before its verb. */
const frontable = rule<T.Qualifier>(
  'frontable',
  p`${G.whereabouts}`((at) => ({ kind: 'place', ...at })),
  p`(from among|among|of) ${G.thing}`((by) => ({ kind: 'among', by })),
);

/** These open with words that govern the rest of the sentence. */
export const governing = rule<T.Clause>(
  'governing',
  p`${inTie} , ${chooser} choose~|pick~ (one|one of them|which|which one|among them)?`((_, chooses) => ({
    kind: 'ifTied',
    steps: [],
    chooses,
  })),
  p`${chooser} choose~ among tied units|players`((chooses) => ({ kind: 'ifTied', steps: [], chooses })),
  p`${inTie} , ${nothing}`(() => ({ kind: 'ifTied', steps: [] })),
  p`${inTie} , ${G.steps}`((_, steps) => ({ kind: 'ifTied', steps })),
  p`if|when|whenever ${wouldHappen} ,? and if? ${G.condition} , ${G.steps}`(
    (happening, condition, steps) => ({
      kind: 'would',
      happening,
      next: false,
      steps: [bare({ kind: 'if', condition, steps })],
    }),
  ),
  p`(if|when|whenever|each time) ${wouldHappen} , ${G.steps}`((happening, steps) => ({
    kind: 'would',
    happening,
    next: false,
    steps,
  })),
  p`the first time ${flag('each turn')} ${wouldHappen} , ${G.steps}`((eachTurn, happening, steps) => ({
    kind: 'perTurn',
    times: 1,
    steps: [
      bare({
        kind: 'would',
        happening: happening.kind === 'deed' ? { ...happening, nth: 1, eachTurn } : happening,
        next: false,
        steps,
      }),
    ],
  })),
  p`the first time ${beginning} each turn , ${G.steps}`((happening, steps) => ({
    kind: 'perTurn',
    times: 1,
    steps: [bare({ kind: 'when', happenings: [happening], next: false, steps })],
  })),
  p`the next time ${wouldHappen} , ${G.steps}`((happening, steps) => ({
    kind: 'would',
    happening,
    next: true,
    steps,
  })),
  p`the next time ${G.happening} , ${G.steps}`((happening, steps) => ({
    kind: 'when',
    happenings: [happening],
    next: true,
    steps,
  })),
  p`the next ${G.whole} times ${G.happening} , ${G.steps}`((times, happening, steps) => ({
    kind: 'when',
    happenings: [happening],
    next: false,
    times,
    steps,
  })),
  p`the next ${G.whole} times ${wouldHappen} , ${G.steps}`((times, happening, steps) => ({
    kind: 'perTurn',
    times,
    next: true,
    steps: [bare({ kind: 'would', happening, next: false, steps })],
  })),
  p`on ${coinSide} , ${G.steps}`((condition, steps) => ({ kind: 'if', condition, steps })),
  p`${G.happenings} , ${G.steps}`((happenings, steps) => ({ kind: 'when', happenings, next: false, steps })),
  p`when ${G.subject} next ${deeds} , ${G.steps}`((subject, all, steps) => ({
    kind: 'when',
    happenings: [{ kind: 'deed', subject, deeds: all }],
    next: true,
    steps,
  })),
  p`if ${G.condition} ${moment} , ${G.steps}`((condition, happening, steps) => ({
    kind: 'when',
    happenings: [happening],
    next: false,
    steps: [bare({ kind: 'if', condition, steps })],
  })),
  p`if ${G.condition} , ${G.steps}`((condition, steps) => ({ kind: 'if', condition, steps })),
  p`if ${G.condition} when ${G.happening} , ${G.steps}`((condition, happening, steps) => ({
    kind: 'when',
    happenings: [happening],
    next: false,
    steps: [bare({ kind: 'if', condition, steps })],
  })),
  p`(while|as long as) ${G.condition} , ${G.steps}`((condition, steps) => ({
    kind: 'if',
    condition,
    steps,
    lasting: true,
  })),
  p`${period} , ${G.steps}`((condition, steps) => ({ kind: 'if', condition, steps })),
  p`${unlessDoes} , ${G.steps}`((modifier, steps) => ({ kind: 'frontedModifier', modifier, steps })),
  p`unless ${G.condition} , ${G.steps}`((condition, steps) => ({
    kind: 'if',
    condition: not(condition),
    steps,
  })),
  p`when ${G.player} do~ , ${G.steps}`((who, steps) => ({
    kind: 'if',
    condition: { kind: 'did', who },
    steps,
  })),
  p`all? ${damageKind} ${damageTo} ${G.tails} is dealt to ${G.things} instead ${G.tails}`(
    ({ combat, ...kind }, { to: victim, ...rest }, before, to, after) => {
      const source = rest.source ?? kind.source;
      const modifiers: T.Modifier[] = [
        ...before,
        ...after,
        ...(source ? [{ kind: 'by', what: source } as const] : []),
      ];
      return replacing(
        victim ?? described('one', [noun('unit', false)]),
        { modifiers, ...(combat && { combat }) },
        { amount: { kind: 'thatMuch', same: true }, to },
      );
    },
  ),
  p`${G.things} can not (be dealt|take) more than ${G.numeral} damage (at a time|at once) ${G.tails}`(
    (subject, most, modifiers) =>
      replacing(
        subject,
        { bound: { compare: '>', amount: most }, modifiers },
        { amount: most, isSame: true },
      ),
  ),
  p`the ${G.ordinal} time (each turn)? , ${G.steps}`((nth, steps) => ({
    kind: 'when',
    happenings: [],
    nth,
    next: false,
    steps,
  })),
  p`the same is true for|of ${oneOrMore(G.keyword, 'and')}`((keywords) => ({ kind: 'sameFor', keywords })),
  p`the ${G.ordinal} ${shortDescription} that|to ${deeds} gets|gains ${G.gifts} ${G.modifiers}`(
    (nth, words, all, gifts, modifiers) => ({
      kind: 'when',
      next: false,
      happenings: [{ kind: 'deed', subject: described('one', words), deeds: all, nth }],
      steps: [
        bare({
          kind: 'action',
          action: { kind: 'give', givings: [{ to: { kind: 'it' }, gifts, modifiers }] },
        }),
      ],
    }),
  ),
  p`the ${G.ordinal} ${shortDescription} ${G.player} ${G.deed} gets|gains ${G.gifts} (this turn|that turn)`(
    (nth, words, subject, deed, gifts) => ({
      kind: 'when',
      next: false,
      happenings: [
        {
          kind: 'deed',
          subject:
            subject.kind === 'described' && subject.determiner.kind === 'each'
              ? { ...subject, determiner: { kind: 'one' } }
              : subject,
          deeds: [{ ...deed, object: described('one', words) }],
          nth,
        },
      ],
      steps: [
        bare({
          kind: 'action',
          action: { kind: 'give', givings: [{ to: { kind: 'it' }, gifts, modifiers: [G.THIS_TURN] }] },
        }),
      ],
    }),
  ),
  p`skip the next time ${wouldHappen}`((happening) => ({ kind: 'would', happening, next: true, steps: [] })),
  p`${G.player} skip~ their|your next point ${G.modifiers}`((subject, modifiers) => ({
    kind: 'would',
    happening: { kind: 'deed', subject, deeds: [{ verbs: ['gainPoints'], passive: false, modifiers }] },
    next: true,
    steps: [],
  })),
  p`(otherwise ,?|if not ,) ${G.steps}`((steps) => ({ kind: 'otherwise', steps })),
  p`as an additional cost to play ${G.things} , ${optional(table('may', { 'you may': true }))} ${G.cost}`(
    (what, may, cost) => ({
      kind: 'additionalCost',
      cost,
      for: what,
      ...(may && { optional: true }),
    }),
  ),
  p`as an additional cost to play ${G.things} , you may ${G.cost} to ${G.steps}`((what, cost, reward) => ({
    kind: 'additionalCost',
    cost,
    for: what,
    optional: true,
    reward,
  })),
  p`as ${G.happening} , ${G.steps}`((happening, steps) => ({ kind: 'as', happening, next: false, steps })),
  p`${G.duration} , ${G.steps}`((duration, steps) => ({ kind: 'during', duration, steps })),
  p`${G.times} each|per turn , ${G.steps}`((times, steps) => ({ kind: 'perTurn', times, steps })),
  p`${G.times} during|on (each of your turns|your turn) , ${G.steps}`((times, steps) => ({
    kind: 'perTurn',
    times,
    steps: [
      bare({
        kind: 'if',
        condition: { ...YOUR_TURN },
        steps,
        lasting: true,
      }),
    ],
  })),
  p`starting with the next player , ${G.steps}`((steps) => ({ kind: 'startingWithNext', steps })),
  p`starting with you , ${G.steps}`((steps) => ({ kind: 'startingWithYou', steps })),
  p`(either way|in either case|regardless|whether or not you do|whether or not they do) , ${G.steps}`(
    (steps) => ({ kind: 'eitherWay', steps }),
  ),
  p`for each (player|opponent|one)? that|who chooses|chose ${label} , ${G.steps}`((word, steps) => ({
    kind: 'forEachWhoChose',
    word,
    steps,
  })),
  p`for each ${table('who', { player: false, opponent: true })} that|who did|does , ${G.steps}`(
    (opponents, steps) => ({ kind: 'forEachWhoDid', opponents, steps }),
  ),
  p`for each|every ${G.perQuantity} , ${G.steps}`((amount, steps) => ({ kind: 'forEach', amount, steps })),
  p`${frontable} , ${G.steps}`((qualifier, steps) => ({ kind: 'fronted', qualifier, steps })),
  p`to ${G.things} , ${G.steps}`((place, steps) => ({
    kind: 'frontedModifier',
    modifier: { kind: 'place', preposition: 'to', place },
    steps,
  })),
  p`use|activate (this ability|this)? ${uses}`((limits) => ({ kind: 'useOnly', ...limits })),
  p`(this triggers|this ability triggers|this can trigger|do this) only ${G.times} each|per turn`(
    (perTurn) => ({
      kind: 'useOnly',
      conditions: [],
      perTurn,
    }),
  ),
  p`(this triggers|this ability triggers|this can trigger|do this) only ${G.times} during|on each of your turns`(
    (perTurn) => ({ kind: 'useOnly', conditions: [{ ...YOUR_TURN }], perTurn }),
  ),
  p`(this triggers|this ability triggers|this can trigger) ${inAll}`((limits) => ({
    kind: 'useOnly',
    ...limits,
  })),
  p`${G.times} each|per game , ${G.steps}`((times, steps) => ({
    kind: 'perTurn',
    times,
    steps,
    ever: 'game',
  })),
  p`any player may|can use|activate this ability`(() => ({
    kind: 'useOnly',
    conditions: [],
    anyPlayer: true,
  })),
  p`use my abilities ${uses}`((limits) => ({ kind: 'useOnly', ...limits, all: true })),
  p`(use|spend this energy|spend this power|spend this|spend it) only to ${oneOrMore(purpose, 'or')} ${optional(period)}`(
    (on, when) => ({ kind: 'spendOnly', on, ...(when && { when }) }),
  ),
  p`(spend this energy|spend this power|spend this|spend it) only ${period}`((when) => ({
    kind: 'spendOnly',
    when,
  })),
);
