/** Steps, sentences and whole lines. */
import type * as T from '../tree.ts';
import { bareResources, objects, resting, target, undergone, verb } from './actions.ts';
import * as G from './categories.ts';
import { ahead, define, flag, many, oneOrMore, optional, p, rule, series, table } from '../engine/rules.ts';
import { formsOf, verbs } from './lexicon.ts';
import type { Word } from '../lexer.ts';
import { destination } from './places.ts';
import { entering, towards } from './modifiers.ts';
import { described, determiner, noun } from './descriptions.ts';
import { bareStatus } from './counters.ts';
import { predication } from './statements.ts';
import { bare, commonLabel, governing, label } from './governing.ts';

const modal = table('modal', { may: 'may', must: 'must' });
const step = rule<T.Step>('step');
const sentences = rule<T.Step[][]>('sentences');

const formOf = (first: Word | undefined): T.Step['form'] =>
  formsOf(first).includes('third') ? 'third' : 'base';
const stepOf = (first: Word | undefined, action: T.Action, modifiers: T.Modifier[]): T.Step => ({
  form: formOf(first),
  clause: { kind: 'action', action },
  modifiers,
});

const shiftable = rule<(what: T.Phrase) => T.Action>(
  'shiftable',
  p`play~`(() => (what) => ({ kind: 'play', what })),
  p`move~`(() => (what) => ({ kind: 'move', what })),
  p`${verb}`((word) => (what) => ({ kind: 'act', verbs: [word], what })),
);

/** An instruction after a joint that leaves out its verb. */
const gapped = rule<T.Step>(
  'gapped',
  p`${objects} ${resting} ${G.modifiers}`((what, to, modifiers) =>
    stepOf(undefined, { kind: 'elided', what, to }, modifiers),
  ),
  p`${objects} to ${destination} ${G.modifiers}`((what, to, modifiers) =>
    stepOf(undefined, { kind: 'elided', what, to }, modifiers),
  ),
  p`(them|the rest|the others) back in any order`(() => stepOf(undefined, { kind: 'reorder' }, [])),
  p`${G.things} (as well|too) ${G.modifiers}`((what, modifiers) =>
    stepOf(undefined, { kind: 'elided', what }, modifiers),
  ),
  p`(another|a second|a third) if ${G.condition}`((condition) =>
    stepOf(undefined, { kind: 'elided' }, [{ kind: 'if', condition }]),
  ),
  p`${G.numeral} more damage? if ${G.condition}`((amount, condition) =>
    stepOf(undefined, { kind: 'elided', amount }, [{ kind: 'if', condition }]),
  ),
  p`${predication}`((only) =>
    bare({ kind: 'statement', subject: { kind: 'subject' }, predications: [only] }),
  ),
);

const oneKind = rule<T.Qualifier[]>(
  'oneKind',
  p`a|an ${G.description}`((all) => all),
);

const plainStep = rule<T.Step>(
  'plainStep',
  p`${ahead} ${G.action} again? ${G.modifiers} (too|as well|,? if able|,? if possible)?`(stepOf),
  p`${ahead} ${G.action} ${G.modifiers} either way`((...parts) =>
    bare({ kind: 'eitherWay', steps: [stepOf(...parts)] }),
  ),
  // A long object may come after the roles.
  p`${ahead} ${shiftable} ${towards} ${G.modifiers} ,? ${objects} ${G.modifiers}`(
    (first, make, role, before, what, after) => stepOf(first, make(what), [role, ...before, ...after]),
  ),
  p`${ahead} ${shiftable} from among ${G.thing} ${determiner} ${G.description} ${G.modifiers}`(
    (first, make, by, count, words, modifiers) =>
      stepOf(
        first,
        make({ kind: 'described', determiner: count, qualifiers: [...words, { kind: 'among', by }] }),
        modifiers,
      ),
  ),
  p`${ahead} ${shiftable} from among ${G.thing} ${series(oneKind, 'or')} ${G.modifiers}`(
    (first, make, by, kinds, modifiers) =>
      stepOf(
        first,
        make(
          described('one', [
            { kind: 'any', options: kinds },
            { kind: 'among', by },
          ]),
        ),
        modifiers,
      ),
  ),
  p`${ahead} (do it again|does it again|do this again|do that again|repeat this|repeat that|repeat this process|repeat that process) ${G.modifiers}`(
    (first, modifiers) => stepOf(first, { kind: 'elided', same: true, again: true }, modifiers),
  ),
  p`${ahead} (do|does) (the same|so|likewise) ${G.modifiers}`((first, modifiers) =>
    stepOf(first, { kind: 'elided', same: true }, modifiers),
  ),
);
const option = rule<T.Step>(
  'plainStep',
  p`${plainStep}`((one) => one),
  p`${ahead} have~|let~ ${step}`((first, inner) => ({
    ...bare({ kind: 'have', steps: [inner] }),
    form: formOf(first),
  })),
);

