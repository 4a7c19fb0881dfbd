/** A replay as it is stored, and the reading of one that may be damaged. */
import * as v from 'valibot';
import type { Fingerprints } from './fingerprints.ts';
import type { Outcome } from '../state/state.ts';
import { hashOf } from './fingerprints.ts';
import { LIMIT_NAMES } from '../state/limits.ts';
import { MODE_NAMES } from '../state/modes.ts';
import type { GameSetup } from '../state/game.ts';
import type { Answer } from '../state/free-move.ts';
import { FREE_MOVE } from '../state/free-move.ts';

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
  /** The index of each option taken. `-1 - seat` is that seat conceding, and an object is a free move. */
  answers: Answer[];
  /** Of all the rest, to tell a damaged file from a different game. */
  checksum: string;
}

export interface Contents {
  setup: GameSetup;
  answers: Answer[];
  recording?: Recording;
}

function checksumOf({ setup: { decks, seed, mode, first }, answers, recording }: Contents): string {
  const lists = decks.map(({ legend, champion, main, runes, battlefields, legends = [] }) => [
    legend,
    champion,
    main,
    runes,
    battlefields,
    ...legends,
  ]);
  const steps = answers.map((one) =>
    typeof one === 'number' ? one : Object.entries(one).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const parts: unknown[] = [lists, seed, mode, first ?? null, steps];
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

const WHOLE = v.pipe(v.number(), v.safeInteger());
const TEXTS = v.array(v.string());
const HASHES = v.record(v.string(), v.string());

const MARKED = v.object({ format: v.literal('riftscript-replay') });
const NEWER = v.object({ version: v.pipe(WHOLE, v.gtValue(REPLAY_FORMAT)) });

const DECK = v.object({
  name: v.string(),
  legend: v.string(),
  champion: v.string(),
  main: TEXTS,
  runes: TEXTS,
  battlefields: TEXTS,
  legends: v.exactOptional(TEXTS),
});

const OUTCOME = v.variant('kind', [
  v.object({ kind: v.literal('won'), winners: v.array(WHOLE) }),
  v.object({ kind: v.literal('loop'), limit: v.picklist(LIMIT_NAMES), cards: TEXTS }),
]);

const IN_EVERY_FORMAT = {
  decks: v.array(DECK),
  seed: WHOLE,
  mode: v.picklist(MODE_NAMES),
  first: v.optional(WHOLE),
  answers: v.array(v.union([WHOLE, FREE_MOVE])),
  checksum: v.optional(v.unknown()),
};

const STORED = v.variant('version', [
  v.object({ version: v.literal(1), ...IN_EVERY_FORMAT }),
  v.object({
    version: v.literal(REPLAY_FORMAT),
    ...IN_EVERY_FORMAT,
    fingerprints: v.object({ cards: HASHES, keywords: HASHES }),
    course: v.string(),
    log: TEXTS,
    outcome: v.nullable(OUTCOME),
    error: v.optional(v.string()),
  }),
]);

function contentsOf(stored: v.InferInput<typeof STORED>): Contents {
  const { decks, seed, mode, first, answers } = stored;
  const setup: GameSetup = { decks, seed, mode, ...(first !== undefined && { first }) };
  if (stored.version === 1) return { setup, answers };
  const { fingerprints, course, log, outcome, error } = stored;
  return {
    setup,
    answers,
    recording: { fingerprints, course, log, outcome, ...(error !== undefined && { error }) },
  };
}

/** What a replay of any format holds, or why it cannot be read. */
export function readReplay(replay: unknown): Contents | { reason: string } {
  if (!v.is(MARKED, replay)) return { reason: 'This is not a Riftscript replay.' };
  if (v.is(NEWER, replay)) {
    return {
      reason: `This replay is in format ${replay.version}, and this Riftscript reads up to format ${REPLAY_FORMAT}. Update Riftscript.`,
    };
  }
  // Checked and not parsed: a parsed copy would lack a card named "constructor", which the checksum covers.
  if (!v.is(STORED, replay))
    return { reason: 'This replay is damaged: a part of it is missing or of the wrong kind.' };
  const contents = contentsOf(replay);
  return replay.checksum === checksumOf(contents)
    ? contents
    : { reason: 'This replay is damaged: it does not match its checksum.' };
}
