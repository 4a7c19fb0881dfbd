/** Trains the expert bot by self-play, and writes its weights. A seed and a pool give the same weights each time. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { packagePath } from '../cli/files.ts';
import { wholeNumber } from '../cli/options.ts';
import { TERMS, type Weights } from '../runtime/bots/expert/terms.ts';
import { seeded } from '../runtime/index.ts';
import { ownFiles, poolSet, setFrom } from './card-sets.ts';
import { fit, lossOf } from './expert/fitting.ts';
import { PRIORS } from './expert/priors.ts';
import { generatedDecks, selfPlay, type Episode } from './expert/self-play.ts';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '3' },
    games: { type: 'string', default: '500' },
    out: { type: 'string', default: packagePath('runtime/bots/expert/weights.ts') },
  },
});
const seed = wholeNumber(0, 2 ** 31)(options.seed);
const rounds = wholeNumber(1, 1_000_000)(options.rounds);
const games = wholeNumber(1, 1_000_000)(options.games);

/** One game in this many has decks of our own set, and the rest of the pool. No real deck is played. */
const OWN_SHARE = 5;

const pool = await poolSet();
if (!pool) throw new Error('Training needs the official cards: name their file in RIFT_POOL.');
const own = setFrom(ownFiles());

const moduleOf = (weights: Weights): string =>
  [
    `/** Written by \`npm run train -- --seed ${seed} --rounds ${rounds} --games ${games}\`. */`,
    "import type { Weights } from './terms.ts';",
    '',
    'export const WEIGHTS: Weights = {',
    ...TERMS.map((term) => `  ${term}: ${weights[term]},`),
    '};',
    '',
  ].join('\n');

const source = seeded(seed);
const episodes: Episode[] = [];
let weights = PRIORS;
for (let round = 1; round <= rounds; round++) {
  const fresh = Array.from({ length: games }, (_, number) => {
    const { library } = number % OWN_SHARE === 0 ? own : pool;
    return selfPlay(library, generatedDecks(library, source), weights, source) ?? [];
  }).flat();
  const [before, after] = [PRIORS, weights].map((each) => lossOf(each, fresh).toFixed(4));
  console.log(
    `Round ${round}: ${fresh.length} games finished. Their loss is ${before} by the priors, ${after} by the weights so far.`,
  );
  episodes.push(...fresh);
  weights = fit(weights, episodes);
  writeFileSync(options.out, moduleOf(weights));
}
