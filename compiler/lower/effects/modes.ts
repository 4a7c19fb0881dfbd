/** Bulleted lists of instructions: a choice of modes, or those whose label fits. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Slot } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { bindResources } from '../things/amounts.ts';
import {
  emit,
  hintAtStyle,
  isLate,
  newId,
  newName,
  OBJECT_SORTS,
  refuse,
  spanOf,
  unsupported,
  within,
} from '../../resolve/context.ts';
import { bindOptions } from './branches.ts';
import { bindCondition } from '../things/conditions.ts';
import { bindReflexive } from './delayed.ts';
import { describe } from '../things/descriptions.ts';
import { asSet } from '../things/selectors.ts';
import { fixed, matches } from '../../resolve/shorthand.ts';
import { bindSentences } from './steps.ts';
import { actedBy, branch } from '../things/writing.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';

export function bindModes(b: Binder, clause: T.Clause & { kind: 'modes' }): void {
  if (clause.modes.length <= clause.count || clause.count < 1) {
    const { start } = spanOf(b, clause);
    refuse(
      b,
      { span: { start, end: start + 'choose one'.length } },
      'too-few-modes',
      'a choice needs more modes than are to be chosen',
      { rule: RULE.modes },
    );
  }
  if (clause.fresh === 'ever' && b.speaker.includes('spell'))
    unsupported(
      b,
      clause,
      'cannot be remembered by a spell, which is a new object each time that it is played',
    );
  const { mentions, writing } = b;
  const targeted = writing.slots !== null && !writing.untargeted && !clause.random;
  if (clause.random) hintAtStyle(b, clause, 'chance');
  const slots: Slot[][] = [];
  const options = bindOptions(b, clause.modes, (mode) => {
    b.mentions = [...mentions];
    const own: Slot[] = [];
    slots.push(own);
    return within(b, targeted ? { slots: own } : clause.random ? { untargeted: true } : {}, () =>
      bindSentences(b, mode.sentences),
    );
  });
  const whichever = b.mentions.at(-1);
  b.mentions =
    whichever?.selector.kind === 'union' && whichever.clause === b.clause && !whichever.plural
      ? [...mentions, whichever]
      : mentions;
  if (!targeted) {
    if (clause.fresh ?? clause.most ?? clause.raised ?? clause.count > 1)
      unsupported(b, clause, 'can be a choice only of the controller');
    emit(b, {
      id: newId(b, clause),
      kind: 'either',
      options,
      ...actedBy(b),
      ...(clause.random && { random: true }),
    });
    return;
  }
  const name = newName(b, 'mode');
  const { raised } = clause;
  if (raised && (raised.count < 2 || raised.count > options.length))
    refuse(
      b,
      clause,
      'too-few-modes',
      `this cannot choose ${raised.count} of ${options.length} modes instead of one`,
    );
  const when = raised && bindCondition(b, raised.condition);
  if (when && isLate(b, when)) unsupported(b, raised.condition, 'is not known yet when the modes are chosen');
  writing.slots?.push({
    kind: 'mode',
    id: newId(b, clause),
    name,
    options: slots,
    ...(clause.fresh && { fresh: clause.fresh }),
    ...(clause.count > 1 && { count: clause.count }),
    ...(when && { raised: { when, count: raised.count, ...(raised.optional && { optional: true }) } }),
    ...(clause.most && { most: fixed(clause.most) }),
  });
  emit(b, { id: newId(b, clause), kind: 'modes', name, options });
}

/** 388.1.b: each line whose label fits is a reflexive trigger. */
export function bindBasedOn(b: Binder, clause: T.Clause & { kind: 'basedOn' }): void {
  const subject = asSet(b, clause.of, { sorts: OBJECT_SORTS }).selector;
  const { mentions } = b;
  for (const mode of clause.modes) {
    const { label } = mode;
    if (!label) continue;
    const [domain] = 'kind' in label ? [] : bindResources(label).power;
    if (!('kind' in label) && (!domain || domain === 'any' || domain === 'own'))
      return unsupported(b, label, 'is not a domain');
    const filters =
      'kind' in label
        ? describe(b, [label]).filters
        : domain && domain !== 'any' && domain !== 'own'
          ? [{ kind: 'domain', domain } as const]
          : [];
    b.mentions = [...mentions];
    branch(
      b,
      label,
      matches(subject, filters),
      within(b, {}, () => bindReflexive(b, mode, mode.sentences)),
    );
  }
  b.mentions = mentions;
  return undefined;
}
