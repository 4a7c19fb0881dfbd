/** A card's drawing, as SVG. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  drawCard,
  isSideways,
  placePicture,
  typeLine,
  type Box,
  type CardDrawing,
  type Crop,
  type Face,
} from '../../compiler/faces/index.ts';
import { useMeasure } from './fonts.ts';
import { shapeView } from './shape-view.tsx';
import { usePicture, type ShownPicture } from './shown-pictures.ts';

export function useDrawing(face: Face, hasPicture = false): CardDrawing {
  const measure = useMeasure();
  return useMemo(() => drawCard(face, measure, hasPicture), [face, measure, hasPicture]);
}

function Cropped({ picture, frame, crop }: { picture: ShownPicture; frame: Box; crop: Crop }): JSX.Element {
  return (
    <svg {...frame} viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}>
      <image href={picture.url} {...placePicture(picture, frame, crop)} preserveAspectRatio="none" />
    </svg>
  );
}

export function CardFace({ face }: { face: Face }): JSX.Element {
  const { name, domains, printing } = face;
  const { art, artist } = printing;
  const picture = usePicture(art?.name);
  const { width, height, shapes } = useDrawing(face, picture !== undefined);
  const spoken = [
    name,
    [...domains, typeLine(face)].join(' '),
    ...face.lines.map(({ text }) => text),
    ...(face.byHand ? ['Played by hand'] : []),
    ...(artist ? [`Art by ${artist}`] : []),
  ].join('. ');
  return (
    <svg
      class={isSideways(face) ? 'face sideways' : 'face'}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={spoken}
      data-card={name}
    >
      {shapes.map((shape) =>
        shape.kind === 'picture'
          ? picture && art && <Cropped picture={picture} frame={shape.frame} crop={art} />
          : shapeView(shape),
      )}
    </svg>
  );
}
