/** The decks of a project, with every reason that one is not legal, and the cards that a deck can take. */
import { importDeckText, type ImportedDeck } from '../../compiler/importers/index.ts';
import { riftToRows, type Compilation, type LanguageService } from '../../compiler/index.ts';
import { checkDeck, extraLegendsAllowed, type Deck } from '../../runtime/index.ts';
import { faceOf, type Face } from './faces.ts';
import type { Passage, Project } from './project.ts';
import { RULE } from '../../runtime/index.ts';

export interface DeckListing {
  deck: Deck;
  passage: Passage;
  /** Its place among the decks of its file. */
  index: number;
  /** Whether a game can be dealt from it, legal or not. */
  playable: boolean;
  /** How many extra legends its cards allow. */
  extraLegends: number;
  problems: { message: string; rule?: string }[];
}

/** The rules say these too, and in terms of the deck. */
const SAID_BY_THE_RULES = ['missing-field', 'wrong-card-type'];
/** The rules know only good cards. The compiler says whether a name is unknown, a draft or has an error. */
const NOT_A_KNOWN_CARD = RULE.deck;

export function listDecks(service: LanguageService, compilation: Compilation): DeckListing[] {
  const { deckEntries, diagnostics } = compilation;
  return [...new Set(deckEntries.map(({ file }) => file))].flatMap((file) =>
    service.decksIn(file).map(({ deck, span }, index) => {
      const entry = deckEntries.find((each) => each.file === file && each.span?.start === span.start);
      const written = diagnostics.flatMap(({ file: other, span: at, severity, code, message, label }) => {
        const isInside = other === file && at && at.start >= span.start && at.end <= span.end;
        if (!isInside || severity !== 'error' || SAID_BY_THE_RULES.includes(code)) return [];
        return { message: `${message}${label ? `: ${label}` : ''}.` };
      });
      return {
        deck,
        passage: { file, ...span },
        index,
        playable: entry?.status === 'ready',
        extraLegends: extraLegendsAllowed(deck, compilation.library),
        problems: [
          ...(entry?.status === 'skipped' ? [{ message: `${entry.reason}.` }] : []),
          ...written,
          ...checkDeck(deck, compilation.library).filter(({ rule }) => rule !== NOT_A_KNOWN_CARD),
        ],
      };
    }),
  );
}

/** The designer's own come first. Tokens are not cards. */
export function deckCards(compilation: Compilation): Face[] {
  const names = new Set([...compilation.cards, ...compilation.library.cards].map(({ name }) => name));
  return [...names].flatMap((name) => {
    const card = compilation.findCard(name)?.card;
    return card && !card.header.supertypes.includes('token') ? faceOf(card, compilation) : [];
  });
}

export function readDecklist(text: string, { files, pool }: Project, compilation: Compilation): ImportedDeck {
  // Only rows have the ids that a deck code uses.
  const rows = [...pool, ...files.flatMap((file) => riftToRows(file).rows)];
  return importDeckText(text, '', [...rows, ...compilation.library.cards]);
}
