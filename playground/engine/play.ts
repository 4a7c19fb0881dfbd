/** Replays moves from a position, and goes on for as long as nobody at the page has to decide. */
import type { Compilation } from '../../compiler/index.ts';
import { createBot, decisionOf, type BotName, type Game } from '../../runtime/index.ts';
import { indexOf, moveAt, PASS, take, wasForced, type Move } from './moves.ts';
import { tableOf, type Table } from './table.ts';
import { promptFor } from './wording.ts';
import { playerName } from './notation.ts';

/** After the moves: nothing, the bots' answers, or those and everybody's passes until the chain or showdown is over. */
export type Onward = 'stay' | 'bots' | 'resolve';

export interface Bots {
  /** The seats that they play. */
  bots: number[];
  level: BotName;
}

export interface Played {
  table: Table;
  /** The moves that were made: fewer than were given if one is not legal, and more after going on. */
  moves: Move[];
  stopped?: string;
}

/** A game among bots alone goes on in stretches. Passes count for little, so that a loop reaches the runtime's limit. */
const LONGEST_STRETCH = 10_000;
const WEIGHT_OF_A_DEED = 100;

function replay(game: Game, moves: Move[]): number {
  let since = 0;
  for (const [count, move] of moves.entries()) {
    const index = indexOf(game, move);
    if (index < 0 && wasForced(game, move, since)) continue;
    if (index < 0) return count;
    since = game.log.length;
    take(game, index);
  }
  return moves.length;
}

function goOn(game: Game, moves: Move[], { bots, level }: Bots, onward: Onward): void {
  const players = new Map(bots.map((player) => [player, createBot(level, moves.length + player + 1)]));
  const { chain } = game.state;
  const wholeShowdown = chain.length === 0;
  const given = moves.length;
  let stretch = 0;
  let passing = onward === 'resolve';
  for (let decision = decisionOf(game); decision; decision = decisionOf(game)) {
    const { state } = game;
    const bot = players.get(decision.player);
    passing &&= state.chain.length > 0 || (wholeShowdown && state.showdown !== null);
    const pass = passing ? decision.options.findIndex(({ kind }) => kind === 'pass') : -1;
    const index = bot ? bot(decision, game) : pass;
    const move = moveAt(game, decision, index);
    if (!move || stretch >= LONGEST_STRETCH) return;
    stretch += move.key === PASS ? 1 : WEIGHT_OF_A_DEED;
    moves.push({ ...move, automatic: bot !== undefined || moves.length > given });
    take(game, index);
  }
}

export function playThrough(
  game: Game,
  compilation: Compilation,
  given: Move[],
  opponents: Bots,
  onward: Onward,
): Played {
  const moves = given.slice(0, replay(game, given));
  const refused = given[moves.length];
  if (!refused && onward !== 'stay') goOn(game, moves, opponents, onward);
  const table = tableOf(game, compilation, opponents.bots);
  if (!refused) return { table, moves };
  const decision = decisionOf(game);
  const instead = decision ? `${promptFor(game, decision)} instead` : 'The game is over by then';
  const stopped = `Step ${moves.length + 1} (${playerName(refused.player)}: ${refused.label}) is no longer legal with these cards. ${instead}.`;
  return { table, moves, stopped };
}
