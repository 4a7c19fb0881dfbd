/** Plants faults in an official set, and counts those that `rift rate` finds: `node bench/run.mjs rating`. */
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { importCards } from '../compiler/importers/index.ts';
import type { PoolRow } from '../compiler/index.ts';
import { randomBelow, seeded, type CardRating, type Rating } from '../runtime/index.ts';
import { REPORT_USAGE } from './figures/processes.ts';

const { values: options } = parseArgs({
  options: {
    pool: { type: 'string', default: process.env['RIFT_POOL'] ?? '' },
    set: { type: 'string', default: 'VEN' },
    seed: { type: 'string', default: '1' },
    threads: { type: 'string', default: '2' },
    games: { type: 'string' },
    save: { type: 'string' },
  },
});
if (!options.pool) throw new Error('Give --pool FILE, or set RIFT_POOL.');

const FOLDER = dirname(fileURLToPath(import.meta.url));
const STEP = 2;

const { rows: pool } = await importCards(readFileSync(options.pool));
const official = pool.filter(
  ({ set, types, supertypes }) =>
    set === options.set && !types.includes('Rune') && !supertypes.includes('Token'),
);
const legend = official.find(({ types }) => types.includes('Legend'));
if (!legend) throw new Error(`The pool has no set ${options.set} with a legend.`);

const source = seeded(Number(options.seed));
/** By name, what was added to its Energy cost. */
const changes = new Map<string, number>();
for (const change of [-STEP, STEP]) {
  const open = official.filter(
    ({ name, energy }) => energy !== null && energy + change >= 0 && !changes.has(name),
  );
  for (let count = 0; count < Math.round(official.length / 10); count++)
    for (const { name } of open.splice(randomBelow(source, open.length), 1)) changes.set(name, change);
}
const repriced = official.map((row) => ({
  ...row,
  energy: row.energy === null ? null : row.energy + (changes.get(row.name) ?? 0),
}));

const blank: PoolRow = { ...legend, id: '', supertypes: [], tags: [], power: 0 };
const planted: PoolRow[] = [
  {
    ...blank,
    name: 'Planted Aura',
    types: ['Unit'],
    domains: ['Order'],
    energy: 3,
    might: 3,
    text: 'Other friendly units have [Assault 3].',
  },
  {
    ...blank,
    name: 'Planted Removal',
    types: ['Spell'],
    domains: ['Chaos'],
    energy: 1,
    text: 'Kill an enemy unit.',
  },
  { ...legend, id: '', name: 'Planted Legend', text: 'Friendly units have +1 [M].' },
];
// A card that names itself would not be the same under another name.
const plain = repriced.filter(
  ({ name, types, supertypes, text: words }) =>
    types.includes('Unit') && supertypes.length === 0 && !changes.has(name) && !words.includes(name),
);
const original = plain[randomBelow(source, plain.length)];
if (!original) throw new Error(`The set ${options.set} has no unit to copy.`);
const twin = { ...original, id: '', name: 'Planted Twin' };
const file = join(FOLDER, 'planted.json');
writeFileSync(file, JSON.stringify([...repriced, ...planted, twin]));

async function rate(...more: string[]): Promise<{ rating: Rating; cost: string }> {
  const start = performance.now();
  const line = [
    'rate',
    file,
    '--pool',
    resolve(options.pool),
    '--seed',
    options.seed,
    '--threads',
    options.threads,
  ];
  const child = spawn(
    process.execPath,
    ['--import', REPORT_USAGE, join(FOLDER, 'cli/rift.js'), ...line, ...more, '--json'],
    { cwd: FOLDER, stdio: ['ignore', 'pipe', 'inherit', 'pipe'] },
  );
  // Ctrl-C gives the figures of the games so far.
  const stop = (): boolean => child.kill('SIGINT');
  process.on('SIGINT', stop);
  const pipes = child.stdio.filter((pipe) => pipe instanceof Readable);
  const [output = '', used = ''] = await Promise.all(pipes.map((pipe) => text(pipe)));
  process.off('SIGINT', stop);
  const rating: Rating & { error?: string } = JSON.parse(output);
  if (rating.error) throw new Error(rating.error);
  const usage: NodeJS.ResourceUsage = JSON.parse(used);
  const seconds = [(usage.userCPUTime + usage.systemCPUTime) / 1e6, (performance.now() - start) / 1000].map(
    Math.round,
  );
  const cost = `${seconds[0]} s of processor time, ${seconds[1]} s by the clock, at most ${Math.round(usage.maxRSS / 1024)} MB`;
  return { rating, cost: `${rating.games} games: ${cost}, load ${loadavg()[1]?.toFixed(1)}` };
}

