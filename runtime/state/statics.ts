/** The kinds of passive ability as bits, so that one test tells whether any of some kinds is in force. */
import type { Static } from '../abilities/index.ts';

/** A number, whose type remembers the kind that it stands for. */
export type Bit<Kind extends Static['kind']> = number & { kind?: Kind };

export const STATIC: { [Kind in Static['kind']]: Bit<Kind> } = {
  modify: 1,
  forbid: 1 << 1,
  tax: 1 << 2,
  costChange: 1 << 3,
  ignoreCost: 1 << 4,
  additionalCost: 1 << 5,
  playFrom: 1 << 6,
  playTo: 1 << 7,
  enters: 1 << 8,
  moveTo: 1 << 9,
  hideCost: 1 << 10,
  bonusDamage: 1 << 11,
  ignoreKeyword: 1 << 12,
  rule: 1 << 13,
  triggers: 1 << 14,
  triggersAlso: 1 << 15,
};
