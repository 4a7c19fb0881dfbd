/** Finds the pictures that cards name, and reads none from outside the set's folder. */
import * as fs from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import {
  checkPicture,
  lengthFault,
  pictureKey,
  pictureNameFault,
  picturePaths,
} from '../../compiler/faces/index.ts';
import { causeOf, isFolder } from '../files.ts';

/** `fault` follows the picture's name in a sentence. */
export type Found =
  { kind: 'found'; path: string } | { kind: 'lacking' } | { kind: 'refused'; fault: string };

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A folder's entries, by their keys. */
function listing(folder: string): Map<string, string[]> {
  const entries = new Map<string, string[]>();
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return entries;
  for (const name of fs.readdirSync(folder).sort())
    entries.set(pictureKey(name), [...(entries.get(pictureKey(name)) ?? []), name]);
  return entries;
}

function examine(root: string, path: string): Found {
  const refused = (fault: string): Found => ({ kind: 'refused', fault });
  const real = fs.realpathSync(path);
  if (!isWithin(fs.realpathSync(root), real)) return refused("is a link that leads out of the set's folder");
  const stats = fs.statSync(real);
  const fault = stats.isFile() ? lengthFault(stats.size) : 'is not a regular file';
  if (fault) return refused(fault);
  const checked = checkPicture(fs.readFileSync(real));
  return checked.ok ? { kind: 'found', path: real } : refused(checked.fault);
}

/** A file's set is the outermost folder of `paths` that holds it, or else its own folder. */
export function pictureFinder(paths: string[]): (file: string, name: string) => Found {
  const folders = paths.filter(isFolder);
  const examined = new Map<string, Found>();
  const listings = new Map<string, Map<string, string[]>>();

  /** The same on every system: letter case and the form of an accent count only between twins. */
  function follow(root: string, path: string, written: string): string | undefined {
    let reached = root;
    for (const step of path.split('/')) {
      const entries = listings.get(reached) ?? listing(reached);
      listings.set(reached, entries);
      const twins = entries.get(step) ?? [];
      const name = twins.find((each) => written.includes(each)) ?? twins[0];
      if (name === undefined) return undefined;
      reached = join(reached, name);
    }
    return reached;
  }

  return (file, name) => {
    const fault = pictureNameFault(name);
    if (fault) return { kind: 'refused', fault };
    const root = folders.reduce((inner, folder) => (isWithin(folder, inner) ? folder : inner), dirname(file));
    try {
      const path = picturePaths(relative(root, file), name)
        .map((each) => follow(root, each, name))
        .find(Boolean);
      if (path === undefined) return { kind: 'lacking' };
      const found = examined.get(path) ?? examine(root, path);
      examined.set(path, found);
      return found;
    } catch (error) {
      return { kind: 'refused', fault: `cannot be read: ${causeOf(error)}` };
    }
  };
}
