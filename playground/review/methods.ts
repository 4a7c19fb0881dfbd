/** What a worker is asked for a review, a search and a card's precedents. */
import {
  approve,
  costText,
  coverageOfEach,
  findCards,
  format,
  hintsAbout,
  indexCards,
  loadedCards,
  precedentsFor,
  readingOf,
  reviewRows,
  withChanges,
  writtenTexts,
  type CardChange,
  type Compilation,
  type CompiledCard,
  type Coverage,
  type ReviewRow,
  type SourceFile,
} from '../../compiler/index.ts';
import { faceOf, type Face } from '../engine/faces.ts';
import { resultsOf } from '../engine/scenarios.ts';

/** What is worked out only for the rows on show. */
export interface RowTexts {
  rules: string;
  effect: string;
  reading: string[];
}

export interface Found {
  cards: { name: string; through: string | undefined }[];
  unread: string | undefined;
}

export interface Nearest {
  of: string;
  cards: { face: Face; cost: string }[];
  hints: string[];
}

type Files = readonly SourceFile[];

export interface ReviewMethods {
  reviewRows: () => ReviewRow[];
  rowTexts: (names: string[]) => Map<string, RowTexts>;
  coverage: () => Map<string, Coverage>;
  prepareSearch: (withPool: boolean) => void;
  find: (query: string, withPool: boolean) => Found;
  precedents: (name: string) => Nearest;
  /** These two give the files that are changed. */
  changeCard: (name: string, change: CardChange) => SourceFile[];
  approveCards: (names: string[], by: string) => SourceFile[];
}

export function reviewMethods(compilation: () => Compilation, files: () => Files): ReviewMethods {
  const named = (names: string[]): CompiledCard[] => {
    const wanted = new Set(names);
    // Of two cards of one name, the first is the card.
    return compilation().cards.filter(({ name }) => wanted.delete(name));
  };
  const searched = (withPool: boolean): CompiledCard[] =>
    withPool ? loadedCards(compilation()) : compilation().cards;
  const textOf = (file: string): string => files().find(({ name }) => name === file)?.text ?? '';
  const changed = (all: SourceFile[]): SourceFile[] => all.filter((file) => !files().includes(file));
  return {
    reviewRows: () => reviewRows(named(compilation().cards.map(({ name }) => name)), compilation()),
    rowTexts: (names) =>
      new Map(
        named(names).map((card) => [
          card.name,
          {
            ...writtenTexts(textOf(card.file).slice(card.span?.start, card.span?.end)),
            reading: readingOf(card, compilation()),
          },
        ]),
      ),
    coverage: () => coverageOfEach(compilation().cards, resultsOf(compilation())),
    prepareSearch: (withPool) => indexCards(searched(withPool), compilation().vocabulary),
    find(query, withPool) {
      const { found, unread } = findCards(query, searched(withPool), compilation().vocabulary);
      return { cards: found.map(({ card: { name }, through }) => ({ name, through })), unread };
    },
    precedents(name) {
      const result = compilation();
      const card = result.findCard(name)?.card;
      const nearest = card ? precedentsFor(card, loadedCards(result), result.vocabulary) : [];
      return {
        of: name,
        cards: nearest.map((each) => ({ face: faceOf(each.card, result), cost: costText(each.card.header) })),
        hints: card ? hintsAbout(card, nearest) : [],
      };
    },
    changeCard(name, change) {
      const made = changed(withChanges(files(), named([name]), () => change));
      // A line that cannot be read is no field, so the table could not put it right again.
      for (const file of made) {
        const known = new Set(format(textOf(file.name)).errors.map(({ message }) => message));
        const fault = format(file.text).errors.find(({ message }) => !known.has(message));
        if (fault)
          throw new Error(
            `${name} was not changed: ${fault.message}${fault.label ? ` (${fault.label})` : ''}.`,
          );
      }
      return made;
    },
    approveCards: (names, by) => changed(approve(files(), named(names), compilation(), by)),
  };
}
