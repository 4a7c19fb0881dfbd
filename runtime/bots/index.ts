/** The bots, by name. Each decides from what its player may know, and repeats itself for one seed. */
import type { Bot } from './plans.ts';
import { expertBot } from './expert/index.ts';
import { greedyBot } from './greedy.ts';
import { DEFAULT_ITERATIONS, type BotName } from './names.ts';
import { randomBot } from './random.ts';
import { searchBot } from './search.ts';

export type { BotName } from './names.ts';
export type { Bot } from './plans.ts';

/** One bot plays one seat of one game. `iterations` is the budget of `search` for a decision. */
export function createBot(name: BotName, seed: number, iterations: number = DEFAULT_ITERATIONS): Bot {
  switch (name) {
    case 'random':
      return randomBot(seed);
    case 'greedy':
      return greedyBot(seed);
    case 'search':
      return searchBot(seed, iterations);
    case 'expert':
      return expertBot(seed);
  }
}
