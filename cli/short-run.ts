/** Sets V8 up for a command that ends within a second or two. */
import { setFlagsFromString } from 'node:v8';

/**
 * By default, a third of a check's work is the optimising of code that then hardly runs. With these, V8 waits three
 * times as long before it optimises a function, and compiles it without its callees.
 */
const FLAGS = ['--no-turbo-inlining', '--interrupt-budget=200000'];

/**
 * Call this once the command's code is loaded, since V8 refuses bytecode that was saved under other flags. It does
 * nothing after Node 20, whose successors have other tiers and complain of a flag that they do not know.
 */
export function expectShortRun(): void {
  if (!process.versions.v8.startsWith('11.3.') || process.env['RIFT_PRECOMPILING']) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
}
