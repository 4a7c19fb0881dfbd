/** What every kind of export starts from, and the drawing of its cards a few at a time. */
import { drawCard, sizeOf } from '../faces/drawing.ts';
import type { Face } from '../faces/face.ts';
import type { Box, Size } from '../faces/shapes.ts';
import { Unpublishable, type Encoding, type Plate, type Press } from './press.ts';

export interface Job {
  press: Press;
  /** The set's name. */
  title: string;
  /** The bytes of a card's picture, if it has one that has passed `checkPicture`. */
  pictureOf: (face: Face) => Promise<Uint8Array | undefined>;
  /** Told of each image that is done. What it throws ends the job. */
  onProgress?: (done: number, all: number) => void;
}

export interface PublishedFile {
  name: string;
  bytes: Uint8Array;
}

/** So that one is painted while others are encoded. */
const AT_ONCE = 3;
/** All is held in memory until it is saved. */
const MOST_BYTES = 2 ** 30;

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  return { width: Math.round((width * dpi) / 254), height: Math.round((height * dpi) / 254) };
}

export async function plateOf({ press, pictureOf }: Job, face: Face, box: Box): Promise<Plate> {
  const { art } = face.printing;
  const bytes = art && (await pictureOf(face));
  return {
    drawing: drawCard(face, press.measure, bytes !== undefined),
    box,
    picture: bytes && { ...art, bytes },
  };
}

export async function printCard(job: Job, face: Face, dpi: number, encoding: Encoding): Promise<Uint8Array> {
  const size = pixelsOf(sizeOf(face), dpi);
  return job.press.print(size, [await plateOf(job, face, { x: 0, y: 0, ...size })], encoding);
}

export async function printEach<Item>(
  { onProgress }: Job,
  items: readonly Item[],
  print: (item: Item) => Promise<Uint8Array>,
): Promise<{ item: Item; bytes: Uint8Array }[]> {
  const done: { item: Item; bytes: Uint8Array }[] = [];
  let size = 0;
  for (let at = 0; at < items.length; at += AT_ONCE) {
    const some = await Promise.all(
      items.slice(at, at + AT_ONCE).map(async (item) => ({ item, bytes: await print(item) })),
    );
    done.push(...some);
    size += some.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (size > MOST_BYTES)
      throw new Unpublishable('the images come to more than 1 GB. Take fewer cards, or a lower resolution');
    onProgress?.(done.length, items.length);
  }
  return done;
}
