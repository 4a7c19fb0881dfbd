/** Plays random legal decks in every mode, and saves a replay of each game that breaks. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import { poolFiles } from '../cards/pools.ts';
import { messageOf } from '../cli/failure.ts';
import { writeFiles } from '../cli/files.ts';
import { wholeNumber } from '../cli/options.ts';
import { loadProject, ownSet } from '../cli/project.ts';
import { MODE_NAMES, describeEvent, replayOf, type Game, type Replay } from '../runtime/index.ts';
import { audit, startAudit, type Chooser } from '../runtime/testing/audit.ts';
import { createFuzzer } from '../runtime/testing/fuzzer.ts';
import { Broken } from '../runtime/testing/invariants.ts';
import { checkReference } from '../runtime/testing/properties.ts';

const { values: options } = parseArgs({
  options: {
    pool: { type: 'string', multiple: true, default: poolFiles() },
    cards: { type: 'string', multiple: true },
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    mode: { type: 'string' },
    deep: { type: 'string', default: '11' },
    stride: { type: 'string', default: '10' },
    replays: { type: 'string', default: 'rift-replays' },
    replay: { type: 'string' },
    unused: { type: 'boolean' },
    reference: { type: 'boolean' },
  },
});
const count = wholeNumber(1, 10_000_000);
const cards = options.cards ?? (options.pool.some(Boolean) ? [] : [ownSet()]);
const { library } = (await loadProject([], { cards, pool: options.pool })).compilation;

const HANG_MILLISECONDS = 120_000;

interface Fault {
  /** Equal for faults that probably have one cause. */
  kind: string;
  report: string;
}

function faultIn(game: Game, choose: Chooser): Fault | undefined {
  const stride = (game.setup?.seed ?? 0) % count(options.deep) === 0 ? count(options.stride) : 0;
  try {
    runInNewContext('play()', { play: () => audit(game, choose, stride) }, { timeout: HANG_MILLISECONDS });
    if (options.reference) checkReference(game);
    return undefined;
  } catch (error) {
    const stack = error instanceof Error && !(error instanceof Broken) ? (error.stack ?? '') : '';
    const calls = stack.split('\n').flatMap((line) => /^\s+at (\S+) \(/.exec(line)?.[1] ?? []);
    const underWay = [...game.state.chain.map(({ scope }) => scope), ...game.state.scopes];
    const report = [
      messageOf(error),
      ...(calls.length > 0 ? [`  in ${calls.join(' < ')}`] : []),
      `  under way: ${[...new Set(underWay.map(({ card }) => card))].slice(0, 8).join('; ') || 'nothing'}`,
      ...game.log.slice(-6).map((event) => `    ${describeEvent(game, event)}`),
    ].join('\n');
    return {
      kind: error instanceof Broken ? error.rule : `${messageOf(error)} ${calls.slice(0, 4).join()}`,
      report,
    };
  }
}

function playAgain(file: string): boolean {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const { decks, seed, mode, answers }: Replay = JSON.parse(readFileSync(file, 'utf8'));
  const game = startAudit({ library, decks, seed, mode });
  const fault = faultIn(game, () => answers[game.answers.length]);
  console.log(fault?.report ?? 'No fault.');
  return !fault;
}

function fuzz(games: number, firstSeed: number): boolean {
  const modes = MODE_NAMES.filter((mode) => (options.mode ?? mode) === mode);
  if (modes.length === 0) throw new Error(`The mode must be one of ${MODE_NAMES.join(', ')}.`);
  const fuzzer = createFuzzer(library);
  const abilities = fuzzer.unused().length;
  const kinds = new Map<string, number>();
  let [decisions, faults] = [0, 0];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const mode = modes[seed % modes.length] ?? 'duel';
    const { game, choose } = fuzzer.deal(seed, mode);
    const fault = faultIn(game, choose);
    fuzzer.learn(game);
    decisions += game.answers.length;
    if ((seed - firstSeed + 1) % 1000 === 0) console.log(`${seed - firstSeed + 1} games, ${faults} faults`);
    if (!fault) continue;
    faults++;
    const path = join(options.replays, `fuzz-${seed}.json`);
    writeFiles([{ path, text: `${JSON.stringify(replayOf(game))}\n` }], () => true);
    kinds.set(fault.kind, (kinds.get(fault.kind) ?? 0) + 1);
    const isNew = (kinds.get(fault.kind) ?? 0) <= 2;
    console.log(`${path} (${mode}): ${isNew ? fault.report : messageOf(fault.report).split('\n')[0]}`);
  }
  const unused = fuzzer.unused();
  if (options.unused) for (const { card, kind } of unused) console.log(`never took effect: ${card}, ${kind}`);
  for (const [kind, times] of kinds) console.log(`${times} x ${kind}`);
  console.log(
    `${games} games, ${decisions} decisions, ${faults} faults. ${abilities - unused.length} of ${abilities} abilities took effect.`,
  );
  if (faults > 0) console.log('To play one again, add --replay FILE, or give it to "rift replay".');
  return faults === 0;
}

const isSound = options.replay ? playAgain(options.replay) : fuzz(count(options.games), count(options.seed));
process.exitCode = isSound ? 0 : 1;
