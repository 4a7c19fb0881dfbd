/** What differs between two versions of a set, short of playing games. */
import type { Compilation } from '../../compiler/index.ts';
import {
  changesBetween,
  namesInDeck,
  scenariosChanged,
  type CardChange,
  type Deck,
  type Version,
} from '../../runtime/index.ts';
import { faceOf, type Face } from './faces.ts';

export interface Changes {
  cards: (CardChange & { before: Face | undefined; after: Face | undefined })[];
  /** The cards that have an error in either version, and so are not compared. */
  broken: string[];
  /** `by` is the change in the number of copies. */
  decks: { name: string; cards: { name: string; by: number }[] }[];
  scenarios: { title: string; file: string; passes: boolean }[];
}

function versionOf({ cards, library }: Compilation, broken: string[]): Version {
  const texts = cards
    .filter(({ name }) => !broken.includes(name))
    .map(({ name, texts: parts }): [string, string] => [
      name,
      parts.map(({ text }) => text.trim().replace(/\s+/g, ' ')).join('\n'),
    ]);
  return { library, texts: new Map(texts) };
}

function listChanges(before: Deck, after: Deck): Changes['decks'][number]['cards'] {
  const counts = new Map<string, number>();
  const count = (deck: Deck, by: number): void => {
    for (const name of namesInDeck(deck)) counts.set(name, (counts.get(name) ?? 0) + by);
  };
  count(before, -1);
  count(after, 1);
  return [...counts].flatMap(([name, by]) => (by === 0 ? [] : { name, by }));
}

export function changesOf(old: Compilation, now: Compilation): Changes {
  const faulty = [...old.cards, ...now.cards].filter(({ card, draft }) => !card && !draft);
  const broken = [...new Set(faulty.map(({ name }) => name))];
  const faceIn = (compilation: Compilation, name: string): Face | undefined => {
    const card = compilation.cards.find((each) => each.name === name);
    return card && faceOf(card, compilation);
  };
  return {
    cards: changesBetween(versionOf(old, broken), versionOf(now, broken)).map((change) => ({
      ...change,
      before: faceIn(old, change.name),
      after: faceIn(now, change.name),
    })),
    broken,
    decks: now.decks.flatMap((deck) => {
      const before = old.decks.find(({ name }) => name === deck.name);
      const cards = before ? listChanges(before, deck) : [];
      return cards.length > 0 ? { name: deck.name, cards } : [];
    }),
    scenarios: scenariosChanged([...old.scenarios, ...now.scenarios], old.library, now.library),
  };
}
