/** Instructions that change who controls something. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Effect } from '../../../runtime/abilities/index.ts';
import type { Binder, Mention } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { lateName, newId, unsupported } from '../../resolve/context.ts';
import { pick } from '../things/choices.ts';
import { Modifiers, bindDuration } from '../things/modifiers.ts';
import { bound, compare, count, fixed, related } from '../../resolve/shorthand.ts';
import { type Of, pair } from './instructions.ts';
import { saysAdjective, saysKind } from '../../resolve/search.ts';
import { branch } from '../things/writing.ts';

const CONTROLLED: Need = { sorts: ['unit', 'gear', 'rune', 'spell', 'ability'], action: 'taken control of' };

/** In "they gain control of a unit you control", it is you who choose what to give. */
export function given(b: Binder, what: T.Phrase): Mention {
  const { writing } = b;
  if (!writing.actor || writing.round || !(saysKind(what, 'you') || saysAdjective(what, 'friendly')))
    return pick(b, what, CONTROLLED);
  b.writing = { ...writing, actor: null, untargeted: false };
  const picked = pick(b, what, CONTROLLED);
  b.writing = writing;
  return picked;
}

/** Nothing is swapped unless both are still there. */
export function swappingControl(b: Binder, action: Of<'swapControl'>, modifiers: Modifiers): void {
  const { selector } = pair(b, action.between, CONTROLLED);
  if (selector.kind !== 'union' || selector.of.length !== 2)
    return unsupported(
      b,
      action.between,
      'must be two things that are named apart, as in "a friendly unit and an enemy unit"',
    );
  const duration = bindDuration(b, modifiers.take('duration')?.duration);
  const sides = selector.of.map((thing) => ({ thing, name: lateName(b, 'before') }));
  const notes = sides.map(({ thing, name }): Effect => ({
    id: newId(b, action),
    kind: 'note',
    name,
    of: related('controller', thing),
  }));
  const swaps = sides.map(({ thing }, index): Effect => ({
    id: newId(b, action),
    kind: 'apply',
    to: thing,
    changes: [{ kind: 'control', by: bound(sides[1 - index]?.name ?? '') }],
    duration,
  }));
  b.lastAttempt = null;
  return branch(b, action, compare(count(selector), '=', fixed(2)), [...notes, ...swaps]);
}
