/** Combat damage is dealt by a whole side, with all its units as the source (418.6.c), so no unit has a share of it. */
import type * as T from '../../../grammar/text/tree.ts';
import type { EventPattern, Filter } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { warn } from '../../resolve/context.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';

/** Whether it is true of all the units on a side of a combat, or of none. */
function fitsWholeSide(filter: Filter): boolean {
  if (filter.kind === 'any') return filter.of.flat().every(fitsWholeSide);
  if (filter.kind === 'not') return fitsWholeSide(filter.filter);
  if (filter.kind === 'status') return ['attacking', 'defending', 'inCombat'].includes(filter.status);
  if (filter.kind === 'related') return filter.relation === 'controller' || filter.relation === 'location';
  return filter.kind === 'type' || filter.kind === 'side';
}

function mayBeUnit(b: Binder, filter: Filter): boolean {
  if (filter.kind === 'any') return filter.of.some((all) => all.every((one) => mayBeUnit(b, one)));
  if (filter.kind === 'is' && filter.among.kind === 'self') return b.speaker.includes('unit');
  return filter.kind !== 'type' || ['unit', 'permanent', 'card'].includes(filter.type);
}

export function checkPooled(b: Binder, node: T.Node, { event, source }: EventPattern): void {
  if (event !== 'deal' || !source || source.every(fitsWholeSide) || !source.every((one) => mayBeUnit(b, one)))
    return;
  warn(
    b,
    node,
    'pooled-damage',
    "a side's combat damage has all its units as the source, so this affects their damage too",
    {
      label: 'for one unit, change its Might, or write that it does not deal combat damage',
      rule: RULE.combatDamageSource,
    },
  );
}
