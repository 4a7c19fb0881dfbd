/** Imported files to one `.rift` file, which keeps every row. */
import { FILE_LIMITS } from '../../../grammar/index.ts';
import { rowsToRift } from '../../declare/row-text.ts';
import { isDraft } from '../rows/drafts.ts';
import type { Imported } from '../import-cards.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import type { ImportProblem } from '../rows/problem.ts';
import { arrivalOf } from './arrival.ts';
import { printKeptSheet, type KeptSheet } from './kept-sheets.ts';

export interface ImportedFile {
  /** The file's name, without its folder. The next import knows it by this. */
  name: string;
  imported: Imported;
}

export type FileProblem = ImportProblem & { file: string };

export interface Arrived {
  cards: PoolRow[];
  sheets: KeptSheet[];
  /** Those of `importCards` too. A fault of one card is a warning here, since that card is kept. */
  problems: FileProblem[];
}

export function arrive({ name: file, imported }: ImportedFile): Arrived {
  const { cards, problems } = arrivalOf(imported.cards);
  const drafts = new Set(cards.filter(isDraft).map(({ line, name }) => `${line} ${name}`));
  const softened = (problem: ImportProblem): ImportProblem => {
    const { code, card, line, severity, message } = problem;
    const isAboutDraft =
      code === 'bad-row' ||
      ((code === 'bad-cell' || code === 'skipped-row') && drafts.has(`${line} ${card}`));
    return {
      ...problem,
      severity: severity === 'error' ? 'warning' : severity,
      message: isAboutDraft ? `${message}. It is imported as a draft` : message,
    };
  };
  const all =
    imported.format === 'unreadable' ? imported.problems : [...imported.problems, ...problems].map(softened);
  return {
    cards,
    sheets: imported.tables.map((table) => ({ file, only: imported.sheet !== undefined, table })),
    problems: all.map((problem) => ({ ...problem, file })).sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}

/** A file past the limit could not be opened again. */
export function checkLength(text: string, file: string): FileProblem[] {
  const message = `these cards need ${text.length} characters, and a .rift file holds ${FILE_LIMITS.file}. Import them in parts`;
  return text.length > FILE_LIMITS.file ? [{ severity: 'error', code: 'file-too-large', message, file }] : [];
}

/** If a problem is an error, `text` is not to be saved. */
export function importedToRift(files: readonly ImportedFile[]): {
  text: string;
  cards: PoolRow[];
  problems: FileProblem[];
} {
  const arrived = files.map(arrive);
  const cards = arrived.flatMap((each) => each.cards);
  const sheets = arrived.flatMap((each) => each.sheets).map((sheet) => `\n${printKeptSheet(sheet)}\n`);
  const text = rowsToRift(cards) + sheets.join('');
  return {
    text,
    cards,
    problems: [...arrived.flatMap((each) => each.problems), ...checkLength(text, files[0]?.name ?? '')],
  };
}
