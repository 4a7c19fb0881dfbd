/** The set's pictures as the screen needs them. Each is read when a card first shows it. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from '../../compiler/faces/index.ts';
import { bytesOfPicture, pictureNamed, type Picture } from '../sets/pictures.ts';
import { useStore } from '../shell/store.ts';

export interface ShownPicture extends Size {
  url: string;
}

const loading = new Map<string, Promise<void>>();
const shown = new Map<string, ShownPicture>();

async function read(picture: Picture): Promise<void> {
  const bytes = await bytesOfPicture(picture);
  if (!bytes) throw new Error(`${picture.name} is not stored.`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes])) });
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
  shown.set(picture.key, { url: image.src, width: image.naturalWidth, height: image.naturalHeight });
}

/** One that cannot be read is not shown, and is tried again the next time. */
export function loadPicture(picture: Picture): Promise<void> {
  const { key } = picture;
  const pending = loading.get(key) ?? read(picture).catch(() => void loading.delete(key));
  loading.set(key, pending);
  return pending;
}

export function usePicture(name: string | undefined): ShownPicture | undefined {
  const pictures = useStore((state) => state.space.pictures);
  const picture = name === undefined ? undefined : pictureNamed(pictures, name);
  const [, redraw] = useState({});
  const known = picture && shown.get(picture.key);
  useLayoutEffect(() => {
    if (picture && !known) void loadPicture(picture).then(() => redraw({}));
  }, [picture]);
  return known;
}
