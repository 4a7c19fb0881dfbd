/** The page's canvas and the set's pictures, for exporting. */
import type { Face } from '../../compiler/faces/index.ts';
import { pressOf, type Job } from '../../compiler/publish/index.ts';
import { measureFor } from '../card/fonts.ts';
import { bytesOfPicture, pictureNamed } from '../sets/pictures.ts';
import { now } from '../shell/store.ts';

export const blobOf = (bytes: Uint8Array, type = ''): Blob => new Blob([new Uint8Array(bytes)], { type });

export async function jobFor(faces: readonly Face[]): Promise<Job> {
  const { name: title, pictures } = now().space;
  const press = pressOf<Path2D, ImageBitmap>({
    measure: await measureFor(faces),
    canvas({ width, height }) {
      const canvas = new OffscreenCanvas(width, height);
      const pen = canvas.getContext('2d', { willReadFrequently: true });
      if (!pen) throw new Error('This browser has no room to draw the cards.');
      return {
        pen,
        async encode(encoding) {
          const quality = encoding.type === 'jpeg' ? encoding.quality / 100 : 1;
          const blob = await canvas.convertToBlob({ type: `image/${encoding.type}`, quality });
          return new Uint8Array(await blob.arrayBuffer());
        },
      };
    },
    path: (outline) => new Path2D(outline),
    decode: (bytes) => createImageBitmap(blobOf(bytes)),
    release: (bitmap) => bitmap.close(),
  });
  async function pictureOf({ printing }: Face): Promise<Uint8Array | undefined> {
    const picture = pictureNamed(pictures, printing.art?.name ?? '');
    const bytes = picture && (await bytesOfPicture(picture));
    if (picture && !bytes)
      throw new Error(`This browser has lost ${picture.name}. Drop it on its card again.`);
    return bytes;
  }
  return { press, title, pictureOf };
}
