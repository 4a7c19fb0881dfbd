/** What a command needs to know of the bots before it loads them. */
export const BOT_NAMES = ['random', 'greedy', 'search', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const DEFAULT_BOT: BotName = 'expert';

export const DEFAULT_ITERATIONS = 8;
