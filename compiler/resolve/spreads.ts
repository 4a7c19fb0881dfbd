/** "Each" within a phrase, as in "a unit at each battlefield". A plain description would read it as "any". */
import type * as T from '../../grammar/text/tree.ts';
import type { Binder } from './context.ts';
import { refuse, wordsOf } from './context.ts';

export interface Spread {
  /** The words "each battlefield" or "each opponent". */
  each: T.Phrase & { kind: 'described' };
  relation: 'location' | 'controller';
}

export const isEach = (phrase: T.Phrase | undefined): phrase is Spread['each'] =>
  phrase?.kind === 'described' && phrase.determiner.kind === 'each';

export function spreadOfPlace(place: T.Phrase | undefined): Spread | undefined {
  if (isEach(place)) return { each: place, relation: 'location' };
  if (place?.kind === 'possessed' && isEach(place.by)) return { each: place.by, relation: 'location' };
  if (place?.kind !== 'zone' || !isEach(place.owner)) return undefined;
  return { each: place.owner, relation: place.zone === 'base' ? 'location' : 'controller' };
}

function spreadOfQualifier(qualifier: T.Qualifier): Spread | undefined {
  if (qualifier.kind === 'place') return spreadOfPlace(qualifier.place);
  if (qualifier.kind === 'any') return qualifier.options.flat().map(spreadOfQualifier).find(Boolean);
  const whose = qualifier.kind === 'controlledBy' || qualifier.kind === 'ownedBy' ? qualifier.by : undefined;
  return isEach(whose) ? { each: whose, relation: 'controller' } : undefined;
}

export function spreadOf(phrase: T.Phrase): Spread | undefined {
  if (phrase.kind === 'cards') return spreadOfPlace(phrase.from);
  if (phrase.kind === 'part') return spreadOf(phrase.of);
  if (phrase.kind !== 'described') return spreadOfPlace(phrase);
  if (isEach(phrase.possessor)) return { each: phrase.possessor, relation: 'controller' };
  return phrase.qualifiers.map(spreadOfQualifier).find(Boolean);
}

export function refuseSpread(b: Binder, spread: Spread | undefined): void {
  if (!spread) return;
  const words = wordsOf(b, spread.each);
  refuse(b, spread.each, 'unsupported-wording', `"${words}" cannot be taken one by one here`, {
    label: `start the sentence with "For ${wordsOf(b, spread.each, 'lower')},"`,
  });
}

/** "The next time each unit ..." would be used up by the first of them. */
export function refuseNextOfEach(b: Binder, phrase: T.Phrase | undefined): void {
  if (!phrase?.span || !saysEach(phrase)) return;
  refuse(b, phrase, 'unsupported-wording', 'this would wait only for the first of them, and not for each', {
    label: 'start the sentence with "For each ...,"',
  });
}

export const saysEach = (phrase: T.Phrase): boolean => phrase.taken === 'each' || isEach(phrase);

export const refuseEach = (b: Binder, phrase: T.Phrase): void => refuseSpread(b, spreadOf(phrase));
