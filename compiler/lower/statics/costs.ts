/** Costs. Whatever they choose is chosen by the payer, and is no target (355.10.c). */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  Amount,
  Choice,
  Cost,
  CostPart,
  Filter,
  ObjectAction,
  Resources,
  Selector,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { bindAmount, bindChosenAmount, bindResources } from '../things/amounts.ts';
import {
  hintAtStyle,
  newId,
  newName,
  newWriting,
  overlap,
  refuse,
  unsupported,
  within,
} from '../../resolve/context.ts';
import { choiceOf } from '../things/choices.ts';
import { mention, noteDone } from '../../resolve/referents.ts';
import { asSet, checkNeed, join } from '../things/selectors.ts';
import { anyOf, bound, filtered, fixed, having, is, not, SELF, YOU } from '../../resolve/shorthand.ts';
import { ACTS, LEAVING } from '../../resolve/verbs.ts';
import { distinct, holds, holdsKind, isSame, reads, saysAdjective, saysKind } from '../../resolve/search.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { counterCost } from './counters.ts';
import { definitionOf, isDefined, objectsOf, wordIn } from '../../resolve/defined-words.ts';
import { VARIABLE } from '../../../runtime/abilities/index.ts';
import { headOf, isDefinite } from '../../resolve/nouns.ts';

function acting(
  b: Binder,
  node: T.Node,
  verb: T.Verb,
  action: ObjectAction,
  what: T.Phrase,
  need: Need,
): CostPart[] {
  if (what.kind === 'and') return what.of.flatMap((part) => acting(b, node, verb, action, part, need));
  const id = newId(b, node);
  const pending = choiceOf(b, what, need);
  if (pending) checkNeed(b, what, pending.meaning, need);
  const meaning: Meaning = pending?.meaning ?? asSet(b, what, need);
  if (what.kind === 'self' && verb === 'discard') b.selfZone = 'hand';
  // "Discard your hand" must remember what was there.
  const name =
    !pending && (meaning.plural || meaning.selector.kind === 'top') ? newName(b, 'paid') : undefined;
  const paid = name ? { ...meaning, selector: bound(name) } : meaning;
  if (what.kind !== 'self' && what.kind !== 'it') mention(b, what, paid, { weak: true });
  noteDone(b, node, verb, paid, () => paid.selector);
  if (name && meaning.plural) b.lastAmount = { kind: 'count', of: paid.selector };
  if (!pending) return [{ kind: 'act', id, action, on: meaning.selector, ...(name && { name }) }];
  if (meaning.plural) b.lastAmount = { kind: 'count', of: meaning.selector };
  // 702.2.b.2: only a player's own units' buffs can be spent.
  const from =
    action === 'spendBuff'
      ? filtered(pending.choice.from, [having('controller', b.writing.actor ?? YOU)])
      : pending.choice.from;
  return [{ kind: 'act', id, action, on: meaning.selector, choice: { ...pending.choice, from } }];
}

function spending(b: Binder, node: T.Node, what: T.Phrase): CostPart[] {
  if (
    what.kind !== 'described' ||
    !what.qualifiers.some((one) => one.kind === 'noun' && one.noun === 'buff')
  ) {
    return unsupported(b, what, 'cannot be spent: only buffs, XP and what your set defines can');
  }
  if (!b.writing.actor && saysAdjective(what, 'enemy'))
    refuse(b, what, 'impossible-filter', 'a player can spend only the buffs of their own units', {
      label: 'write "remove all buffs from"',
      rule: RULE.spendBuff,
    });
  const need: Need = { sorts: ['unit'], action: 'spent from' };
  const { possessor } = what;
  const fromUnit = possessor && possessor.kind !== 'you' && possessor.kind !== 'they';
  if (fromUnit && what.determiner.kind !== 'all') unsupported(b, what, 'can spend only one buff of one unit');
  const isAll =
    what.determiner.kind === 'all' &&
    headOf(b, what.qualifiers)?.plural !== false &&
    saysKind(what, 'adjective', 'place', 'controlledBy');
  // A unit may have several.
  const all: T.Phrase = {
    ...what,
    determiner: {
      kind: 'exactly',
      amount: {
        kind: 'stat',
        stat: 'buffs',
        of: { ...what, possessor: possessor ?? { kind: 'you' } },
        over: 'total',
      },
    },
  };
  return acting(
    b,
    node,
    'spend',
    'spendBuff',
    fromUnit ? possessor : isAll && !b.writing.actor ? all : what,
    need,
  );
}

