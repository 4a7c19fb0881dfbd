/** The `.rift` files of a folder as they are saved, kept up to date. */
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../failure.ts';
import { listFolder } from '../folders.ts';
import { createMemory } from '../memory.ts';
import { watchPaths, type Listeners } from '../watch/changes.ts';
import { pageOf, type Page } from './page.ts';
import { realPathOf } from './places.ts';

export interface SavedFile {
  path: string;
  /** Equal for two paths to one file. */
  identity: string;
  page: Page;
}

export interface SavedFolder {
  files: () => SavedFile[];
  reread: () => void;
  close: () => void;
}

/** A folder that holds more is a home or a drive rather than a set, and would take long to read and to watch. */
const MOST_ENTRIES = 20_000;

/** Throws if the folder is too large, or cannot be read. */
export function openFolder(folder: string, isDeep: boolean, { onChange, onTrouble }: Listeners): SavedFolder {
  const { source } = createMemory();
  const list = (): string[] =>
    existsSync(folder) ? listFolder(folder, { isDeep, mostEntries: MOST_ENTRIES }).files : [];
  let files = new Map<string, SavedFile>();

  function read(paths: string[]): void {
    const earlier = files;
    files = new Map();
    for (const path of paths) {
      try {
        const [{ text }, known] = [source(path), earlier.get(path)?.page];
        const page =
          known?.text === text ? known : pageOf(pathToFileURL(path).href, relative(folder, path), text);
        files.set(path, { path, identity: realPathOf(path), page });
      } catch (error) {
        onTrouble(messageOf(error));
      }
    }
  }

  function reread(): void {
    try {
      read(list());
    } catch (error) {
      onTrouble(messageOf(error));
    }
    onChange();
  }

  read(list());
  const watcher = watchPaths([folder], { onChange: reread, onTrouble }, isDeep);
  // A file may have changed while the watcher was starting.
  void watcher.ready.then(reread);
  return { files: () => [...files.values()], reread, close: () => void watcher.close() };
}
