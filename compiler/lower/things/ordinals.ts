/** "The first spell you play each turn": a card's place among those that were played this turn. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Condition, EventPattern, Filter } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { newName, unsupported } from '../../resolve/context.ts';
import { asFilters, asSet } from './selectors.ts';
import { bound, compare, fixed, is, matches, related } from '../../resolve/shorthand.ts';
import { saysNoun } from '../../resolve/search.ts';
import { isSubjectOf } from '../../resolve/past.ts';

export type Ordinal = T.Phrase & { kind: 'described'; determiner: { kind: 'ordinal' } };

export const isOrdinal = (phrase: T.Phrase | null | undefined): phrase is Ordinal =>
  phrase?.kind === 'described' && phrase.determiner.kind === 'ordinal';

/** In "you play your first unit" the owner goes without saying, but not in "your first unit dies". */
export function withOwner<Phrase extends T.Phrase>(phrase: Phrase): Phrase {
  return isOrdinal(phrase) && phrase.determiner.yours ? { ...phrase, possessor: { kind: 'you' } } : phrase;
}

/**
 * It holds of a card that is, or would be if it were played now, the nth. So unless it is asked as the card is
 * `played`, it can be said only of a spell: a permanent may have come on an earlier turn.
 */
export function nthPlayed(b: Binder, phrase: Ordinal, need: Need, played: boolean): Filter[] {
  if (saysNoun(phrase.qualifiers, 'thing'))
    unsupported(
      b,
      phrase,
      'does not say of what: repeat the noun, as in "the second gear you play each turn"',
    );
  const { filters, sorts } = asFilters(b, { ...withOwner(phrase), determiner: { kind: 'one' } }, need, {
    played,
  });
  if (!played && sorts.some((sort) => sort !== 'spell' && sort !== 'ability'))
    unsupported(
      b,
      phrase.span ? phrase : phrase.qualifiers[0],
      'can be counted only as it is played: write "When you play your first ..."',
    );
  const name = newName(b, 'each');
  // "The first unit each player plays" is counted for each of them apart.
  const isTheirs = phrase.qualifiers.some((one) => one.kind === 'playedBy' && one.by.kind !== 'you');
  const by = isTheirs && { by: [is(related('controller', bound(name)))] };
  // An earlier one counts by where it was played, wherever it is now.
  const places = filters.flatMap((one) =>
    one.kind === 'related' && one.relation === 'location' ? [one] : [],
  );
  const earlier: EventPattern = {
    event: 'finalize',
    subject: filters.filter((one) => !places.some((place) => place === one)),
    ...(places.length > 0 && { at: places.map(({ among }) => is(among)) }),
    ...by,
  };
  const count = { kind: 'history', of: [earlier], measure: 'times', before: bound(name) } satisfies Amount;
  return [
    ...filters,
    { kind: 'where', name, condition: compare(count, '=', fixed(phrase.determiner.nth - 1)) },
  ];
}

/** Of the subject of a trigger: it fits, and one fewer that fit came before it. */
export function isNthDone(b: Binder, condition: T.Condition & { kind: 'isNthDone' }): Condition {
  const { subject, nth, happening } = condition;
  const thing = asSet(b, subject, {});
  const { patterns, duration } = b.nested.history(b, happening);
  const events = patterns.map(({ event }) => event);
  const isOwn =
    thing.selector.kind === 'self' &&
    b.events.some((one) => one.patterns.some(({ event }) => events.includes(event)));
  if (duration?.kind !== 'turn' || !(isOwn || isSubjectOf(b, thing, events)))
    unsupported(b, condition, 'can be asked only in a trigger on the same thing, and with "this turn"');
  const earlier: Amount = { kind: 'history', of: patterns, measure: 'times', before: thing.selector };
  return {
    kind: 'and',
    of: [matches(thing.selector, patterns[0]?.subject ?? []), compare(earlier, '=', fixed(nth - 1))],
  };
}
