/** What scenarios ask of a library, worked out once, so that one costs no more beside a large set. */
import { onceEach, type Card, type Library } from '../../runtime/abilities/index.ts';
import { nearestWord } from '../model/spelling.ts';

/** A search for a misspelt name reads every name. After so many comparisons, only capitals are put right. */
const MOST_COMPARISONS = 100_000;

interface CardIndex {
  byName: Map<string, Card>;
  basicRunes: Card[];
  /** The names that an unknown one may stand for. */
  namesLike: (written: string) => string[];
}

export const cardIndexOf = onceEach(({ cards }: Library): CardIndex => {
  const byName = new Map(cards.map((card) => [card.name, card]));
  const alike = new Map<string, string[]>();
  let comparisons = 0;

  function namesLike(written: string): string[] {
    if (alike.size === 0)
      for (const name of byName.keys())
        alike.set(name.toLowerCase(), [...(alike.get(name.toLowerCase()) ?? []), name]);
    const known = alike.get(written.toLowerCase());
    if (known || comparisons > MOST_COMPARISONS) return known ?? [];
    comparisons += byName.size;
    const nearest = nearestWord(written, byName.keys());
    const found = nearest === undefined ? [] : [nearest];
    alike.set(written.toLowerCase(), found);
    return found;
  }

  const basicRunes = cards.filter((card) => card.types.includes('rune') && card.supertypes.includes('basic'));
  return { byName, basicRunes, namesLike };
});
