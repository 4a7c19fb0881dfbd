/** Steps, sentences and whole lines. */
import type * as T from '../tree.ts';
import { bareResources } from './actions.ts';
import * as G from './categories.ts';
import { not } from './conditions.ts';
import { period, wouldHappen } from './happenings.ts';
import {
  ahead,
  define,
  flag,
  many,
  oneOrMore,
  optional,
  p,
  rule,
  series,
  table,
  wordOf,
} from '../engine/rules.ts';
import { formsOf } from './lexicon.ts';

const bare = (clause: T.Clause): T.Step => ({ clause, modifiers: [] });
const modal = table('modal', { may: 'may', must: 'must' });
const sentences = rule<T.Step[][]>('sentences');

const plainStep = rule<T.Step>(
  'plainStep',
  p`${ahead} ${G.action} ${G.modifiers} (too|as well)?`((first, action, modifiers) => ({
    form: formsOf(first).includes('third') ? 'third' : 'base',
    clause: { kind: 'action', action },
    modifiers,
  })),
);
const commonLabel = rule<string>(
  'commonLabel',
  p`${wordOf('LABEL')}`((word) => word.name ?? ''),
);
const label = rule<string>(
  'label',
  p`${commonLabel}`((word) => word),
  p`${G.name}`(({ name }) => name),
);
const freshness = optional(
  table('freshness', {
    '(you have not|that has not been) chosen this turn': 'thisTurn',
    'you have not already chosen': 'thisItem',
  }),
);
const modeLabel = rule<T.Qualifier | T.Symbols>(
  'modeLabel',
  p`${G.symbols} —`((symbols) => symbols),
  p`${G.description} —`((all) => ({ kind: 'any', options: [all] })),
);
const bullets = <Item>(item: ReturnType<typeof rule<Item>>): ReturnType<typeof rule<Item[]>> =>
  rule<Item[]>(
    'bullets',
    p`${item} ${many(item)}`((first, rest) => [first, ...rest]),
  );
const modes = bullets(
  rule<T.Mode>(
    'mode',
    p`* ${sentences}`((all) => ({ sentences: all })),
  ),
);
const labelledModes = bullets(
  rule<T.Mode>(
    'labelledMode',
    p`* ${modeLabel} ${sentences}`((by, all) => ({ label: by, sentences: all })),
  ),
);
const giftModes = bullets(
  rule<T.Gift[]>(
    'giftMode',
    p`* ${G.gifts} .?`((gifts) => gifts),
  ),
);

/** Null is all of them. */
const raisedCount = rule<number | null>(
  'raisedCount',
  p`both`(() => 2),
  p`all`(() => null),
  p`all? ${G.whole}`((count) => count),
);

/** What may have a player as its subject, and "may" or "must" before it. */
const doing = rule<T.Step>(
  'doing',
  p`${G.cost} as an additional cost ${optional(p`to play ${G.things}`((what) => what))}`((cost, what) =>
    bare({ kind: 'additionalCost', cost, ...(what && { for: what }) }),
  ),
  p`${G.cost} to ${G.steps}`((cost, steps) => bare({ kind: 'payTo', cost, steps })),
  p`choose~ ${G.whole} ${freshness} —|: ${modes}`((count, fresh, all) =>
    bare({ kind: 'modes', count, modes: all, ...(fresh && { fresh }) }),
  ),
  p`choose~ one or both|more —|: ${modes}`((all) =>
    bare({ kind: 'modes', count: 1, most: all.length, modes: all }),
  ),
  p`choose one . if ${G.condition} , ${optional(table('may', { 'you may': true }))} choose ${raisedCount} instead? —|:|. ${modes}`(
    (condition, may, count, all) =>
      bare({
        kind: 'modes',
        count: 1,
        modes: all,
        raised: { condition, count: count ?? all.length, ...(may && { optional: true }) },
      }),
  ),
  p`(choose~|do) one of the following —|: ${modes}`((all) => bare({ kind: 'modes', count: 1, modes: all })),
  p`choose one to give ${G.things} ${G.modifiers} —|: ${giftModes}`((to, modifiers, all) =>
    bare({
      kind: 'modes',
      count: 1,
      modes: all.map((gifts) => ({
        sentences: [
          [bare({ kind: 'action', action: { kind: 'give', givings: [{ to, gifts, modifiers }] } })],
        ],
      })),
    }),
  ),
  p`choose~ ${series(commonLabel, 'or')}`((words) => bare({ kind: 'vote', words })),
  p`${plainStep}`((step) => step),
  p`${plainStep} , or ${plainStep}`((...options) => bare({ kind: 'either', options, comma: true })),
  p`${series(plainStep, 'or')}`((options) => bare({ kind: 'either', options })),
  p`add~ ${series(G.symbols, 'or')}`((all) =>
    bare({
      kind: 'either',
      options: all.map((symbols) => bare({ kind: 'action', action: { kind: 'add', symbols } })),
    }),
  ),
  p`deal~ ${G.numeral} to ${G.thing} or ${G.numeral} to ${G.thing}`((amount, to, otherAmount, other) =>
    bare({
      kind: 'modes',
      count: 1,
      modes: [
        { amount, to },
        { amount: otherAmount, to: other },
      ].map((blow) => ({ sentences: [[bare({ kind: 'action', action: { kind: 'deal', blows: [blow] } })]] })),
    }),
  ),
  p`choose~ ${series(label, 'or')}`((words) => bare({ kind: 'vote', words })),
  p`do this ${optional(G.times)} : ${G.steps}`((times, steps) =>
    bare({ kind: 'doThis', times: times ?? 1, steps }),
  ),
  p`do (one of)? the following based on ${G.possessor} domain|type :|— ${labelledModes}`((of, all) =>
    bare({ kind: 'basedOn', of, modes: all }),
  ),
);

