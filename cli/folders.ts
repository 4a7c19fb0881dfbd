/** The `.rift` files under a folder, through any links, and all that is passed over on the way. */
import * as fs from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { Failure } from './failure.ts';
import { attempt, causeOf, isFolder, isRift } from './files.ts';
import { remark, someOf } from './terminal.ts';

export interface Skipped {
  path: string;
  reason: string;
  /** It may have been meant to hold cards, so every command warns of it. */
  unreadable?: true;
}

interface Listing {
  files: string[];
  skipped: Skipped[];
}

const CARD_FILES = new Set(['.csv', '.tsv', '.xlsx', '.json']);

/** Why an entry of this name is never read. */
export function reasonToPassOver(name: string): string | undefined {
  if (name.startsWith('.')) return 'it is hidden';
  return name === 'node_modules' ? 'it holds installed packages' : undefined;
}

/** What a folder holds now. Without `isDeep`, its subfolders are left out. */
export function listFolder(root: string, { isDeep = true, mostEntries = Infinity } = {}): Listing {
  const [files, skipped]: [string[], Skipped[]] = [[], []];
  const firstPaths = new Map<string, string>();
  const links: string[] = [];
  let count = 0;

  function enter(folder: string): void {
    const entries = attempt('read', folder, () => fs.readdirSync(folder, { withFileTypes: true }));
    count += entries.length;
    if (count > mostEntries) throw new Failure(`${root} holds more than ${mostEntries} files and folders`);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      const reason = reasonToPassOver(entry.name);
      if (reason) skipped.push({ path, reason });
      else if (entry.isSymbolicLink()) links.push(path);
      else visit(path, entry);
    }
  }

  function visit(path: string, kind: fs.Dirent | fs.Stats): unknown {
    if (kind.isDirectory() && !isDeep && path !== root) return undefined;
    if (!kind.isDirectory() && !isRift(path)) {
      const hint = CARD_FILES.has(extname(path).toLowerCase()) ? '. To read it as cards, give its path' : '';
      return skipped.push({ path, reason: `it is not a .rift file${hint}` });
    }
    if (!kind.isDirectory() && !kind.isFile())
      return skipped.push({ path, reason: 'it is not a regular file', unreadable: true });
    const real = attempt('read', path, () => fs.realpathSync(path));
    const first = firstPaths.get(real);
    if (first !== undefined) return skipped.push({ path, reason: `it is read already, as ${first}` });
    firstPaths.set(real, path);
    return kind.isDirectory() ? enter(path) : files.push(path);
  }

  function follow(link: string): unknown {
    let target: fs.Stats;
    try {
      target = fs.statSync(link);
    } catch (error) {
      const reason = `it is a link that cannot be followed: ${causeOf(error)}`;
      return skipped.push({ path: link, reason, unreadable: true });
    }
    return visit(link, target);
  }

  visit(root, fs.statSync(root));
  // Links come last, so that a file is known by its own path if it has one here. Following one may find more.
  for (const link of links) follow(link);
  return { files, skipped };
}

const listings = new Map<string, Listing>();

/** Ends a run, for a process that has several. */
export function forgetListings(): void {
  listings.clear();
}

/** A folder is listed, and warned about, once in a run. */
function listingOf(folder: string): Listing {
  const known = listings.get(folder);
  if (known) return known;
  const listing = listFolder(folder);
  listings.set(folder, listing);
  for (const { path, reason, unreadable } of listing.skipped)
    if (unreadable) remark(`warning: skipped ${path}: ${reason}`);
  return listing;
}

/** The file itself, or the `.rift` files under a folder, in order and each once. */
export function filesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  const { files, skipped } = listingOf(path);
  if (files.length > 0) return files;
  const others = skipped.length > 0 ? ` (skipped: ${someOf(skipped.map((each) => each.path))})` : '';
  throw new Failure(`${path} holds no .rift files${others}. "rift init" starts a set`);
}

/** What the folders among these paths hold that none of the paths reads. */
export function skippedAt(paths: string[]): Skipped[] {
  const named = new Set(paths.map((path) => resolve(path)));
  const skipped = paths.filter(isFolder).flatMap((folder) => listingOf(folder).skipped);
  return [...new Map(skipped.map((each) => [each.path, each])).values()].filter(
    ({ path, unreadable }) => unreadable || !named.has(resolve(path)),
  );
}
