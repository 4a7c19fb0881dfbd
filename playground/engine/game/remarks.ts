/** What the log says of play by hand, which the game's own events cannot. */
import {
  canSee,
  describeFreeMove,
  isObject,
  nameOf,
  playerName,
  type Decision,
  type FreeMove,
  type Game,
} from '../../../runtime/index.ts';
import type { LogLine } from './log.ts';
import { overheard } from './secrecy.ts';

export interface Remark {
  /** The index of the event that comes next. */
  at: number;
  /** It stands in place of that event's line. */
  replaces: boolean;
  line: LogLine;
}

const lineOf = (text: string, card?: string, node?: number): LogLine => ({
  text,
  rule: '',
  card,
  node,
  minor: false,
});

/** A free move that is about to be made, without the name of a card that the viewers cannot see. */
export function remarkOnFreeMove(game: Game, move: FreeMove, viewers: number[]): Remark {
  const name = (id: number): string =>
    isObject(id) && !viewers.some((viewer) => canSee(game, id, viewer)) ? 'a hidden card' : nameOf(game, id);
  const text = `Free move by ${playerName(move.by)}: ${describeFreeMove(game, move, name)}`;
  return { at: game.log.length, replaces: true, line: lineOf(text) };
}

/** A line by hand that is about to be left. */
export function remarkOnLine(game: Game, decision: Decision, isBots: boolean, viewers: number[]): Remark {
  const { player, card, node, label } = viewers.includes(decision.player)
    ? decision
    : overheard(game, decision, viewers);
  const deed = isBots ? 'is a bot, and passes over' : 'is done with';
  const text = `${playerName(player)} ${deed} a line by hand${card && label ? `: ${label}` : ''}`;
  return { at: game.log.length, replaces: false, line: lineOf(text, card, node) };
}

/** `log` has one line for each event. */
export function withRemarks(log: LogLine[], remarks: readonly Remark[]): LogLine[] {
  if (remarks.length === 0) return log;
  const lines = [...log];
  for (const { at, replaces, line } of remarks.toReversed()) lines.splice(at, replaces ? 1 : 0, line);
  return lines;
}
