/** Plays one game of a series. The game depends on the series and its number, and on nothing else. */
import { createHash } from 'node:crypto';
import {
  answer,
  createGame,
  decisionOf,
  outcomeOf,
  replayOf,
  type Deck,
  type Game,
  type GameOptions,
  type Library,
  type ModeName,
  type Replay,
} from '../../runtime/index.ts';
import { messageOf } from '../failure.ts';
import { BOTS, type BotName } from './bots.ts';

export interface Series {
  library: Library;
  decks: Deck[];
  mode: ModeName;
  bot: BotName;
  seed: number;
  /** Whether finished games come with their replays too. */
  saveAll: boolean;
}

export interface GameResult {
  /** From 1. */
  number: number;
  /** Indexes of the series' decks. */
  winners: number[];
  decisions: number;
  turns: number;
  /** Of every answer and event. */
  digest: string;
  /** Why the game did not end by the rules. */
  error?: string;
  replay?: Replay;
}

export const SEATS: Record<ModeName, number> = { duel: 2, match: 2, skirmish: 3, war: 4, '2v2': 4 };

/** Random games take a few thousand. */
const MOST_DECISIONS = 200_000;

function seedFor(...parts: number[]): number {
  return createHash('sha256').update(parts.join()).digest().readUInt32BE();
}

/** The deck in each seat. The decks move on by one seat each game. */
function seating({ decks, mode }: Series, number: number): number[] {
  return Array.from({ length: SEATS[mode] }, (_, seat) => (seat + number - 1) % decks.length);
}

export function setupOf(series: Series, number: number): GameOptions {
  const decks = seating(series, number).flatMap((deck) => series.decks[deck] ?? []);
  return { library: series.library, decks, mode: series.mode, seed: seedFor(series.seed, number) };
}

export function playGame(series: Series, number: number): GameResult {
  const seats = seating(series, number);
  const bots = seats.map((_, seat) => BOTS[series.bot](seedFor(series.seed, number, seat)));
  // Kept apart from the game's own, to include an answer that makes the runtime fail.
  const answers: number[] = [];
  let game: Game | undefined;
  let ending: Pick<GameResult, 'winners' | 'error'>;
  try {
    game = createGame(setupOf(series, number));
    for (let decision = decisionOf(game); decision; decision = decisionOf(game)) {
      if (answers.length >= MOST_DECISIONS) throw new Error(`no end after ${MOST_DECISIONS} decisions`);
      const index = bots[decision.player]?.(decision) ?? 0;
      answers.push(index);
      const reply = answer(game, index);
      if (!reply.ok) throw new Error(`the bot's answer was refused: ${reply.reason}`);
    }
    ending = endingOf(game, seats);
  } catch (error) {
    ending = { winners: [], error: messageOf(error) };
  }
  const isSaved = series.saveAll || ending.error !== undefined;
  const events = game?.log.map(({ type, subject, amount }) => `${type} ${subject} ${amount}`);
  return {
    number,
    ...ending,
    decisions: answers.length,
    turns: game?.state.turn ?? 0,
    digest: createHash('sha256')
      .update(JSON.stringify([answers, events, ending.winners]))
      .digest('hex'),
    ...(game && isSaved && { replay: replayOf({ ...game, answers }) }),
  };
}

function endingOf(game: Game, seats: number[]): Pick<GameResult, 'winners' | 'error'> {
  const outcome = outcomeOf(game);
  if (!outcome) return { winners: [], error: 'the game stopped with no decision and no outcome' };
  if (outcome.kind === 'loop') {
    return { winners: [], error: `a loop that no player can stop: ${outcome.cards.join(', ')}` };
  }
  return { winners: [...new Set(outcome.winners.flatMap((seat) => seats[seat] ?? []))] };
}
