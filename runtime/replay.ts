/** Saves and replays. Both are a game's set-up and its answers, so they outlive changes to the state's shape. */
import type { Deck, Library } from './abilities/index.ts';
import type { Game } from './rules/game.ts';
import type { GameSetup } from './rules/setup.ts';
import { createGame } from './game.ts';
import { answer, concede } from './rules/loop.ts';
import { MODE_NAMES } from './rules/modes.ts';

export const REPLAY_FORMAT = 1;

export interface Replay extends GameSetup {
  format: 'riftscript-replay';
  version: typeof REPLAY_FORMAT;
  /** The index of each option taken. `-1 - seat` is that seat conceding. */
  answers: number[];
  /** Of the set-up and the answers, to tell a damaged file from a different game. */
  checksum: string;
}

export type Loaded = { ok: true; game: Game } | { ok: false; reason: string };

function checksumOf({ decks, seed, mode, first }: GameSetup, answers: number[]): string {
  const lists = decks.map(({ legend, champion, main, runes, battlefields }) => [
    legend,
    champion,
    main,
    runes,
    battlefields,
  ]);
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify([lists, seed, mode, first ?? null, answers])) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** Throws for a position that was arranged rather than dealt. */
export function replayOf(game: Pick<Game, 'setup' | 'answers'>): Replay {
  if (!game.setup) throw new Error('Only a game that began from decks has a replay.');
  const answers = [...game.answers];
  return {
    format: 'riftscript-replay',
    version: REPLAY_FORMAT,
    ...game.setup,
    answers,
    checksum: checksumOf(game.setup, answers),
  };
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isList = <T>(value: unknown, test: (element: unknown) => element is T): value is T[] =>
  Array.isArray(value) && value.every(test);
const isText = (value: unknown): value is string => typeof value === 'string';
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

function isDeck(value: unknown): value is Deck {
  return (
    isRecord(value) &&
    ['name', 'legend', 'champion'].every((field) => isText(value[field])) &&
    ['main', 'runes', 'battlefields'].every((field) => isList(value[field], isText))
  );
}

/** Plays a replay through. `onStep` sees the game after its set-up and after each answer. */
export function playReplay(replay: unknown, library: Library, onStep?: (game: Game) => void): Loaded {
  const refuse = (reason: string): Loaded => ({ ok: false, reason });
  if (!isRecord(replay) || replay['format'] !== 'riftscript-replay')
    return refuse('This is not a Riftscript replay.');
  const { version, decks, seed, first, answers, checksum } = replay;
  if (isWhole(version) && version > REPLAY_FORMAT) {
    return refuse(
      `This replay is in format ${version}, and this Riftscript reads up to format ${REPLAY_FORMAT}. Update Riftscript.`,
    );
  }
  const mode = MODE_NAMES.find((name) => name === replay['mode']);
  const whole =
    version === REPLAY_FORMAT && isList(decks, isDeck) && isWhole(seed) && isList(answers, isWhole);
  if (!whole || !mode || (first !== undefined && !isWhole(first)))
    return refuse('This replay is damaged: a part of it is missing or of the wrong kind.');
  const setup: GameSetup = { decks, seed, mode, ...(first !== undefined && { first }) };
  if (checksum !== checksumOf(setup, answers))
    return refuse('This replay is damaged: it does not match its checksum.');
  let game: Game;
  try {
    game = createGame({ library, ...setup });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : 'This replay cannot be set up.');
  }
  onStep?.(game);
  for (const [position, index] of answers.entries()) {
    const result = index < 0 ? concede(game, -1 - index) : answer(game, index);
    if (!result.ok)
      return refuse(
        `Answer ${position + 1} of ${answers.length} is not legal with these cards. ${result.reason}`,
      );
    onStep?.(game);
  }
  return { ok: true, game };
}

export function saveGame(game: Game): string {
  return JSON.stringify(replayOf(game));
}

export function loadGame(text: string, library: Library): Loaded {
  let replay: unknown;
  try {
    replay = JSON.parse(text);
  } catch {
    return { ok: false, reason: 'This save is damaged or cut short: it is not complete JSON.' };
  }
  return playReplay(replay, library);
}
