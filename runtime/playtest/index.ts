/** Series of games between bots, and what can be learned from them. See docs/playtesting.md. */
export type { Batch } from './batches.ts';
export { playBatch } from './batches.ts';
export type { CardChange, Pairing, Shift, Version } from './comparison.ts';
export {
  addPair,
  changedInNoDeck,
  changesBetween,
  comparisonNotes,
  emptyPairing,
  scenariosChanged,
  shiftsOf,
} from './comparison.ts';
export type { GameLimit, GameResult } from './play.ts';
export { failedGame, playGame } from './play.ts';
export { reportPage } from './report-page.ts';
export { limitLines, reportLines, shiftLines } from './report-text.ts';
export type { Report, ReportOptions } from './report.ts';
export { CAVEAT, reportOf } from './report.ts';
export type { Schedule, SeriesRun, Workers } from './scheduler.ts';
export { playSeries } from './scheduler.ts';
export type { Deal, Series } from './series.ts';
export { warningsOf } from './series.ts';
export type { TextOf } from './unjudged.ts';
export type { Tally } from './tally.ts';
export { addGame, emptyTally } from './tally.ts';
