/** "Another" and "other": what they are measured against. */
import type * as T from '../../grammar/text/tree.ts';
import type { Filter, Selector } from '../../runtime/abilities/index.ts';
import type { Binder, Mention } from './context.ts';
import { overlap, PLACE_SORTS, refuse, spanOf, warn, wordsOf } from './context.ts';
import { hasLeft, isSubjectOf, LEAVING_EVENTS } from './past.ts';
import { isConfusable, previousOf } from './referents.ts';
import { SELF, YOU, bound, is, not, related } from './shorthand.ts';
import { distinct, holdsKind, isSame, says, saysKind } from './search.ts';
import type { Description, Reading } from './described.ts';
import { isPlaces } from './described.ts';

/** "A third unit" is neither of the two that were chosen before it. */
function alike(b: Binder, previous: Mention, into: Description): Selector[] {
  const targets = (b.writing.slots ?? []).map(({ name }) => bound(name));
  const isTarget = ({ selector }: Mention): boolean => targets.some((target) => isSame(target, selector));
  const earlier = isTarget(previous)
    ? b.mentions.filter((one) => isTarget(one) && isConfusable(one, into))
    : b.mentions.filter(
        (one) =>
          one.perPlayer && previous.perPlayer && one.clause === previous.clause && isConfusable(one, into),
      );
  return distinct([...earlier, previous].map(({ selector }) => selector));
}

/** Whether it is the subject of the event whose own words are being read. */
const isAwaited = (b: Binder, { selector }: Mention): boolean =>
  selector.kind === 'event' &&
  selector.role === 'subject' &&
  !b.events.some(({ name, patterns }) => name === selector.name && patterns.length > 0);

