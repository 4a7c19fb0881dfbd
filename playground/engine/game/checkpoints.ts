/** Games as they stood after recent clicks, so that a click costs its own moves and not those of the whole game. */
import type { Compilation } from '../../../compiler/index.ts';
import { forkGame, type Game, type Move } from '../../../runtime/index.ts';
import type { Remark } from './remarks.ts';

export interface Checkpoint {
  game: Game;
  /** Every move that led to it, of which none was dropped. */
  moves: Move[];
  /** The last of them in words. */
  last: string;
  remarks: readonly Remark[];
}

const MOST = 48;

/** A compilation holds one position, and is replaced by any edit. */
const kept = new WeakMap<Compilation, { circumstances: string; checkpoints: Checkpoint[] }>();

const leadsTo = ({ moves }: Checkpoint, line: Move[]): boolean =>
  moves.length <= line.length &&
  moves.every(({ key, player, occasion }, index) => {
    const other = line[index];
    return other?.key === key && other.player === player && other.occasion === occasion;
  });

export interface Checkpoints {
  /** The furthest along a line, with a game that may be played on. */
  nearest: (line: Move[]) => Checkpoint | undefined;
  keep: (checkpoint: Checkpoint) => void;
}

/** `circumstances` is whatever else the games and their words depend on. */
export function checkpointsOf(compilation: Compilation, circumstances: string): Checkpoints {
  const known = kept.get(compilation);
  const checkpoints = known?.circumstances === circumstances ? known.checkpoints : [];
  kept.set(compilation, { circumstances, checkpoints });
  return {
    nearest(line) {
      const found = checkpoints
        .toSorted((one, other) => other.moves.length - one.moves.length)
        .find((each) => leadsTo(each, line));
      return found && { ...found, game: forkGame(found.game) };
    },
    keep({ game, moves, last, remarks }) {
      if (checkpoints.some((each) => each.moves.length === moves.length && leadsTo(each, moves))) return;
      if (checkpoints.push({ game: forkGame(game), moves: [...moves], last, remarks }) > MOST)
        checkpoints.shift();
    },
  };
}
