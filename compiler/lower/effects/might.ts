/** Instructions about damage and Might: deal, give, double, increase. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Change, Duration, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { bindChosenAmount } from '../things/amounts.ts';
import { OBJECT_SORTS, emit, newId, refuse, unsupported, within } from '../../resolve/context.ts';
import { pick } from '../things/choices.ts';
import { bindGifts } from '../statics/keywords.ts';
import { bindDuration, Modifiers, orOther } from '../things/modifiers.ts';
import { apartFrom, mention, refer } from '../../resolve/referents.ts';
import { loop } from './rounds.ts';
import { filtered, fixed, is, not, times, union } from '../../resolve/shorthand.ts';
import { DAMAGED } from '../../resolve/verbs.ts';
import { isSame, readsName, saysKind } from '../../resolve/search.ts';
import { nextCard } from '../statics/statements.ts';
import { actedBy, AFFECTED, after, attempt, noted } from '../things/writing.ts';
import { saysEach } from '../../resolve/spreads.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { isDefinite, keywordNamed } from '../../resolve/nouns.ts';

/** Nothing deals damage to "it" when it means itself. */
function victim(b: Binder, phrase: T.Phrase, source: Selector | undefined): Meaning {
  if (phrase.kind === 'described' && isDefinite(phrase))
    return noted(
      b,
      phrase,
      apartFrom(b, source, () => pick(b, phrase, DAMAGED)),
    );
  if (source && phrase.kind === 'they') {
    const picked = pick(b, phrase, DAMAGED);
    const { selector } = picked;
    if (selector.kind === 'union') picked.selector = union(selector.of.filter((one) => !isSame(one, source)));
    return noted(b, phrase, picked);
  }
  const { mentions } = b;
  const others = mentions.filter(({ selector }) => !isSame(selector, source));
  if (!source || phrase.kind !== 'it' || phrase.reflexive) return noted(b, phrase, pick(b, phrase, DAMAGED));
  b.mentions = others;
  const picked = pick(b, phrase, DAMAGED);
  b.mentions = [...mentions, picked];
  return picked;
}

function split(b: Binder, phrase: T.Phrase, amount: Amount): Meaning {
  if (phrase.kind !== 'described' || !['anyNumber', 'bare', 'all', 'upTo'].includes(phrase.determiner.kind)) {
    return unsupported(b, phrase, 'cannot share split damage: write "any number of"');
  }
  const picked = pick(
    b,
    phrase.determiner.kind === 'upTo' ? phrase : { ...phrase, determiner: { kind: 'anyNumber' } },
    DAMAGED,
  );
  const slot = b.writing.slots?.at(-1);
  // 355.14.c: no more targets than there is damage.
  if (
    slot?.kind === 'target' &&
    !slot.max &&
    picked.selector.kind === 'bound' &&
    picked.selector.name === slot.name
  ) {
    Object.assign(slot, { max: amount, split: true });
  }
  return picked;
}

export function dealing(b: Binder, action: T.Action & { kind: 'deal' }, modifiers: Modifiers): void {
  // In "if a spell would deal damage, it deals that damage to me instead", "it" is the spell.
  const isSameSource =
    action.source?.kind === 'it' &&
    action.blows.every((blow) => redirected(b, blow)) &&
    b.events.at(-1)?.patterns.every(({ source }) => source);
  const named =
    action.source && !isSameSource
      ? pick(
          b,
          action.source,
          { sorts: ['unit', 'gear', 'spell'], action: 'the source of damage' },
          { subject: true },
        )
      : undefined; // 418.6.a: "this deals" on a spell or gear is that card's own effect.
  if (!named?.plural)
    return strike(b, action, modifiers, named?.sorts.includes('unit') ? named.selector : undefined);
  const isMutual = action.blows.every(
    ({ to }) => to?.kind === 'eachOther' || (to?.kind === 'rest' && to.single),
  );
  if (action.source && !saysEach(action.source) && !isMutual)
    unsupported(b, action.source, 'are several sources: write "each"');
  const round = (each: Selector): void => {
    b.clause++;
    mention(
      b,
      action.source ?? action,
      { ...named, selector: each, plural: false },
      { subject: true, each: true },
    );
    // They all strike the one target.
    b.writing.loop = null;
    strike(
      b,
      action,
      modifiers,
      each,
      isMutual ? { ...named, selector: filtered(named.selector, [not(is(each))]), plural: false } : undefined,
    );
  };
  return loop(b, action, named.selector, round, 'things');
}

