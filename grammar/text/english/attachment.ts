/** Words at the end of a comparison that belong to the noun before it. */
import type * as T from '../tree.ts';

const isOrigin = (one: T.Qualifier): boolean =>
  one.kind === 'place' && one.preposition === 'from' && one.place.kind === 'zone';

/** Takes them off a phrase. "The killed unit" is known already, and what is counted is "in" a zone and not "from" it. */
function shed(phrase: T.Phrase, taken: T.Qualifier[]): T.Phrase {
  if (phrase.kind !== 'described') return phrase;
  const { qualifiers } = phrase;
  const known = phrase.determiner.kind === 'the' && qualifiers.some(({ kind }) => kind === 'affected');
  const first = qualifiers.findIndex((one) => isOrigin(one) || (known && one.kind === 'place'));
  if (first < 0) return phrase;
  taken.push(...qualifiers.slice(first));
  return { ...phrase, qualifiers: qualifiers.slice(0, first) };
}

function shedFromAmount(amount: T.Quantity, taken: T.Qualifier[]): T.Quantity {
  if (amount.kind === 'stat' || amount.kind === 'count') return { ...amount, of: shed(amount.of, taken) };
  if (amount.kind === 'sum' || amount.kind === 'product')
    return { ...amount, of: amount.of.map((part) => shedFromAmount(part, taken)) };
  return amount;
}

function shedFromQualifier(one: T.Qualifier, taken: T.Qualifier[]): T.Qualifier {
  if (one.kind === 'stat')
    return { ...one, bound: { ...one.bound, amount: shedFromAmount(one.bound.amount, taken) } };
  if (one.kind === 'sameName' || one.kind === 'shares' || one.kind === 'otherThan')
    return { ...one, by: shed(one.by, taken) };
  if (one.kind !== 'any') return one;
  return { ...one, options: one.options.map((all) => all.map((part) => shedFromQualifier(part, taken))) };
}

/** In "a unit with less Might than the killed unit from your trash", it is the first unit that is in the trash. */
export function reattached(qualifiers: T.Qualifier[]): T.Qualifier[] {
  return qualifiers.flatMap((one) => {
    const taken: T.Qualifier[] = [];
    const left = shedFromQualifier(one, taken);
    return taken.length > 0 ? [left, ...new Set(taken)] : [one];
  });
}