/** Where "return" or "put" sends something. */
export function zoneAction(b: Binder, to: T.Phrase): ObjectAction[] {
  if (to.kind !== 'zone') return unsupported(b, to, 'is not a zone');
  // 056: a card goes only to its owner's zones, so that is the only one that can be named.
  if (to.owner && !isDefinite(to.owner)) {
    refuse(b, to, 'wrong-zone', "a card can go only to its owner's zones", {
      label: `write "its owner's"`,
      rule: '056',
    });
  }
  if (to.zone === 'hand') return ['returnToHand'];
  if (to.zone === 'trash') return ['putInTrash'];
  if (to.zone === 'champion') return ['putInChampionZone'];
  if ((to.zone === 'deck' || to.zone === 'runeDeck') && to.end) {
    return to.end === 'either'
      ? ['putOnTop', 'putOnBottom']
      : [to.end === 'top' ? 'putOnTop' : 'putOnBottom'];
  }
  return unsupported(
    b,
    to,
    'is not somewhere that a card can be put: write "recycle", "banish" or "on the top of your Main Deck"',
  );
}

/** "Play me from your trash" says where the card is, and so where its ability works (385.2). */
export function selfFrom(b: Binder, what: T.Phrase, from: T.Phrase): Selector {
  if (what.kind !== 'self' || from.kind !== 'zone' || from.zone === 'base')
    return unsupported(b, from, 'cannot be used here');
  if (from.owner?.kind === 'described')
    unsupported(b, from, "is not where this card can be: it is only ever in its owner's zones");
  b.selfZone = from.zone;
  return SELF;
}

function actionCost(b: Binder, action: T.Action): CostPart[] {
  if (action.kind === 'counters') return counterCost(b, action);
  if (action.kind === 'show') return showCost(b, action);
  if (action.kind === 'count' && isDefined(action.verb)) return verbCost(b, action, action.verb);
  if (action.kind === 'act' && action.verbs[0] && isDefined(action.verbs[0]))
    return verbCost(b, action, action.verbs[0]);
  if (
    action.kind === 'count' &&
    (action.verb === 'spendXp' || action.verb === 'burn' || action.verb === 'losePoints')
  ) {
    return [
      { kind: 'perform', id: newId(b, action), action: action.verb, amount: bindAmount(b, action.amount) },
    ];
  }
  if (action.kind === 'put') {
    const [to, other] = zoneAction(b, action.to);
    if (to && !other && !action.from) return acting(b, action, 'return', to, action.what, LEAVING);
  }
  if (action.kind === 'act') {
    const [verb] = action.verbs;
    if (verb === 'spend') return spending(b, action, action.what);
    if (action.from) selfFrom(b, action.what, action.from);
    const act = verb && ACTS[verb];
    if (verb && act) return acting(b, action, verb, act.action, action.what, act.need);
  }
  return unsupported(b, action, 'cannot be a cost');
}

/** What it picks is picked with the rest of the cost, from those that it can be done to. */
function stepCost(b: Binder, step: T.Step): CostPart[] {
  const known = b.mentions.length;
  const { lastAttempt, lastSentence } = b;
  const all = within(b, { ...newWriting(null), actor: b.writing.actor, untargeted: true }, () =>
    b.nested.step(b, step),
  );
  Object.assign(b, { lastAttempt, lastSentence });
  for (const one of b.mentions.slice(known)) one.weak = true;
  const picks = all.filter((one) => one.kind === 'choose');
  const effects = all.filter((one) => one.kind !== 'choose');
  const movable = ({ name, from }: Choice): Selector =>
    filtered(
      from,
      effects.flatMap((one) =>
        one.kind === 'move' && isSame(one.what, bound(name)) && !reads(one.to, () => true)
          ? [not(having('location', one.to))]
          : [],
      ),
    );
  return [
    ...picks.map(({ id, choice }): CostPart => ({
      kind: 'pick',
      id,
      choice: { ...choice, from: movable(choice) },
    })),
    { kind: 'do', effects },
  ];
}

