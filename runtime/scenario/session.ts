/** A scenario under way. */
import type { Match } from '../game/match.ts';
import { cloneGame } from '../state/clone.ts';
import type { Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import type { Goal, Reply } from './script/scenario.ts';

/** A goal, and where it was set out from. */
export interface Errand {
  goal: Goal;
  /** The length of the log. */
  from: number;
  turn: number;
  /** The chain item that must leave, for a goal of some items. */
  item: Id;
}

export interface Session {
  game: Game;
  /** The object that each alias named at the start. */
  aliases: ReadonlyMap<string, Id>;
  /** The Match that this game belongs to, as it stood before the game. */
  match: Match | null;
  anyOrder: boolean;
  /** What everybody is passing until. It goes on once its questions are answered. */
  errand: Errand | null;
  /** Where in the log the expectations about events begin. */
  remembered: number;
  /** The game as it was when the last step that was not an answer began. */
  before: Game;
  /** What answers have picked since then. */
  given: Id[];
  /** The modes that answers have named since then. */
  modes: number[];
  /** Where in the log the player's line in hand began. */
  lineFrom: number;
  /** The action that has been begun and may yet be undone. */
  attempt: Option | null;
  /** The order in which the triggers now waiting go on the chain. */
  ordering: Option[] | 'any' | null;
  /** Where in the log each player last began to play, activate, move or hide. */
  lastDeeds: number[];
  /** An expectation has stopped the game at this question, so the next answer is meant for it. */
  paused: boolean;
  /** The last answer was a yes, so a payment that follows is no new question. */
  accepted: boolean;
  /** The next line is an answer by the same player. */
  goesOn: boolean;
  /** Answers that wait for the next line to say what pays a cost. */
  postponed: Reply[];
  /** Counts automatic answers, so that no scenario runs for ever. */
  steps: number;
  /** Set while "can" or "cannot" tries every way to make the choices that its line leaves open. */
  explore: ((options: Option[]) => Option | undefined) | null;
  beforeAnswer?: ((game: Game) => void) | undefined;
}

export function beginSession(
  { game, aliases, match }: Pick<Session, 'game' | 'aliases' | 'match'>,
  anyOrder: boolean,
): Session {
  game.unasked = [];
  return {
    game,
    aliases,
    match,
    anyOrder,
    errand: null,
    remembered: 0,
    before: { ...cloneGame(game), log: [] },
    given: [],
    modes: [],
    lineFrom: 0,
    attempt: null,
    ordering: null,
    lastDeeds: [],
    paused: false,
    accepted: false,
    goesOn: false,
    postponed: [],
    steps: 0,
    explore: null,
  };
}

export function beginStep(session: Session): void {
  session.before = cloneGame(session.game);
  session.game.unasked = [];
  session.given = [];
  session.modes = [];
}

export function fork(session: Session): Session {
  const game = cloneGame(session.game);
  game.unasked = session.game.unasked?.slice() ?? [];
  return { ...session, game, lastDeeds: session.lastDeeds.slice() };
}

/**
 * Why a scenario fails. `illegal` means that the rules refuse a step, which is what `cannot` hopes for;
 * `open` that a real choice has no answer; `wrong` is anything else.
 */
export class Mismatch extends Error {
  readonly kind: 'illegal' | 'open' | 'wrong';
  readonly comparison: { expected: string; actual: string } | undefined;

  constructor(kind: Mismatch['kind'], message: string, comparison?: Mismatch['comparison']) {
    super(message);
    this.kind = kind;
    this.comparison = comparison;
  }
}

export const unmet = (expected: string, actual: string): Mismatch =>
  new Mismatch('wrong', 'the expectation does not hold', { expected, actual });