const freshness = optional(
  table('freshness', {
    '(you have not|that has not been) chosen this turn': 'thisTurn',
    'you have not already chosen': 'thisItem',
    '(you have not|that has not been) chosen (this game|before|yet)': 'ever',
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
  p`${G.cost} more? as an additional cost ${optional(p`to play ${G.things}`((what) => what))}`((cost, what) =>
    bare({ kind: 'additionalCost', cost, ...(what && { for: what }) }),
  ),
  p`${G.cost} to ${G.steps}`((cost, steps) => bare({ kind: 'payTo', cost, steps })),
  p`choose~|pick~ ${G.whole} ${freshness} —|: ${modes}`((count, fresh, all) =>
    bare({ kind: 'modes', count, modes: all, ...(fresh && { fresh }) }),
  ),
  p`choose~|pick~ one : ${step} ,? or ${step}`((...both) =>
    bare({ kind: 'modes', count: 1, modes: both.map((one) => ({ sentences: [[one]] })) }),
  ),
  p`choose~|pick~ one at random —|: ${modes}`((all) =>
    bare({ kind: 'modes', count: 1, modes: all, random: true }),
  ),
  p`choose~|pick~ one or both|more —|: ${modes}`((all) =>
    bare({ kind: 'modes', count: 1, most: all.length, modes: all }),
  ),
  p`choose|pick one . if ${G.condition} , ${optional(table('may', { 'you may': true }))} choose|pick ${raisedCount} instead? —|:|. ${modes}`(
    (condition, may, count, all) =>
      bare({
        kind: 'modes',
        count: 1,
        modes: all,
        raised: { condition, count: count ?? all.length, ...(may && { optional: true }) },
      }),
  ),
  p`(choose~|pick~|do) one of the following —|: ${modes}`((all) =>
    bare({ kind: 'modes', count: 1, modes: all }),
  ),
  p`choose|pick one to give ${G.things} ${G.modifiers} —|: ${giftModes}`((to, modifiers, all) =>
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
  p`choose~ :|— ${step} ,? or ${step}`((...options) => bare({ kind: 'either', options })),

  p`give~ control of ${G.things} to ${G.player} ${G.modifiers}`((what, actor, modifiers) =>
    bare({
      kind: 'have',
      steps: [{ ...stepOf(undefined, { kind: 'takeControl', what }, modifiers), actor }],
    }),
  ),
  p`give~ ${G.player} control of ${G.things} ${G.modifiers}`((actor, what, modifiers) =>
    bare({
      kind: 'have',
      steps: [{ ...stepOf(undefined, { kind: 'takeControl', what }, modifiers), actor }],
    }),
  ),
  p`${option}`((step) => step),
  p`${ahead} choose~ ${target} to be? ${verbs('fate', ['cost'], ['base', 'participle'])}`(
    (first, what, word) => ({
      ...bare({
        kind: 'have',
        steps: [
          stepOf(first, { kind: 'choose', what }, []),
          joined(
            stepOf(
              first,
              {
                kind: 'act',
                verbs: [word],
                what: described('the', [noun('thing', false), { kind: 'affected', verb: 'choose' }]),
              },
              [],
            ),
            'then',
          ),
        ],
      }),
      form: formOf(first),
    }),
  ),

  p`(choose to|chooses to)? either ${series(option, 'or')}`((options) => bare({ kind: 'either', options })),
  p`choose~ to ${series(option, 'or')}`((options) => bare({ kind: 'either', options })),
  p`give~ ${G.players} ${G.numeral} ${table<T.Verb>('tally', { 'point|points': 'gainPoints', xp: 'gainXp' })}`(
    (actor, amount, word) =>
      bare({
        kind: 'have',
        steps: [{ ...bare({ kind: 'action', action: { kind: 'count', verb: word, amount } }), actor }],
      }),
  ),
  p`${plainStep} ,? or ${G.gifts} ${G.modifiers}`((first, gifts, modifiers) =>
    bare({ kind: 'either', options: [first, stepOf(undefined, { kind: 'elided', gifts }, modifiers)] }),
  ),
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

const eachOrAll = rule<T.Phrase>(
  'eachOrAll',
  p`${G.players} ${flag('each')}`((who, each) => (each ? { ...who, taken: 'each' } : who)),
);
const penalty = rule<T.Step>(
  'penalty',
  p`${undergone}`((action) => stepOf(undefined, action, [])),
  p`you ${plainStep}`((inner) => inner),
);

define(
  step,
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
  p`${G.players} must pay ${G.symbols} more? to play a|an ${G.description} ${G.modifiers}`(
    (by, symbols, words, modifiers) =>
      bare({
        kind: 'statement',
        subject: described('all', [{ kind: 'controlledBy', by }, ...words]),
        predications: [{ predicate: { kind: 'cost', direction: 'more', by: [symbols] }, modifiers }],
      }),
  ),
  // "They pay [2] or it's countered" is "it's countered unless they pay [2]".
  p`${G.player} must? ${G.cost} ,? or ${penalty}`((who, cost, inner) => ({
    ...inner,
    modifiers: [
      ...inner.modifiers,
      { kind: 'unlessDoes', who, steps: [bare({ kind: 'action', action: { kind: 'pay', cost } })] },
    ],
  })),
  p`${eachOrAll} ${modal} ${doing}`((actor, mood, { clause, modifiers, form }) => ({
    clause,
    modifiers,
    form,
    actor,
    modal: mood,
  })),
  p`${eachOrAll} ${modal} ${table<T.Modifier[]>('adverb', { instead: [{ kind: 'instead' }], 'also|then': [] })} ${doing}`(
    (actor, mood, more, inner) => ({
      ...inner,
      actor,
      modal: mood,
      modifiers: [...inner.modifiers, ...more.map((one) => ({ ...one }))],
    }),
  ),
  p`${doing}`((inner) => inner),
  p`${eachOrAll} ${doing}`((actor, { clause, modifiers, form }) => ({ clause, modifiers, form, actor })),
  p`also ${doing}`((inner) => inner),
  p`${eachOrAll} ${doing} , starting with ${table('opener', { you: 'startingWithYou', 'the next player': 'startingWithNext' })}`(
    (actor, inner, kind) => bare({ kind, steps: [{ ...inner, actor }] }),
  ),
  p`instead ${doing}`((inner) => ({ ...inner, modifiers: [...inner.modifiers, { kind: 'instead' }] })),
  p`also? ${G.statement}`(bare),
  p`${G.player} does|do too?`((actor) => ({ ...stepOf(undefined, { kind: 'elided' }, []), actor })),
  p`${eachOrAll} (also|then) ${doing}`((actor, inner) => ({ ...inner, actor })),
  p`${eachOrAll} instead ${doing}`((actor, inner) => ({
    ...inner,
    actor,
    modifiers: [...inner.modifiers, { kind: 'instead' }],
  })),
);
type Joint = 'then' | 'and' | 'comma' | 'comma and';
const joint = table<Joint>('joint', {
  '(, then|then|, and then|and then)': 'then',
  '(, and|, but)': 'comma and',
  '(and|but)': 'and',
  ',': 'comma',
});
const joined = (step: T.Step, by: Joint): T.Step => ({
  ...step,
  joint: by === 'then' ? by : 'and',
  ...(by === 'comma and' && { comma: true }),
});
const gaps = rule<T.Step[]>('gaps');
define(
  gaps,
  p`${joint} ${gapped}`((by, only) => [joined(only, by)]),
  p`${joint} ${gapped} ${gaps}`((by, first, rest) => [joined(first, by), ...rest]),
  p`${joint} ${gapped} ${joint} ${G.steps}`((by, first, next, rest) => [
    joined(first, by),
    ...rest.map((one, index) => (index === 0 ? joined(one, next) : one)),
  ]),
);

const chain = rule<T.Step[]>(
  'chain',
  p`${governing}`((clause) => [bare(clause)]),
  p`${step}`((only) => [only]),
  p`${step} ${joint} ${G.steps}`((first, by, [second, ...rest]) =>
    second ? [first, joined(second, by), ...rest] : [first],
  ),
  // "They draw 1 and may discard 1" keeps its subject.
  p`${step} ${joint} may ${G.steps}`((first, by, [second, ...rest]) =>
    second ? [first, { ...joined(second, by), modal: 'may' }, ...rest] : [first],
  ),
  p`channel~ that many runes? plus ${G.numeral} ${entering} rune|runes ${G.modifiers}`(
    (more, state, modifiers) => [
      stepOf(undefined, { kind: 'count', verb: 'channel', amount: { kind: 'thatMuch' } }, []),
      joined(
        stepOf(undefined, { kind: 'count', verb: 'channel', amount: more }, [
          { kind: 'enters', state },
          ...modifiers,
        ]),
        'and',
      ),
    ],
  ),
  p`${step} ${gaps}`((first, rest) => [first, ...rest]),
  p`${step} (, and|, or|,|or) ${step} otherwise`((first, second) => [
    first,
    joined(bare({ kind: 'otherwise', steps: [second] }), 'then'),
  ]),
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
  p`${bareStatus} .?`((word) => ({
    kind: 'paragraph',
    sentences: [
      [
        bare({
          kind: 'statement',
          subject: { kind: 'self', word: 'this' },
          predications: [
            { predicate: { kind: 'enter', counters: { word, amount: G.exactly(1) } }, modifiers: [] },
          ],
        }),
      ],
    ],
  })),
  p`MEANING ${G.condition} .?`((condition) => ({ kind: 'meaning', condition })),
  p`MEANING a|an ${G.description} .?`((description) => ({ kind: 'meaning', description })),
);
