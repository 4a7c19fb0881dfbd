/** Where a picture lies, so that its crop fills a frame. */
import type { Art } from '../model/printing.ts';
import type { Box, Size } from './shapes.ts';

export type Crop = Pick<Art, 'focus' | 'zoom'>;

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** The focus is as near the middle of the frame as it can be without leaving a gap. */
export function placePicture(picture: Size, frame: Box, { focus, zoom }: Crop): Box {
  const scale = zoom * Math.max(frame.width / picture.width, frame.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  return {
    x: frame.x + within(frame.width / 2 - (width * focus.x) / 100, frame.width - width, 0),
    y: frame.y + within(frame.height / 2 - (height * focus.y) / 100, frame.height - height, 0),
    width,
    height,
  };
}

/** The crop once the picture has been dragged by so much. */
export function dragged(picture: Size, frame: Box, crop: Crop, by: { x: number; y: number }): Crop {
  const { x, y, width, height } = placePicture(picture, frame, crop);
  const middle = (offset: number, room: number, length: number): number =>
    (100 * (room / 2 - within(offset, room - length, 0))) / length;
  const focus = {
    x: middle(x - frame.x + by.x, frame.width, width),
    y: middle(y - frame.y + by.y, frame.height, height),
  };
  return { focus, zoom: crop.zoom };
}
