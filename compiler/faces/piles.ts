/** A set and its decks as the piles of cards that go on a table. */
import type { Card, Deck } from '../../runtime/abilities/index.ts';
import { someNode, wordUsedBy, type Part } from '../../runtime/abilities/parts.ts';
import type { Compilation, CompiledCard, DeckEntry } from '../model/compilation.ts';
import { faceOf } from './face-of.ts';
import type { Face } from './face.ts';

export interface Pile {
  name: string;
  /** One name for each copy. */
  cards: string[];
  faceDown: boolean;
}

export interface Piles {
  /** The set's cards, then those that its decks take from elsewhere. */
  faces: Face[];
  /** One of each of the set's cards. */
  set: Pile[];
  decks: { name: string; piles: Pile[] }[];
  /** The decks that cannot be put together. */
  leftOut: string[];
}

/** The tokens that some cards make: themselves, through a defined word, or through another token. */
function tokensOf(names: string[], compilation: Compilation): string[] {
  const cardNamed = (name: string): Card | undefined => compilation.findCard(name)?.card.card;
  const tokens = new Set<string>();
  const sources = new Set<unknown>(names.map(cardNamed));
  for (const source of sources)
    someNode(source, (part: Part) => {
      const word = wordUsedBy(part);
      if (word) sources.add(compilation.keywords.find(({ name }) => name === word)?.definition);
      if ('token' in part && typeof part.token === 'string' && cardNamed(part.token)) {
        tokens.add(part.token);
        sources.add(cardNamed(part.token));
      }
      return false;
    });
  return [...tokens];
}

const pile = (name: string, cards: string[], faceDown = false): Pile[] =>
  cards.length > 0 ? [{ name, cards, faceDown }] : [];

function pilesOfDeck(deck: Deck, compilation: Compilation): Pile[] {
  const piles = [
    ...pile('Main Deck', deck.main, true),
    ...pile('Runes', deck.runes, true),
    ...pile('Battlefields', deck.battlefields),
    ...pile('Legends', [deck.legend, ...(deck.legends ?? [])].filter(Boolean)),
    ...pile('Chosen Champion', [deck.champion].filter(Boolean)),
  ];
  const names = piles.flatMap(({ cards }) => cards);
  return [...piles, ...pile('Tokens', tokensOf(names, compilation))];
}

export function pilesOf(compilation: Compilation, cards: CompiledCard[], entries: DeckEntry[]): Piles {
  const faces = new Map<string, Face>();
  const add = (card: CompiledCard | undefined): unknown =>
    card && !faces.has(card.name) && faces.set(card.name, faceOf(card, compilation));
  cards.forEach(add);
  const own = (isBattlefield: boolean): string[] =>
    [...faces.values()].flatMap(({ name, types }) =>
      types.includes('battlefield') === isBattlefield ? name : [],
    );
  const set = [...pile('Cards', own(false)), ...pile('Battlefields', own(true))];
  const decks = entries.flatMap((entry) =>
    entry.status === 'ready' ? { name: entry.name, piles: pilesOfDeck(entry.deck, compilation) } : [],
  );
  for (const name of decks.flatMap(({ piles }) => piles.flatMap((each) => each.cards)))
    add(compilation.findCard(name)?.card);
  const leftOut = entries.flatMap(({ name, status }) => (status === 'ready' ? [] : name));
  return { faces: [...faces.values()], set, decks, leftOut };
}
