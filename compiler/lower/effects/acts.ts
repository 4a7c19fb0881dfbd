/** Instructions that act on, show or choose things, and those that pay. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Condition, ObjectAction, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { bindAmount } from '../things/amounts.ts';
import { emit, lateName, newId, refuse, unsupported, warn, within } from '../../resolve/context.ts';
import { bindOptions } from './branches.ts';
import { pick } from '../things/choices.ts';
import { bindCost, namesIn, numberOf } from '../statics/costs.ts';
import { Modifiers } from '../things/modifiers.ts';
import { zoneOwner } from '../things/places.ts';
import { mention, noteDone } from '../../resolve/referents.ts';
import { asFilters, checkNeed } from '../things/selectors.ts';
import { bound, compare, count, filtered, fixed, matches, minus, union } from '../../resolve/shorthand.ts';
import { ACTS } from '../../resolve/verbs.ts';
import { withOwnerChosen } from '../things/owners.ts';
import { type Of, soMany, withOrigin } from './instructions.ts';
import { isSame, says } from '../../resolve/search.ts';
import { actedBy, attempt, noted, sendTo } from '../things/writing.ts';
import type { Named } from '../things/writing.ts';
import type { Act } from '../../resolve/verbs.ts';
import { isDefined, objectsOf, wordIn } from '../../resolve/defined-words.ts';
import { RULE } from '../../../runtime/abilities/index.ts';
import { isDefinite } from '../../resolve/nouns.ts';
import { causeOf } from '../things/definite.ts';
import { noteAtStart } from '../../resolve/past.ts';

function showing(b: Binder, node: T.Node, verb: T.Verb, what: T.Phrase, need: Need): void {
  if (what.kind === 'top' && !what.bottom && verb === 'reveal')
    emit(b, { id: newId(b, node), kind: 'perform', action: 'openDeck', amount: fixed(1), ...actedBy(b) });
  const picked = pick(b, what, need);
  if (what.kind === 'top' || what.kind === 'zone') {
    noted(b, what, picked);
    picked.prepare?.();
    picked.group = { picks: [], revealed: verb === 'reveal' };
  }
  const effect: Named = {
    id: newId(b, node),
    kind: 'act',
    action: verb === 'reveal' ? 'reveal' : 'look',
    on: picked.selector,
    ...actedBy(b),
  };
  attempt(b, effect);
  noteDone(b, node, verb, picked, () => picked.selector);
  if (picked.plural) b.lastAmount = count(picked.selector);
}

/** "Discard a card for each unit" is one cost, which is paid whole or not at all. */
function soManyTimes(payment: T.Payment, modifiers: Modifiers): T.Payment {
  const action = payment.kind === 'action' ? payment.action : undefined;
  const what = action?.kind === 'act' ? action.what : undefined;
  if (action?.kind !== 'act' || !what || (what.kind !== 'described' && what.kind !== 'cards')) return payment;
  const { determiner } = what;
  const each: T.Quantity | false =
    determiner.kind === 'exactly'
      ? determiner.amount
      : determiner.kind === 'one' && { kind: 'number', value: 1 };
  const per = each && modifiers.take('per');
  if (!per) return payment;
  return {
    ...payment,
    kind: 'action',
    action: {
      ...action,
      what: { ...what, determiner: { kind: 'exactly', amount: { kind: 'product', of: [each, per.amount] } } },
    },
  };
}

export function paying(b: Binder, node: T.Node, payments: T.Payment[], modifiers?: Modifiers): void {
  const cost = bindCost(
    b,
    payments.length === 1 && modifiers ? payments.map((one) => soManyTimes(one, modifiers)) : payments,
  );
  const [only] = cost;
  const per = only?.kind === 'resources' && cost.length === 1 && !only.times ? modifiers?.per() : undefined;
  if (per && only?.kind === 'resources') only.times = per;
  const name = lateName(b, 'paid');
  for (const chosen of namesIn(cost)) b.writing.late.add(chosen);
  emit(b, { id: newId(b, node), kind: 'pay', cost, name, ...actedBy(b) });
  b.lastAttempt = { did: (): Condition => ({ kind: 'did', name }) };
}

const UNDONE: Partial<Record<T.Verb, T.Adjective>> = {
  disempower: 'empowered',
  ready: 'exhausted',
  exhaust: 'ready',
  detach: 'attached',
};

/** A designer's verb has no action of the rules. */
function actOf(b: Binder, node: T.Node, verb: T.Verb): Omit<Act, 'action'> & { action?: ObjectAction } {
  return isDefined(verb)
    ? { need: objectsOf(b, verb) }
    : (ACTS[verb] ?? unsupported(b, node, 'cannot be offered as a choice'));
}

