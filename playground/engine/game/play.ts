/** Replays moves from a position, and goes on for as long as nobody at the page has to decide. */
import type { Compilation } from '../../../compiler/index.ts';
import {
  concede,
  createBot,
  decisionOf,
  followMoves,
  isClosed,
  isShowdown,
  makeFreeMove,
  moveAt,
  outcomeOf,
  PASS,
  playerName,
  promptFor,
  standingsOf,
  takeOption,
  transcribe,
  turnOf,
  view,
  type BotName,
  type Decision,
  type FreeMove,
  type Game,
  type Move,
  type Option,
  type View,
} from '../../../runtime/index.ts';
import { checkpointsOf, type Checkpoint, type Checkpoints } from './checkpoints.ts';
import { lastRoundOf, roundsOf, scoreOf, type Score, type Step } from './match.ts';
import { gameAt, matchAt } from './position.ts';
import { remarkOnFreeMove, remarkOnLine, withRemarks } from './remarks.ts';
import { routesOf, type Route } from './routes.ts';
import { openLabelFor, viewersOf } from './secrecy.ts';
import { tableOf, type Table } from './table.ts';

/**
 * After the moves: nothing, the bots' answers, or those and everybody's passes until the chain or showdown is over or
 * a bot responds. To `resume` is to let the bots go on from where they were unfinished.
 */
export type Onward = 'stay' | 'bots' | 'resolve' | 'resume';

export interface Bots {
  /** The seats that they play. */
  bots: number[];
  /** Which bot plays each seat that has one. `level` plays those that are not listed. */
  levels?: Record<string, BotName> | undefined;
  level: BotName;
}

export interface Played {
  table: Table;
  routes: Route[];
  score: Score | undefined;
  /** The moves that were made: fewer than were given after some edits, and more after going on. */
  moves: Step[];
  /** The last of them, in words that those at the page may read. */
  last: string;
  /** Why a move could not be made. */
  stopped?: string;
  /** The bots have more to do, and have stopped only so that the table can be drawn. */
  isUnfinished: boolean;
}

/** A game among bots alone goes on in stretches. Passes count for little, so that a loop reaches the runtime's limit. */
const LONGEST_STRETCH = 10_000;
const WEIGHT_OF_A_DEED = 100;
/** A long replay leaves a checkpoint after so many moves, for going back. */
const CHECKPOINT_STRIDE = 64;

/** Makes a move in a game under way, and puts it into words. */
function take(
  progress: Checkpoint,
  decision: Decision,
  index: number,
  bots: number[],
  isAutomatic: boolean,
): void {
  const { game } = progress;
  if (decision.kind === 'byHand')
    progress.remarks = [
      ...progress.remarks,
      remarkOnLine(game, decision, isAutomatic, viewersOf(game, bots)),
    ];
  progress.last = `${playerName(decision.player)}: ${openLabelFor(game, decision, index, viewersOf(game, bots))}`;
  takeOption(game, index);
}

function takeFree(progress: Checkpoint, free: FreeMove, bots: number[]): void {
  const { game } = progress;
  const remark = remarkOnFreeMove(game, free, viewersOf(game, bots));
  progress.last = remark.line.text;
  progress.remarks = [...progress.remarks, remark];
  makeFreeMove(game, free);
}

const isResponse = (option: Option | undefined): boolean =>
  option?.kind === 'play' || (option?.kind === 'activate' && !option.adds);

const chainOf = (game: Game): View['chain'] => view(game, 0).chain;

/** Whether a player could respond to a bot's item that they have not yet seen, such as a trigger. */
function isNews(game: Game, { options }: Decision, bots: number[], known: number[]): boolean {
  if (!options.some(isResponse)) return false;
  return chainOf(game).some(({ id, controller }) => bots.includes(controller) && !known.includes(id));
}

/** For someone at the page, it stops before a bot plans its turn or answers their click in a showdown, and says so. */
function goOn(progress: Checkpoint, { bots, level, levels }: Bots, onward: Onward): boolean {
  const { game, moves } = progress;
  const players = new Map(
    bots.map((player) => [player, createBot(levels?.[player] ?? level, moves.length + player + 1)]),
  );
  const wholeShowdown = !isClosed(game);
  const given = moves.length;
  const isWatched = standingsOf(game).some(({ removed }, seat) => !removed && !bots.includes(seat));
  const resumedTurn = onward === 'resume' ? turnOf(game) : undefined;
  let stretch = 0;
  let passing = onward === 'resolve';
  const known = passing ? chainOf(game).map(({ id }) => id) : [];
  for (let decision = decisionOf(game); decision; decision = decisionOf(game)) {
    const bot = players.get(decision.player);
    const isPlanning = bot && decision.kind === 'action' && !isClosed(game);
    if (isPlanning && isWatched && (isShowdown(game) ? onward === 'bots' : turnOf(game) !== resumedTurn))
      return true;
    passing &&= isClosed(game) || (wholeShowdown && isShowdown(game));
    passing &&= bot !== undefined || bots.length === 0 || !isNews(game, decision, bots, known);
    const pass = passing ? decision.options.findIndex(({ kind }) => kind === 'pass') : -1;
    const index = bot ? bot(decision, game) : pass;
    const move = moveAt(game, decision, index);
    if (!move || stretch >= LONGEST_STRETCH) return false;
    passing &&= !isResponse(decision.options[index]);
    stretch += move.key === PASS ? 1 : WEIGHT_OF_A_DEED;
    moves.push({ ...move, automatic: bot !== undefined || moves.length > given });
    take(progress, decision, index, bots, bot !== undefined);
  }
  return false;
}

