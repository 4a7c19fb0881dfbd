/** Prints each figure of docs/performance.md beside its yardstick and its mark. */
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ownSet } from '../cli/project.ts';
import type { CompiledCard, PoolRow } from '../compiler/index.ts';
import { describeRate } from '../runtime/playtest/report-text.ts';
import { decksFolder } from './card-sets.ts';
import { median, node, rift, riftWithMemory, simulate, type Simulation } from './command.ts';

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: { pool: { type: 'string', default: process.env['RIFT_POOL'] ?? '' }, full: { type: 'boolean' } },
});
const { pool, full } = options;

const rows: PoolRow[] = JSON.parse(
  pool ? readFileSync(pool, 'utf8') : rift('export', '--format=json').stdout,
);
const lists = pool && existsSync(decksFolder(pool)) ? readdirSync(decksFolder(pool)) : [];
const realDecks = lists.filter((name) => name.endsWith('.txt')).map((name) => join(decksFolder(pool), name));
const duels = [...(realDecks.length > 0 ? [...realDecks, `--pool=${pool}`] : [ownSet()]), '--bot=random'];

function show(figure: string, value: string, mark = '', isMet?: boolean): void {
  const verdict = isMet === undefined ? '' : isMet ? 'met' : 'NOT MET';
  console.log(`${figure.padEnd(36)} ${value.padEnd(48)} ${mark.padEnd(16)} ${verdict}`.trimEnd());
}

/** A mark that is set for the official pool says nothing about a smaller one. */
const withPool = (isMet: boolean): boolean | undefined => (pool ? isMet : undefined);

/** Over a few seconds, since a shared machine's pace changes from one to the next. */
function cloneMilliseconds(): number {
  return median(1001, () => {
    const start = performance.now();
    structuredClone(rows);
    return performance.now() - start;
  });
}

/** About how many random games one thread plays in some seconds, once it is warm. */
function gamesIn(seconds: number): number {
  // The difference between two trials leaves out the warm-up, which is most of a short one.
  const trial = (games: number): number => simulate(duels, games, 1).seconds;
  const [short, long] = [trial(200), trial(1000)];
  const pace = 800 / Math.max(long - short, long / 2);
  return Math.max(1000, 1000 * Math.round((pace * seconds) / 1000));
}

/** Speed and memory are read from the same run. */
let longRun: { games: number; one: Simulation; yardstick: number } | undefined;
function onOneThread(): NonNullable<typeof longRun> {
  if (longRun) return longRun;
  const games = full ? 20_000 : Math.min(20_000, gamesIn(35));
  const before = cloneMilliseconds();
  const one = simulate(duels, games, 1);
  return (longRun = { games, one, yardstick: (before + cloneMilliseconds()) / 2 });
}

function speed(): void {
  const { games, one, yardstick } = onOneThread();
  const each = (1000 * one.seconds) / games;
  show(`structuredClone of ${rows.length} cards`, `${yardstick.toFixed(2)} ms: the yardstick`);
  const cost = `${each.toFixed(2)} ms = ${(each / yardstick).toFixed(2)} yardsticks`;
  show(`A random Duel, over ${games}`, cost, 'at most 1', withPool(each <= yardstick));
  const microseconds = (1e6 * one.seconds) / one.decisions;
  show('Decisions a game', `${(one.decisions / games).toFixed(0)}, at ${microseconds.toFixed(1)} µs each`);
  const two = simulate(duels, games, 2);
  const gain = one.seconds / two.seconds;
  const rates = `${(games / two.seconds).toFixed(0)} games a second = ${gain.toFixed(2)} x ${(games / one.seconds).toFixed(0)}`;
  show('Two threads against one', rates, 'at least 1.6', gain >= 1.6);
  show('The same games on both', `${one.digest}, ${two.digest}`, 'equal', one.digest === two.digest);
}

function memory(): void {
  const { games, one } = onOneThread();
  const [few, many] = [simulate(duels, games / 10, 1).megabytes, one.megabytes];
  const growth = `${many.toFixed(0)} MB = ${(many / few).toFixed(2)} x ${few.toFixed(0)} MB after ${games / 10}`;
  show(`Peak memory after ${games} games`, growth, '1.2, 300 MB', many <= 1.2 * few && many < 300);
}

/** Each copy has a name of its own. Others stand in for the cards that are rewritten or name themselves. */
function tenfold(): PoolRow[] {
  const { cards }: { cards: CompiledCard[] } = JSON.parse(rift('check', pool, '--json').stdout);
  const asPrinted = new Set(cards.flatMap(({ name, status }) => (status === 'ok' ? name : [])));
  const printed = rows.filter(
    ({ name, text, effectText }) => asPrinted.has(name) && !`${text} ${effectText}`.includes(name),
  );
  const copies = Array.from({ length: 9 * rows.length }, (_, index) => {
    const row = printed[index % printed.length];
    const letter = String.fromCharCode(66 + Math.floor(index / printed.length));
    return row ? [{ ...row, id: `${row.id}${letter}`, name: `${row.name} ${letter}` }] : [];
  });
  return [...rows, ...copies.flat()];
}

function check(): void {
  // In pairs, so that both meet the machine at the same pace. The pair with the median ratio is shown.
  const pairs = Array.from({ length: 21 }, (): [number, number] => [
    node('-e', '0').milliseconds,
    rift('check', pool || ownSet()).milliseconds,
  ]);
  const [start = 0, once = 0] = pairs.toSorted((a, b) => a[1] / a[0] - b[1] / b[0])[pairs.length >> 1] ?? [];
  const ratio = `${once.toFixed(0)} ms = ${(once / start).toFixed(1)} x ${start.toFixed(0)} ms for node -e 0`;
  show(`rift check of ${rows.length} cards, cold`, ratio, 'at most 10', once <= 10 * start);
  if (!pool) return;
  const folder = mkdtempSync(join(tmpdir(), 'rift-bench-'));
  try {
    writeFileSync(join(folder, 'cards.json'), JSON.stringify(tenfold()));
    const { milliseconds, megabytes } = riftWithMemory('check', join(folder, 'cards.json'));
    const cost = `${milliseconds.toFixed(0)} ms = ${(milliseconds / once).toFixed(1)} x, in ${megabytes.toFixed(0)} MB`;
    show('Ten times the cards', cost, '11, 1 GB', milliseconds <= 11 * once && megabytes < 1024);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Every deck of our own set meets every other, from both sides, going first and second, in 24 games. */
const ROUND = 24;

function bots(): void {
  for (const [strong, weak, mark] of [
    ['greedy', 'random', 85],
    ['search', 'greedy', 60],
  ] as const) {
    const games = full || chosen.includes('bots') ? 17 * ROUND : ROUND;
    const { byBot, seconds } = simulate([ownSet(), `--bot=${strong},${weak}`], games, 2);
    const rate = byBot[0]?.winRate;
    if (!rate) continue;
    const figure = `${describeRate(rate)}, ${(games / seconds).toFixed(1)} games a second`;
    show(
      `${strong} against ${weak}, over ${games}`,
      figure,
      `at least ${mark}%`,
      games > ROUND ? 100 * rate.value >= mark : undefined,
    );
  }
}

const PARTS: Record<string, () => void> = { speed, memory, check, bots };

const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'unknown make'}`,
);
if (!pool)
  console.log(
    'With no --pool FILE or RIFT_POOL, our own set stands in, and the yardstick is not the usual one.',
  );
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) PARTS[name]?.();
