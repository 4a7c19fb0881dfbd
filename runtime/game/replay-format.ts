/** A replay as it is stored, and the reading of one that may be damaged. */
import type { Deck } from '../abilities/index.ts';
import type { Fingerprints } from './fingerprints.ts';
import type { Outcome } from '../state/state.ts';
import { hashOf } from './fingerprints.ts';
import { LIMIT_NAMES } from '../state/limits.ts';
import { MODE_NAMES } from '../state/modes.ts';
import type { GameSetup } from '../state/game.ts';

export const REPLAY_FORMAT = 2;

/** The game as it was played, which can be read with no cards. Format 1 has none. */
export interface Recording {
  fingerprints: Fingerprints;
  /** A hash of whom each answer came from and what it meant. */
  course: string;
  /** Every event, described, with nothing hidden. */
  log: string[];
  outcome: Outcome | null;
  /** Why a game between bots did not end by the rules. */
  error?: string;
}

export interface Replay extends GameSetup, Recording {
  format: 'riftscript-replay';
  version: typeof REPLAY_FORMAT;
  /** The index of each option taken. `-1 - seat` is that seat conceding. */
  answers: number[];
  /** Of all the rest, to tell a damaged file from a different game. */
  checksum: string;
}

export interface Contents {
  setup: GameSetup;
  answers: number[];
  recording?: Recording;
}

function checksumOf({ setup: { decks, seed, mode, first }, answers, recording }: Contents): string {
  const lists = decks.map(({ legend, champion, main, runes, battlefields }) => [
    legend,
    champion,
    main,
    runes,
    battlefields,
  ]);
  const parts: unknown[] = [lists, seed, mode, first ?? null, answers];
  if (recording) {
    // Lists, not objects: a store may put the fields of an object in any order.
    const { fingerprints, course, log, outcome, error } = recording;
    const fields = [fingerprints.cards, fingerprints.keywords, outcome ?? {}].map((part) =>
      Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)),
    );
    parts.push(fields, course, log, error ?? null);
  }
  return hashOf(JSON.stringify(parts));
}

export function writeReplay(contents: Required<Contents>): Replay {
  const { setup, answers, recording } = contents;
  const checksum = checksumOf(contents);
  return { format: 'riftscript-replay', version: REPLAY_FORMAT, ...setup, answers, ...recording, checksum };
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

function isFingerprints(value: unknown): value is Fingerprints {
  const isTable = (table: unknown): boolean => isRecord(table) && Object.values(table).every(isText);
  return isRecord(value) && isTable(value['cards']) && isTable(value['keywords']);
}

function isOutcome(value: unknown): value is Outcome {
  if (!isRecord(value)) return false;
  const { kind, winners, limit, cards } = value;
  if (kind === 'won') return isList(winners, isWhole);
  return kind === 'loop' && LIMIT_NAMES.some((name) => name === limit) && isList(cards, isText);
}

function recordingIn({
  fingerprints,
  course,
  log,
  outcome,
  error,
}: Record<string, unknown>): Recording | undefined {
  if (!isFingerprints(fingerprints) || !isText(course) || !isList(log, isText)) return undefined;
  if ((outcome !== null && !isOutcome(outcome)) || (error !== undefined && !isText(error))) return undefined;
  return { fingerprints, course, log, outcome, ...(error !== undefined && { error }) };
}

/** What a replay of any format holds, or why it cannot be read. */
export function readReplay(replay: unknown): Contents | { reason: string } {
  if (!isRecord(replay) || replay['format'] !== 'riftscript-replay')
    return { reason: 'This is not a Riftscript replay.' };
  const { version, decks, seed, first, answers, checksum } = replay;
  if (isWhole(version) && version > REPLAY_FORMAT) {
    return {
      reason: `This replay is in format ${version}, and this Riftscript reads up to format ${REPLAY_FORMAT}. Update Riftscript.`,
    };
  }
  const mode = MODE_NAMES.find((name) => name === replay['mode']);
  const recording = version === REPLAY_FORMAT ? recordingIn(replay) : undefined;
  const whole = isList(decks, isDeck) && isWhole(seed) && isList(answers, isWhole);
  if (!whole || !mode || (first !== undefined && !isWhole(first)) || (version !== 1 && !recording))
    return { reason: 'This replay is damaged: a part of it is missing or of the wrong kind.' };
  const setup: GameSetup = { decks, seed, mode, ...(first !== undefined && { first }) };
  const contents = { setup, answers, ...(recording && { recording }) };
  return checksum === checksumOf(contents)
    ? contents
    : { reason: 'This replay is damaged: it does not match its checksum.' };
}
