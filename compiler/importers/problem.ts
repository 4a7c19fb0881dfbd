import type { PoolRow } from './pool-row.ts';

/** What each message of the importers means. */
export const IMPORT_CODES = {
  'unreadable-file':
    'The file is not one that the importers read, or it is damaged. The message names the cause.',
  'file-too-large': 'The file passes a limit that is far above any real set. Split it.',
  'missing-column':
    'A table needs a heading row that names the card, its type and its text. Rename the headings, or map them with --column.',
  'bad-cell': 'A cell does not hold what its column needs, such as a whole number. The card is left out.',
  'bad-row': 'A row has no name, or more cells than there are headings. The card is left out.',
  'skipped-row': 'A row or sheet is no card: a section title, a total, a reminder card. It is left out.',
  'repeated-row': 'The same card is listed twice, and nothing marks the second as a reprint. One is kept.',
  'reprint-differs': 'Printings of one card are worded differently. The regular printing is kept.',
  'missing-effect':
    'The card is incomplete: the source has no place for what an Equipment gives its unit, a spell has no text, or a keyword stands only in a column of its own.',
  'inferred-supertype':
    'The source has no supertypes, so champions, signature cards and tokens were told by their names and tags.',
  'bad-decklist': 'A decklist has a line that is not a count and a name, or lacks a legend or a champion.',
  'unlisted-card': 'A decklist names a card that is not loaded. Bring it with --pool or --cards.',
  'deck-adjusted':
    'A token was left out of a deck, or a champion or legend that the list leaves open was picked.',
} as const;

export type ImportCode = keyof typeof IMPORT_CODES;

export interface ImportProblem {
  severity: 'error' | 'warning' | 'hint';
  code: ImportCode;
  message: string;
  /** A sheet's row or a text file's line, from 1. */
  line?: number | undefined;
  card?: string | undefined;
  /** The cell or the words at fault. */
  excerpt?: string;
}

/** A card with an error is in `problems` only. */
export interface Rows {
  rows: PoolRow[];
  problems: ImportProblem[];
}

/** Ends the reading of a whole file. The entry points catch it and return it as a problem. */
export class Refusal extends Error {
  readonly problem: ImportProblem;

  constructor(code: ImportCode, message: string, line?: number) {
    super(message);
    this.problem = { severity: 'error', code, message, line };
  }
}
