/** The buttons that dress cards and take their images away. What they need is loaded on the first click. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Face } from '../../compiler/faces/index.ts';
import { download } from '../keep/files.ts';
import { pictureNamed } from '../sets/pictures.ts';
import { Button, Callout } from '../shell/controls.tsx';
import { lazyDialog } from '../shell/lazy.tsx';
import { complain, tell, useStore } from '../shell/store.ts';

const ArtDialog = lazyDialog(() => import('../art/art-dialog.tsx'));
export const PublishDialog = lazyDialog(() => import('../publish/publish-dialog.tsx'));

const imageOf = async (face: Face, dpi: number): Promise<File> =>
  (await import('../publish/one-image.ts')).imageOf(face, dpi);

async function saveImage(face: Face): Promise<void> {
  const image = await imageOf(face, 600);
  download(image.name, image);
}

/** Safari lets only the click itself write, so the clipboard is given the promise of an image. */
async function copyImage(face: Face): Promise<void> {
  const image = imageOf(face, 300);
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
    tell(`The image of ${face.name} is copied.`);
  } catch {
    await image;
    tell('This browser would not copy the image. Save it with PNG instead.', 'problem');
  }
}

export function ImageActions({ face, isOwn }: { face: Face; isOwn: boolean }): JSX.Element {
  const [dressing, setDressing] = useState(false);
  const pictures = useStore((state) => state.space.pictures);
  const { art } = face.printing;
  return (
    <>
      <div class="image-actions">
        <Button icon="picture" disabled={!isOwn} onClick={() => setDressing(true)}>
          Art
        </Button>
        <Button icon="set" label="Copy the image" onClick={() => copyImage(face).catch(complain)}>
          Copy
        </Button>
        <Button icon="download" onClick={() => saveImage(face).catch(complain)}>
          PNG
        </Button>
      </div>
      {art && !pictureNamed(pictures, art.name) && (
        <Callout tone="note">
          The set has no picture called {art.name}. Drop it on the card. A link carries no pictures.
        </Callout>
      )}
      {dressing && <ArtDialog key={face.name} face={face} onClose={() => setDressing(false)} />}
    </>
  );
}

export function SaveImages({ faces }: { faces: Face[] }): JSX.Element {
  const [saving, setSaving] = useState(false);
  return (
    <>
      <Button icon="download" disabled={faces.length === 0} onClick={() => setSaving(true)}>
        Images
      </Button>
      {saving && <PublishDialog faces={faces} onClose={() => setSaving(false)} />}
    </>
  );
}
