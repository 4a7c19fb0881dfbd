/** A game at the page: a position, and every line of play that has been tried from it. */
import type { BotName } from '../../runtime/index.ts';
import type { Step } from '../engine/game/match.ts';
import type { Bots } from '../engine/game/play.ts';

export interface Sitting extends Bots {
  /** Tells it from the set's other games. */
  id: string;
  title: string;
  /** A ready-made position for trying a card, which is not worth keeping until it is played in. */
  trial?: boolean | undefined;
  /** The set-up lines of a scenario. */
  setup: string;
  branches: Step[][];
  branch: number;
  /** How many moves of the branch have been made. */
  at: number;
}

export const movesOf = ({ branches, branch }: Sitting): Step[] => branches[branch] ?? [];

const startsWith = (line: Step[], start: Step[]): boolean =>
  start.every((move, index) => line[index]?.key === move.key);

/** Moves that leave the current line open a branch, so that nothing that was played is lost. */
export function withMoves(sitting: Sitting, moves: Step[]): Sitting {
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

/** The bot that plays a seat, or nothing where someone at the page does. */
export const botAt = ({ bots, level, levels }: Bots, seat: number): BotName | undefined =>
  bots.includes(seat) ? (levels?.[seat] ?? level) : undefined;

/** Gives one seat to a bot or to someone at the page. The others keep theirs. */
export function withPlayer({ bots, level, levels }: Bots, seat: number, bot: BotName | undefined): Bots {
  const others = bots.filter((each) => each !== seat);
  if (!bot) return { bots: others, level, levels };
  return {
    bots: [...others, seat].toSorted((one, other) => one - other),
    level,
    levels: { ...levels, [seat]: bot },
  };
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
