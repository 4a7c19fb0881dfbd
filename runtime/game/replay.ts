/** Saves and replays. Both are a game's set-up and its answers, so they outlive changes to the state's shape. */
import type { Library } from '../abilities/index.ts';
import type { Fingerprints } from './fingerprints.ts';
import type { Recording, Replay } from './replay-format.ts';
import type { Game, GameSetup } from '../state/game.ts';
import type { Outcome } from '../state/state.ts';
import { describeEvent } from './describe.ts';
import { changesSince, fingerprintsOf, hashOf } from './fingerprints.ts';
import { createGame } from './creating.ts';
import { namesInDeck } from '../abilities/index.ts';
import { readReplay, writeReplay } from './replay-format.ts';
import { answer } from './loop.ts';
import type { Answer } from '../state/free-move.ts';
import { giveAnswer } from './free-moves.ts';

export type Loaded =
  | { ok: true; game: Game; recording?: Recording }
  | {
      ok: false;
      reason: string;
      /** The cards and [Keywords] that the library lacks, or has otherwise than the game had them. */
      changed: string[];
      /** There whenever the replay itself is whole, and not of format 1. */
      recording?: Recording;
    };

/** Gives the answers, and notes in `course` what each meant. Returns why one was refused. */
function giveAnswers(
  game: Game,
  answers: Answer[],
  course: unknown[],
  onStep?: (game: Game) => void,
  isFirstFormat = false,
): string | undefined {
  onStep?.(game);
  for (const [position, index] of answers.entries()) {
    const { decision } = game.state;
    const option = typeof index === 'number' ? decision?.options[index] : undefined;
    course.push(decision?.player, decision?.kind, option?.kind === 'word' ? option.word : option?.kind);
    const result = giveAnswer(game, index);
    if (!result.ok)
      return `Answer ${position + 1} of ${answers.length} is not legal with these cards. ${result.reason}`;
    onStep?.(game);
    // Format 1 has no answer to this: the permanent entered ready.
    while (isFirstFormat && game.state.decision?.kind === 'entering') {
      answer(game, 0);
      onStep?.(game);
    }
  }
  return undefined;
}

/** Plays the game again, to describe each event while its objects have the names that they had then. */
export function recordReplay(setup: GameSetup, answers: Answer[], library: Library, error?: string): Replay {
  const log: string[] = [];
  const course: unknown[] = [];
  const catchUp = (game: Game): void => {
    for (const event of game.log.slice(log.length)) log.push(describeEvent(game, event));
  };
  let game: Game | undefined;
  try {
    game = createGame({ library, ...setup });
    giveAnswers(game, answers, course, catchUp);
  } catch {
    // The replay of a game that broke down ends at the fault.
    if (game) catchUp(game);
  }
  const met = game?.state.objects.map(({ card }) => card).filter((card) => game?.index.cards.has(card)) ?? [];
  const recording: Recording = {
    fingerprints: fingerprintsOf([...setup.decks.flatMap(namesInDeck), ...met], library),
    course: hashOf(course.join()),
    log,
    outcome: game?.state.outcome ?? null,
    ...(error !== undefined && { error }),
  };
  return writeReplay({ setup, answers: [...answers], recording });
}

/** Throws for a position that was arranged rather than dealt. */
export function replayOf({ setup, answers, index }: Game): Replay {
  if (!setup) throw new Error('Only a game that began from decks has a replay.');
  return recordReplay(setup, answers, index.library);
}

function changesIn(
  library: Library,
  fingerprints: Fingerprints,
): { reason: string; changed: string[] } | undefined {
  const { missing, changed } = changesSince(fingerprints, library);
  const listed = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');
  const sentences = [
    ...(missing.length > 0 ? [`The library has no card named ${listed(missing)}.`] : []),
    ...(changed.length > 0 ? [`Changed since this game was played: ${listed(changed)}.`] : []),
  ];
  return sentences.length > 0
    ? { reason: sentences.join(' '), changed: [...missing, ...changed] }
    : undefined;
}

const endingOf = (outcome: Outcome | null): string | undefined =>
  outcome?.kind === 'won' ? outcome.winners.join() : outcome?.limit;

/** Plays a replay through. `onStep` sees the game after its set-up and after each answer. */
export function playReplay(replay: unknown, library: Library, onStep?: (game: Game) => void): Loaded {
  const contents = readReplay(replay);
  if ('reason' in contents) return { ok: false, reason: contents.reason, changed: [] };
  const { setup, answers, recording } = contents;
  const kept = recording && { recording };
  const refuse = (reason: string, changed: string[] = []): Loaded => ({
    ok: false,
    reason,
    changed,
    ...kept,
  });
  // An answer is the index of an option, so under other cards it could mean anything.
  const changes = recording && changesIn(library, recording.fingerprints);
  if (changes) return refuse(changes.reason, changes.changed);
  let game: Game;
  try {
    game = createGame({ library, ...setup });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : 'This replay cannot be set up.');
  }
  const course: unknown[] = [];
  const refusal = giveAnswers(game, answers, course, onStep, !recording);
  if (refusal !== undefined) return refuse(refusal);
  if (
    recording &&
    (recording.course !== hashOf(course.join()) ||
      endingOf(recording.outcome) !== endingOf(game.state.outcome))
  )
    return refuse(
      'This game no longer goes as it did, though its cards are the same. The rules have changed, or the cards that can be named.',
    );
  return { ok: true, game, ...kept };
}

export function saveGame(game: Game): string {
  return JSON.stringify(replayOf(game));
}

export function loadGame(text: string, library: Library): Loaded {
  let replay: unknown;
  try {
    replay = JSON.parse(text);
  } catch {
    return { ok: false, reason: 'This save is damaged or cut short: it is not complete JSON.', changed: [] };
  }
  return playReplay(replay, library);
}
