/** Quantities become amounts. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, CardType, PowerSymbol, Resources, Stat } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import { OBJECT_SORTS, refuse, unsupported, wordsOf } from '../../resolve/context.ts';
import { pick } from './choices.ts';
import { headOf, keywordNamed, knownTag } from '../../resolve/nouns.ts';
import { asSet } from './selectors.ts';
import { count, filtered, fixed, minus, ofType, times } from '../../resolve/shorthand.ts';
import { withOwnerChosen } from './owners.ts';
import { mention } from '../../resolve/referents.ts';
import { EVENTS } from '../../resolve/verbs.ts';
import { holdsKind, says, saysKind } from '../../resolve/search.ts';
import { currentEvent } from './places.ts';
import { isOfThisTurn } from '../../resolve/past.ts';
import { marginOf } from './comparisons.ts';
import { refuseOpenAmount } from '../../resolve/spelling-out/elided-words.ts';
import { counterIn, isCounterStat, VARIABLE, isMight } from '../../../runtime/abilities/index.ts';
import { bearersOf, eventsOfVerb, isDefined, wordIn } from '../../resolve/defined-words.ts';

/** Far above any real card. */
export const LARGEST_NUMBER = 999;

const POWER: Record<string, PowerSymbol> = {
  R: 'Fury',
  G: 'Calm',
  B: 'Mind',
  O: 'Body',
  P: 'Chaos',
  Y: 'Order',
  A: 'any',
  C: 'own',
};

export function bindResources({ energy, power }: T.Symbols): Resources {
  return { energy, power: power.map((letter) => POWER[letter] ?? 'any') };
}

function holdersOf(b: Binder, stat: Stat): { sorts: Sort[]; action: string } {
  if (isCounterStat(stat)) return bearersOf(b, counterIn(stat));
  if (stat === 'points' || stat === 'xp')
    return { sorts: ['player'], action: `asked for its ${stat === 'xp' ? 'XP' : 'points'}` };
  if (isMight(stat) || stat === 'damage' || stat === 'buffs')
    return { sorts: ['unit'], action: `asked for its ${isMight(stat) ? 'Might' : stat}` };
  if (stat === 'mightBonus') return { sorts: ['gear'], action: 'asked for its Might bonus' };
  return { sorts: OBJECT_SORTS, action: 'asked for its cost' };
}

/** "Cards you've played this turn" are counted in the turn's history, since they may be anywhere by now. */
function counted(b: Binder, of: T.Phrase): Amount {
  if (of.kind === 'described') {
    const past = of.qualifiers.find((qualifier) => qualifier.kind === 'happened');
    const isPlace = of.qualifiers.some(
      (qualifier) => qualifier.kind === 'noun' && qualifier.noun === 'battlefield',
    );
    const moved = past?.deed.verbs.some((verb) =>
      [
        'play',
        'die',
        'kill',
        'discard',
        'draw',
        'banish',
        'recycle',
        'burn',
        'channel',
        'return',
        'counter',
        'use',
        'leave',
        'goToTrash',
        'hide',
      ].includes(verb),
    );
    const zoned = of.qualifiers.some(
      (one) => one.kind === 'place' && one.place.kind === 'zone' && one.preposition === 'at',
    );
    const isFleeting = headOf(b, of.qualifiers)?.usual.join() === 'chain';
    if (past && !isPlace && (moved || isFleeting) && !zoned && !saysKind(past.deed.modifiers, 'thisWay')) {
      const what: T.Phrase = {
        ...of,
        determiner: { kind: 'one' },
        qualifiers: of.qualifiers.filter((qualifier) => qualifier !== past),
      };
      const happening: T.Happening = past.actor
        ? { kind: 'deed', subject: past.actor, deeds: [{ ...past.deed, object: what }] }
        : { kind: 'deed', subject: what, deeds: [past.deed] };
      return history(b, of, happening, 'times');
    }
    const [noun] = of.qualifiers;
    if (noun?.kind === 'noun' && noun.noun === 'buff') {
      const spent = of.qualifiers.some((qualifier) => qualifier.kind === 'affected');
      const units = asSet(b, of, {}).selector;
      // A unit is bound once for each buff that was spent from it, and has lost them by now.
      return spent
        ? count(units.kind === 'filtered' ? units.of : units)
        : { kind: 'stat', stat: 'buffs', of: units, over: 'total' };
    }
  }
  const whole = b.writing.slots ? withOwnerChosen(b, of, true) : of;
  return count(asSet(b, whole, { sorts: ['player', 'base', ...OBJECT_SORTS] }).selector);
}

