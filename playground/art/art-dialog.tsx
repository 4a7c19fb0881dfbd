/** A card's picture, its crop and its artist. */
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { dragged, PICTURE_LIMITS, type Crop, type Face } from '../../compiler/faces/index.ts';
import { MOST_ZOOM, type CardChange } from '../../compiler/index.ts';
import { CardFace, useDrawing } from '../card/card-face.tsx';
import { usePicture } from '../card/shown-pictures.ts';
import { choose } from '../keep/files.ts';
import { pictureNamed } from '../sets/pictures.ts';
import { Button, Callout, Dialog } from '../shell/controls.tsx';
import { messageOf, now } from '../shell/store.ts';
import { addPictures, changeSetCards } from './adding.ts';

/** What an arrow key moves the picture by, in tenths of a millimetre. */
const STEP = 20;
const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

export const LIMITS_IN_WORDS = `PNG, JPEG or WebP, up to ${PICTURE_LIMITS.bytes / 2 ** 20} MB and ${PICTURE_LIMITS.pixels / 1e6} million pixels.`;

export default function ArtDialog({ face, onClose }: { face: Face; onClose: () => void }): JSX.Element {
  const saved = face.printing.art;
  const [edited, setEdited] = useState<typeof saved>();
  const [artist, setArtist] = useState(face.printing.artist ?? '');
  const [error, setError] = useState('');
  const art = edited && edited.name === saved?.name ? edited : saved;
  const preview = useMemo(
    () => ({ ...face, printing: { ...face.printing, artist, ...(art && { art }) } }),
    [face, art, artist],
  );
  const picture = usePicture(art?.name);
  const { frame, width } = useDrawing(preview);
  const grip = useRef<{ x: number; y: number; crop: Crop }>(undefined);
  const fail = (failure: unknown): void => setError(messageOf(failure));
  const move = (from: Crop, by: { x: number; y: number }): unknown =>
    art && picture && setEdited({ ...art, ...dragged(picture, frame, from, by) });
  const change = (lines: CardChange): Promise<void> => changeSetCards(new Map([[face.name, lines]]));
  const submit = (): unknown =>
    change({
      ...(art !== saved && { art }),
      ...(artist !== (face.printing.artist ?? '') && { artist }),
    }).then(onClose, fail);
  const pick = (): void =>
    choose(false, (files) => addPictures(files, { onto: face.name }, setError).catch(fail), 'image/*');
  return (
    <Dialog title={`Art for ${face.name}`} action="Save" onSubmit={submit} onClose={onClose}>
      <div class="art">
        <div
          class={picture ? 'cropper movable' : 'cropper'}
          role="group"
          aria-label="Drag the picture, or move it with the arrow keys"
          tabIndex={picture ? 0 : -1}
          onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
            currentTarget.setPointerCapture(pointerId);
            grip.current = art && { x: clientX, y: clientY, crop: art };
          }}
          onPointerMove={({ currentTarget, clientX, clientY }) => {
            const [from, scale] = [grip.current, width / currentTarget.clientWidth];
            if (from) move(from.crop, { x: (clientX - from.x) * scale, y: (clientY - from.y) * scale });
          }}
          onLostPointerCapture={() => (grip.current = undefined)}
          onKeyDown={(event) => {
            const by = ARROWS[event.key];
            if (!by || !art) return;
            event.preventDefault();
            move(art, by);
          }}
        >
          <CardFace face={preview} />
        </div>
        <div class="art-fields">
          <div class="row">
            <Button icon="open" onClick={pick}>
              Choose a picture
            </Button>
            {art && <Button onClick={() => change({ art: null }).catch(fail)}>Remove</Button>}
          </div>
          <p class="hint">Or drop one on a card. {LIMITS_IN_WORDS}</p>
          {error && <Callout tone="problem">{error}</Callout>}
          {art && !pictureNamed(now().space.pictures, art.name) && (
            <Callout tone="warning">The set has no picture called {art.name}.</Callout>
          )}
          {art && picture && (
            <>
              <label class="field">
                <span>Zoom</span>
                <input
                  type="range"
                  min={1}
                  max={art.zoom > MOST_ZOOM / 2 ? MOST_ZOOM : MOST_ZOOM / 2}
                  step={0.05}
                  value={art.zoom}
                  onInput={({ currentTarget }) => setEdited({ ...art, zoom: currentTarget.valueAsNumber })}
                />
              </label>
              <p class="hint">Drag the picture to crop it.</p>
            </>
          )}
          <label class="field">
            <span>Artist</span>
            <input
              maxLength={100}
              value={artist}
              onInput={({ currentTarget }) => setArtist(currentTarget.value)}
            />
          </label>
        </div>
      </div>
    </Dialog>
  );
}
