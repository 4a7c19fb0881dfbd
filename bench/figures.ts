/** Prints the figures of docs/performance.md, by themselves or beside those of another build. */
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { wholeNumber } from '../cli/options.ts';
import { ownSet } from '../cli/project.ts';
import { importCards } from '../compiler/importers/index.ts';
import type { Report } from '../runtime/index.ts';
import { describeRate } from '../runtime/playtest/report-text.ts';
import { decksFolder, ownFiles, poolSet, setFrom } from './card-sets.ts';
import { CURRENT, buildOf, type Build } from './figures/builds.ts';
import { comparing, duration, percentile, show } from './figures/comparing.ts';
import { boostingTokens, cardsFile, cardsSheet, manyReadings, scenariosFile } from './figures/inputs.ts';
import { typeThroughProtocol } from './figures/protocol.ts';
import { rift, throughLibrary } from './figures/processes.ts';

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    pool: { type: 'string', default: process.env['RIFT_POOL'] ?? '' },
    beside: { type: 'string' },
    rounds: { type: 'string' },
  },
});
const { pool, beside } = options;
const builds = beside ? [CURRENT, buildOf(beside)] : [CURRENT];
const compare = comparing(builds, options.rounds ? wholeNumber(1, 1000)(options.rounds) : undefined);
const poolRows = pool ? (await importCards(readFileSync(pool))).rows : [];

/** The folder of the current build is removed at the end, and these files with it. */
const scratch = (name: string): string => join(CURRENT, 'inputs', name);

function written(name: string, content: string | object): string {
  mkdirSync(dirname(scratch(name)), { recursive: true });
  writeFileSync(scratch(name), typeof content === 'string' ? content : JSON.stringify(content));
  return scratch(name);
}

const lists = pool && existsSync(decksFolder(pool)) ? readdirSync(decksFolder(pool)).sort() : [];
const realDecks = lists.filter((name) => name.endsWith('.txt')).map((name) => join(decksFolder(pool), name));
const deckArguments = realDecks.length > 0 ? [...realDecks, `--pool=${pool}`] : [ownSet()];

async function games(): Promise<void> {
  const real = realDecks.length > 0 ? await poolSet([pool]) : undefined;
  const decks = written('decks.json', (real ?? setFrom(ownFiles())).decks);
  const input = written('cards.json', real ? { pool: poolRows } : { files: ownFiles() });
  const libraryOf = (build: Build): string => scratch(`library-${builds.indexOf(build)}.json`);
  for (const build of builds) throughLibrary(build, { kind: 'compile', input, library: libraryOf(build) });
  for (const [bot, count] of [
    ['random', 1000],
    ['greedy', 20],
  ] as const) {
    const args = ['simulate', ...deckArguments, `--bot=${bot}`, `--games=${count}`, '--threads=1', '--json'];
    compare(3, (build) => {
      const job = { library: libraryOf(build), decks, bot, batches: [count, count] };
      const [first = 0, next = 0] = throughLibrary(build, { kind: 'games', ...job });
      return {
        [`${count} ${bot} games, command`]: rift(build, args).milliseconds,
        [`${count} ${bot} games, library`]: first,
        [`the next ${count} ${bot} games, library`]: next,
      };
    });
  }
}

function check(): void {
  const cards = pool || ownSet();
  compare(9, (build) => ({
    [`cold check of ${basename(cards)}`]: rift(build, ['check', cards]).milliseconds,
  }));
}

const WARM_UP = '\n  When I conquer, channel 1 rune exhausted.';
const TYPED = `
  When you play me, give another friendly unit here +2 [M] this turn.
  When I attack, deal 1 to an enemy unit here. Then draw 1.`;

function typing(build: Build, input: string): { opening: number; keys: number[] } {
  const [opening = 0, ...keys] = throughLibrary(build, { kind: 'typing', input, typed: WARM_UP + TYPED });
  return { opening, keys: keys.slice(WARM_UP.length) };
}

function keystrokes(): void {
  const files = [{ name: 'typed.rift', text: cardsFile(300) }, ...ownFiles()];
  const input = written('typed.json', { files, pool: poolRows });
  compare(3, (build) => {
    const { keys } = typing(build, input);
    return {
      'keystroke to diagnostics, median': percentile(keys, 0.5),
      'keystroke to diagnostics, 95th percentile': percentile(keys, 0.95),
    };
  });
}

