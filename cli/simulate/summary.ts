/** Adds up the games of a series. */
import { createHash } from 'node:crypto';
import { counted } from '../terminal.ts';
import type { GameResult, Series } from './play.ts';

export interface Summary {
  games: number;
  /** Ended by the rules. */
  finished: number;
  errors: number;
  decisions: number;
  turns: number;
  seconds: number;
  decks: string[];
  /** For each of `decks`. */
  wins: number[];
  /** Equal for two runs that played the same games. */
  digest: string;
  failures: { game: number; message: string; replay: string | undefined }[];
}

export function emptySummary({ decks }: Series): Summary {
  const counts = { games: 0, finished: 0, errors: 0, decisions: 0, turns: 0, seconds: 0 };
  return {
    ...counts,
    decks: decks.map(({ name }) => name),
    wins: decks.map(() => 0),
    digest: '',
    failures: [],
  };
}

/** `replay` is where the game was saved. */
export function addGame(summary: Summary, result: GameResult, replay: string | undefined): void {
  summary.games++;
  summary.decisions += result.decisions;
  summary.turns += result.turns;
  summary.wins = summary.wins.map((wins, deck) => wins + Number(result.winners.includes(deck)));
  summary.digest = createHash('sha256')
    .update(summary.digest + result.digest)
    .digest('hex')
    .slice(0, 16);
  if (result.error === undefined) summary.finished++;
  else {
    summary.errors++;
    summary.failures.push({ game: result.number, message: result.error, replay });
  }
}

const FAILURES_SHOWN = 10;

export function describeSummary(summary: Summary): string[] {
  const { games, finished, errors, decisions, turns, seconds, decks, wins, digest, failures } = summary;
  const width = Math.max(...decks.map((name) => name.length));
  return [
    ...failures
      .slice(0, FAILURES_SHOWN)
      .map(
        ({ game, message, replay }) =>
          `game ${game} failed: ${message}${replay ? `\n  saved as ${replay}` : ''}`,
      ),
    ...(errors > FAILURES_SHOWN ? [`and ${errors - FAILURES_SHOWN} more`] : []),
    ...decks.map((name, deck) => {
      const won = wins[deck] ?? 0;
      return `${name.padEnd(width)}  ${counted(won, 'win')} (${Math.round((100 * won) / (finished || 1))}%)`;
    }),
    `${counted(games, 'game')}: ${finished} finished, ${errors} failed. ${(turns / games).toFixed(1)} turns a game.`,
    `${counted(decisions, 'decision')} in ${seconds.toFixed(2)} s. Digest ${digest}.`,
  ];
}
