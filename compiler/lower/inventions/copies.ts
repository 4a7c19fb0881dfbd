/** Instructions that make something new of a card: a copy on the chain, another face, a card from outside the deck. */
import type { Binder, Meaning, Sort } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import { pick } from '../things/choices.ts';
import { bound, fixed, YOU } from '../../resolve/shorthand.ts';
import { actedBy, attempt, noted } from '../things/writing.ts';
import { emit, hintAtStyle, newId, overlap, refuse, unsupported } from '../../resolve/context.ts';
import { bindDuration, Modifiers } from '../things/modifiers.ts';
import type { CardSource } from '../../../runtime/abilities/index.ts';
import { PLAYABLE } from '../../resolve/verbs.ts';
import { zoneOwner } from '../things/places.ts';
import { withOwnerChosen } from '../things/owners.ts';
import type { Named } from '../things/writing.ts';
import { bindAmount } from '../things/amounts.ts';
import { isSame } from '../../resolve/search.ts';
import { shuffle } from './chance.ts';
import { mention } from '../../resolve/referents.ts';
export function copying(b: Binder, action: T.Action & { kind: 'copy' }): void {
  const picked = pick(b, action.what, { sorts: ['spell', 'ability'], action: 'copied on the chain' });
  const meaning: Meaning = { selector: YOU, sorts: picked.sorts, plural: picked.plural, zones: ['chain'] };
  const name = attempt(
    b,
    { id: newId(b, action), kind: 'copy', what: picked.selector, ...actedBy(b) },
    { node: action, verb: 'copy', meaning },
  );
  if (action.newChoices) emit(b, { id: newId(b, action), kind: 'newChoices', for: bound(name()) });
}

export function transforming(
  b: Binder,
  action: T.Action & { kind: 'transform' },
  modifiers: Modifiers,
): void {
  const { into } = action;
  const picked = noted(
    b,
    action.what,
    pick(b, action.what, { sorts: ['unit', 'gear', 'legend'], action: 'transformed' }),
  );
  const face =
    into &&
    (b.vocabulary.tokens.get(into.name) ??
      refuse(b, into, 'unknown-token', `there is no face named "${into.name}"`, {
        label: `a second face is declared as a token: token unit "${into.name}"`,
      }));
  if (face && !overlap<Sort>(face.types, picked.sorts))
    refuse(
      b,
      into,
      'wrong-type',
      `a ${picked.sorts.join(' or ')} cannot turn into a ${face.types.join(' ')}`,
    );
  const duration = bindDuration(b, modifiers.take('duration')?.duration ?? b.writing.during ?? undefined);
  attempt(
    b,
    {
      id: newId(b, action),
      kind: 'apply',
      to: picked.selector,
      changes: [{ kind: 'face', ...(face && { token: face.name }) }],
      duration,
    },
    { node: action, verb: 'transform', meaning: picked },
  );
}

function sourceOf(b: Binder, { source }: T.Action & { kind: 'conjure' }): CardSource {
  if (!source) return { kind: 'deckLegends' };
  return 'kind' in source
    ? { kind: 'copyOf', of: pick(b, source, { sorts: PLAYABLE, action: 'copied' }).selector }
    : { kind: 'list', word: source.name };
}

export function conjuring(b: Binder, action: T.Action & { kind: 'conjure' }, modifiers: Modifiers): void {
  const { to, source, offer } = action;
  const zone =
    to.kind === 'zone' &&
    (['hand', 'deck', 'trash', 'banishment', ...(source ? [] : (['board'] as const))] as const).find(
      (one) => one === to.zone,
    );
  if (to.kind !== 'zone' || !zone || (to.end ?? 'top') !== 'top')
    return unsupported(b, to, 'is not somewhere that a card can be created: write "in your hand"');
  if (offer) hintAtStyle(b, action, 'chance');
  const from = sourceOf(b, action);
  const owned = withOwnerChosen(b, to);
  const by = (source && owned.kind === 'zone' && zoneOwner(b, owned)) || b.writing.actor;
  const lasts = zone === 'board' ? modifiers.take('if', ({ lasting }) => lasting === true) : undefined;
  const written = lasts
    ? ({ kind: 'while', condition: lasts.condition } as const)
    : zone === 'board'
      ? modifiers.take('duration')?.duration
      : undefined;
  const effect: Named = {
    id: newId(b, action),
    kind: 'conjure',
    from,
    zone,
    ...(offer && { offer: bindAmount(b, offer) }),
    ...(written && { duration: bindDuration(b, written) }),
    ...(by && by.kind !== 'you' && { by }),
  };
  const count = modifiers.scaled(bindAmount(b, action.count));
  const isOne = isSame(count, fixed(1));
  let name = (): string => '';
  if (isOne) name = attempt(b, effect);
  else emit(b, { id: newId(b, action), kind: 'times', times: count, effects: [effect] });
  // A card that is put into a deck, and not on top, is lost in it.
  if (zone === 'deck' && !to.end) shuffle(b, action, by);
  else if (isOne) {
    b.clause++;
    const made = mention(
      b,
      action,
      { selector: YOU, sorts: source ? PLAYABLE : ['legend'], plural: false, zones: [zone] },
      { prepare: () => void (made.selector = bound(name())) },
    );
  }
  return undefined;
}