/** Later words are about whichever was paid. */
function eitherOf(b: Binder, payment: T.Payment & { kind: 'either' }): CostPart {
  const [mentions, done] = [b.mentions.length, b.done.length];
  const options = payment.options.map((option) => partsOf(b, option));
  const whichever = (all: Meaning[]): Meaning => ({ ...join(all), plural: all.some(({ plural }) => plural) });
  const paid = b.mentions.slice(mentions).filter(({ selector }) => selector.kind === 'bound');
  if (paid.length > 1) {
    b.clause++;
    mention(b, payment, whichever(paid), { weak: true });
  }
  const deeds = b.done.slice(done);
  for (const { verb } of distinct(deeds, (one) => one.verb)) {
    const alike = deeds.filter((one) => one.verb === verb);
    const meaning = whichever(alike.map((one) => one.meaning));
    if (alike.length > 1) noteDone(b, payment, verb, meaning, () => meaning.selector);
  }
  return { kind: 'either', options };
}

function partsOf(b: Binder, payment: T.Payment): CostPart[] {
  switch (payment.kind) {
    case 'symbols': {
      const times = payment.times && { times: bindAmount(b, payment.times) };
      const options = payment.options.map((symbols): Cost => [
        { kind: 'resources', resources: bindResources(symbols), ...times },
      ]);
      if (payment.withX) return [...partsOf(b, { kind: 'x', span: payment.span }), ...options.flat()];
      return options.length > 1 ? [{ kind: 'either', options }] : options.flat();
    }
    case 'exhaustSelf':
      if (!overlap(b.speaker, ['unit', 'gear', 'rune', 'legend', 'battlefield']))
        refuse(b, payment, 'wrong-type', 'a spell cannot be exhausted', { rule: RULE.exhaustable });
      return [{ kind: 'act', id: newId(b, payment), action: 'exhaust', on: SELF }];
    case 'parameter':
      return [{ kind: 'costParameter' }];
    case 'x':
      hintAtStyle(b, payment, 'X in costs');
      b.lastAmount = { kind: 'number', name: VARIABLE };
      return [PAY_X];
    case 'itsCost':
      return [{ kind: 'printedCost', of: SELF }];
    case 'anyAmount': {
      const name = newName(b, 'amount');
      b.lastAmount = { kind: 'number', name };
      b.chosenAmount = { resource: payment.resource, amount: b.lastAmount };
      if (Number.isNaN(payment.most)) unsupported(b, payment, 'must be only Energy, or only [A]');
      if (payment.most !== undefined && payment.resource !== 'xp') {
        const resources: Resources =
          payment.resource === 'energy' ? { energy: 1, power: [] } : { energy: 0, power: ['any'] };
        return [
          { kind: 'anyNumber', name, most: fixed(payment.most) },
          { kind: 'resources', resources, times: b.lastAmount },
        ];
      }
      const held: Amount = { kind: 'stat', stat: 'xp', of: b.writing.actor ?? YOU, over: 'one' };
      const part: CostPart =
        payment.most === undefined
          ? { kind: 'anyAmount', resource: payment.resource, name }
          : { kind: 'anyNumber', name, most: { kind: 'least', of: [fixed(payment.most), held] } };
      return payment.resource === 'xp'
        ? [part, { kind: 'perform', id: newId(b, payment), action: 'spendXp', amount: b.lastAmount }]
        : [part];
    }
    case 'either':
      return [eitherOf(b, payment)];
    case 'action':
      return actionCost(b, payment.action);
    case 'step':
      return stepCost(b, payment.step);
  }
}

