/** A decklist as it is saved. */
import { importDeckText, type ImportedDeck, type KnownCard } from './decklist.ts';
import { decodeText } from './decode.ts';

export function importDeck(
  input: Uint8Array | string,
  name: string,
  cards: readonly KnownCard[],
): ImportedDeck {
  return importDeckText(decodeText(input), name, cards);
}