/** 375: damage that is dealt to something else instead keeps its source. */
function redirected(b: Binder, { amount, to, isSame: isKept }: T.Blow): Selector | undefined {
  const event = b.events.at(-1);
  const isSameDamage =
    (isKept ?? (!to || (amount.kind === 'thatMuch' && amount.same))) &&
    b.writing.replacing &&
    !b.writing.slots;
  return isSameDamage && event?.patterns.every((one) => one.event === 'deal')
    ? { kind: 'event', name: event.name, role: 'source' }
    : undefined;
}

/** In "if you would deal 1 damage to a unit, deal 2 instead", it goes to the same unit. */
function replacedVictim(b: Binder): Meaning | undefined {
  const event = b.events.at(-1);
  if (b.writing.slots || !event?.patterns.every((one) => one.event === 'deal')) return undefined;
  return {
    selector: { kind: 'event', name: event.name, role: 'subject' },
    sorts: ['unit'],
    plural: false,
    zones: ['board'],
  };
}

function strike(
  b: Binder,
  action: T.Action & { kind: 'deal' },
  modifiers: Modifiers,
  source: Selector | undefined,
  others?: Meaning,
): void {
  for (const blow of action.blows) {
    // "2 more instead" is all that there was to be, and 2.
    const usual = blow.more && b.writing.replacing ? b.lastAmount : null;
    const own = blow.amountLast ? undefined : bindChosenAmount(b, blow.amount);
    const early: Amount | undefined = usual && own ? { kind: 'sum', of: [usual, own] } : own;
    const previous = b.done.findLast(({ verb }) => verb === 'deal')?.meaning;
    if (early && blow.amount.kind !== 'number') b.lastAmount = early;
    const target = others
      ? others
      : !blow.to
        ? b.writing.replacing || blow.more
          ? (previous ?? replacedVictim(b))
          : undefined
        : blow.split && early
          ? split(b, blow.to, early)
          : victim(b, blow.to, source);
    if (!target)
      return refuse(b, action, 'missing-word', 'this does not say what the damage is dealt to', {
        label: 'add "to a unit"',
      });
    const named = b.mentions.findLast(({ selector }) => isSame(selector, target.selector));
    if (source && source.kind !== 'self' && named) named.struck = 'harmed';
    const written = early ?? after(b, blow.to, target, () => bindChosenAmount(b, blow.amount));
    const amount =
      blow === action.blows.at(-1)
        ? orOther(b, modifiers, modifiers.scaled(written), (bindIt) => after(b, blow.to, target, bindIt))
        : written;
    const dealer = source ?? redirected(b, blow);
    const effect = {
      id: newId(b, blow),
      kind: 'deal',
      amount,
      to: target.selector,
      ...(dealer ? { source: dealer } : action.source ? {} : actedBy(b)),
      ...(blow.split && { split: true as const }),
    } as const;
    attempt(b, { ...effect }, { node: action, verb: 'deal', meaning: target });
    b.lastAmount = amount;
  }
  return undefined;
}

function durationFor(b: Binder, own: Modifiers, shared: T.Duration | undefined): Duration {
  return bindDuration(b, own.take('duration')?.duration ?? shared ?? b.writing.during ?? undefined);
}

function giveToNext(
  b: Binder,
  one: T.Giving,
  own: Modifiers,
  next: NonNullable<ReturnType<typeof nextCard>>,
): void {
  const of: Selector = filtered({ kind: 'next' }, next.filters);
  const effect = { kind: 'modify', of, changes: bindGifts(b, one.gifts, next.sorts, own) } as const;
  const duration: Duration = next.thisTurn ? { kind: 'turn' } : durationFor(b, own, undefined);
  emit(b, {
    id: newId(b, one),
    kind: 'ongoing',
    ability: { id: newId(b, one), kind: 'passive', effect },
    duration,
    next: next.filters,
  });
}

/** 317.1.a: a granted "at end of turn" means the end of this turn, and of no later one. */
function endsWithTurn(gift: T.Gift): boolean {
  const [[step] = [], ...later] =
    gift.kind === 'quoted' && gift.line.kind === 'paragraph' ? gift.line.sentences : [];
  return (
    later.length === 0 &&
    step?.clause.kind === 'when' &&
    step.clause.happenings.every(
      (one) => one.kind === 'time' && one.time.endOfTurn && !one.time.whose && one.time.which === 'this',
    )
  );
}

