/** Dice, coins, searching and shuffling. */
import type { Binder } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import { emit, hintAtStyle, lateName, newId, under, unsupported, within } from '../../resolve/context.ts';
import { actedBy, attempt, sendTo } from '../things/writing.ts';
import { withOwnerChosen } from '../things/owners.ts';
import { asSet } from '../things/selectors.ts';
import { pick } from '../things/choices.ts';
import type { Condition, Selector } from '../../../runtime/abilities/index.ts';
import { bound, fixed, matches, related } from '../../resolve/shorthand.ts';
import { zoneOwner } from '../things/places.ts';
import { LEAVING } from '../../resolve/verbs.ts';
import { isDefinite } from '../../resolve/nouns.ts';
export function rolling(b: Binder, action: T.Action & { kind: 'roll' }): void {
  if (action.sides < 2) unsupported(b, action, 'needs at least two sides');
  hintAtStyle(b, action, 'chance');
  b.lastRoll = lateName(b, 'rolled');
  b.lastAmount = { kind: 'number', name: b.lastRoll };
  emit(b, { id: newId(b, action), kind: 'roll', sides: action.sides, name: b.lastRoll, ...actedBy(b) });
}

/** The player sees the whole zone, and picks from it. Nobody can be made to find a card there (128.6). */
export function searching(b: Binder, action: T.Action & { kind: 'search' }): void {
  const { zone, what } = action;
  hintAtStyle(b, action, 'searching');
  const whole = withOwnerChosen(b, zone);
  emit(b, {
    id: newId(b, action),
    kind: 'act',
    action: 'look',
    on: asSet(b, whole, {}).selector,
    ...actedBy(b),
  });
  const place: T.Qualifier = { kind: 'place', preposition: 'from', place: whole };
  const placed = (part: T.Phrase): T.Phrase =>
    part.kind === 'described'
      ? { ...part, qualifiers: [...part.qualifiers, place] }
      : part.kind === 'and' || part.kind === 'or'
        ? { ...part, of: part.of.map(placed) }
        : unsupported(b, part, 'is not a kind of card to search for');
  under(b, { untargeted: true }, () => {
    const found = pick(b, placed(what), {});
    b.lastAttempt = { did: (): Condition => matches(found.selector, []) };
  });
}

export function shuffle(b: Binder, node: T.Node, by: Selector | null | undefined): void {
  emit(b, {
    id: newId(b, node),
    kind: 'perform',
    action: 'shuffle',
    amount: fixed(1),
    ...(by && by.kind !== 'you' && { by }),
  });
}

export function shuffling(b: Binder, action: T.Action & { kind: 'shuffle' }): void {
  const { what, deck } = action;
  if (deck && (deck.kind !== 'zone' || deck.zone !== 'deck'))
    return unsupported(b, deck, 'cannot be shuffled: only a Main Deck can');
  hintAtStyle(b, action, 'shuffling');
  if (!what) return shuffle(b, action, (deck && zoneOwner(b, deck)) ?? b.writing.actor);
  // 056: a card goes only to its owner's deck.
  if (deck?.owner && !isDefinite(deck.owner))
    unsupported(b, deck, 'is not where a card can go: write "its owner\'s"');
  const picked = pick(b, what, LEAVING);
  const [owners, owner] = [lateName(b, 'owners'), lateName(b, 'player')];
  emit(b, { id: newId(b, action), kind: 'note', name: owners, of: related('owner', picked.selector) });
  attempt(b, {
    id: newId(b, action),
    kind: 'act',
    action: 'putOnBottom',
    on: picked.selector,
    ...actedBy(b),
  });
  sendTo(b, picked, 'deck');
  return void emit(b, {
    id: newId(b, action),
    kind: 'each',
    over: bound(owners),
    name: owner,
    effects: within(b, {}, () => shuffle(b, action, bound(owner))),
  });
}
