/**
 * Sets V8 up for the work ahead. It is running already, so a flag may only steer its later choices. One that says what
 * form its code or data takes, such as `--no-regexp-tier-up`, crashes it once in a while.
 */
import { setFlagsFromString } from 'node:v8';

/** Its successors have other tiers, and complain of a flag that they do not know. */
const IS_NODE_20 = process.versions.v8.startsWith('11.3.');

/**
 * By default, a third of a check's work is the optimising of code that then hardly runs. With these, V8 waits longer
 * before it studies or optimises a function, and compiles it with its smallest callees alone.
 */
const FOR_SHORT_RUNS = [
  '--max-inlined-bytecode-size-cumulative=0',
  '--interrupt-budget=100000',
  '--max-valid-polymorphic-map-count=2',
  '--no-allocation-site-pretenuring',
  '--interrupt-budget-factor-for-feedback-allocation=24',
];

/** Call this once the command's code is loaded, since V8 refuses bytecode that was saved under other flags. */
export function expectShortRun(): void {
  if (!IS_NODE_20 || process.env['RIFT_PRECOMPILING']) return;
  for (const flag of FOR_SHORT_RUNS) setFlagsFromString(flag);
}

/**
 * With a large young generation from the start, a game's records are garbage before a collection has to move them.
 * None is to start out old, only because the first of its kind were kept for later games.
 * Every thread optimises the rules anew, while the other cores are busy, and most of that work is inlining.
 */
const FOR_GAMES = [
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
  '--no-allocation-site-pretenuring',
  '--max-inlined-bytecode-size-cumulative=200',
];

/**
 * The rules are short loops over records of many kinds, so they do better with more shapes told apart in place. The
 * passes that are left out cost a third of the optimiser's time, and gain a game 2%.
 */
const FOR_GAMES_ON_NODE_20 = [
  '--max-valid-polymorphic-map-count=24',
  '--no-parallel-scavenge',
  '--no-turbo-loop-peeling',
  '--no-turbo-escape',
  '--no-turbo-store-elimination',
  '--no-turbo-inline-array-builtins',
];

/** Threads read these as they start. */
export function expectGames(): void {
  for (const flag of [...FOR_GAMES, ...(IS_NODE_20 ? FOR_GAMES_ON_NODE_20 : [])]) setFlagsFromString(flag);
}
