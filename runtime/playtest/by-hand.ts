/** Bots pass over a line that is marked `by hand:`, so their games cannot judge its card. */
import { cardIn, cardsWithinReach, linesByHand, type Deck, type Library } from '../game/index.ts';

/** The deck's cards that have such a line, and the tokens and other cards with one that it can bring into a game. */
export function cardsByHand(deck: Deck, library: Library): string[] {
  return [...cardsWithinReach([deck], library)]
    .filter((name) => {
      const card = cardIn(library, name);
      return card !== undefined && linesByHand(card, library.keywords).length > 0;
    })
    .sort();
}

/** A sentence, or none for a deck without such cards. */
export function byHandNote({ name, byHand }: { name: string; byHand: string[] }): string[] {
  if (byHand.length === 0) return [];
  const cards = byHand.map((card) => `"${card}"`).join(', ');
  const those = byHand.length === 1 ? 'that card' : 'those cards';
  return [
    `"${name}" was played without the lines by hand of ${cards}. Bots pass over such lines, so these games cannot judge ${those}.`,
  ];
}