export function bindCost(b: Binder, payments: T.Payment[]): Cost {
  return payments.flatMap((payment) => partsOf(b, payment));
}

/** The names that paying a cost binds. */
export function namesIn(cost: Cost): string[] {
  return cost.flatMap((part) =>
    part.kind === 'anyAmount' || part.kind === 'anyNumber'
      ? [part.name]
      : part.kind === 'pick'
        ? [part.choice.name]
        : part.kind === 'act'
          ? [part.choice?.name ?? part.name ?? []].flat()
          : part.kind === 'either'
            ? namesIn(part.options.flat())
            : [],
  );
}

/** The number of a designer's verb, which is 1 if it is left out. */
export function numberOf(b: Binder, action: T.Action & { kind: 'count' | 'act' }): Amount {
  const verb = action.kind === 'count' ? action.verb : action.verbs[0];
  const isWritten = action.kind === 'count' ? !action.nounless : action.amount !== undefined;
  if (isWritten && verb && isDefined(verb) && !definitionOf(b, wordIn(verb)).parameters.includes('number'))
    refuse(b, action.amount, 'keyword-argument', `"${wordIn(verb)}" takes no number`);
  return action.amount ? bindChosenAmount(b, action.amount) : fixed(1);
}

function verbCost(b: Binder, action: T.Action & { kind: 'count' | 'act' }, verb: T.DefinedVerb): CostPart[] {
  const part = {
    kind: 'verb',
    id: newId(b, action),
    word: wordIn(verb),
    amount: numberOf(b, action),
  } as const;
  if (action.kind === 'count') return [part];
  const need = objectsOf(b, verb);
  if (action.from) selfFrom(b, action.what, action.from);
  else if (
    action.what.kind === 'self' &&
    holds(
      definitionOf(b, part.word).abilities,
      (one) => one.kind === 'act' && one.action === 'discard' && holdsKind(one.on, 'selectorParameter'),
    )
  )
    b.selfZone = 'hand';
  const pending = choiceOf(b, action.what, need);
  const meaning = pending?.meaning ?? asSet(b, action.what, need);
  checkNeed(b, action.what, meaning, need);
  if (pending) mention(b, action.what, meaning, { weak: true });
  noteDone(b, action, verb, meaning, () => meaning.selector);
  return [
    ...(pending ? [{ kind: 'pick', id: part.id, choice: pending.choice } as const] : []),
    { ...part, on: meaning.selector },
  ];
}

/** 832.1: cards in your hand and other friendly things on the board can be shown, in any mix. */
function showCost(b: Binder, action: T.Action & { kind: 'show' | 'retarget' }): CostPart[] {
  const { what } = action;
  const anywhere: T.Phrase =
    what.kind === 'described' ? { ...what, qualifiers: [...what.qualifiers, { kind: 'everywhere' }] } : what;
  const choice = choiceOf(b, anywhere, {})?.choice ?? unsupported(b, what, 'leaves nothing to choose');
  const inHand: Filter[] = [{ kind: 'zone', zones: ['hand'] }, having('owner', YOU)];
  const onBoard: Filter[] = [
    { kind: 'zone', zones: ['board'] },
    { kind: 'side', side: 'friendly', to: YOU },
  ];
  const from = filtered(
    choice.from.kind === 'all' ? { ...choice.from, zones: ['board', 'hand'] } : choice.from,
    anyOf([inHand, onBoard]),
  );
  const id = newId(b, action);
  return [
    { kind: 'pick', id, choice: { ...choice, from } },
    { kind: 'show', id, what: bound(choice.name) },
  ];
}

const PAY_X: CostPart = { kind: 'anyAmount', resource: 'energy', name: VARIABLE };

/** The [X] in a card's own cost. */
export function variableCost(b: Binder): Ability {
  hintAtStyle(b, undefined, 'X in costs');
  return {
    id: newId(b, undefined),
    kind: 'passive',
    effect: {
      kind: 'additionalCost',
      of: [is(SELF)],
      cost: [PAY_X],
      optional: false,
      label: VARIABLE,
      gains: [],
    },
  };
}