export function otherThan(
  b: Binder,
  node: T.Node,
  into: Description,
  { yours, isPlayed, viewpoint }: Reading,
): Filter[] {
  if (into.sorts.includes('player')) {
    const named = b.mentions.findLast(
      (one) =>
        one.sorts.includes('player') &&
        (!one.plural || one.selector.kind === 'union' || holdsKind(one.described, 'where')) &&
        !one.weak,
    );
    named?.prepare?.();
    // In "units can't move to battlefields controlled by another player", it is each unit's own side.
    const each = b.mentions.findLast(
      (one) => one.each && one.selector.kind === 'event' && !one.sorts.includes('player') && !one.side,
    );
    const side = each?.selector ?? viewpoint ?? YOU;
    return [
      not(
        is(b.writing.round ?? named?.selector ?? (side.kind === 'you' ? YOU : related('controller', side))),
      ),
    ];
  }
  // "Another card" that was played is other than this one, whatever this one has chosen.
  const isPlayedBefore = (one: Mention): boolean => one.action === 'played' || isSubjectOf(b, one, ['play']);
  // What is being paid for has not been played yet.
  if (
    isSame(b.mentions.findLast(({ sorts }) => overlap(sorts, into.sorts))?.selector, bound('affected')) &&
    b.mentions.some(({ isRemote, each }) => isRemote && each)
  )
    return [not(is(bound('affected')))];
  if (isPlayed && !b.keyword && !b.mentions.some(isPlayedBefore)) return [not(is(SELF))];
  // After "each spell discarded this way", "each other card discarded this way" is what that left out.
  const counted =
    (into.isAffected || into.usual.length === 0) &&
    b.mentions.findLast(({ isRemote, selector }) => isRemote && selector.kind === 'filtered');
  if (counted && (into.isAffected || b.mentions.some(({ group }) => group)))
    return [not(is(counted.selector))];
  // "The other cards", after some of those shown have been picked.
  const shown =
    into.usual.length === 0 && !into.offBoard ? b.mentions.findLast((one) => one.group) : undefined;
  if (shown?.group) {
    into.stillIn = shown.zones;
    return shown.group.picks.map((name) => not(is(bound(name))));
  }
  // What the trigger has just sent away may be among the cards off the board.
  const gone =
    into.offBoard &&
    b.mentions.findLast(
      (one) =>
        isSubjectOf(b, one, [...LEAVING_EVENTS, 'draw']) ||
        (isAwaited(b, one) && overlap(one.sorts, into.sorts)) ||
        (!one.offBoard &&
          !one.plural &&
          !one.speaker &&
          !one.weak &&
          overlap(one.sorts, into.sorts) &&
          hasLeft(b, one)),
    );
  if (gone) return [not(is(gone.selector))];

  const places = isPlaces(into.sorts);
  // Where a cost was paid from is nothing to measure a place against.
  const previous = places
    ? b.mentions.findLast(
        (one) =>
          !(one.weak && one.selector.kind === 'bound') &&
          !(
            into.sorts.join() === 'battlefield' &&
            one.placed?.join() === 'base' &&
            overlap(b.speaker, ['unit', 'battlefield'])
          ) &&
          isConfusable(one, { ...into, sorts: [...PLACE_SORTS, 'unit', 'gear'] }),
      )
    : previousOf(b, into.sorts, into.side, into.offBoard);
  const couldBeSelf = !places && !b.keyword && overlap(b.speaker, into.sorts) && !b.speaker.includes('spell');
  // After "a unit", "another Pirate" is measured against the speaker, which may be one.
  const isUnlike =
    couldBeSelf && [...into.names, ...into.stances].some((name) => !previous?.marks.includes(name));
  const isNotYours =
    previous?.side === 'enemy' ||
    (!previous?.side && previous?.selector.kind === 'bound' && into.names.length === 0);
  if (couldBeSelf && yours && (isUnlike || isNotYours)) return [not(is(SELF))];
  if (couldBeSelf && previous?.selector.kind === 'event') {
    // What has just left the board cannot be among them anyway.
    if (isSubjectOf(b, previous, LEAVING_EVENTS)) return [not(is(SELF))];
    if (into.plural) {
      refuse(
        b,
        node,
        'ambiguous-reference',
        `"${wordsOf(b, node)}" could mean other than me, or other than "${wordsOf(b, previous)}"`,
        {
          label: 'write "units other than me" or "units other than it"',
          related: [previous.span],
        },
      );
    }
  }
  if (previous) b.references.push({ span: spanOf(b, node), referents: [previous.span] });
  const pending = previous?.pendingIn === b.writing.late;
  if (!pending) previous?.prepare?.();
  else if (!couldBeSelf) return [];
  if (places) {
    const isPlace = previous ? isPlaces(previous.sorts) : false;
    if (!previous && !overlap(b.speaker, ['unit', 'gear', 'battlefield'])) return noOther(b, node);
    return [
      not(is(previous && isPlace ? previous.selector : related('location', previous?.selector ?? SELF))),
    ];
  }
  // A token that has yet to enter cannot be among them either.
  if (previous && !(couldBeSelf && pending)) {
    const others = alike(b, previous, into);
    const isListed = others.some((other) => isSame(other, SELF));
    const isHere = says(
      b.tree,
      (one) =>
        one.kind === 'described' &&
        saysKind(one.qualifiers, 'here') &&
        says(one.qualifiers, (word) => word === node),
    );
    if (
      isHere &&
      couldBeSelf &&
      into.plural &&
      into.side !== 'enemy' &&
      previous.side === 'enemy' &&
      !isUnlike &&
      !isListed
    )
      warn(
        b,
        node,
        'unclear-scope',
        `"${wordsOf(b, node)}" leaves out "${wordsOf(b, previous)}", but not this card`,
        { label: 'write "units other than me", "units other than it" or "other enemy units"' },
      );
    return (isUnlike && !isListed ? [...others, SELF] : others).map((other) => not(is(other)));
  }
  if (b.isEffectText && !into.sorts.includes('unit')) return [not(is({ kind: 'grantor' }))];
  return overlap(b.speaker, into.sorts) || b.keyword ? [not(is(SELF))] : noOther(b, node);
}

export function noOther(b: Binder, node: T.Node): never {
  return refuse(
    b,
    node,
    'nothing-to-refer-to',
    `"${wordsOf(b, node)}" means other than something, but nothing of its kind comes before it`,
  );
}
