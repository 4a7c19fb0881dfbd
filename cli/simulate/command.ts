import { join } from 'node:path';
import { checkDeck, createGame, type ModeName } from '../../runtime/index.ts';
import { EXIT, Failure, messageOf, type ExitCode } from '../failure.ts';
import { writeUnderFreeName } from '../files.ts';
import type { ProjectOptions } from '../options.ts';
import { print, printJson, remark, someOf } from '../terminal.ts';
import type { BotName } from './bots.ts';
import { loadDecks } from './decks.ts';
import { SEATS, setupOf, type GameResult, type Series } from './play.ts';
import { addGame, describeSummary, emptySummary } from './summary.ts';
import { playSeries } from './threads.ts';

interface Options extends ProjectOptions {
  games: number;
  seed: number;
  bot: BotName;
  mode: ModeName;
  threads: number;
  replays: string;
  saveAll?: boolean;
}

export async function run(args: string[], options: Options): Promise<ExitCode> {
  const { mode, bot, seed, saveAll = false } = options;
  const series: Series = { ...(await loadDecks(args, options)), mode, bot, seed, saveAll };
  const warnings = checkSeries(series);

  const summary = emptySummary(series);
  const start = performance.now();
  await playSeries(series, options.games, options.threads, (result) => {
    addGame(summary, result, saveReplay(result, options));
  });
  summary.seconds = Math.round(performance.now() - start) / 1000;

  if (options.json) printJson({ ...summary, seed, mode, bot, warnings });
  else print(describeSummary(summary).join('\n'));
  return summary.errors > 0 ? EXIT.faulty : EXIT.fine;
}

/** An illegal deck is played all the same, if a game can be set up with it. Returns its faults. */
function checkSeries(series: Series): string[] {
  const { library, decks, mode } = series;
  if (decks.length > SEATS[mode]) {
    const names = someOf(decks.map(({ name }) => `"${name}"`));
    throw new Failure(`${mode} has ${SEATS[mode]} seats, so choose by name among ${names}`);
  }
  const warnings = [...new Set(decks)].flatMap((deck) =>
    checkDeck(deck, library).map(
      ({ message, rule }) => `"${deck.name}" is not legal: ${message} (rule ${rule})`,
    ),
  );
  for (const warning of warnings) remark(`warning: ${warning}`);
  try {
    if (warnings.length > 0) createGame(setupOf(series, 1));
  } catch (error) {
    throw new Failure(`no game can be set up with these decks: ${messageOf(error)}`, EXIT.faulty);
  }
  return warnings;
}

/** A replay that cannot be written does not stop the series. */
function saveReplay({ number, replay }: GameResult, { replays, seed }: Options): string | undefined {
  if (!replay) return undefined;
  try {
    return writeUnderFreeName(
      join(replays, `seed-${seed}-game-${number}.json`),
      `${JSON.stringify(replay)}\n`,
    );
  } catch (error) {
    remark(`warning: ${messageOf(error)}`);
    return undefined;
  }
}
