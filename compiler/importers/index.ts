/** `riftscript/importers`: card files and decklists in, pool rows and decks out. */
export { isCodeOrLink } from './deck-code.ts';
export { importDeck } from './deck-file.ts';
export { importDeckText, type ImportedDeck, type KnownCard } from './decklist.ts';
export { decodeText } from './decode.ts';
export { exportCsv, exportJson } from './export-cards.ts';
export { importCards, type Imported } from './import-cards.ts';
export { joinPools } from './rows/printings.ts';
export { isDraft } from './rows/drafts.ts';
export { IMPORT_LIMITS } from './rows/limits.ts';
export { toNotation } from './rows/notation.ts';
export type { ImportOptions } from './open-file.ts';
export type { PoolRow } from '../model/pool-row.ts';
export { previewSheets, type Preview, type SheetPreview } from './preview.ts';
export { IMPORT_CODES, type ImportCode, type ImportProblem } from './rows/problem.ts';
export { FIELDS, type ColumnMap, type Field } from './rows/columns.ts';
export type { Table } from './sheets/table.ts';