/** "Each opponent kills a unit" lets them pick anyone's. */
function checkWhose(b: Binder, verb: T.Verb, what: T.Phrase, { sorts, zones }: Meaning): void {
  const isTheirs = b.writing.actor
    ? b.writing.actor.kind !== 'you'
    : b.speaker.includes('battlefield') && sorts.join() === 'rune';
  const isBare =
    what.kind === 'described' &&
    !isDefinite(what) &&
    !what.possessor &&
    what.qualifiers.length === 1 &&
    !['all', 'each'].includes(what.determiner.kind);
  if (
    isTheirs &&
    isBare &&
    zones.join() === 'board' &&
    ['kill', 'exhaust', 'recycle', 'banish'].includes(verb)
  )
    warn(b, what, 'unclear-scope', "this can be any player's, and not only their own", {
      label: 'add "they control", or "of their choice"',
    });
}

/** In "ready each exhausted unit and exhaust each ready unit", the second does not undo the first. */
function beforeUndoing(b: Binder, node: T.Node, verb: T.Verb, those: Mention): void {
  const [last, state] = [b.done.at(-1), UNDONE[verb]];
  const isJoined = b.sentence.some((step) => step.joint === 'and' && says(step, (one) => one === node));
  if (
    !last?.meaning.plural ||
    !state ||
    !isJoined ||
    causeOf(state) !== last.verb ||
    those.selector.kind !== 'all'
  )
    return;
  if (!those.selector.filters.some((one) => one.kind === 'status' && one.status === state)) return;
  those.selector = noteAtStart(b, node, those.selector);
}

export function acting(b: Binder, action: Of<'act'>, modifiers: Modifiers): void {
  const [verb] = action.verbs;
  if (verb === 'spend') return paying(b, action, [{ kind: 'action', action }]);
  const acts = action.verbs.map((one) => ({
    verb: one,
    ...actOf(b, action, one),
  }));
  const [first] = acts;
  if (!verb || !first) return undefined;
  const what = withOrigin(
    b,
    soMany(b, action.what, modifiers, first.need),
    action.from ?? modifiers.place('from'),
  );
  if (verb === 'discard' && what.kind === 'self') b.selfZone = 'hand';
  if (acts.length === 1 && (verb === 'reveal' || verb === 'look'))
    return showing(b, action, verb, what, first.need);
  const undoes = UNDONE[verb];
  const mentioned = pick(b, what, { ...first.need, undoes });
  checkWhose(b, verb, what, mentioned);
  const last = b.writing.effects.at(-1);
  // 055: a player who is told to exhaust something cannot get off with one that is exhausted.
  if (
    verb === 'exhaust' &&
    acts.length === 1 &&
    b.writing.untargeted &&
    last?.kind === 'choose' &&
    isSame(mentioned.selector, bound(last.choice.name)) &&
    !isDefinite(what)
  )
    last.choice.from = filtered(last.choice.from, [{ kind: 'status', status: 'ready' }]);
  beforeUndoing(b, action, verb, mentioned);
  const picked = noted(b, what, mentioned);
  const one = (act: (typeof acts)[number]): void => {
    const common = { id: newId(b, action), on: picked.selector, ...actedBy(b) };
    const effect: Named = act.action
      ? {
          kind: 'act',
          action: act.action,
          ...common,
          ...(act.action === 'heal' &&
            action.amount && { amount: modifiers.scaled(bindAmount(b, action.amount)) }),
        }
      : {
          kind: 'verb',
          word: isDefined(act.verb) ? wordIn(act.verb) : act.verb,
          amount: action.amount ? modifiers.scaled(numberOf(b, action)) : fixed(1),
          ...common,
        };
    const name = attempt(b, effect, { node: action, verb: act.verb, meaning: picked });
    const did = b.lastAttempt;
    const size =
      what.kind === 'cards' && what.determiner.kind === 'exactly'
        ? bindAmount(b, what.determiner.amount)
        : undefined;
    // Part of a number is not what was asked for.
    const whole =
      'determiner' in what && what.determiner.kind === 'exactly' ? what.determiner.amount : undefined;
    if (did && whole?.kind === 'number' && whole.value > 1)
      did.did = (): Condition => compare(count(bound(name())), '>=', fixed(whole.value));
    if (did && size) did.missed = (): Amount => minus(size, count(bound(name())));
    if (did && size)
      did.shortOf = (wanted): Condition =>
        compare(count(bound(name())), '<', wanted === undefined ? size : fixed(wanted));
    if (act.action === 'heal' && !picked.plural && !b.lastAmount)
      b.lastAmount = { kind: 'history', of: [{ event: 'heal', thisWay: true }], measure: 'amount' };
    if (picked.plural) b.lastAmount = lazyCount(name);
  };
  for (const { need } of acts.slice(1))
    checkNeed(b, what, picked, action.all ? { ...need, zones: undefined } : need);
  if (action.all) acts.forEach(one);
  else if (acts.length > 1)
    emit(b, {
      id: newId(b, action),
      kind: 'either',
      options: bindOptions(b, acts, (act) => within(b, {}, () => one(act))),
      ...actedBy(b),
    });
  else one(first);
  const until = verb === 'banish' ? modifiers.take('duration') : undefined;
  if (until)
    refuse(
      b,
      until,
      'unsupported-wording',
      'no rule brings a banished card back, so the card must say how it returns',
      {
        label:
          'end the sentence, and add one such as "When I leave the board, its owner plays it, ignoring its cost."',
        rule: RULE.banish,
      },
    );
  const state = verb === 'recall' ? modifiers.take('enters')?.state : undefined;
  if (state)
    emit(b, {
      id: newId(b, action),
      kind: 'act',
      action: state === 'ready' ? 'ready' : 'exhaust',
      on: picked.selector,
      ...actedBy(b),
    });
  if (first.to && acts.length === 1) sendTo(b, mentioned, first.to);
  return undefined;
}

