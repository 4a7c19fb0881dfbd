/** `riftscript/compiler`: from `.rift` files and card rows to abilities. It does no I/O. */
export { closest, format, type Formatted, type Span } from '../grammar/index.ts';
export type * from './model/compilation.ts';
export { BASE_FILES, compile, createCompiler } from './project/compile.ts';
export type { Diagnostic, Quotation } from './model/diagnostic.ts';
export { explainExcerpts, type ChoiceWords, type Excerpts, type Setting } from './explain/excerpts/index.ts';
export { explainCard } from './explain/index.ts';
export type { PoolRow } from './model/pool-row.ts';
export {
  exportCards,
  exportWorkbook,
  type Exported,
  type ExportedWorkbook,
  type ExportOptions,
  type Loss,
} from './importers/round-trip/export-sheet.ts';
export { keptSheetsIn, rememberedOptions } from './importers/round-trip/kept-sheets.ts';
export {
  mergeImport,
  mergeIntoFiles,
  type Choice,
  type Conflict,
  type MergeReport,
  type MergeResult,
} from './importers/round-trip/merge.ts';
export { importedToRift, type ImportedFile } from './importers/round-trip/to-rift.ts';
export { changeBetween } from './editing/change.ts';
export { colourLine, type Colour, type Coloured, type Region } from './editing/colouring.ts';
export { DETOUR_WORDS, quickFixesFor, sentenceOf } from './editing/wording.ts';
export { MOST_ZOOM, RARITIES, UNCROPPED } from './model/printing.ts';
export type { Art, CardComment, Printing, Remarks } from './model/printing.ts';
export { changeCard, changeCards, writtenTexts, type CardChange } from './declare/change-card.ts';
export { LIMITS } from './model/limits.ts';
export { CODES, explainCode } from './messages/catalogue.ts';
export { riftToRows, rowsToRift } from './declare/row-text.ts';
export { harmless, renderDiagnostic, type RenderOptions } from './render.ts';
export { fixAll } from './service/fixes.ts';
export { createLanguageService } from './service/index.ts';
export type * from './service/index.ts';
export { definedWordsIn, describeDefinition } from './service/defined-words.ts';
export { detoursFor, takeDetour, type Detour, type Detoured } from './service/detours.ts';
export { withoutMarks } from './declare/hand-marks.ts';
export { linesByHandIn } from './service/lines-by-hand.ts';
export { findCards, indexCards, loadedCards, looseName, type FoundCard, type Search } from './search/find.ts';
export { approvalOf, approve, obstacleTo, withChanges, type ApprovalStatus } from './review/approval.ts';
export { borrowedCards, coverageOf, coverageOfEach, type Coverage } from './review/coverage.ts';
export { hintsAbout, precedentsFor, type Precedent } from './review/precedents.ts';
export { costText, printedText, readingOf, reviewRows, facetsOf, type ReviewRow } from './review/rows.ts';
export { sortRows, type SortKey } from './review/sorting.ts';
export { FACETS, shapeOf, type Facet, type Facets, type Shape } from './review/shape.ts';
