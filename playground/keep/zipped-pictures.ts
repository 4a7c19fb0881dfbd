/** The pictures in a zip that its cards name. Nothing else is unpacked, and nothing past the limits. */
import { unzipSync } from 'fflate';
import {
  artNamesIn,
  checkPicture,
  DAMAGED,
  lengthFault,
  PICTURE_LIMITS,
  pictureKey,
  pictureNameFault,
  picturePaths,
} from '../../compiler/faces/index.ts';
import type { SourceFile } from '../../compiler/index.ts';
import type { PictureFile } from '../sets/pictures.ts';

/** Each name that the sources give, with each path in the zip that it leads to. */
function picturesSought(
  paths: string[],
  sources: readonly SourceFile[],
): { name: string; paths: Set<string> }[] {
  const byKey = new Map(paths.map((path) => [pictureKey(path), path]));
  const sought = new Map<string, { name: string; paths: Set<string> }>();
  for (const { name: file, text } of sources)
    for (const name of artNamesIn(text).filter((each) => !pictureNameFault(each))) {
      const path = picturePaths(file, name)
        .map((each) => byKey.get(each))
        .find(Boolean);
      if (path === undefined) continue;
      const entry = sought.get(pictureKey(name)) ?? { name, paths: new Set() };
      entry.paths.add(path);
      sought.set(pictureKey(name), entry);
    }
  return [...sought.values()];
}

function entriesAt(zip: Uint8Array, paths: Set<string>): Map<string, Uint8Array<ArrayBuffer>> {
  try {
    return new Map(Object.entries(unzipSync(zip, { filter: ({ name }) => paths.delete(name) })));
  } catch {
    return new Map();
  }
}

/** `others` has the size of each entry that is no source. Those that give no picture are `skipped`, with any cause. */
export function unpackPictures(
  zip: Uint8Array,
  others: ReadonlyMap<string, number>,
  sources: readonly SourceFile[],
): { pictures: PictureFile[]; skipped: string[] } {
  const sought = picturesSought([...others.keys()], sources);
  const faults: string[] = [];
  const refuse = (path: string, fault: string): [] => {
    faults.push(`${path}, which ${fault}`);
    return [];
  };
  let total = 0;
  const wanted = sought.flatMap(({ name, paths: [path = '', ...namesakes] }) => {
    for (const other of namesakes) refuse(other, `has the name of ${path}. Rename one, in its art line too`);
    const size = others.get(path) ?? 0;
    const tooLong = lengthFault(size);
    if (tooLong) return refuse(path, tooLong);
    if ((total += size) <= PICTURE_LIMITS.setBytes) return { name, path };
    return refuse(
      path,
      `is past the ${PICTURE_LIMITS.setBytes / 2 ** 20} MB that a set's pictures may come to`,
    );
  });
  const entries = entriesAt(zip, new Set(wanted.map(({ path }) => path)));
  const pictures = wanted.flatMap(({ name, path }) => {
    const bytes = entries.get(path);
    if (!bytes) return refuse(path, DAMAGED);
    const checked = checkPicture(bytes);
    return checked.ok ? { name, bytes } : refuse(path, checked.fault);
  });
  const named = new Set(sought.flatMap(({ paths }) => [...paths]));
  return { pictures, skipped: [...faults, ...[...others.keys()].filter((path) => !named.has(path))] };
}
