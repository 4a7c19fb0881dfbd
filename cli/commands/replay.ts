import { decodeText } from '../../compiler/importers/index.ts';
import {
  describeEvent,
  outcomeOf,
  playReplay,
  type Game,
  type Library,
  type Outcome,
} from '../../runtime/index.ts';
import { EXIT, Failure, messageOf, type ExitCode } from '../failure.ts';
import { readBytes } from '../files.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, ownSet } from '../project.ts';
import { print, printJson } from '../terminal.ts';

interface Playback {
  events: string[];
  outcome: Outcome | null;
  /** Why it stopped before its last answer. */
  error: string | undefined;
}

export async function run(file: string, options: ProjectOptions & { last?: number }): Promise<ExitCode> {
  const replay = readJson(file);
  const { compilation } = await loadProject([], { ...options, cards: options.cards ?? [ownSet()] });
  const { events, outcome, error } = play(replay, compilation.library, file);
  const shown = events.slice(-(options.last ?? events.length));
  if (options.json) printJson({ events: shown, outcome, error });
  else print([...shown, error ?? describeOutcome(outcome)].join('\n'));
  return error !== undefined || outcome?.kind === 'loop' ? EXIT.faulty : EXIT.fine;
}

function readJson(file: string): unknown {
  const text = decodeText(readBytes(file));
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(`cannot read ${file}: it is not complete JSON, so it is no replay`);
  }
}

/** Events are described as they happen, while their objects still have the names that they had. */
function play(replay: unknown, library: Library, file: string): Playback {
  const events: string[] = [];
  let game: Game | undefined;
  const catchUp = (current: Game): void => {
    game = current;
    for (const event of current.log.slice(events.length)) events.push(describeEvent(current, event));
  };
  let error: string | undefined;
  try {
    const loaded = playReplay(replay, library, catchUp);
    if (!loaded.ok) error = loaded.reason;
  } catch (thrown) {
    const where = process.env['RIFT_DEBUG'] && thrown instanceof Error ? thrown.stack : undefined;
    error = `A fault in the runtime: ${where ?? messageOf(thrown)}`;
  }
  if (!game)
    throw new Failure(`cannot play ${file}: ${error} A replay needs the --cards and --pool of its game.`);
  catchUp(game);
  return { events, outcome: outcomeOf(game), error };
}

function describeOutcome(outcome: Outcome | null): string {
  if (!outcome) return 'The replay ends here, before the end of the game.';
  if (outcome.kind === 'loop') return `A loop that no player can stop: ${outcome.cards.join(', ')}.`;
  return `Won by ${outcome.winners.map((seat) => `P${seat + 1}`).join(' and ')}.`;
}
