/** A series of games between bots. A game depends on the series and its number, and on nothing else. */
import {
  checkDeck,
  checkTeam,
  MODES,
  seeded,
  type Deck,
  type GameOptions,
  type Library,
  type ModeName,
} from '../game/index.ts';
import type { BotName } from '../bots/index.ts';

/** Plain data, so that it can be sent to a worker. */
export interface Series {
  library: Library;
  /** With more decks than seats, every group of them meets in turn. */
  decks: Deck[];
  /** One for each seat, repeated if there are fewer. */
  bots: BotName[];
  /** The budget of the `search` bot. */
  iterations?: number;
  mode: ModeName;
  seed: number;
  /** Whether finished games come with their replays too. */
  saveAll?: boolean;
  /** Whether finished games come with their `trace`. */
  traced?: boolean;
}

/** The decks and seed of one game, in place of those of its series. */
export type Deal = Pick<Series, 'decks' | 'seed'>;

export function seedFor(...parts: number[]): number {
  return parts.reduce((hash, part) => seeded(hash ^ seeded(part).random).random >>> 0, 0);
}

function groupsOf(size: number, from: number, count: number): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: count - from - size + 1 }, (_, index) => from + index).flatMap((first) =>
    groupsOf(size - 1, first + 1, count).map((rest) => [first, ...rest]),
  );
}

const knownTables = new WeakMap<Series, number[][]>();

/** The groups of decks that meet, as indexes. */
export function tablesOf(series: Series): number[][] {
  const { length } = series.decks;
  const tables = knownTables.get(series) ?? groupsOf(Math.min(length, MODES[series.mode].players), 0, length);
  knownTables.set(series, tables);
  return tables;
}

export interface Seating {
  /** The index of the deck in each seat. */
  decks: number[];
  bots: BotName[];
  first: number;
}

function inTurn<T>(items: T[], count: number, what: string): T {
  const item = items[count % items.length];
  if (item === undefined) throw new Error(`The game has no ${what}.`);
  return item;
}

/** The tables take turns. At each, the decks move on by a seat every game, and the first turn every round. */
export function seatingOf(series: Series, number: number): Seating {
  const tables = tablesOf(series);
  const table = inTurn(tables, number - 1, 'decks');
  const visit = Math.floor((number - 1) / tables.length);
  const seats: number[] = [];
  while (seats.length < MODES[series.mode].players) seats.push(seats.length);
  return {
    decks: seats.map((seat) => inTurn(table, seat + visit, 'decks')),
    bots: seats.map((seat) => inTurn(series.bots, seat, 'bots')),
    first: Math.floor(visit / table.length) % seats.length,
  };
}

export function setupOf(series: Series, number: number): GameOptions {
  const { decks, first } = seatingOf(series, number);
  const { library, mode, seed } = series;
  return {
    library,
    mode,
    first,
    decks: decks.flatMap((deck) => series.decks[deck] ?? []),
    seed: seedFor(seed, number),
  };
}

/** Why decks or teams are not legal. They can be played all the same. */
export function warningsOf(series: Series): string[] {
  const { library, decks, mode } = series;
  const warnings = decks.flatMap((deck) =>
    checkDeck(deck, library).map(
      ({ message, rule }) => `"${deck.name}" is not legal: ${message} (rule ${rule})`,
    ),
  );
  for (const table of MODES[mode].teams ? tablesOf(series) : []) {
    table.forEach((index, seat) => {
      const pair = [index, table[(seat + 2) % table.length] ?? index].sort((a, b) => a - b);
      const [one, other] = pair.map((deck) => decks[deck]);
      if (!one || !other) return;
      for (const { message, rule } of checkTeam(one, other))
        warnings.push(`"${one.name}" and "${other.name}" are not a legal team: ${message} (rule ${rule})`);
    });
  }
  return [...new Set(warnings)];
}
