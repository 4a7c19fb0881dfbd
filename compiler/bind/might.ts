/** Instructions about damage and Might: deal, give, double, increase. */
import type * as T from '../../grammar/text/index.ts';
import type { Amount, Change, Duration, Filter, Selector } from '../../runtime/abilities/index.ts';
import type { Binder, Meaning } from './binder.ts';
import { bindAmount } from './amounts.ts';
import { OBJECT_SORTS, emit, newId, refuse, unsupported } from './binder.ts';
import { pick } from './choices.ts';
import { attempt, noted } from './instructions.ts';
import { bindGifts } from './keywords.ts';
import { Modifiers, bindDuration } from './modifiers.ts';
import { mention, refer } from './referents.ts';
import { asFilters } from './selectors.ts';
import { bound, filtered, times } from './shorthand.ts';
import { DAMAGED } from './verbs.ts';

const AFFECTED = bound('affected');

/** After "each unit", "its" is each one in turn. */
function forEachOf<Result>(b: Binder, node: T.Node, picked: Meaning, bindIt: () => Result): Result {
  if (!picked.plural) return bindIt();
  b.clause++;
  const each = mention(b, node, { ...picked, selector: AFFECTED, plural: false });
  const result = bindIt();
  b.mentions = b.mentions.filter((one) => one !== each);
  return result;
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
  const named =
    action.source &&
    pick(
      b,
      action.source,
      { sorts: ['unit', 'gear', 'spell'], action: 'the source of damage' },
      { subject: true },
    );
  if (named?.plural) unsupported(b, action.source, 'are several sources: write "for each"');
  // 417.6.a: "this deals" on a spell or gear is that card's own effect.
  const source = named?.sorts.includes('unit') ? named.selector : undefined;
  for (const blow of action.blows) {
    const early = blow.amountLast ? undefined : bindAmount(b, blow.amount);
    const previous = b.done.findLast(({ verb }) => verb === 'deal')?.meaning;
    const target = !blow.to
      ? b.writing.replacing
        ? previous
        : undefined
      : blow.split && early
        ? split(b, blow.to, early)
        : noted(b, blow.to, pick(b, blow.to, DAMAGED));
    if (!target)
      return refuse(b, action, 'missing-word', 'this does not say what the damage is dealt to', {
        label: 'add "to a unit"',
      });
    const written = early ?? forEachOf(b, blow, target, () => bindAmount(b, blow.amount));
    const amount = times(written, blow === action.blows.at(-1) ? modifiers.per() : undefined);
    const effect = {
      id: newId(b, blow),
      kind: 'deal',
      amount,
      to: target.selector,
      ...(source && { source }),
      ...(blow.split && { split: true as const }),
    } as const;
    attempt(b, { ...effect }, { node: action, verb: 'deal', meaning: target });
    b.lastAmount = amount;
  }
  return undefined;
}

/** The filters of "the next spell you play", and whether it said "this turn". */
export function nextCard(
  b: Binder,
  phrase: T.Phrase,
): { filters: Filter[]; sorts: Meaning['sorts']; thisTurn: boolean } | undefined {
  if (phrase.kind !== 'described' || phrase.determiner.kind !== 'next') return undefined;
  const yours = phrase.qualifiers.some(({ kind }) => kind === 'playedBy' || kind === 'happened')
    ? []
    : [{ kind: 'playedBy', by: { kind: 'you' } } as const];
  const { filters, sorts } = asFilters(
    b,
    { ...phrase, determiner: { kind: 'one' }, qualifiers: [...phrase.qualifiers, ...yours] },
    {},
    { played: true },
  );
  return { filters, sorts, thisTurn: phrase.thisTurn === true };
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

export function giving(b: Binder, action: T.Action & { kind: 'give' }, modifiers: Modifiers): void {
  const last = action.givings.at(-1);
  const closing =
    last?.modifiers.find((modifier) => modifier.kind === 'duration')?.duration ??
    modifiers.take('duration')?.duration;
  if (!last?.modifiers.some(({ kind }) => kind === 'duration') && modifiers.has('duration'))
    modifiers.finish();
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
      const need = wantsUnit
        ? { sorts: DAMAGED.sorts ?? [], action: 'given Might', rule: '143.2' }
        : { sorts: OBJECT_SORTS, action: 'given this' };
      const picked = one.to ? noted(b, one.to, pick(b, one.to, need)) : refer(b, one, need);
      const changes = early ?? forEachOf(b, one, picked, () => bindGifts(b, one.gifts, picked.sorts, own));
      attempt(b, {
        id: newId(b, one),
        kind: 'apply',
        to: picked.selector,
        changes,
        duration: durationFor(b, own, closing),
      });
    }
    own.finish();
  }
}

/** 432: doubling gives as much again as the unit has now. */
export function doubling(
  b: Binder,
  action: T.Action & { kind: 'double' | 'raise' },
  modifiers: Modifiers,
): void {
  const picked = pick(b, action.of, { sorts: ['unit'], action: 'given Might', rule: '143.2' });
  let change: Change = { kind: 'might', amount: { kind: 'stat', stat: 'might', of: AFFECTED, over: 'one' } };
  if (action.kind === 'raise') {
    const { to } = action;
    const chosen =
      to.kind === 'stat' &&
      to.over === 'one' &&
      to.of.kind === 'described' &&
      to.of.determiner.kind === 'one';
    const amount: Amount = chosen
      ? { kind: 'stat', stat: to.stat, of: pick(b, to.of, { sorts: ['unit'] }).selector, over: 'one' }
      : bindAmount(b, to);
    change = { kind: 'raiseMight', to: amount };
  }
  attempt(b, {
    id: newId(b, action),
    kind: 'apply',
    to: picked.selector,
    changes: [change],
    duration: durationFor(b, modifiers, undefined),
  });
}
