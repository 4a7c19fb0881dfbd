import { linesByHand, type Card } from '../../runtime/abilities/index.ts';
import type { Compilation } from '../model/compilation.ts';

/** An editor asks this of every card at every key. A card is compiled afresh when a definition changes. */
const known = new WeakMap<Card, string[]>();

/** A card's lines by hand, with those of the words that it uses. It does not compile the pool, as `library` would. */
export function linesByHandIn({ keywords }: Pick<Compilation, 'keywords'>, card: Card | undefined): string[] {
  if (!card) return [];
  const lines =
    known.get(card) ??
    linesByHand(
      card,
      keywords.flatMap(({ definition }) => definition ?? []),
    );
  known.set(card, lines);
  return lines;
}
