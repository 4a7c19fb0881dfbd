/** The modifiers after a verb phrase. Each must be taken by something, so that no word is dropped. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Duration } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { bindAmount } from './amounts.ts';
import { bindCondition } from './conditions.ts';
import { asSet } from './selectors.ts';
import { fixed, times } from '../../resolve/shorthand.ts';
import { stray } from '../../resolve/context.ts';
import type { Modified } from '../../resolve/shared-words.ts';

type Of<Kind> = T.Modifier & { kind: Kind };

export class Modifiers {
  private left: T.Modifier[];
  private readonly b: Binder;

  constructor(b: Binder, all: T.Modifier[]) {
    this.b = b;
    this.left = all;
  }

  take<Kind extends T.Modifier['kind']>(
    kind: Kind,
    test: (modifier: Of<Kind>) => boolean = () => true,
  ): Of<Kind> | undefined {
    const found = this.left.filter((modifier): modifier is Of<Kind> => modifier.kind === kind).find(test);
    this.left = this.left.filter((modifier) => modifier !== found);
    if (found) this.b.understood.add(found);
    return found;
  }

  place(...prepositions: T.Preposition[]): T.Phrase | undefined {
    return this.take('place', ({ preposition }) => prepositions.includes(preposition))?.place;
  }

  per(): Amount | undefined {
    const per = this.take('per');
    return per && bindAmount(this.b, per.amount);
  }

  /** Multiplies an amount by any "for each", and holds it to any "to a maximum of". */
  scaled(amount: Amount): Amount {
    const all = times(amount, this.per());
    const limit =
      this.take('maximum', ({ count }) => count !== undefined) ??
      this.take('minimum', ({ count }) => count !== undefined);
    if (limit?.count === undefined) return all;
    return { kind: limit.kind === 'maximum' ? 'least' : 'greatest', of: [all, fixed(limit.count)] };
  }

  has(kind: T.Modifier['kind']): boolean {
    return this.left.some((modifier) => modifier.kind === kind);
  }

  finish(): void {
    const [extra] = this.left;
    if (extra) stray(this.b, extra);
  }
}

/** 801.3.a.3: with no duration, a change lasts as long as its object does. */
export function bindDuration(b: Binder, duration: T.Duration | undefined): Duration {
  if (!duration) return { kind: 'indefinite' };
  if (duration.kind === 'nextTurn') {
    return {
      kind: 'nextTurn',
      of: asSet(b, duration.of, { sorts: ['player'] }).selector,
      until: duration.until,
    };
  }
  return duration.kind === 'while'
    ? { kind: 'while', condition: bindCondition(b, duration.condition) }
    : { kind: duration.kind };
}

/** The last guard against a dropped word: every modifier written on a line must have been understood. */
export function checkUnderstood(b: Binder, holders: Modified[]): void {
  for (const { modifiers } of holders) {
    const dropped = modifiers.find((modifier) => modifier.span && !b.understood.has(modifier));
    if (dropped) stray(b, dropped);
  }
}
