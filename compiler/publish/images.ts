/** A PNG of each card. */
import type { Face } from '../faces/face.ts';
import { crc32 } from '../faces/picture-file.ts';
import { fileNamer } from './file-names.ts';
import { printCard, printEach, type Job, type PublishedFile } from './job.ts';

/** The signature and the header chunk. */
const PNG_HEAD = 33;

/** With a `pHYs` chunk, from which other programs know to print it 63 by 88 mm. */
function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  for (const at of [8, 12]) view.setUint32(at, Math.round(dpi / 0.0254));
  view.setUint8(16, 1);
  view.setUint32(17, crc32(chunk.subarray(4, 17)));
  const marked = new Uint8Array(png.length + chunk.length);
  marked.set(png.subarray(0, PNG_HEAD));
  marked.set(chunk, PNG_HEAD);
  marked.set(png.subarray(PNG_HEAD), PNG_HEAD + chunk.length);
  return marked;
}

/** Each is named for its card, after the collector number if it has one. */
export async function cardImages(job: Job, faces: readonly Face[], dpi: number): Promise<PublishedFile[]> {
  const nameFor = fileNamer();
  const images = await printEach(job, faces, async (face) =>
    withResolution(await printCard(job, face, dpi, { type: 'png' }), dpi),
  );
  return images.map(({ item: { name, printing }, bytes }) => {
    const number = printing.number?.replace(/\/.*/, '').replace(/^\d+/, (digits) => digits.padStart(3, '0'));
    return { name: nameFor(number ? `${number} ${name}` : name, 'png'), bytes };
  });
}
