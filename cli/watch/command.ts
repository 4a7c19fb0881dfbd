/** `--watch`: runs a command, and again after each change, with one compiler for all the runs. */
import { reportFailure } from '../ending.ts';
import type { ExitCode } from '../failure.ts';
import { isFolder } from '../files.ts';
import { forgetListings } from '../folders.ts';
import { createMemory } from '../memory.ts';
import type { ProjectOptions } from '../options.ts';
import { orOwnSet, poolPaths } from '../project.ts';
import { remark } from '../terminal.ts';
import { inTurn, watchPaths } from './changes.ts';

export async function runOnChanges<Options extends ProjectOptions>(
  run: (paths: string[], options: Options) => ExitCode | Promise<ExitCode>,
  paths: string[],
  options: Options,
): Promise<void> {
  const watched = [...orOwnSet(paths), ...(options.cards ?? []), ...poolPaths(options.pool)];
  // A path that is missing from the start is a slip, and not worth waiting for.
  for (const path of watched) isFolder(path);

  const memory = createMemory();
  const runOnce = inTurn(async () => {
    if (!options.json) console.clear();
    forgetListings();
    try {
      await run(paths, { ...options, memory });
    } catch (error) {
      reportFailure(error);
    }
    remark(`\n${new Date().toTimeString().slice(0, 8)} Watching for changes. Ctrl+C stops.`);
  });
  await watchPaths(watched, {
    onChange: () => void runOnce(),
    onTrouble: (message) => remark(`warning: ${message}`),
  }).ready;
  await runOnce();
}
