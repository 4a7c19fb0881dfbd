/** Tells when the files that a project is read from may have changed. */
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { causeOf, isRift } from '../files.ts';
import { reasonToPassOver } from '../folders.ts';

export interface Watcher {
  /** No change is missed once this has resolved. */
  ready: Promise<void>;
  close: () => Promise<void>;
}

export interface Listeners {
  onChange: () => void;
  onTrouble: (message: string) => void;
}

/** A save, or a checkout, is several changes in a row. In milliseconds. */
const QUIET = 60;

/** Whether reading the folder would come to this path. */
export function reaches(folder: string, path: string): boolean {
  const way = relative(folder, path);
  // A step up starts with a dot too.
  return !isAbsolute(way) && way.split(sep).every((step) => !reasonToPassOver(step));
}

/** The paths themselves, which need not exist, and the `.rift` files under them. */
export function watchPaths(paths: string[], { onChange, onTrouble }: Listeners, isDeep = true): Watcher {
  const roots = paths.map((path) => resolve(path));
  const isRead = (path: string): boolean => isRift(path) || roots.includes(path);
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ...(!isDeep && { depth: 0 }),
    ignored(given, stats) {
      const path = resolve(given);
      return !roots.some((root) => reaches(root, path)) || (stats?.isFile() === true && !isRead(path));
    },
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', (_, path) => {
    if (!isRead(resolve(path))) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET);
  });
  watcher.on('error', (error) => onTrouble(`some changes may go unnoticed: ${causeOf(error)}`));
  return {
    ready: new Promise((done) => (roots.length > 0 ? watcher.once('ready', done) : done())),
    close() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}

/** One run at a time. Calls that come during a run are answered by one more. */
export function inTurn(run: () => Promise<void>): () => Promise<void> {
  let [last, isWaiting] = [Promise.resolve(), false];
  return () => {
    if (isWaiting) return last;
    isWaiting = true;
    return (last = last.then(() => {
      isWaiting = false;
      return run();
    }));
  };
}
