/** Which folder's set a file belongs to. */
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reaches } from '../watch/changes.ts';

/** Equal for two paths to one file, which need not exist yet. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** The real path of its folder with its own name, so that a link counts where it lies. None if it is no file. */
export function pathOf(uri: string): string | undefined {
  try {
    const path = fileURLToPath(uri);
    return join(realPathOf(dirname(path)), basename(path));
  } catch {
    return undefined;
  }
}

/** Those of the folders that hold the path, from the innermost out. */
export const foldersAround = (path: string, folders: string[]): string[] =>
  folders.filter((folder) => reaches(folder, path)).sort((one, other) => other.length - one.length);