/** How many an action affected. The action is given a name only if this is ever written out. */
export function lazyCount(name: () => string): Amount {
  return {
    kind: 'count',
    get of(): Selector {
      return bound(name());
    },
  };
}

export function choosing(b: Binder, action: Of<'choose'>): void {
  const before = b.writing.effects.length;
  const slots = b.writing.slots?.length;
  const mentions = b.mentions.length;
  const picked = pick(b, action.what, {});
  const choices = b.writing.effects
    .slice(before)
    .flatMap((effect) => (effect.kind === 'choose' ? [effect.choice] : []));
  if (choices.length === 0 && slots === b.writing.slots?.length)
    unsupported(b, action.what, 'leaves nothing to choose');
  b.lastAttempt = { did: (): Condition => matches(picked.selector, []) };
  noteDone(b, action, 'choose', picked, () => picked.selector);
  if (action.what.kind === 'and')
    for (const part of b.mentions
      .filter((one) => one.clause === b.clause && one.selector.kind === 'bound')
      .toReversed())
      noteDone(b, part, 'choose', part, () => part.selector);
  const done = b.done.at(-1);
  if (done && b.isChosenLater && !b.speaker.includes('spell') && picked.selector.kind === 'bound') {
    emit(b, { id: newId(b, action), kind: 'remember', what: picked.selector.name });
    b.remembered.push(done);
  }
  const { round, actor } = b.writing;
  const made = b.mentions.slice(mentions);
  if (!round) b.chosen.push(...made.filter(({ selector }) => selector.kind === 'bound'));
  if (!(round ?? actor) || choices.length === 0) return;
  // "The rest" is all that the player could have chosen.
  const unchosen = union(choices.map(({ from }) => from));
  const [only] = made;
  if (!round && only && made.length === 1 && !b.mentions.some(({ group }) => group))
    only.unchosen ??= unchosen;
  if (!round) return;
  b.clause++;
  mention(b, action.what, picked, { unchosen });
}

export function revealingUntil(b: Binder, action: Of<'revealUntil'>): void {
  const deck = withOwnerChosen(b, action.deck);
  if (deck.kind !== 'zone' || deck.zone !== 'deck' || deck.end !== 'top')
    return unsupported(b, deck, 'must be the top of a Main Deck');
  const by = zoneOwner(b, deck);
  const { filters, sorts } = asFilters(b, action.what, {});
  const [name, found] = [lateName(b, 'those'), lateName(b, 'found')];
  emit(b, { id: newId(b, action), kind: 'perform', action: 'openDeck', amount: fixed(1), ...actedBy(b) });
  emit(b, {
    id: newId(b, action),
    kind: 'revealUntil',
    filters,
    name,
    found,
    ...(by && by.kind !== 'you' && { by }),
  });
  const all = mention(
    b,
    action,
    { selector: bound(name), sorts: ['unit', 'gear', 'spell'], plural: true, zones: ['deck'] },
    { group: { picks: [found], revealed: true } },
  );
  noteDone(b, action, 'reveal', all, () => all.selector);
  mention(b, action.what, { selector: bound(found), sorts, plural: false, zones: ['deck'] });
  return undefined;
}
