/** `riftscript/importers`: card files and decklists in, pool rows and decks out. */
export { FIELDS, type ColumnMap, type Field } from './columns.ts';
export { importDeck, type ImportedDeck, type KnownCard } from './decklist.ts';
export { decodeText } from './decode.ts';
export { exportCsv, exportJson } from './export-cards.ts';
export { importCards, type Imported, type ImportOptions } from './import-cards.ts';
export { IMPORT_LIMITS } from './limits.ts';
export { toNotation } from './notation.ts';
export type { PoolRow } from './pool-row.ts';
export { IMPORT_CODES, type ImportCode, type ImportProblem } from './problem.ts';
