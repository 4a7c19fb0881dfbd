/** A game at the page: a position, and every line of play that has been tried from it. */
import type { BotName, Move } from '../../runtime/index.ts';

export interface Sitting {
  /** Tells it from the set's other games. */
  id: string;
  title: string;
  /** A ready-made position for trying a card, which is not worth keeping until it is played in. */
  trial?: boolean | undefined;
  /** The set-up lines of a scenario. */
  setup: string;
  /** The seats that a bot plays, and which bot. */
  bots: number[];
  level: BotName;
  /** The seats that the bot left when the designer took every side. */
  benched?: number[] | undefined;
  branches: Move[][];
  branch: number;
  /** How many moves of the branch have been made. */
  at: number;
}

export const movesOf = ({ branches, branch }: Sitting): Move[] => branches[branch] ?? [];

const startsWith = (line: Move[], start: Move[]): boolean =>
  start.every((move, index) => line[index]?.key === move.key);

/** Moves that leave the current line open a branch, so that nothing that was played is lost. */
export function withMoves(sitting: Sitting, moves: Move[]): Sitting {
  const { branches, branch } = sitting;
  const at = moves.length;
  if (startsWith(movesOf(sitting), moves)) return { ...sitting, at };
  if (startsWith(moves, movesOf(sitting))) return { ...sitting, branches: branches.with(branch, moves), at };
  const known = branches.findIndex((line) => startsWith(line, moves));
  return known >= 0
    ? { ...sitting, branch: known, at }
    : { ...sitting, branches: [...branches, moves], branch: branches.length, at };
}

/** Back to just before the last click. */
export function undone(sitting: Sitting): Sitting {
  const at = movesOf(sitting).findLastIndex((move, index) => index < sitting.at && !move.automatic);
  return { ...sitting, at: Math.max(0, at) };
}

export function redone(sitting: Sitting): Sitting {
  const moves = movesOf(sitting);
  const at = moves.findIndex((move, index) => index > sitting.at && !move.automatic);
  return { ...sitting, at: at < 0 ? moves.length : at };
}

/** The bot keeps its seats when its level changes, and goes back to them after a rest. */
export function withOpponent(sitting: Sitting, level: BotName | undefined, seats: number): Sitting {
  const others = Array.from({ length: seats - 1 }, (_, index) => index + 1);
  const bots = sitting.bots.length > 0 ? sitting.bots : (sitting.benched ?? others);
  return level ? { ...sitting, bots, level, benched: undefined } : { ...sitting, bots: [], benched: bots };
}

/** The game on the table, and those that it has taken the place of, the latest first. */
export interface Games {
  sitting?: Sitting | undefined;
  shelf: readonly Sitting[];
}

/** Puts a game on the table, and the one that was there on the shelf. */
export function seated({ sitting, shelf }: Games, next: Sitting): Games {
  const isPlayed = sitting && (!sitting.trial || sitting.branches.some((moves) => moves.length > 0));
  return {
    sitting: next,
    shelf: [...(isPlayed ? [sitting] : []), ...shelf].filter(({ id }) => id !== next.id),
  };
}
