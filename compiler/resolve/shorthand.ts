/** Short ways to write the commonest nodes. */
import type {
  Amount,
  Comparison,
  Condition,
  Effect,
  EventPattern,
  Filter,
  Relation,
  Selector,
  ThingType,
} from '../../runtime/abilities/index.ts';
import { copyWith, holdsPart, isSame } from './search.ts';

export const SELF: Selector = { kind: 'self' };
export const YOU: Selector = { kind: 'you' };
export const ITEM: Selector = { kind: 'item' };

export const fixed = (value: number): Amount => ({ kind: 'fixed', value });
export const bound = (name: string): Selector => ({ kind: 'bound', name });
export const related = (relation: Relation, of: Selector): Selector => ({ kind: 'related', relation, of });
export const ofType = (type: ThingType): Filter => ({ kind: 'type', type });
export const is = (among: Selector): Filter => ({ kind: 'is', among });
export const not = (filter: Filter): Filter =>
  filter.kind === 'not' ? filter.filter : { kind: 'not', filter };
export const having = (relation: Relation, among: Selector): Filter => ({ kind: 'related', relation, among });
export const count = (of: Selector): Amount => ({ kind: 'count', of });
export const compare = (left: Amount, comparison: Comparison, right: Amount): Condition => ({
  kind: 'compare',
  left,
  compare: comparison,
  right,
});
export const matches = (subject: Selector, filters: Filter[]): Condition => ({
  kind: 'matches',
  subject,
  filters,
});
export const negate = (condition: Condition): Condition =>
  condition.kind === 'not' ? condition.condition : { kind: 'not', condition };

export const BASES: Selector = { kind: 'locations', filters: [ofType('base')] };
export const HERE = related('location', SELF);

export function filtered(of: Selector, filters: Filter[]): Selector {
  if (filters.length === 0) return of;
  return 'filters' in of
    ? { ...of, filters: [...of.filters, ...filters] }
    : { kind: 'filtered', of, filters };
}

export function union(of: Selector[]): Selector {
  return of.length === 1 && of[0] ? of[0] : { kind: 'union', of };
}

export function anyOf(options: Filter[][]): Filter[] {
  return options.length === 1 && options[0] ? options[0] : [{ kind: 'any', of: options }];
}

/** One filter that stands for several. */
export function allOf(filters: Filter[]): Filter {
  return filters.length === 1 && filters[0] ? filters[0] : { kind: 'any', of: [filters] };
}

export function both(...conditions: (Condition | undefined)[]): Condition | undefined {
  const of = conditions.flatMap((condition) =>
    !condition ? [] : condition.kind === 'and' ? condition.of : [condition],
  );
  return of.length > 1 ? { kind: 'and', of } : of[0];
}

export function times(amount: Amount, factor: Amount | undefined): Amount {
  if (!factor) return amount;
  if (amount.kind === 'fixed' && factor.kind === 'fixed') return fixed(amount.value * factor.value + 0);
  return amount.kind === 'fixed' && amount.value === 1 ? factor : { kind: 'product', of: [amount, factor] };
}

export function substituted(within: Selector, old: Selector, replacement: Selector): Selector {
  return holdsPart(within, old)
    ? copyWith(within, (part) => (isSame(part, old) ? replacement : undefined))
    : within;
}

/** The instructions that one holds, short of any that wait for a chain item of their own. */
export function inner(effect: Effect): Effect[] {
  if (effect.kind === 'if') return [...effect.then, ...(effect.otherwise ?? [])];
  if ('options' in effect) return effect.options.flat();
  return 'effects' in effect ? effect.effects : [];
}

export const isPreparation = (effect: Effect): boolean => effect.kind === 'choose' || effect.kind === 'note';

export const aboutSelf = (filters: EventPattern['subject']): boolean =>
  filters?.some((filter) => filter.kind === 'is' && filter.among.kind === 'self') === true;

export const minus = (one: Amount, other: Amount): Amount => ({
  kind: 'sum',
  of: [one, times(other, fixed(-1))],
});

export const difference = (one: Amount, other: Amount): Amount => ({
  kind: 'greatest',
  of: [minus(one, other), minus(other, one)],
});
