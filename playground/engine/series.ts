/** From a project and a designer's settings to games that bots can play. */
import type { Compilation } from '../../compiler/index.ts';
import {
  behaviourOf,
  cardIn,
  namesInDeck,
  type BotName,
  type Card,
  type Deck,
  type Library,
  type ModeName,
  type Series,
} from '../../runtime/index.ts';

export interface Settings {
  decks: string[];
  bot: BotName;
  mode: ModeName;
  seed: number;
}

/** A series, with what its report needs of the cards' words. */
export interface Prepared {
  series: Series;
  /** The cards of the cost curve, if the decks take cards from the designer's set. */
  set: Card[] | undefined;
  /** The words of each ability, by card and node. */
  words: Map<string, Map<number, string>>;
}

const MOST_DECKS = 32;

const namesIn = (deck: Deck): string[] => [...new Set(namesInDeck(deck))];

function deckNamed(name: string, { deckEntries, diagnostics }: Compilation, where = ''): Deck {
  const entry = deckEntries.find((each) => each.name === name);
  if (entry?.status === 'ready') return entry.deck;
  const first = diagnostics.find(
    ({ file, line, severity }) => file === entry?.file && line >= entry.line && severity === 'error',
  );
  const reason = entry?.status === 'skipped' ? entry.reason : (first?.message ?? 'there is no such deck');
  throw new Error(`The deck "${name}" cannot be played${where}: ${reason}.`);
}

function seriesOf({ library }: Compilation, decks: Deck[], { bot, mode, seed }: Settings): Series {
  if (decks.length === 0) throw new Error('Tick at least one deck.');
  if (decks.length > MOST_DECKS) throw new Error(`A round robin takes at most ${MOST_DECKS} decks.`);
  return { library, decks, bots: [bot], mode, seed };
}

function wordsOf(name: string, compilation: Compilation): Map<number, string> {
  return new Map(
    compilation
      .findCard(name)
      ?.card.texts.flatMap(({ spans, text }) =>
        [...spans].map(([node, { start, end }]) => [node, text.slice(start, end).replace(/\s+/g, ' ')]),
      ),
  );
}

/** For each card of the set, and each of `others` that is loaded, by name. That of a card with an error is empty. */
export function behavioursOf({ cards, library }: Compilation, others: string[]): Map<string, string> {
  const names = [...cards.map(({ name }) => name), ...others.filter((name) => cardIn(library, name))];
  return new Map(names.map((name) => [name, behaviourOf(name, library)]));
}

export interface PreparedRating extends Pick<Prepared, 'words'> {
  library: Library;
  behaviours: Map<string, string>;
}

/** `withField` is the same files with more cards, of which those that are not the set's fill its decks. */
export function prepareRating(
  compilation: Compilation,
  withField: Compilation,
  asked: string[],
): PreparedRating {
  const behaviours = behavioursOf(compilation, asked);
  if (behaviours.size === 0) throw new Error('This set has no card to rate.');
  // A card that only the field's words would mend is still not the designer's to play.
  const faulty = new Set(
    compilation.cards.flatMap(({ name }) => (cardIn(compilation.library, name) ? [] : name)),
  );
  return {
    library: { ...withField.library, cards: withField.library.cards.filter(({ name }) => !faulty.has(name)) },
    behaviours,
    words: new Map([...behaviours.keys()].map((name) => [name, wordsOf(name, withField)])),
  };
}

export function prepare(compilation: Compilation, settings: Settings): Prepared {
  const decks = settings.decks.map((name) => deckNamed(name, compilation));
  const own = compilation.cards.flatMap(({ card, draft }) => (card && !draft ? card : []));
  return {
    series: seriesOf(compilation, decks, settings),
    set: own.some(({ name }) => decks.some(({ main }) => main.includes(name))) ? own : undefined,
    words: new Map(decks.flatMap(namesIn).map((name) => [name, wordsOf(name, compilation)])),
  };
}

/** Each version plays its own list. A deck that the earlier one lacks is played as it is listed now. */
export function preparePair(old: Compilation, now: Compilation, settings: Settings): [Series, Series] {
  const decks = settings.decks.map((name) => deckNamed(name, now));
  const known = new Set(old.library.cards.map(({ name }) => name));
  const earlier = decks.map((deck) => {
    if (old.deckEntries.some(({ name }) => name === deck.name))
      return deckNamed(deck.name, old, ' in the earlier version');
    const lacking = namesIn(deck).find((name) => !known.has(name));
    if (lacking === undefined) return deck;
    throw new Error(`The earlier version has no deck "${deck.name}", and no playable "${lacking}" for it.`);
  });
  return [seriesOf(old, earlier, settings), seriesOf(now, decks, settings)];
}
