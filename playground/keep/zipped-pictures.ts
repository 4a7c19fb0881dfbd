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

function entryAt(zip: Uint8Array, path: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return unzipSync(zip, { filter: ({ name }) => name === path })[path];
  } catch {
    return undefined;
  }
}

/** `others` has the size of each entry that is no source. Those that give no picture are `skipped`, with any cause. */
export function unpackPictures(
  zip: Uint8Array,
  others: ReadonlyMap<string, number>,
  sources: readonly SourceFile[],
): { pictures: PictureFile[]; skipped: string[] } {
  const paths = new Map([...others.keys()].map((path) => [pictureKey(path), path]));
  const left = new Set(others.keys());
  const sought = new Map<string, string>();
  const pictures: PictureFile[] = [];
  let total = 0;

  /** Gives the fault, if there is one. */
  function take(name: string, path: string): string | undefined {
    const size = others.get(path) ?? 0;
    const tooLong = lengthFault(size);
    if (tooLong) return tooLong;
    if ((total += size) > PICTURE_LIMITS.setBytes)
      return `is past the ${PICTURE_LIMITS.setBytes / 2 ** 20} MB that a set's pictures may come to`;
    const bytes = entryAt(zip, path);
    if (!bytes) return DAMAGED;
    const checked = checkPicture(bytes);
    if (!checked.ok) return checked.fault;
    pictures.push({ name, bytes });
    return undefined;
  }

  const faults = new Set<string>();
  for (const { name: file, text } of sources)
    for (const name of artNamesIn(text).filter((each) => !pictureNameFault(each))) {
      const path = picturePaths(file, name)
        .map((each) => paths.get(each))
        .find(Boolean);
      const earlier = sought.get(pictureKey(name));
      if (path === undefined || path === earlier) continue;
      const fault =
        earlier === undefined
          ? take(name, path)
          : `has the name of ${earlier}. Rename one, in its art line too`;
      sought.set(pictureKey(name), earlier ?? path);
      left.delete(path);
      if (fault) faults.add(`${path}, which ${fault}`);
    }
  return { pictures, skipped: [...faults, ...left] };
}
