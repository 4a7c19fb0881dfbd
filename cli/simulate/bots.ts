/** The bots that `--bot` can name. */
import { randomBot, type Bot } from '../../runtime/index.ts';

export const BOT_NAMES = ['random'] as const;

export type BotName = (typeof BOT_NAMES)[number];

export const BOTS: Record<BotName, (seed: number) => Bot> = { random: randomBot };