export function giving(b: Binder, action: T.Action & { kind: 'give' }, modifiers: Modifiers): void {
  const last = action.givings.at(-1);
  const closing =
    last?.modifiers.find((modifier) => modifier.kind === 'duration')?.duration ??
    modifiers.take('duration')?.duration;
  if (!last?.modifiers.some(({ kind }) => kind === 'duration') && modifiers.has('duration'))
    modifiers.finish();
  if (closing?.kind === 'turn' && closing.foreign)
    refuse(b, closing, 'foreign-wording', 'Riftbound gives things "this turn"', {
      fix: 'this turn',
      certain: true,
    });
  let recipient: Mention | undefined;
  for (const one of action.givings) {
    const own = new Modifiers(b, one.modifiers);
    const next = one.to && nextCard(b, one.to);
    if (next) giveToNext(b, one, own, next);
    else {
      // Words are bound in the order that they are read, so that "its" looks the right way.
      const early = one.giftsFirst
        ? bindGifts(b, one.gifts, ['unit', 'gear', 'spell', 'legend'], own)
        : undefined;
      const wantsUnit = one.gifts.some(({ kind }) => kind === 'might');
      const need: Need = wantsUnit
        ? { sorts: DAMAGED.sorts ?? [], zones: ['board', 'chain'], action: 'given Might', rule: RULE.might }
        : { sorts: OBJECT_SORTS, action: 'given this' };
      const picked: Mention = one.to
        ? noted(b, one.to, pick(b, one.to, need))
        : ((one.toSame && recipient) ?? refer(b, one, need));
      if (one.toSame && recipient && !['bound', 'self', 'event'].includes(picked.selector.kind))
        unsupported(b, one, 'must be given with the first gift, before "this turn"');
      recipient = picked;
      // "An additional +1 [M]" lasts as long as what it adds to.
      const added =
        one.gifts.some((gift) => gift.kind === 'might' && gift.additional) &&
        b.lastSentence.some((last) => last.kind === 'apply' && last.duration.kind === 'turn');
      const duration = durationFor(
        b,
        own,
        closing ?? (added || one.gifts.every(endsWithTurn) ? { kind: 'turn' } : undefined),
      );
      const give = (gifts: T.Gift[]): void => {
        const changes = early ?? after(b, one.to, picked, () => bindGifts(b, gifts, picked.sorts, own));
        attempt(b, { id: newId(b, one), kind: 'apply', to: picked.selector, changes, duration });
        const [gift] = gifts;
        const [change] = changes;
        if (
          gift?.kind === 'might' &&
          change?.kind === 'might' &&
          !readsName(change.amount, 'affected') &&
          (!b.lastAmount ||
            b.lastAmount.kind === 'fixed' ||
            (change.amount.kind !== 'fixed' && !saysKind(gift, 'thatMuch')))
        )
          b.lastAmount = gift.sign > 0 ? change.amount : times(change.amount, fixed(-1));
      };
      const [choice] = one.gifts;
      if (choice?.kind !== 'either') give(one.gifts);
      else {
        if (own.has('per')) own.finish();
        const options = choice.options.map((gift) => within(b, {}, () => give([gift])));
        const { labels } = choice;
        emit(b, { id: newId(b, choice), kind: 'either', options, labels, ...actedBy(b) });
      }
    }
    own.finish();
  }
}

function doubledKeyword(b: Binder, keyword: T.Keyword): Change {
  const { name, stacking } = keywordNamed(b, keyword);
  if (stacking !== 'summed')
    refuse(b, keyword, 'keyword-argument', `[${name}] has no number that adds up, so it cannot be doubled`);
  const value: Amount = { kind: 'keywordValue', name, of: AFFECTED };
  return { kind: 'grant', ability: { id: newId(b, keyword), kind: 'keyword', name, value } };
}

/** 433: doubling gives as much again as the unit has now. */
const OWN_MIGHT: Amount = { kind: 'stat', stat: 'might', of: AFFECTED, over: 'one' };

const lostHalf = (isRestRoundedUp: boolean): Amount => ({
  kind: 'quotient',
  of: isRestRoundedUp ? OWN_MIGHT : { kind: 'sum', of: [OWN_MIGHT, fixed(1)] },
  by: 2,
});

export function doubling(
  b: Binder,
  action: T.Action & { kind: 'double' | 'halve' | 'raise' },
  modifiers: Modifiers,
): void {
  const picked = noted(
    b,
    action.of,
    pick(b, action.of, { sorts: ['unit'], action: 'given Might', rule: RULE.might }),
  );
  const changes: Change[] =
    action.kind === 'raise'
      ? [{ kind: 'raiseMight', to: bindChosenAmount(b, action.to) }]
      : action.kind === 'halve'
        ? [{ kind: 'might', amount: times(lostHalf(modifiers.take('rounded')?.up === true), fixed(-1)) }]
        : (action.keywords?.map((keyword) => doubledKeyword(b, keyword)) ?? [
            { kind: 'might', amount: OWN_MIGHT },
          ]);
  attempt(b, {
    id: newId(b, action),
    kind: 'apply',
    to: picked.selector,
    changes,
    duration: durationFor(b, modifiers, undefined),
  });
}