/** After "the number of spells in your trash", they are "those spells". */
function countedOnce(b: Binder, of: T.Phrase): Amount {
  const amount = counted(b, of);
  const head = of.kind === 'described' ? headOf(b, of.qualifiers) : undefined;
  if (
    head &&
    amount.kind === 'count' &&
    (amount.of.kind === 'all' ||
      amount.of.kind === 'players' ||
      (amount.of.kind === 'filtered' && saysKind(of, 'affected')))
  )
    mention(
      b,
      of,
      {
        selector: amount.of,
        sorts: head.sorts,
        plural: true,
        zones: amount.of.kind === 'all' ? amount.of.zones : [],
      },
      { weak: true, isRemote: true },
    );
  return amount;
}

/** Damage stays marked until the cleanup, so what is beyond the unit's Might can still be read. */
function excess(b: Binder, node: T.Node): Amount {
  const dealt = b.done.findLast(({ verb }) => verb === 'deal');
  if (!dealt) return { kind: 'excessDamage' };
  if (dealt.meaning.plural) unsupported(b, node, 'must follow damage to one unit');
  const stat = (word: Stat): Amount => ({
    kind: 'stat',
    stat: word,
    of: dealt.meaning.selector,
    over: 'one',
  });
  return { kind: 'greatest', of: [fixed(0), minus(stat('damage'), stat('might'))] };
}

function outcome(b: Binder, node: T.Quantity & { kind: 'outcome' }): Amount {
  if (isDefined(node.verb)) {
    const word = wordIn(node.verb);
    const { events } = eventsOfVerb(b, node.verb);
    if (
      !says(
        b.tree,
        (part) =>
          part.kind === 'counters' && 'how' in part && part.how !== 'put' && part.counters.word === word,
      )
    )
      refuse(b, node, 'nothing-to-refer-to', `nothing here removes or spends ${word}`);
    return {
      kind: 'history',
      of: events.map((event) => ({ event, word, thisWay: true })),
      measure: 'amount',
    };
  }
  if (node.verb === 'weaken' || node.verb === 'strengthen') {
    if (!b.writing.effects.some((one) => holdsKind(one, 'might')))
      refuse(b, node, 'nothing-to-refer-to', 'no Might is given before this');
    const amount = { compare: node.verb === 'weaken' ? '<' : '>', value: 0 } as const;
    const all: Amount = {
      kind: 'history',
      of: [{ event: 'giveMight', thisWay: true, amount }],
      measure: 'amount',
    };
    return node.verb === 'weaken' ? times(all, fixed(-1)) : all;
  }
  const [event = 'loseXp'] = node.verb === 'loseXp' ? [] : EVENTS[node.verb].events;
  if (node.verb === 'spendXp' && b.chosenAmount?.resource === 'xp') return b.chosenAmount.amount;
  const isDone =
    b.done.some(({ verb }) => verb === node.verb) ||
    says(
      b.tree,
      (part) =>
        (part.kind === 'count' && 'verb' in part && part.verb === node.verb) ||
        (part.kind === 'anyAmount' && part.resource === 'xp' && node.verb === 'spendXp'),
    );
  if (isDone) return { kind: 'history', of: [{ event, thisWay: true }], measure: 'amount' };
  return { kind: 'eventAmount', name: currentEvent(b, node, event) };
}

function history(b: Binder, node: T.Node, happening: T.Happening, measure: 'times' | 'amount'): Amount {
  const found = b.nested.history(b, happening);
  if (found.duration?.kind !== 'turn' && !isOfThisTurn(b, found))
    unsupported(b, node, 'needs "this turn": the game remembers only the present turn');
  if (found.condition ?? found.times ?? found.bound) unsupported(b, node, 'cannot be counted');
  return { kind: 'history', of: found.patterns, measure };
}

export const isAny = (phrase: T.Phrase): phrase is T.Phrase & { kind: 'described' } =>
  phrase.kind === 'described' && phrase.determiner.kind === 'one' && phrase.determiner.any === true;