/** Makes the moves that follow those already made. Gives the index of the first that is not legal. */
function follow(progress: Checkpoint, moves: Move[], bots: number[], kept: Checkpoints): number | undefined {
  const done = progress.moves.length;
  const rest = moves.slice(done);
  let count = done;
  const passed = (place: number): void => {
    const isWhole = ++count === done + place + 1;
    if (isWhole && count % CHECKPOINT_STRIDE === 0) kept.keep({ ...progress, moves: moves.slice(0, count) });
  };
  const { made, refused } = followMoves(
    progress.game,
    rest,
    (decision, index, place) => {
      take(progress, decision, index, bots, rest[place]?.automatic === true);
      passed(place);
    },
    (free, place) => {
      takeFree(progress, free, bots);
      passed(place);
    },
    (player, place) => {
      progress.last = `${playerName(player)}: Concede`;
      concede(progress.game, player);
      passed(place);
    },
  );
  progress.moves = [...moves.slice(0, done), ...made];
  return refused === undefined ? undefined : done + refused;
}

/** The game after the last round of a line, as far as its moves are legal. */
export function replay(
  compilation: Compilation,
  line: Step[],
  bots: number[],
): { progress: Checkpoint; refused: number | undefined; kept: Checkpoints } {
  const { earlier, start, moves: given } = lastRoundOf(line);
  const kept = checkpointsOf(compilation, JSON.stringify([earlier, bots]));
  const deal = (): Checkpoint => ({
    game: gameAt(compilation, earlier),
    moves: [],
    remarks: [],
    last: start > 0 ? `The start of game ${earlier.length + 1}` : 'The start',
  });
  const resumed = kept.nearest(given);
  let progress = resumed ?? deal();
  let refused = follow(progress, given, bots, kept);
  // Whether a move may be dropped depends on the one before it, which a checkpoint does not know.
  if (resumed && progress.moves.length < given.length)
    refused = follow((progress = deal()), given, bots, kept);
  return { progress, refused, kept };
}

export function playThrough(compilation: Compilation, line: Step[], opponents: Bots, onward: Onward): Played {
  const { bots } = opponents;
  const { earlier, start, moves: given } = lastRoundOf(line);
  const { progress, refused, kept } = replay(compilation, line, bots);
  const isUnfinished = refused === undefined && onward !== 'stay' && goOn(progress, opponents, onward);
  kept.keep(progress);

  const { game, last } = progress;
  const decision = decisionOf(game);
  const match = matchAt(compilation, earlier);
  const table = tableOf(game, compilation, bots);
  const played: Played = {
    routes: decision && !bots.includes(decision.player) ? routesOf(game, decision) : [],
    table: { ...table, log: withRemarks(table.log, progress.remarks) },
    score: match && scoreOf(match, game),
    moves: [...line.slice(0, start), ...progress.moves],
    last,
    isUnfinished,
  };
  const illegal = given[refused ?? given.length];
  if (refused === undefined || !illegal) return played;
  const instead = decision ? `${promptFor(game, decision)} instead` : 'The game is over by then';
  const step = `${playerName(illegal.player)}: ${bots.includes(illegal.player) ? "the bot's move" : illegal.label}`;
  return {
    ...played,
    stopped: `Step ${start + refused + 1} (${step}) is no longer legal with these cards. ${instead}.`,
  };
}

/** The lines of a scenario that plays every game of a line. */
export function transcribeLine(compilation: Compilation, setup: string, line: Step[]): string[] {
  return roundsOf(line).flatMap(({ earlier, start, moves }, index) => {
    const game = gameAt(compilation, earlier);
    const first = earlier.at(-1)?.nextFirst;
    const dealing = first ? `next game with ${playerName(first)} first` : 'next game';
    const lines = transcribe(game, index === 0 ? setup : dealing, moves);
    const result = line[start + moves.length]?.result;
    const outcome = outcomeOf(game);
    const winner = outcome?.kind === 'won' ? outcome.winners[0] : null;
    if (result && (!outcome || winner !== result.winner))
      throw new Error(`Game ${index + 1} of this Match ends differently with the cards as they are now.`);
    return lines;
  });
}
