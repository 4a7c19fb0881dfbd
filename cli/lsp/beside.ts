/** What every set is compiled with: the pools, and the files of `--cards`. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RowFile } from '../../compiler/index.ts';
import { describeFailure } from '../ending.ts';
import { forgetListings } from '../folders.ts';
import { createMemory } from '../memory.ts';
import type { ProjectOptions } from '../options.ts';
import { distinctFiles, poolPaths, readInput } from '../project.ts';
import { inTurn, watchPaths, type Listeners } from '../watch/changes.ts';
import { pageOf } from './page.ts';
import { realPathOf } from './places.ts';
import type { SavedFile } from './saved.ts';

export interface Beside {
  files: SavedFile[];
  rows: RowFile[];
  pools: RowFile[];
}

/** Gives the way to ask for the latest. When a file cannot be read, what was read before stays. */
export async function followBeside(options: ProjectOptions, listeners: Listeners): Promise<() => Beside> {
  const memory = createMemory();
  const cards = (options.cards ?? []).map((path) => resolve(path));
  let beside: Beside = { files: [], rows: [], pools: [] };
  const reread = inTurn(async () => {
    forgetListings();
    try {
      const { files, rows, pools } = await readInput(distinctFiles(cards), options, memory);
      const saved = files.map(({ name, text }) => ({
        path: name,
        identity: realPathOf(name),
        page: pageOf(pathToFileURL(name).href, name, text),
      }));
      beside = { files: saved, rows, pools };
      listeners.onChange();
    } catch (error) {
      listeners.onTrouble(describeFailure(error));
    }
  });
  await watchPaths([...cards, ...poolPaths(options.pool)], { ...listeners, onChange: () => void reread() })
    .ready;
  await reread();
  return () => beside;
}
