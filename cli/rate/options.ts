/** The options of `rift rate`. */
import { Option, type Command } from 'commander';
import { BOT_NAMES, DEFAULT_BOT, MOST_RATING_GAMES, type BotName } from '../../runtime/index.ts';
import { wholeNumber, type ProjectOptions } from '../options.ts';
import { seedOption, threadsOption } from '../simulate/options.ts';

export interface RateOptions extends ProjectOptions {
  card?: string[];
  games?: number;
  seed: number;
  bot: BotName;
  threads: number;
  replays: string;
}

export function withRateOptions(command: Command): Command {
  return command
    .option('--card <name>', 'rate only this card (repeatable)', addName)
    .option(
      '--games <n>',
      'how many games to play (default: by the number of cards)',
      wholeNumber(1, MOST_RATING_GAMES),
    )
    .addOption(seedOption())
    .addOption(new Option('--bot <name>', 'who plays both seats').choices(BOT_NAMES).default(DEFAULT_BOT))
    .addOption(threadsOption())
    .option('--replays <dir>', "where the outliers' games, and failed games, are saved", 'rift-replays');
}

function addName(name: string, names: string[] = []): string[] {
  return [...names, name];
}
