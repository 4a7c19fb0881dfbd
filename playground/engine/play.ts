/** Replays moves from a position, and goes on for as long as nobody at the page has to decide. */
import type { Compilation } from '../../compiler/index.ts';
import {
  createBot,
  decisionOf,
  followMoves,
  isClosed,
  isShowdown,
  moveAt,
  PASS,
  playerName,
  promptFor,
  takeOption,
  type BotName,
  type Decision,
  type Game,
  type Move,
} from '../../runtime/index.ts';
import { openLabelFor, viewersOf } from './secrecy.ts';
import { tableOf, type Table } from './table.ts';

/** After the moves: nothing, the bots' answers, or those and everybody's passes until the chain or showdown is over. */
export type Onward = 'stay' | 'bots' | 'resolve';

export interface Bots {
  /** The seats that they play. */
  bots: number[];
  level: BotName;
}

export interface Played {
  table: Table;
  /** The moves that were made: fewer than were given after some edits, and more after going on. */
  moves: Move[];
  /** The last of them, in words that those at the page may read. */
  last: string;
  /** Why a move could not be made. */
  stopped?: string;
}

/** A game among bots alone goes on in stretches. Passes count for little, so that a loop reaches the runtime's limit. */
const LONGEST_STRETCH = 10_000;
const WEIGHT_OF_A_DEED = 100;

type Make = (decision: Decision, index: number) => void;

function goOn(game: Game, moves: Move[], { bots, level }: Bots, onward: Onward, make: Make): void {
  const players = new Map(bots.map((player) => [player, createBot(level, moves.length + player + 1)]));
  const wholeShowdown = !isClosed(game);
  const given = moves.length;
  let stretch = 0;
  let passing = onward === 'resolve';
  for (let decision = decisionOf(game); decision; decision = decisionOf(game)) {
    const bot = players.get(decision.player);
    passing &&= isClosed(game) || (wholeShowdown && isShowdown(game));
    const pass = passing ? decision.options.findIndex(({ kind }) => kind === 'pass') : -1;
    const index = bot ? bot(decision, game) : pass;
    const move = moveAt(game, decision, index);
    if (!move || stretch >= LONGEST_STRETCH) return;
    stretch += move.key === PASS ? 1 : WEIGHT_OF_A_DEED;
    moves.push({ ...move, automatic: bot !== undefined || moves.length > given });
    make(decision, index);
  }
}

export function playThrough(
  game: Game,
  compilation: Compilation,
  given: Move[],
  opponents: Bots,
  onward: Onward,
): Played {
  const { bots } = opponents;
  let last = 'The start';
  const make: Make = (decision, index) => {
    const words = openLabelFor(game, decision, index, viewersOf(game, bots));
    last = `${playerName(decision.player)}: ${words}`;
    takeOption(game, index);
  };
  const { made: moves, refused = given.length } = followMoves(game, given, make);
  const illegal = given[refused];
  if (!illegal && onward !== 'stay') goOn(game, moves, opponents, onward, make);
  const table = tableOf(game, compilation, bots);
  if (!illegal) return { table, moves, last };
  const decision = decisionOf(game);
  const instead = decision ? `${promptFor(game, decision)} instead` : 'The game is over by then';
  const step = `${playerName(illegal.player)}: ${bots.includes(illegal.player) ? "the bot's move" : illegal.label}`;
  return {
    table,
    moves,
    last,
    stopped: `Step ${refused + 1} (${step}) is no longer legal with these cards. ${instead}.`,
  };
}