const use = rule<{ conditions: T.Condition[]; perTurn?: number }>(
  'use',
  p`only ${G.times} each|per turn`((perTurn) => ({ conditions: [], perTurn })),
  p`only if|while ${G.condition}`((condition) => ({ conditions: [condition] })),
  p`only ${period}`((condition) => ({ conditions: [condition] })),
);
const uses = rule<{ conditions: T.Condition[]; perTurn?: number }>(
  'uses',
  p`${oneOrMore(use, 'and')}`((all) => ({
    ...all.find((one) => one.perTurn),
    conditions: all.flatMap((one) => one.conditions),
  })),
);
const purpose = rule<T.Phrase>(
  'purpose',
  p`(play|use|activate|pay for) ${G.things}`((what) => what),
);

/** These open with words that govern the rest of the sentence. */
const governing = rule<T.Clause>(
  'governing',
  p`if|when|whenever ${wouldHappen} , ${G.steps}`((happening, steps) => ({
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
  p`${G.happenings} , ${G.steps}`((happenings, steps) => ({ kind: 'when', happenings, next: false, steps })),
  p`if ${G.condition} at the start of ${G.time} , ${G.steps}`((condition, time, steps) => ({
    kind: 'when',
    happenings: [{ kind: 'time', time: { ...time, phase: time.phase ?? 'beginning' } }],
    next: false,
    steps: [bare({ kind: 'if', condition, steps })],
  })),
  p`if ${G.condition} , ${G.steps}`((condition, steps) => ({ kind: 'if', condition, steps })),
  p`(while|as long as) ${G.condition} , ${G.steps}`((condition, steps) => ({
    kind: 'if',
    condition,
    steps,
    lasting: true,
  })),
  p`${period} , ${G.steps}`((condition, steps) => ({ kind: 'if', condition, steps })),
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
  p`skip the next time ${wouldHappen}`((happening) => ({ kind: 'would', happening, next: true, steps: [] })),
  p`${G.player} skip~ their|your next point ${G.modifiers}`((subject, modifiers) => ({
    kind: 'would',
    happening: { kind: 'deed', subject, deeds: [{ verbs: ['gainPoints'], passive: false, modifiers }] },
    next: true,
    steps: [],
  })),
  p`(otherwise|if not) , ${G.steps}`((steps) => ({ kind: 'otherwise', steps })),
  p`as an additional cost to play ${G.things} , ${optional(table('may', { 'you may': true }))} ${G.cost}`(
    (what, may, cost) => ({
      kind: 'additionalCost',
      cost,
      for: what,
      ...(may && { optional: true }),
    }),
  ),
  p`as ${G.happening} , ${G.steps}`((happening, steps) => ({ kind: 'as', happening, next: false, steps })),
  p`${G.duration} , ${G.steps}`((duration, steps) => ({ kind: 'during', duration, steps })),
  p`${G.times} each|per turn , ${G.steps}`((times, steps) => ({ kind: 'perTurn', times, steps })),
  p`${G.times} during (each of your turns|your turn) , ${G.steps}`((times, steps) => ({
    kind: 'perTurn',
    times,
    steps: [
      bare({
        kind: 'if',
        condition: { kind: 'time', time: { whose: { kind: 'you' } } },
        steps,
        lasting: true,
      }),
    ],
  })),
  p`starting with the next player , ${G.steps}`((steps) => ({ kind: 'startingWithNext', steps })),
  p`for each player|opponent that|who chooses|chose ${label} , ${G.steps}`((word, steps) => ({
    kind: 'forEachWhoChose',
    word,
    steps,
  })),
  p`for each ${table('who', { player: false, opponent: true })} that|who did|does , ${G.steps}`(
    (opponents, steps) => ({ kind: 'forEachWhoDid', opponents, steps }),
  ),
  p`for each ${G.perQuantity} , ${G.steps}`((amount, steps) => ({ kind: 'forEach', amount, steps })),
  p`use|activate (this ability|this)? ${uses}`((limits) => ({ kind: 'useOnly', ...limits })),
  p`(this triggers|this ability triggers|do this) only ${G.times} each|per turn`((perTurn) => ({
    kind: 'useOnly',
    conditions: [],
    perTurn,
  })),
  p`use my abilities ${uses}`((limits) => ({ kind: 'useOnly', ...limits, all: true })),
  p`(use|spend this energy|spend this power|spend this|spend it) only to ${oneOrMore(purpose, 'or')}`(
    (on) => ({ kind: 'spendOnly', on }),
  ),
  p`(spend this energy|spend this power|spend this|spend it) only ${period}`((when) => ({
    kind: 'spendOnly',
    when,
  })),
);

const eachOrAll = rule<T.Phrase>(
  'eachOrAll',
  p`${G.players} ${flag('each')}`((who, each) => (each ? { ...who, taken: 'each' } : who)),
);
const step = rule<T.Step>(
  'step',
  // An applied cost (204.4), and not an order to pay and then move.
  p`${G.players} must pay ${bareResources} more? to move ${G.things} ${optional(p`to ${G.place}`((to) => to))} ${G.modifiers}`(
    (subject, payment, object, place, modifiers) => {
      const to: T.Modifier[] = place ? [{ kind: 'place', preposition: 'to', place }] : [];
      const deed: T.Deed = { verbs: ['move'], passive: false, object, modifiers: to };
      return bare({
        kind: 'statement',
        subject,
        predications: [{ predicate: { kind: 'tax', payment, deed }, modifiers }],
      });
    },
  ),
  p`${eachOrAll} ${modal} ${doing}`((actor, mood, { clause, modifiers, form }) => ({
    clause,
    modifiers,
    form,
    actor,
    modal: mood,
  })),
  p`${doing}`((inner) => inner),
  p`${eachOrAll} ${doing}`((actor, { clause, modifiers, form }) => ({ clause, modifiers, form, actor })),
  p`also ${doing}`((inner) => inner),
  p`instead ${doing}`((inner) => ({ ...inner, modifiers: [...inner.modifiers, { kind: 'instead' }] })),
  p`${G.statement}`(bare),
);
const joint = table('joint', { '(, then|then|, and then|and then)': 'then', '(, and|and|,)': 'and' });
const chain = rule<T.Step[]>(
  'chain',
  p`${governing}`((clause) => [bare(clause)]),
  p`${step}`((only) => [only]),
  p`${step} ${joint} ${G.steps}`((first, by, [second, ...rest]) =>
    second ? [first, { ...second, joint: by }, ...rest] : [first],
  ),
  // "They draw 1 and may discard 1" keeps its subject.
  p`${step} ${joint} may ${G.steps}`((first, by, [second, ...rest]) =>
    second ? [first, { ...second, joint: by, modal: 'may' }, ...rest] : [first],
  ),
);
define(
  G.steps,
  p`${chain}`((all) => all),
  p`then ,? ${chain}`((all) => all.map((one, index) => (index === 0 ? { ...one, joint: 'then' } : one))),
);

// A sentence that ends in a quoted ability has its full stop inside the quotes.
define(
  sentences,
  p`${G.steps} .?`((only) => [only]),
  p`${G.steps} . ${sentences}`((first, rest) => [first, ...rest]),
);

const dash = table('dash', { '(—|[>]|[>] [>>]|[>>])': true });
const costs = rule<T.Payment[][]>('costs');
define(
  costs,
  p`${G.cost} / ${costs}`((first, rest) => [first, ...rest]),
  p`${G.cost}`((only) => [only]),
);
define(
  G.keywordUse,
  p`${G.keyword} ${bareResources}`((keyword, payment) => ({ keyword, costs: [[payment]] })),
  p`${G.keyword}`((keyword) => ({ keyword })),
);
const fullUse = rule<T.KeywordUse>(
  'fullUse',
  p`${G.keyword}`((keyword) => ({ keyword })),
  p`${G.keyword} —? ${costs}`((keyword, all) => ({ keyword, costs: all })),
  p`${G.keyword} —? ${G.things}`((keyword, things) => ({ keyword, things })),
);
const fullUses = rule<T.KeywordUse[]>('fullUses');
define(
  fullUses,
  p`${fullUse}`((only) => [only]),
  p`${fullUse} ,? ${fullUses}`((first, rest) => [first, ...rest]),
);
/** A keyword that takes a cost does not govern: after it, "Discard 1" is the cost and not an effect. */
const governor = rule<T.KeywordUse>(
  'governor',
  p`${G.governingKeyword} ${optional(bareResources)}`((keyword, payment) => ({
    keyword,
    ...(payment && { costs: [[payment]] }),
  })),
);
const timings = optional(p`${oneOrMore(G.keyword, ',')} ${dash}`((all) => all));

define(
  G.line,
  p`${governor} ${dash} ${G.line}`((by, _, governed) => ({ kind: 'governed', use: by, line: governed })),
  p`${fullUses} .?`((all) => ({ kind: 'keywords', uses: all, sentences: [] })),
  p`${fullUses} . ${sentences}`((all, after) => ({ kind: 'keywords', uses: all, sentences: after })),
  p`${G.cost} : ${timings} ${sentences}`((cost, keywords, all) => ({
    kind: 'activated',
    cost,
    keywords: keywords ?? [],
    sentences: all,
  })),
  p`${sentences}`((all) => ({ kind: 'paragraph', sentences: all })),
);
