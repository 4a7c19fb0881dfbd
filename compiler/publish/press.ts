/** Paints drawings to PNG or JPEG, on whatever canvas the page or the command has. */
import { placePicture, type Crop } from '../faces/crop.ts';
import { INK } from '../faces/drawing.ts';
import { DAMAGED } from '../faces/picture-file.ts';
import { cssFont, type Box, type Drawing, type Measure, type Shape, type Size } from '../faces/shapes.ts';

/** As much of a canvas's 2D context as is used. */
export interface Pen<Path, Bitmap> {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  globalAlpha: number;
  font: string;
  textAlign: string;
  imageSmoothingQuality: string;
  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  fill(path: Path, rule: 'evenodd'): void;
  stroke(path: Path): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number, maxWidth?: number): void;
  drawImage(image: Bitmap, ...boxes: [...Corners, ...Corners]): void;
}

type Corners = [x: number, y: number, width: number, height: number];

export type Encoding = { type: 'png' } | { type: 'jpeg'; quality: number };

export interface Studio<Path, Bitmap extends Size> {
  measure: Measure;
  canvas: (size: Size) => { pen: Pen<Path, Bitmap>; encode: (encoding: Encoding) => Promise<Uint8Array> };
  path: (outline: string) => Path;
  /** Rejects what it cannot decode. */
  decode: (bytes: Uint8Array) => Promise<Bitmap>;
  release?: (bitmap: Bitmap) => void;
}

export interface Picture extends Crop {
  name: string;
  bytes: Uint8Array;
}

/** A drawing, and where it goes in pixels. */
export interface Plate {
  drawing: Drawing;
  box: Box;
  picture?: Picture | undefined;
}

export interface Press {
  measure: Measure;
  /** A JPEG has no transparency, so its cards have square corners. */
  print: (size: Size, plates: Plate[], encoding: Encoding) => Promise<Uint8Array>;
}

/** What a designer can put right. Its message is a sentence without its full stop. */
export class Unpublishable extends Error {}

export function pressOf<Path, Bitmap extends Size>(studio: Studio<Path, Bitmap>): Press {
  function paint(pen: Pen<Path, Bitmap>, shape: Shape, bitmap?: Bitmap, crop?: Crop): void {
    if (shape.kind === 'lettering') {
      const { text, x, y, font, size, fill, centred, squeeze } = shape;
      pen.font = cssFont(font, size);
      pen.fillStyle = fill;
      pen.textAlign = centred ? 'center' : 'left';
      pen.fillText(text, x, y, squeeze);
    } else if (shape.kind === 'outline') {
      const { fill, opacity = 1, stroke, at } = shape;
      const path = studio.path(shape.path);
      pen.save();
      if (at) pen.transform(at.scale, 0, 0, at.scale, at.x, at.y);
      pen.globalAlpha = opacity;
      pen.fillStyle = fill;
      pen.fill(path, 'evenodd');
      if (stroke) {
        pen.strokeStyle = stroke.colour;
        pen.lineWidth = stroke.width;
        pen.stroke(path);
      }
      pen.restore();
    } else if (bitmap && crop) {
      const { x, y, width, height } = shape.frame;
      const placed = placePicture(bitmap, shape.frame, crop);
      const scale = bitmap.width / placed.width;
      const part: Corners = [(x - placed.x) * scale, (y - placed.y) * scale, width * scale, height * scale];
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(bitmap, ...part, x, y, width, height);
    }
  }

  const decode = ({ name, bytes }: Picture): Promise<Bitmap> =>
    studio.decode(bytes).catch(() => {
      throw new Unpublishable(`"${name}" ${DAMAGED}`);
    });

  return {
    measure: studio.measure,
    async print(size, plates, encoding) {
      const { pen, encode } = studio.canvas(size);
      pen.fillStyle = INK;
      if (encoding.type === 'jpeg') pen.fillRect(0, 0, size.width, size.height);
      for (const { drawing, box, picture } of plates) {
        const bitmap = picture && (await decode(picture));
        pen.save();
        pen.transform(box.width / drawing.width, 0, 0, box.height / drawing.height, box.x, box.y);
        for (const shape of drawing.shapes) paint(pen, shape, bitmap, picture);
        pen.restore();
        if (bitmap) studio.release?.(bitmap);
      }
      return encode(encoding);
    },
  };
}