/** "More than any opponent" is more than each of them. */
export const rivals = (phrase: T.Phrase): T.Phrase =>
  isAny(phrase) ? { ...phrase, determiner: { kind: 'each' } } : phrase;

/** More than "each" of several is more than the highest, and less than each is less than the lowest. */
export function againstEach({ compare, amount }: T.Bound): T.Quantity {
  if (amount.kind !== 'stat' || amount.over !== 'one' || compare === '=') return amount;
  const of = rivals(amount.of);
  // Less than "a unit you control" is less than one of them, and so than the highest.
  if (
    of.kind === 'described' &&
    of.determiner.kind === 'one' &&
    isMight(amount.stat) &&
    of.qualifiers.length > 1
  )
    return {
      ...amount,
      of: { ...of, determiner: { kind: 'all' } },
      over: compare.startsWith('>') ? 'lowest' : 'highest',
    };
  const every =
    of.kind === 'described' &&
    ['each', 'all'].includes(of.determiner.kind) &&
    (!of.possessor || of.taken === 'each');
  return every ? { ...amount, of, over: compare.startsWith('>') ? 'highest' : 'lowest' } : amount;
}

export function bindTags(b: Binder, node: T.Node, tags: T.Name[] | null): string[] {
  if (tags) b.lastTags = tags.map((tag) => knownTag(b, tag));
  return (
    b.lastTags ??
    refuse(b, node, 'nothing-to-refer-to', `"${wordsOf(b, node)}" has no list of tags before it`)
  );
}

const isOne = (phrase: T.Phrase): boolean => phrase.kind === 'described' && phrase.determiner.kind === 'one';

/** In "damage equal to a friendly unit's Might", the unit is chosen (355.7). */
export function bindChosenAmount(b: Binder, quantity: T.Quantity): Amount {
  if (!b.writing.slots) return bindAmount(b, quantity);
  if (
    quantity.kind === 'stat' &&
    isOne(quantity.of) &&
    quantity.stat !== 'points' &&
    quantity.stat !== 'xp'
  ) {
    const { stat, of } = quantity;
    return { kind: 'stat', stat, of: pick(b, of, holdersOf(b, stat)).selector, over: 'one' };
  }
  if (quantity.kind === 'keywordValue' && isOne(quantity.of)) {
    pick(b, quantity.of, {});
    return bindAmount(b, { ...quantity, of: { kind: 'it' } });
  }
  if (quantity.kind !== 'count' || quantity.of.kind !== 'described') return bindAmount(b, quantity);
  const qualifiers = quantity.of.qualifiers.map((one): T.Qualifier => {
    if (one.kind !== 'attachedTo' || !isOne(one.by)) return one;
    pick(b, one.by, { sorts: ['unit'] });
    return { ...one, by: { kind: 'it' } };
  });
  return bindAmount(b, { ...quantity, of: { ...quantity.of, qualifiers } });
}

