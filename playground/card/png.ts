import { download } from '../keep/files.ts';

/** 63 by 88 mm at 600 dots an inch. */
const SIZE = { width: 1488, height: 2079 };

export async function savePng(face: SVGSVGElement, name: string): Promise<void> {
  const copy = face.cloneNode(true) as SVGSVGElement;
  for (const [side, length] of Object.entries(SIZE)) copy.setAttribute(side, `${length}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  download(`${name}.png`, await canvas.convertToBlob());
}
