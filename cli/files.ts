/** Reading and writing the user's files. Nothing is overwritten unasked or left half written. */
import * as fs from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { IMPORT_LIMITS } from '../compiler/importers/index.ts';
import { Failure, messageOf, systemCodeOf } from './failure.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links go round in a circle',
  EBUSY: 'another program has it open',
};

export const causeOf = (error: unknown): string => CAUSES[systemCodeOf(error) ?? ''] ?? messageOf(error);

export function attempt<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`cannot ${verb} ${path}: ${causeOf(error)}`);
  }
}

/** A path inside this package, wherever the bundle lies in it. */
export function packagePath(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!fs.existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, path);
}

/** Reads at most one byte past the limit, so that a pipe or a device without end is refused too. */
export function readBytes(path: string): Uint8Array {
  return attempt('read', path, () => {
    const file = fs.openSync(path, 'r');
    try {
      const chunks: Buffer[] = [];
      for (let total = 0; total <= IMPORT_LIMITS.fileBytes;) {
        const chunk = Buffer.allocUnsafe(256 * 1024);
        const size = fs.readSync(file, chunk);
        if (size === 0) return Buffer.concat(chunks);
        chunks.push(Buffer.from(chunk.subarray(0, size)));
        total += size;
      }
      throw new Failure(`cannot read ${path}: it is larger than ${IMPORT_LIMITS.fileBytes / 2 ** 20} MB`);
    } finally {
      fs.closeSync(file);
    }
  });
}

export function isRift(path: string): boolean {
  return extname(path).toLowerCase() === '.rift';
}

export function isFolder(path: string): boolean {
  return attempt('read', path, () => fs.statSync(path).isDirectory());
}

/** Equal for two paths to one file. */
export function identityOf(path: string): string {
  return attempt('read', path, () => (fs.statSync(path).isFile() ? fs.realpathSync(path) : path));
}

export interface OutputFile {
  path: string;
  text: string | Uint8Array;
}

/** Where a file that does not exist yet belongs: a link to it is written through, and stays a link. */
function endOfLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return endOfLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

export function checkWritable(paths: string[], mayReplace: (path: string) => boolean): void {
  const blocked = paths.find((path) => fs.existsSync(path) && (isFolder(path) || !mayReplace(path)));
  if (blocked && isFolder(blocked)) throw new Failure(`cannot write ${blocked}: it is a folder`);
  if (blocked) throw new Failure(`${blocked} exists already. Add --force to replace it`);
}

/** Each file is written beside its place and then renamed. None is renamed until all are written. */
export function writeFiles(files: OutputFile[], mayReplace: (path: string) => boolean): void {
  checkWritable(
    files.map(({ path }) => path),
    mayReplace,
  );

  const drafts: { draft: string; target: string }[] = [];
  try {
    for (const { path, text } of files) {
      attempt('write', path, () => {
        const old = fs.statSync(path, { throwIfNoEntry: false });
        if (old && !old.isFile()) throw new Failure(`cannot write ${path}: it is not a regular file`);
        const target = old ? fs.realpathSync(path) : endOfLinks(path);
        if (old) fs.accessSync(target, fs.constants.W_OK);
        fs.mkdirSync(dirname(target), { recursive: true });
        const draft = join(dirname(target), `.rift-${crypto.randomUUID()}.tmp`);
        drafts.push({ draft, target });
        fs.writeFileSync(draft, text, { flag: 'wx', mode: old?.mode, flush: true });
        // The mode of a new file is narrowed by the umask.
        if (old) fs.chmodSync(draft, old.mode);
      });
    }
    for (const { draft, target } of drafts) attempt('write', target, () => fs.renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) fs.rmSync(draft, { force: true });
  }
}

/** Writes under the name, or under the first of name-2, name-3... that is free. Returns the path used. */
export function writeUnderFreeName(path: string, text: string): string {
  const extension = extname(path);
  let free = path;
  for (let copy = 2; fs.existsSync(free); copy++) {
    free = join(dirname(path), `${basename(path, extension)}-${copy}${extension}`);
  }
  writeFiles([{ path: free, text }], () => false);
  return free;
}
