/** Where a move goes. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Effect, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { PLACE_SORTS, emit, isLate, newId, newName } from '../../resolve/context.ts';
import { isOnePlace, placesFor } from './choices.ts';
import { refuseSpread, spreadOfPlace } from '../../resolve/spreads.ts';
import { pointsAtThing } from './places.ts';
import { apartFrom, mention } from '../../resolve/referents.ts';
import { anyOf, bound, filtered, fixed, is, matches, not, ofType, related } from '../../resolve/shorthand.ts';
import { isPlaces } from '../../resolve/described.ts';
import { says, saysKind } from '../../resolve/search.ts';
import { isDefinite } from '../../resolve/nouns.ts';

/** 355.4: a move's destination is chosen with its targets, though it is not one. */
export function chooseDestination(b: Binder, node: T.Node, from: Selector, mover: Selector): Selector {
  const { writing } = b;
  const name = newName(b, 'destination');
  const id = newId(b, node);
  if (writing.slots && !writing.untargeted && !isLate(b, [from, mover]))
    writing.slots.push({ kind: 'destination', id, name, from, mover });
  else {
    writing.late.add(name);
    const own = anyOf([[ofType('battlefield')], [is(related('base', mover))]]);
    const choice = {
      name,
      from: filtered(from, [...own, not(is(related('location', mover)))]),
      min: fixed(1),
      max: fixed(1),
    };
    const chosen: Effect = { id, kind: 'choose', choice, ...(writing.actor && { by: writing.actor }) };
    emit(b, { id, kind: 'if', condition: matches(mover, []), then: [chosen] });
  }
  return bound(name);
}

/** A place that the words fix, or one that is chosen. */
export function destinationOf(b: Binder, phrase: T.Phrase, mover: Selector): Selector {
  // With no place named before it, "the same battlefield" is one that is chosen for all who move.
  if (
    phrase.kind === 'described' &&
    phrase.determiner.kind === 'same' &&
    b.mentions.at(-1)?.plural &&
    !b.mentions.some((one) => isPlaces(one.sorts))
  ) {
    return destinationOf(b, { ...phrase, determiner: { kind: 'one' } }, mover);
  }
  refuseSpread(b, spreadOfPlace(phrase));
  const open =
    isOnePlace(phrase) || phrase.kind === 'or' || phrase.kind === 'anywhere' || phrase.kind === 'except';
  // Nothing moves to where it is, so "that battlefield" is not the mover's.
  const { mentions } = b;
  const pointsBack = phrase.kind === 'there' || (phrase.kind === 'described' && isDefinite(phrase));
  if (pointsBack) b.mentions = mentions.filter((one) => one.clause !== b.clause);
  const isMovers = pointsBack || (pointsAtThing(phrase) && !saysKind(phrase, 'rest'));
  const places = apartFrom(b, isMovers ? mover : undefined, () => placesFor(b, phrase));
  if (pointsBack) b.mentions = mentions;
  const selector = open ? chooseDestination(b, phrase, places, mover) : places;
  if (open || isMovers) mention(b, phrase, { selector, sorts: PLACE_SORTS, plural: false, zones: [] });
  else if (
    phrase.kind === 'zone' &&
    says(b.following[0], (word) => word.kind === 'place' && word.place.kind === 'there' && 'already' in word)
  )
    mention(b, phrase, { selector: related('base', mover), sorts: ['base'], plural: false, zones: [] });
  return selector;
}