export function bindAmount(b: Binder, quantity: T.Quantity): Amount {
  switch (quantity.kind) {
    case 'number':
      return fixed(quantity.value);
    case 'parameter':
      return { kind: 'amountParameter' };
    case 'stat': {
      const of = asSet(b, quantity.of, holdersOf(b, quantity.stat));
      // Whichever is taken of those that tie, the number is the same.
      const isTop =
        of.selector.kind === 'extreme' && of.selector.stat === quantity.stat && !isOne(quantity.of);
      if (isTop && quantity.over === 'one' && of.plural)
        return { kind: 'stat', stat: quantity.stat, of: of.selector, over: 'highest' };
      if ((isOne(quantity.of) || (quantity.over === 'one' && of.plural)) && !of.sorts.includes('player')) {
        unsupported(
          b,
          quantity,
          'does not say whose: choose one first, or write "the total" or "the highest"',
        );
      }
      return {
        kind: 'stat',
        stat: quantity.stat,
        of: of.selector,
        over: quantity.over === 'one' && of.plural ? 'highest' : quantity.over,
      };
    }
    case 'count':
      return countedOnce(b, quantity.of);
    case 'keywordValue': {
      const { name, parameters } = keywordNamed(b, quantity.keyword);
      if (!parameters.includes('number'))
        refuse(b, quantity.keyword, 'keyword-argument', `[${name}] has no number to read`);
      return { kind: 'keywordValue', name, of: asSet(b, quantity.of, {}).selector };
    }
    case 'tagsAmong':
      return {
        kind: 'tagsAmong',
        tags: bindTags(b, quantity, quantity.tags),
        of: asSet(b, quantity.of, {}).selector,
      };
    case 'domainsAmong':
      return { kind: 'domainsAmong', of: asSet(b, quantity.of, {}).selector };
    case 'valuesAmong':
      return { kind: 'valuesAmong', what: quantity.what, of: asSet(b, quantity.of, {}).selector };
    case 'timesEmpowered':
      return { kind: 'stat', stat: 'empowerments', of: asSet(b, quantity.of, {}).selector, over: 'total' };
    case 'history':
      return history(b, quantity, quantity.happening, quantity.measure);
    case 'thatMuch':
      return (
        b.lastAmount ??
        refuse(
          b,
          quantity,
          'nothing-to-refer-to',
          `"${wordsOf(b, quantity)}" has no amount before it to refer to`,
        )
      );
    case 'quotient':
      if (quantity.by < 1) unsupported(b, quantity, 'divides by nothing');
      return { kind: 'quotient', of: bindAmount(b, quantity.of), by: quantity.by };
    case 'variable':
      return b.hasX && quantity.isX ? { kind: 'number', name: VARIABLE } : refuseOpenAmount(b, quantity);
    case 'some':
      return { kind: 'countParameter' };
    case 'rolled':
      return {
        kind: 'number',
        name:
          b.lastRoll ??
          refuse(b, quantity, 'nothing-to-refer-to', 'no die is rolled and no coin is flipped before this'),
      };
    case 'theirs':
      return unsupported(b, quantity, 'does not say which of its numbers');
    case 'difference':
      return (
        b.lastDifference?.() ??
        refuse(b, quantity, 'nothing-to-refer-to', 'no comparison comes before this', {
          label: 'write "the difference between ... and ..."',
        })
      );
    case 'missed':
      return (
        b.lastAttempt?.missed?.() ??
        refuse(b, quantity, 'nothing-to-refer-to', 'no instruction with a number comes just before this')
      );
    case 'margin':
      return marginOf(b, quantity.of);
    case 'excess':
      return excess(b, quantity);
    case 'outcome':
      return outcome(b, quantity);
    case 'amountPaid': {
      const { chosenAmount: paid } = b;
      if (paid)
        return paid.resource === (quantity.resource ?? paid.resource)
          ? paid.amount
          : unsupported(b, quantity, 'is not what was paid');
      if (quantity.resource)
        return refuse(
          b,
          quantity,
          'nothing-to-refer-to',
          'no "any amount" is paid before this, in the same ability',
        );
      const buffs = b.done.findLast(({ verb }) => verb === 'spend');
      if (buffs) return count(buffs.outcome());
      if (says(b.tree, (part) => part.kind === 'count' && 'verb' in part && part.verb === 'spendXp'))
        return outcome(b, { ...quantity, kind: 'outcome', verb: 'spendXp' });
      const isAwaited = b.events.some(({ patterns }) => patterns.some(({ event }) => event === 'spendXp'));
      return isAwaited
        ? { kind: 'eventAmount', name: currentEvent(b, quantity, 'spendXp') }
        : bindAmount(b, { kind: 'thatMuch', span: quantity.span });
    }
    case 'typesAmong': {
      const { selector } = asSet(b, quantity.of, {});
      const has = (type: CardType): Amount => ({
        kind: 'least',
        of: [fixed(1), count(filtered(selector, [ofType(type)]))],
      });
      return { kind: 'sum', of: (['unit', 'gear', 'spell'] as const).map(has) };
    }
    case 'prevented': {
      const awaited = b.events.at(-1);
      return b.writing.replacing && awaited?.patterns.every(({ event }) => event === 'deal')
        ? { kind: 'eventAmount', name: awaited.name }
        : refuse(
            b,
            quantity,
            'nothing-to-refer-to',
            'no damage has been prevented by the time that this is asked',
            { label: 'write "The next time ... would be dealt damage, prevent it and ..."' },
          );
    }
    case 'victoryScore':
      return { kind: 'victoryScore' };
    case 'greatest':
    case 'least':
    case 'sum':
    case 'product':
      return { kind: quantity.kind, of: quantity.of.map((part) => bindAmount(b, part)) };
  }
}
