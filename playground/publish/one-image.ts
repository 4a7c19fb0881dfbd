import type { Face } from '../../compiler/faces/index.ts';
import { cardImages } from '../../compiler/publish/index.ts';
import { blobOf, jobFor } from './job.ts';

export async function imageOf(face: Face, dpi: number): Promise<File> {
  const [image] = await cardImages(await jobFor([face]), [face], dpi);
  if (!image) throw new Error(`${face.name} could not be drawn.`);
  return new File([blobOf(image.bytes)], image.name, { type: 'image/png' });
}