function sizes(): void {
  for (const count of [300, 3000]) {
    const text = cardsFile(count);
    const [cards, sheet] = [written(`${count}/cards.rift`, text), written(`${count}.csv`, cardsSheet(count))];
    const set = dirname(written(`${count}/scenarios.rift`, scenariosFile(count)));
    const revised = dirname(written(`${count}-revised/cards.rift`, cardsFile(count, true)));
    written(`${count}-revised/scenarios.rift`, scenariosFile(count));
    const input = written(`${count}.json`, { files: [{ name: 'cards.rift', text }] });
    compare(1, (build) => {
      const { opening, keys } = typing(build, input);
      return {
        [`${count} cards: check`]: rift(build, ['check', cards]).milliseconds,
        [`${count} cards: test`]: rift(build, ['test', set]).milliseconds,
        [`${count} cards: build`]: rift(build, ['build', cards]).milliseconds,
        [`${count} cards: import`]: rift(build, ['import', sheet]).milliseconds,
        [`${count} cards: diff`]: rift(build, ['diff', set, revised]).milliseconds,
        [`${count} cards: language service, opening`]: opening,
        [`${count} cards: language service, 95th percentile of keys`]: percentile(keys, 0.95),
      };
    });
  }
}

/** By the clock, since it spans two processes. */
async function lsp(): Promise<void> {
  for (const count of [300, 3000]) {
    const text = cardsFile(count);
    const file = written(`lsp-${count}/cards.rift`, text);
    const { opening, keys } = await typeThroughProtocol(file, text, WARM_UP + TYPED, pool);
    const timed = keys.slice(WARM_UP.length);
    show(`${count} cards: rift lsp, opening, by the clock`, duration(opening));
    show(`${count} cards: rift lsp, median key, by the clock`, duration(percentile(timed, 0.5)));
    show(`${count} cards: rift lsp, 95th percentile, by the clock`, duration(percentile(timed, 0.95)));
  }
}

function extremes(): void {
  written('unknown/cards.rift', cardsFile(1000));
  const unknown = dirname(written('unknown/scenarios.rift', scenariosFile(7500, 1000)));
  const tokens = written('tokens.rift', boostingTokens(200));
  const input = written('readings.json', { files: [{ name: 'cards.rift', text: cardsFile(300) }] });
  const pasted = `\n  ${manyReadings(12)}`;
  compare(1, (build) => ({
    'check of 7500 scenarios that name unknown cards': rift(build, ['check', unknown], 1).milliseconds,
    'test of 200 tokens that boost each other': rift(build, ['test', tokens]).milliseconds,
    'refusal of a line with 4096 readings': throughLibrary(build, { kind: 'refusal', input, pasted })[1] ?? 0,
  }));
}

function memory(): void {
  for (const count of [500, 5000]) {
    const args = ['simulate', ...deckArguments, '--bot=random', `--games=${count}`, '--threads=1', '--json'];
    const peaks = builds.map((build) => `${rift(build, args).megabytes.toFixed(0)} MB`);
    show(`peak memory over ${count} random games`, ...peaks);
  }
}

/** In every 24 games, each deck of our own set meets every other, from both sides, going first and second. */
function bots(): void {
  for (const pair of ['greedy,random', 'search,greedy']) {
    const { stdout } = rift(CURRENT, ['simulate', ownSet(), `--bot=${pair}`, '--games=408', '--json']);
    const { byBot }: Report = JSON.parse(stdout);
    if (byBot[0]) show(`${pair.replace(',', ' against ')}, 408 games`, describeRate(byBot[0].winRate));
  }
}

const USUAL = { games, check, keystrokes, sizes, lsp, extremes };
const PARTS: Record<string, () => void | Promise<void>> = { ...USUAL, memory, bots };

const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'unknown make'}`,
);
if (!pool) console.log('With no --pool FILE or RIFT_POOL, our own set stands in.');
show('Processor time', 'this', ...(beside ? ['beside', 'ratio'] : []));
for (const name of chosen.length > 0 ? chosen : Object.keys(USUAL)) await PARTS[name]?.();
