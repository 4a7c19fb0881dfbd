/** The expert bot's figures, each with its method: its strength, its time, and the cards that it seldom plays. */
import { parseArgs } from 'node:util';
import { wholeNumber } from '../cli/options.ts';
import * as rules from '../runtime/index.ts';
import type { BotName } from '../runtime/index.ts';
import { proportion } from '../runtime/playtest/statistics.ts';
import { poolSet } from './card-sets.ts';
import { addUses, noteAffordable, type Use } from './expert/uses.ts';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '1000' },
    timed: { type: 'string', default: '60' },
  },
});
const source = rules.seeded(wholeNumber(0, 2 ** 31)(options.seed));
const deals = Math.ceil(wholeNumber(1, 1_000_000)(options.games) / 4);
const timed = wholeNumber(1, 1_000_000)(options.timed);

const set = await poolSet();
if (!set || set.decks.length < 2)
  throw new Error('This needs RIFT_POOL, and real decks in RIFT_DECKS or beside the pool.');
const { library, decks } = set;

const MOST_DECISIONS = 5000;
/** A card that is played in fewer of its games than this is listed. */
const SELDOM = 0.2;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const draw = (): number => rules.randomBelow(source, 2 ** 30);

function dealt(): Pick<rules.GameOptions, 'decks' | 'seed'> {
  const one = rules.randomBelow(source, decks.length);
  const other = (one + 1 + rules.randomBelow(source, decks.length - 1)) % decks.length;
  return { decks: [one, other].flatMap((index) => decks[index] ?? []), seed: draw() };
}

const uses = new Map<string, Use>();
let [won, unfinished] = [0, 0];
for (let deal = 0; deal < deals; deal++) {
  const setup = dealt();
  for (const [seat, first] of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ] as const) {
    const game = rules.createGame({ library, first, ...setup });
    const bots = [0, 1].map((each) => rules.createBot(each === seat ? 'expert' : 'greedy', draw()));
    const affordable = new Set<string>();
    for (let decision; game.answers.length < MOST_DECISIONS && (decision = rules.decisionOf(game));) {
      if (decision.player === seat) noteAffordable(game, decision, affordable);
      rules.answer(game, bots[decision.player]?.(decision, game) ?? 0);
    }
    addUses(uses, game, seat, affordable);
    const outcome = rules.outcomeOf(game);
    if (outcome?.kind !== 'won') unfinished++;
    else if (outcome.winners.includes(seat)) won++;
  }
}
const { value, low, high } = proportion(won, 4 * deals);
console.log(
  `expert beats greedy in ${percent(value)} (${percent(low)} to ${percent(high)}) of ${4 * deals} Duels.`,
);
console.log(
  `  ${deals} random pairs of ${decks.length} real decks; each bot has each deck, going first and second.`,
);
console.log(`  Wilson's 95% interval. ${unfinished} unfinished games count as losses.`);

const rates = [...uses].map(([name, use]) => ({ name, ...use, rate: use.played / use.affordable }));
rates.sort((one, other) => one.rate - other.rate);
console.log(
  `\nOf ${rates.length} cards, expert plays ${rates.filter(({ rate }) => rate < 1 / 20).length} less than once in 20 games.`,
);
console.log(
  '  Of the games above in which it held the card, with priority and the runes for its printed cost.',
);
for (const { name, played, affordable } of rates.filter(({ rate }, index) => rate < SELDOM || index < 3))
  console.log(`  ${name}: ${played} of ${affordable}`);

const spent = { expert: 0, greedy: 0 } satisfies Partial<Record<BotName, number>>;
for (let number = 1; number <= timed; number++) {
  const { decks: pair, seed } = dealt();
  // They take turns to go first, so that neither is the one to warm the caches.
  for (const name of number % 2 ? (['expert', 'greedy'] as const) : (['greedy', 'expert'] as const)) {
    const before = process.cpuUsage();
    rules.playGame({ library, decks: pair, bots: [name], mode: 'duel', seed }, 1);
    const { user, system } = process.cpuUsage(before);
    spent[name] += (user + system) / 1000 / timed;
  }
}
console.log(
  `\nA game of expert takes ${(spent.expert / spent.greedy).toFixed(2)} times as long as one of greedy.`,
);
console.log(
  `  ${spent.expert.toFixed(0)} ms against ${spent.greedy.toFixed(0)} ms of processor time: the same ${timed} deals, each bot in both seats, in one warm process.`,
);
