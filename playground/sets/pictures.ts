/**
 * A set's pictures. A name always stands for the same bytes, and a picture stays while any version of the set names it,
 * so that undoing an edit or going back to a version brings its art back too.
 */
import { artNamesIn, fingerprintOf, PICTURE_LIMITS, pictureKey } from '../../compiler/faces/index.ts';
import type { SourceFile } from '../../compiler/index.ts';
import { loadPictureBytes, storePictureBytes } from './database.ts';
import { freePictureName, type Picture } from './work.ts';

export type { Picture };

export interface PictureFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** By key, the bytes that the database does not have yet. */
const unstored = new Map<string, Uint8Array<ArrayBuffer>>();

export const hasUnstoredPictures = (): boolean => unstored.size > 0;

export async function storePictures(): Promise<void> {
  for (const [key, bytes] of unstored) {
    await storePictureBytes(key, bytes);
    unstored.delete(key);
  }
}

/** The next save stores its bytes, before the set that names them. */
export function holdPicture({ name, bytes }: PictureFile): Picture {
  const key = fingerprintOf(bytes);
  unstored.set(key, bytes);
  return { name, key, size: bytes.length };
}

export const bytesOfPicture = async ({ key }: Picture): Promise<Uint8Array<ArrayBuffer> | undefined> =>
  unstored.get(key) ?? loadPictureBytes(key);

export function pictureNamed(pictures: readonly Picture[] = [], name: string): Picture | undefined {
  const wanted = pictureKey(name);
  return pictures.find((each) => pictureKey(each.name) === wanted);
}

export const sizeOfAll = (pictures: readonly { size: number }[]): number =>
  pictures.reduce((sum, { size }) => sum + size, 0);

export function checkRoom(pictures: readonly { size: number }[]): void {
  if (sizeOfAll(pictures) > PICTURE_LIMITS.setBytes)
    throw new Error(
      `A set's pictures may come to ${PICTURE_LIMITS.setBytes / 2 ** 20} MB. Delete the unused ones under Pictures in the set's menu, or use smaller ones.`,
    );
}

/** The set's own copy of a picture, or else the picture under a name that is free there. */
export function placeAmong(pictures: readonly Picture[], picture: Picture): Picture {
  const namesake = pictureNamed(pictures, picture.name);
  if (!namesake) return picture;
  return (
    pictures.find(({ key }) => key === picture.key) ?? {
      ...picture,
      name: freePictureName(picture.name, pictures),
    }
  );
}

export function picturesNamedIn(files: readonly SourceFile[], pictures: readonly Picture[] = []): Picture[] {
  if (pictures.length === 0) return [];
  const named = new Set([...new Set(files.map(({ text }) => text))].flatMap(artNamesIn).map(pictureKey));
  return pictures.filter(({ name }) => named.has(pictureKey(name)));
}
