/** The options of the commands that play games. */
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  BOT_NAMES,
  DEFAULT_BOT,
  DEFAULT_ITERATIONS,
  MODE_NAMES,
  type BotName,
  type ModeName,
} from '../../runtime/index.ts';
import { wholeNumber, type ProjectOptions } from '../options.ts';

export interface SeriesOptions extends ProjectOptions {
  games: number;
  seed: number;
  bot?: BotName[];
  iterations: number;
  mode: ModeName;
  threads: number;
  replays: string;
  saveAll?: boolean;
}

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same games')
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(1);

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'how many games to play at once')
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism(), 'one for each core');

export function withSeriesOptions(command: Command): Command {
  return command
    .option('--games <n>', 'how many games to play', wholeNumber(1, 10_000_000), 100)
    .addOption(seedOption())
    .option(
      '--bot <name>',
      `${BOT_NAMES.join(', ')}; repeat it for each seat (default: ${DEFAULT_BOT})`,
      addBots,
    )
    .option(
      '--iterations <n>',
      "the search bot's budget for a decision",
      wholeNumber(1, 10_000),
      DEFAULT_ITERATIONS,
    )
    .addOption(new Option('--mode <mode>', 'the mode of play').choices(MODE_NAMES).default('duel'))
    .addOption(threadsOption())
    .option('--replays <dir>', 'where failed games are saved', 'rift-replays')
    .option('--save-all', 'save every game, not only those that fail');
}

function addBots(value: string, bots: BotName[] = []): BotName[] {
  const named = value.split(',').map((word) => {
    const bot = BOT_NAMES.find((name) => name === word.trim());
    if (!bot) throw new InvalidArgumentError(`Allowed choices are ${BOT_NAMES.join(', ')}.`);
    return bot;
  });
  return [...bots, ...named];
}
