import type { JSX } from 'preact';
import { FONTS, type Lettering, type Outline } from '../../compiler/faces/index.ts';

/** A shape of a drawing, inside an SVG. */
export function shapeView(shape: Outline | Lettering): JSX.Element {
  if (shape.kind === 'outline') {
    const { path, fill, opacity, stroke, at } = shape;
    return (
      <path
        d={path}
        fill={fill}
        fill-rule="evenodd"
        opacity={opacity}
        stroke={stroke?.colour}
        stroke-width={stroke?.width}
        transform={at && `translate(${at.x} ${at.y}) scale(${at.scale})`}
      />
    );
  }
  const { text, x, y, font, size, fill, centred, squeeze } = shape;
  const { family, fallback, weight, style } = FONTS[font];
  return (
    <text
      x={x}
      y={y}
      font-family={`"${family}", ${fallback}`}
      font-weight={weight}
      font-style={style}
      font-size={size}
      fill={fill}
      text-anchor={centred && 'middle'}
      {...(squeeze !== undefined && { textLength: squeeze, lengthAdjust: 'spacingAndGlyphs' })}
    >
      {text}
    </text>
  );
}
