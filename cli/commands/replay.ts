import { decodeText } from '../../compiler/importers/index.ts';
import {
  describeEvent,
  describeOutcome,
  outcomeOf,
  playReplay,
  type Game,
  type Library,
  type Loaded,
  type Outcome,
} from '../../runtime/index.ts';
import { EXIT, Failure, messageOf, type ExitCode } from '../failure.ts';
import { readBytes } from '../files.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, ownSet } from '../project.ts';
import { print, printJson, remark } from '../terminal.ts';

interface Playback {
  events: string[];
  outcome: Outcome | null;
  /** Whether those two are the replay's own record, since the game cannot be played again. */
  recorded: boolean;
  changed: string[];
  /** Why it cannot be played to its last answer. */
  error: string | undefined;
  /** Why the game between bots went no further, when its outcome does not say. */
  stopped: string | undefined;
}

const NEEDS = 'A replay needs the --cards and --pool of its game.';

export async function run(file: string, options: ProjectOptions & { last?: number }): Promise<ExitCode> {
  const replay = readJson(file);
  const { compilation } = await loadProject([], { ...options, cards: options.cards ?? [ownSet()] });
  const playback = play(replay, compilation.library, file);
  const { events, outcome, error, stopped } = playback;
  const shown = events.slice(-(options.last ?? events.length));
  if (options.json) printJson({ ...playback, events: shown });
  else print([...shown, ...closingLines(playback)].join('\n'));
  return (error ?? stopped) !== undefined || outcome?.kind === 'loop' ? EXIT.faulty : EXIT.fine;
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
  let loaded: Loaded;
  try {
    loaded = playReplay(replay, library, catchUp);
  } catch (thrown) {
    const where = process.env['RIFT_DEBUG'] && thrown instanceof Error ? thrown.stack : undefined;
    loaded = { ok: false, reason: `A fault in the runtime: ${where ?? messageOf(thrown)}`, changed: [] };
  }
  const { recording } = loaded;
  const stopped = recording?.outcome ? undefined : recording?.error;
  if (!loaded.ok && recording) {
    const { reason, changed } = loaded;
    return {
      events: recording.log,
      outcome: recording.outcome,
      recorded: true,
      changed,
      error: reason,
      stopped,
    };
  }
  const error = loaded.ok ? undefined : loaded.reason;
  if (!game) throw new Failure(`cannot play ${file}: ${error} ${NEEDS}`);
  if (loaded.ok && !recording)
    remark('warning: this replay is in format 1, which cannot tell whether its cards have changed');
  catchUp(game);
  return { events, outcome: outcomeOf(game), recorded: false, changed: [], error, stopped };
}

function closingLines({ outcome, recorded, changed, error, stopped }: Playback): string[] {
  const cause = stopped === undefined ? '' : ` It failed when it was played: ${stopped}`;
  const ending = outcome
    ? describeOutcome(outcome)
    : `The replay ends here, before the end of the game.${cause}`;
  if (error === undefined) return [ending];
  if (!recorded) return [error];
  const advice = changed.length > 0 ? ` ${NEEDS}` : '';
  return [ending, '', error, `The game was not played again: this is its log as it was.${advice}`];
}
