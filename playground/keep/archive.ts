/** The zip of a set: its `.rift` files and their pictures as they are, and a manifest with its name, its games and its place. */
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { PICTURE_LIMITS } from '../../compiler/faces/index.ts';
import { IMPORT_LIMITS } from '../../compiler/importers/index.ts';
import type { PictureFile } from '../sets/pictures.ts';
import { freeName, setNamesIn, workFrom, workIn, type Work } from '../sets/work.ts';
import { decode, encode, MANIFEST } from './formats.ts';
import { unpackPictures } from './zipped-pictures.ts';

const MOST_FILES = 1000;
const MANIFEST_PATH = 'riftscript.json';

export const LARGEST_ZIP = IMPORT_LIMITS.fileBytes + PICTURE_LIMITS.setBytes;

export function pack(work: Work, pictures: PictureFile[] = []): Uint8Array<ArrayBuffer> {
  const { files, pictures: _, ...rest } = workIn(work);
  const entries: { name: string; text: string }[] = [];
  const names = files.map(({ name, text }) => {
    const path = freeName(name.replace(/^[./\\]+|\.\.+[/\\]/g, ''), entries);
    entries.push({ name: path, text });
    return [path, name];
  });
  entries.push({ name: MANIFEST_PATH, text: encode({ ...rest, names }) });
  const zipped: Zippable = Object.fromEntries([
    ...pictures.map(({ name, bytes }) => [name.replaceAll('\\', '/'), [bytes, { level: 0 }]]),
    ...entries.map(({ name, text }) => [name, strToU8(text)]),
  ]);
  return zipSync(zipped);
}

export interface Unpacked {
  work: Work;
  /** Those that its cards name, under those names. */
  pictures: PictureFile[];
  /** What the zip holds besides, and the set does not. */
  skipped: string[];
}

/** An entry is never unpacked beyond the size that it declares. */
export function unpack(archive: string, bytes: Uint8Array, textOf: (bytes: Uint8Array) => string): Unpacked {
  let [size, count] = [0, 0];
  const others = new Map<string, number>();
  const isManifest = (path: string): boolean => path.split('/').at(-1) === MANIFEST_PATH;
  const isTooLarge = (): boolean => size > IMPORT_LIMITS.fileBytes || count > MOST_FILES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (/^__MACOSX\/|\/$|(^|\/)\.DS_Store$/.test(name)) return false;
    if (!/\.rift$/i.test(name) && !isManifest(name)) return !others.set(name, originalSize);
    [size, count] = [size + originalSize, count + 1];
    return !isTooLarge();
  };
  let entries: [string, Uint8Array][];
  try {
    entries = Object.entries(unzipSync(bytes, { filter }));
  } catch {
    throw new Error(`${archive} cannot be opened: it is damaged.`);
  }
  if (isTooLarge())
    throw new Error(
      `${archive} holds more than ${MOST_FILES} files or ${IMPORT_LIMITS.fileBytes / 2 ** 20} MB.`,
    );
  const found = entries.flatMap(([name, content]) =>
    isManifest(name) ? [] : { name, text: textOf(content) },
  );
  if (found.length === 0) throw new Error(`${archive} holds no .rift file.`);
  const { pictures, skipped } = unpackPictures(bytes, others, found);
  const plain = workFrom(setNamesIn(found)[0] ?? archive.replace(/\.zip$/i, ''), found);
  const [path, content] = entries.find(([name]) => isManifest(name)) ?? [];
  if (path === undefined || !content) return { work: plain, pictures, skipped };
  const manifest = decode(MANIFEST, strFromU8(content));
  if (!manifest.ok) {
    const cause = manifest.fault === 'newer' ? 'is from a newer Riftscript' : 'is damaged';
    return { work: plain, pictures, skipped: [...skipped, `${path}, which holds its games and ${cause}`] };
  }
  // Someone may have unpacked the zip, changed the files, and packed their folder again.
  const folder = path.slice(0, -MANIFEST_PATH.length);
  const { names, ...rest } = manifest.value;
  const paths = names.map(([each]) => folder + each);
  const rank = (name: string): number => (paths.includes(name) ? paths.indexOf(name) : paths.length);
  const files: typeof found = [];
  for (const { name, text } of found.toSorted((one, other) => rank(one.name) - rank(other.name))) {
    const own = names[rank(name)]?.[1] ?? (name.startsWith(folder) ? name.slice(folder.length) : name);
    files.push({ name: files.some((file) => file.name === own) ? freeName(own, files) : own, text });
  }
  return { work: { ...rest, name: rest.name || plain.name, files }, pictures, skipped };
}
