import type { Game } from '../../state/game.ts';
import type { GameEvent, GameState } from '../../state/state.ts';
import type { SourceSpan } from './scenario.ts';

export type { SourceSpan };

export interface Failure {
  /** The step that failed, or the whole scenario. */
  span: SourceSpan;
  message: string;
  expected?: string;
  actual?: string;
  /** The options of the pending decision. */
  possible: string[];
  board: string[];
  /** The last events, oldest first. */
  events: string[];
}

export interface Snapshot {
  /** The step just taken; the whole scenario for the starting position. */
  span: SourceSpan;
  state: GameState;
  /** Every event so far. */
  log: GameEvent[];
  /** The same events, described. */
  events: string[];
}

export interface ScenarioResult {
  status: 'passed' | 'failed';
  failure?: Failure;
  /** The cards whose abilities took effect. */
  cards: string[];
  /** The ability nodes that took effect or were consulted. */
  nodes: { card: string; node: number }[];
  /** Filled when `snapshots` is asked for. */
  snapshots: Snapshot[];
}

export interface RunOptions {
  snapshots?: boolean;
  /** Called with the game before each answer, also for those that a "can" only tries. */
  beforeAnswer?: (game: Game) => void;
}

/** A failure as lines of text, for a terminal. */
export function formatFailure(failure: Failure): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  return [
    failure.message,
    ...(failure.expected === undefined ? [] : [`expected: ${failure.expected}`]),
    ...(failure.actual === undefined ? [] : [`actual:   ${failure.actual}`]),
    ...section('possible', failure.possible),
    ...section('board', failure.board),
    ...section('last events', failure.events),
  ].join('\n');
}
