/** Carries a rename into a set's games, so that each stands where it stood. */
import type { Rename } from '../../compiler/index.ts';
import {
  concede,
  decisionOf,
  followMoves,
  freeMoveOf,
  isFree,
  makeFreeMove,
  moveAt,
  objectsOf,
  recordFreeMove,
  renamedFreeKey,
  takeOption,
  type Decision,
  type Game,
  type MatchGame,
  type Move,
} from '../../runtime/index.ts';
import type { Games, Sitting } from '../table/timeline.ts';
import { roundsOf, type Round, type Step } from './game/match.ts';

export interface Sides {
  /** Each sets up a position with its own files, and throws if it cannot. */
  before: (setup: string, earlier: MatchGame[]) => Game;
  after: (setup: string, earlier: MatchGame[]) => Game;
  rewrite: (setup: string, rename: Rename) => string;
}

const reversed = (rename: Rename): Rename => ({ ...rename, from: rename.to, to: rename.from });

/** The name, where it stands between these two patterns. */
function replaced(text: string, before: string, after: string, { from, to }: Rename): string {
  const name = from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(`(?<=${before})${name}(?=${after})`, 'gu'), () => to);
}

/** For a move that cannot be made with the cards as they are, but may be again once an edit is taken back. */
function respelt(move: Move, rename: Rename): Move {
  if (rename.kind === 'deck') return move;
  const isCard = rename.kind !== 'keyword';
  const key = isFree(move)
    ? renamedFreeKey(move.key, isCard, rename.from, rename.to)
    : replaced(move.key, '\\|', `${isCard ? '\\*?#\\d|\\||' : ''}\\+*$`, rename);
  return {
    ...move,
    key,
    label: key === move.key ? move.label : replaced(move.label, '^|[ [(]', "$|[ \\])']", rename),
    occasion: isCard ? move.occasion && replaced(move.occasion, '^|\\|', '$', rename) : move.occasion,
  };
}

/** Options keep their order under a rename, but for names to choose among, which are sorted. */
function counterpart(asked: Decision, index: number, twin: Decision, { from, to }: Rename): number {
  const option = asked.options[index];
  if (twin.kind !== asked.kind || twin.player !== asked.player) return -1;
  if (asked.kind !== 'name' || option?.kind !== 'word') return index;
  const find = (word: string): number =>
    twin.options.findIndex((each) => each.kind === 'word' && each.word === word);
  return option.word === from && find(to) >= 0 ? find(to) : find(option.word);
}

const courseOf = (game: Game): string =>
  JSON.stringify([
    objectsOf(game).map(({ zone }) => zone),
    game.log.map(({ type, subject }) => [type, subject]),
  ]);

/** Plays a line in both games at once, and records each answer as the second one words it. */
function replayed(moves: Move[], before: Game, after: Game, rename: Rename): Move[] {
  const parted = new Error('It would be played differently.');
  const result = moves.map((move) => respelt(move, rename));
  followMoves(
    before,
    moves,
    (asked, index, count) => {
      const twin = decisionOf(after);
      const answer = twin ? counterpart(asked, index, twin, rename) : -1;
      const move = twin && moveAt(after, twin, answer);
      if (!move) throw parted;
      result[count] = { ...moves[count], ...move };
      takeOption(before, index);
      takeOption(after, answer);
    },
    (free, count) => {
      const twin = result[count] && freeMoveOf(after, result[count]);
      if (!twin) throw parted;
      result[count] = recordFreeMove(after, twin);
      makeFreeMove(before, free);
      makeFreeMove(after, twin);
    },
    (player) => {
      concede(before, player);
      concede(after, player);
    },
  );
  if (courseOf(before) !== courseOf(after)) throw parted;
  return result;
}

function isPaused({ setup }: Sitting, { before }: Sides): boolean {
  try {
    before(setup, []);
    return false;
  } catch {
    return true;
  }
}

function renameResult(result: MatchGame, { kind, from, to }: Rename): MatchGame {
  if (kind === 'deck' || kind === 'keyword') return result;
  return { ...result, battlefields: result.battlefields.map((name) => (name === from ? to : name)) };
}

function renameGame(game: Sitting, rename: Rename, sides: Sides): Sitting {
  const setup = sides.rewrite(game.setup, rename);
  const title = setup === game.setup ? game.title : replaced(game.title, '^Trying |[:,] ', '$|, ', rename);
  const renameRound = isPaused(game, sides)
    ? ({ moves }: Round) => moves.map((move) => respelt(move, rename))
    : ({ moves, earlier }: Round) => {
        const renamed = earlier.map((result) => renameResult(result, rename));
        return replayed(moves, sides.before(game.setup, earlier), sides.after(setup, renamed), rename);
      };
  const renameLine = (line: Step[]): Step[] =>
    roundsOf(line).flatMap((round) => {
      const deal = line[round.start - 1];
      const opening = deal?.result ? [{ ...deal, result: renameResult(deal.result, rename) }] : [];
      return [...opening, ...renameRound(round)];
    });
  try {
    // What a position calls by a name of its own is never renamed, so there would be no way back.
    if (setup !== game.setup && sides.rewrite(setup, reversed(rename)) === setup)
      throw new Error(`Its position calls something else ${rename.to}.`);
    return { ...game, setup, title, branches: game.branches.map(renameLine) };
  } catch (error) {
    if (!(error instanceof Error) || error.name !== 'Error') throw error;
    const refusal = `${rename.from} cannot be called ${rename.to}, because of the game "${game.title}".`;
    throw new Error(`${refusal} ${error.message}`, { cause: error });
  }
}

/** Throws, in a designer's words, if a game would not stand as it does. */
export function renameGames({ sitting, shelf }: Games, rename: Rename, sides: Sides): Games {
  return {
    sitting: sitting && renameGame(sitting, rename, sides),
    shelf: shelf.map((game) => renameGame(game, rename, sides)),
  };
}
