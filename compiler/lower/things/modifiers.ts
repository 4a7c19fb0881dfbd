/** The modifiers after a verb phrase. Each must be taken by something, so that no word is dropped. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Duration, EventPattern } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { bindAmount } from './amounts.ts';
import { bindCondition } from './conditions.ts';
import { asSet } from './selectors.ts';
import { fixed, times } from '../../resolve/shorthand.ts';
import { stray, unsupported } from '../../resolve/context.ts';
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
    const extra = this.take('plus');
    const each = times(amount, this.per());
    const all: Amount = extra ? { kind: 'sum', of: [each, bindAmount(this.b, extra.amount)] } : each;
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
  switch (duration?.kind) {
    case undefined:
    case 'game':
      return { kind: 'indefinite' };
    case 'perpetual':
    case 'turn':
    case 'combat':
      return { kind: duration.kind };
    case 'while':
      return { kind: 'while', condition: bindCondition(b, duration.condition) };
    case 'nextTurn':
      return {
        kind: 'nextTurn',
        ...(duration.of && { of: asSet(b, duration.of, { sorts: ['player'] }).selector }),
        until: duration.until,
      };
    case 'until':
      return { kind: 'until', on: duration.happenings.flatMap((happening) => awaited(b, happening)) };
  }
}

function awaited(b: Binder, happening: T.Happening): EventPattern[] {
  const { mentions } = b;
  b.mentions = [...mentions];
  const found = b.nested.history(b, happening);
  b.mentions = mentions;
  if (
    found.duration ??
    found.times ??
    found.bound ??
    found.condition ??
    found.patterns.find((one) => one.while)
  )
    unsupported(b, happening, 'is too much for "until" to wait for: name one plain event');
  return found.patterns;
}

/** The last guard against a dropped word: every modifier written on a line must have been understood. */
export function checkUnderstood(b: Binder, holders: Modified[]): void {
  for (const { modifiers } of holders) {
    const dropped = modifiers.find((modifier) => modifier.span && !b.understood.has(modifier));
    if (dropped) stray(b, dropped);
  }
}

/** In "deal 1, or 2 if it is damaged", the amount depends on a condition. `around` sets what its words refer to. */
export function orOther(
  b: Binder,
  modifiers: Modifiers,
  usual: Amount,
  around: (bindIt: () => Amount) => Amount = (bindIt) => bindIt(),
  sign?: 1 | -1,
): Amount {
  const other = modifiers.take('orAmount', (one) => one.sign === sign);
  if (!other) return usual;
  return around(() => {
    const condition = bindCondition(b, other.condition);
    return { kind: 'depending', condition, then: bindAmount(b, other.amount), otherwise: usual };
  });
}
