import type { PoolRow } from '../../model/pool-row.ts';

/** What each message of the importers means. */
export const IMPORT_CODES = {
  'unreadable-file':
    'The file is not one that the importers read, or it is damaged. The message names the cause.',
  'file-too-large': 'The file passes a limit that is far above any real set. Split it.',
  'missing-column':
    'A table needs a heading row that names the card, its type and its text. Rename the headings, or map them with --column.',
  'bad-cell':
    'A cell does not hold what its column needs, such as a whole number. The card is in no game, and is imported as a draft.',
  'bad-row':
    'A row has no name, or more cells than there are headings. The card is in no game, and is imported as a draft.',
  'skipped-row':
    'A row or sheet is no card: a section title, a bare name, a hidden sheet. A bare name is imported as a draft.',
  'unmapped-column':
    'No column gives a field, but one with another heading looks as if it should. Map it with --column FIELD=HEADING, or say that there is none with --column FIELD=.',
  'struck-text':
    'Text that is struck through in a workbook is left out. So is a row whose name is struck through.',
  'hidden-cells': 'A hidden row or column is read like any other, since a filter hides rows too.',
  'italic-reminder':
    'Italics do not make text a reminder: only parentheses do. Flavour text belongs in a column of its own.',
  'guessed-lines':
    'No text in the table has a line break, so abilities were told apart by how they start. Read "rift explain" for these cards, or put the breaks in the cells.',
  'repeated-row': 'The same card is listed twice, and nothing marks the second as a reprint. One is kept.',
  'reprint-differs':
    'A catalogue has different printings of one name. If only the wording differs, the regular printing is the card, and its notes keep the other wording. Otherwise both are kept.',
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

export interface ReadRow extends PoolRow {
  /** A problem says what could not be read. The row is a draft. */
  incomplete?: true;
}

export interface Rows {
  rows: ReadRow[];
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