const { rating, cost } = await rate(...(options.games ? ['--games', options.games] : []));
const first = await rate('--games', '100');
if (options.save)
  writeFileSync(options.save, JSON.stringify({ changes: Object.fromEntries(changes), ...rating }));

const share = (cards: CardRating[], test: (card: CardRating) => boolean): string => {
  const { length } = cards.filter(test);
  return `${length} of ${cards.length} (${Math.round((100 * length) / (cards.length || 1))}%)`;
};
const changeOf = ({ name }: CardRating): number => changes.get(name) ?? 0;
const isFlagged = ({ verdict }: CardRating): boolean => verdict === 'strong' || verdict === 'weak';
const isFound = (card: CardRating): boolean => card.verdict === (changeOf(card) < 0 ? 'strong' : 'weak');
const isUnjudged = ({ verdict }: CardRating): boolean => verdict === 'unjudged';
const told = (wanted: string): string => {
  const card = rating.cards.find(({ name }) => name === wanted);
  const points = card?.shift ? `, ${(100 * card.shift.value).toFixed(1)} points` : '';
  return `${card?.verdict}${points}. ${card?.reason}`;
};
const changed = rating.cards.filter(changeOf);
const rest = rating.cards.filter(
  (card) => !changeOf(card) && official.some(({ name }) => name === card.name),
);
const isShownByGames = ({ verdict, inGames }: CardRating): boolean =>
  inGames !== undefined && (verdict === 'strong' ? inGames.low > 0 : inGames.high < 0);
const isPricedBack = ({ name, fairAt }: CardRating): boolean =>
  Math.abs((fairAt?.energy ?? Infinity) - (official.find((row) => row.name === name)?.energy ?? 0)) <= 1;

console.log(
  `${options.set}, ${rating.cards.length} cards, seed ${options.seed}, ${rating.bot} bots, ${options.threads} threads, the rest of the pool as the field.
A tenth of the set, drawn by the seed, costs ${STEP} Energy less, and another tenth ${STEP} more. One run of the command gives all but the last figure.

Flagged in the right direction: ${share(changed, isFound)}
  cheaper: ${share(
    changed.filter((card) => changeOf(card) < 0),
    isFound,
  )}
  dearer: ${share(
    changed.filter((card) => changeOf(card) > 0),
    isFound,
  )}
  units: ${share(
    changed.filter(({ kind }) => kind === 'unit'),
    isFound,
  )}
  spells and gear: ${share(
    changed.filter(({ kind }) => kind !== 'unit'),
    isFound,
  )}
Flagged in the wrong direction: ${share(changed, (card) => isFlagged(card) && !isFound(card))}
Changed, and unjudged: ${share(changed, isUnjudged)}
Of those found, given a fair cost within 1 of the printed one: ${share(changed.filter(isFound), isPricedBack)}
Of those found, shown by the games alone: ${share(changed.filter(isFound), isShownByGames)}
Unchanged, and flagged: ${share(rest, isFlagged)}
Unchanged, and unjudged: ${share(rest, isUnjudged)}
${planted.map(({ name, text: words }) => `${name} ("${words}"): ${told(name)}`).join('\n')}
A unit: ${told(original.name)}
Its copy under another name: ${told(twin.name)}
Games that failed: ${rating.errors}
The whole run, ${cost}
To the first answer, ${first.cost}`,
);
