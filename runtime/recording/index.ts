/** Records what players do as moves that outlive an edit of the cards, and writes them as a scenario. */
export type { Followed, Move } from './moves.ts';
export { describeFreeMove, isFree, renamedFreeKey } from './free-moves.ts';
export {
  END_TURN,
  PASS,
  concessionOf,
  followMoves,
  freeMoveOf,
  moveAt,
  movesFor,
  recordFreeMove,
  takeOption,
} from './moves.ts';
export { playerName, quoted } from './notation.ts';
export { transcribe } from './transcript.ts';
export { hasSeen, labelFor, nameOf, promptFor } from './wording.ts';
