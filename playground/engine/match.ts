/** A Match as one line of moves. The step between two games keeps the result, so an edit replays only the game in hand. */
import {
  gameWins,
  matchWinner,
  outcomeOf,
  recordGame,
  type Game,
  type Match,
  type MatchGame,
  type Move,
} from '../../runtime/index.ts';

export interface Step extends Move {
  /** It deals the next game, after one that ended so. */
  result?: MatchGame | undefined;
}

/** The part of a line that belongs to one game. */
export interface Round {
  /** The results of the games before it. */
  earlier: MatchGame[];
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
    next: result && { player: 0, key: `match|next|${result.winner}`, label: 'Next game', result },
  };
}
