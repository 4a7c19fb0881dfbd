/** Plays one game of a series, and notes what a report needs from it. */
import {
  answer,
  cardUses,
  createGame,
  decisionOf,
  describeLimit,
  describeOutcome,
  outcomeOf,
  recordReplay,
  replayOf,
  turnOf,
  usedNodes,
  watchPassives,
  type CardUse,
  type Game,
  type Id,
  type Limit,
  type Replay,
} from '../game/index.ts';
import type { Series } from './series.ts';
import { createBot } from '../bots/index.ts';
import { seatingOf, seedFor, setupOf } from './series.ts';
import { tracerOf, type Trace } from './trace.ts';

export interface GameResult {
  /** From 1. */
  number: number;
  /** Seats. */
  winners: Id[];
  decisions: number;
  turns: number;
  /** Of every answer and event. */
  digest: number;
  /** For each seat. */
  cards: Map<string, CardUse>[];
  /** `card#node` for each part of a text that took effect. */
  used: string[];
  /** Why the game did not end by the rules. */
  error?: string;
  /** The limit that stopped it, if one did. */
  limit?: GameLimit;
  replay?: Replay;
  /** If the series is `traced`, and the game was finished. */
  trace?: Trace;
}

/** Random games take a few thousand at most. */
const MOST_DECISIONS = 50_000;

/** A limit of the rules, or that on the length of a game between bots. */
export type GameLimit = Limit | 'decisions';

export const describeGameLimit = (limit: GameLimit): string =>
  limit === 'decisions'
    ? `the limit of ${MOST_DECISIONS.toLocaleString('en')} decisions`
    : describeLimit(limit);

export const mixed = (hash: number, value: number): number =>
  Math.imul(hash ^ value ^ (hash >>> 15), 0x01000193);

function digestOf({ answers, log }: Game): number {
  let hash = 1;
  for (const given of answers) hash = mixed(hash, typeof given === 'number' ? given : given.by);
  for (const { type, subject, amount } of log) hash = mixed(mixed(mixed(hash, type.length), subject), amount);
  return hash;
}

function playOut(game: Game, series: Series, number: number, trace?: () => void): void {
  const bots = seatingOf(series, number).bots.map((name, seat) =>
    createBot(name, seedFor(series.seed, number, seat), series.iterations),
  );
  for (let decision; game.answers.length < MOST_DECISIONS && (decision = decisionOf(game));) {
    trace?.();
    const index = bots[decision.player]?.(decision, game) ?? 0;
    const reply = answer(game, index);
    if (reply.ok) continue;
    game.answers.push(index);
    throw new Error(`the bot's answer was refused: ${reply.reason}`);
  }
  trace?.();
}

/** A game that failed. Without `game`, its replay holds the set-up alone. */
export function failedGame(series: Series, number: number, error: string, game?: Game): GameResult {
  const { library, mode = 'duel', ...setup } = setupOf(series, number);
  const answers = game?.answers ?? [];
  return {
    number,
    winners: [],
    decisions: answers.length,
    turns: game ? turnOf(game) : 0,
    digest: game ? digestOf(game) : 0,
    cards: [],
    used: [],
    error,
    replay: recordReplay({ ...setup, mode }, answers, library, error),
  };
}

/** Never throws: a game that fails comes back with its error, and a replay that ends at the fault. */
export function playGame(series: Series, number: number): GameResult {
  let game: Game | undefined;
  try {
    game = createGame(setupOf(series, number));
    watchPassives(game);
    const tracer = series.traced ? tracerOf(game) : undefined;
    playOut(game, series, number, tracer?.note);
    const outcome = outcomeOf(game);
    if (outcome?.kind !== 'won') {
      const error = outcome
        ? describeOutcome(outcome)
        : `The game was stopped at ${describeGameLimit('decisions')}.`;
      return { ...failedGame(series, number, error, game), limit: outcome?.limit ?? 'decisions' };
    }
    return {
      number,
      winners: outcome.winners,
      decisions: game.answers.length,
      turns: turnOf(game),
      digest: digestOf(game),
      cards: cardUses(game),
      used: [...usedNodes(game)],
      ...(series.saveAll && { replay: replayOf(game) }),
      ...(tracer && { trace: tracer.trace }),
    };
  } catch (error) {
    return failedGame(series, number, error instanceof Error ? error.message : String(error), game);
  }
}
