/** Instructions that move things, or put them in a zone. */
import type { Filter, ObjectAction, Selector } from '../../../runtime/abilities/index.ts';
import type { Phrase } from '../../../grammar/text/tree.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import type { Of } from './instructions.ts';
import { PLACE_SORTS, emit, newId, unsupported, within } from '../../resolve/context.ts';
import { pick } from '../things/choices.ts';
import { chooseDestination, destinationOf } from '../things/destinations.ts';
import { zoneAction } from '../statics/costs.ts';
import { soMany, withOrigin } from './instructions.ts';
import { Modifiers } from '../things/modifiers.ts';
import { mention } from '../../resolve/referents.ts';
import { asSet } from '../things/selectors.ts';
import { BASES, anyOf, filtered, having, matches, ofType, related } from '../../resolve/shorthand.ts';
import { LEAVING, MOVED } from '../../resolve/verbs.ts';
import { actedBy, attempt, noted, sendTo } from '../things/writing.ts';
import { lazyCount } from './acts.ts';
import { spreadOf } from '../../resolve/spreads.ts';
import { isSame } from '../../resolve/search.ts';

/** After "to its owner's hand", "they" is that player. */
export function mentionOwner(b: Binder, zone: Phrase, of: Meaning): void {
  const owner = zone.kind === 'zone' ? zone.owner : undefined;
  if (owner?.kind !== 'possessed' || of.plural) return;
  const selector = related('owner', of.selector);
  // The player who is doing it stays "they".
  const isRemote = b.mentions.some(
    (one) => one.sorts.includes('player') && !one.isRemote && !isSame(one.selector, selector),
  );
  mention(
    b,
    owner,
    { selector, sorts: ['player'], plural: false, zones: [] },
    { weak: true, ...(isRemote && { isRemote }) },
  );
}

export function putting(b: Binder, action: Of<'put'>, modifiers: Modifiers): void {
  const what = withOrigin(
    b,
    soMany(b, action.what, modifiers, LEAVING),
    action.from ?? modifiers.place('from'),
  );
  const mentioned = pick(b, what, LEAVING);
  const picked = noted(b, what, mentioned);
  const actions = zoneAction(b, action.to);
  const one = (name: ObjectAction): void => {
    const done = attempt(
      b,
      { id: newId(b, action), kind: 'act', action: name, on: picked.selector, ...actedBy(b) },
      { node: action, verb: 'return', meaning: picked },
    );
    if (picked.plural && actions.length === 1) b.lastAmount = lazyCount(done);
  };
  const [only] = actions;
  if (only && actions.length === 1) one(only);
  else
    emit(b, {
      id: newId(b, action),
      kind: 'either',
      options: actions.map((name) => within(b, {}, () => one(name))),
      labels: ['top', 'bottom'],
      ...actedBy(b),
    });
  if (action.to.kind === 'zone' && action.to.zone !== 'base') sendTo(b, mentioned, action.to.zone);
  mentionOwner(b, action.to, picked);
}

export function moving(b: Binder, action: Of<'move'>, modifiers: Modifiers): void {
  let { what } = action;
  let to = modifiers.place('to', 'at');
  const last =
    what.kind === 'described'
      ? what.qualifiers.findLast(
          (one) =>
            one.kind === 'place' &&
            one.preposition === 'at' &&
            (one.place.kind === 'there' || one.place.kind === 'here'),
        )
      : undefined;
  // In "move an enemy unit there" the last word is where it goes; "here" goes with the unit if it cannot be that.
  if (
    !to &&
    !action.toOrFromBase &&
    what.kind === 'described' &&
    last?.kind === 'place' &&
    (last.place.kind === 'there' || last.place.kind === 'here')
  ) {
    const hasOrigin = what.qualifiers.some((one) => one !== last && one.kind === 'place');
    if ((last.place.kind === 'here' || what.qualifiers.at(-1) !== last) && !hasOrigin)
      unsupported(b, last, 'could be where the unit is or where it goes: write "to here" or "from here"');
    to = last.place;
    what = { ...what, qualifiers: what.qualifiers.filter((one) => one !== last) };
  }
  const from = modifiers.place('from');
  const mentioned = pick(b, what.kind === 'described' ? withOrigin(b, what, from) : what, MOVED);
  const picked = noted(b, what, mentioned);
  const mover =
    from && what.kind !== 'described'
      ? filtered(picked.selector, [having('location', asSet(b, from, { sorts: PLACE_SORTS }).selector)])
      : picked.selector;
  const leavesPlace =
    what.kind === 'described' &&
    what.qualifiers.some(
      (one) =>
        one.kind === 'place' &&
        one.place.kind === 'described' &&
        ['one', 'same'].includes(one.place.determiner.kind),
    );
  const isFromOne =
    !picked.plural ||
    (what.kind === 'described' && !['all', 'each', 'bare'].includes(what.determiner.kind) && !spreadOf(what));
  const origin =
    leavesPlace &&
    isFromOne &&
    mention(b, what, {
      selector: filtered(related('location', mover), [ofType('battlefield')]),
      sorts: ['battlefield'],
      plural: false,
      zones: [],
    });
  let places: Selector;
  if (to) places = destinationOf(b, to, mover);
  else {
    const inBase: Filter = {
      kind: 'where',
      name: 'place',
      condition: matches(mover, [having('location', BASES)]),
    };
    places = chooseDestination(
      b,
      action,
      { kind: 'locations', filters: action.toOrFromBase ? anyOf([[ofType('base')], [inBase]]) : [] },
      mover,
    );
    mention(b, action, { selector: places, sorts: PLACE_SORTS, plural: false, zones: [] });
  }
  // Only now, so that "a different battlefield" is chosen with the targets (355.4).
  if (origin) {
    const place = noted(b, what, origin).selector;
    b.origins.push({ noted: origin.selector, early: place });
  }
  const name = attempt(
    b,
    { id: newId(b, action), kind: 'move', what: mover, to: places, ...actedBy(b) },
    { node: action, verb: 'move', meaning: picked },
  );
  if (picked.plural) b.lastAmount = lazyCount(name);
}
