/** A Match as one line of moves. The step between two games keeps the result, so an edit replays only the game in hand. */
import {
  gameWins,
  libraryOf,
  matchWinner,
  nextGame,
  outcomeOf,
  recordGame,
  view,
  type Game,
  type Match,
  type MatchGame,
  type Move,
} from '../../../runtime/index.ts';

export interface Result extends MatchGame {
  /** The seat that starts the game after it. P1 does, where none is stored. */
  nextFirst?: number | undefined;
}

export interface Step extends Move {
  /** It deals the next game, after one that ended so. */
  result?: Result | undefined;
}

/** The part of a line that belongs to one game. */
export interface Round {
  /** The results of the games before it. */
  earlier: Result[];
  /** The index of its first move in the line. */
  start: number;
  moves: Move[];
}

export function lastRoundOf(line: Step[]): Round {
  const start = line.findLastIndex(({ result }) => result) + 1;
  return { earlier: line.flatMap(({ result }) => result ?? []), start, moves: line.slice(start) };
}

export function roundsOf(line: Step[]): Round[] {
  const last = lastRoundOf(line);
  return last.start === 0 ? [last] : [...roundsOf(line.slice(0, last.start - 1)), last];
}

export interface Score {
  /** Which game is on the table, from 1. */
  game: number;
  /** By seat, with the game on the table once it is over. */
  wins: number[];
  retired: string[][];
  winner: number | null;
  /** Once this game is over and the Match is not. */
  next: Step | undefined;
}

/** 115: each game's turn order is random, for the rules of a Match say nothing else (488.6). */
function stepAfter(match: Match, last: MatchGame, game: Game): Step {
  const nextFirst = view(nextGame(match, libraryOf(game)), 0).turnPlayer;
  const key = `match|next|${last.winner}|${nextFirst}`;
  return { player: 0, key, label: 'Next game', result: { ...last, nextFirst } };
}

export function scoreOf(before: Match, game: Game): Score {
  const isOver = outcomeOf(game) !== null;
  const match = isOver ? recordGame(before, game) : before;
  const winner = matchWinner(match);
  const result = isOver && winner === null ? match.games.at(-1) : undefined;
  const decided = match.games.filter((each) => each.winner !== null);
  return {
    game: before.games.length + 1,
    wins: gameWins(match),
    retired: match.decks.map((_, seat) => decided.flatMap(({ battlefields }) => battlefields[seat] ?? [])),
    winner,
    next: result && stepAfter(match, result, game),
  };
}
