/** A symbol as shapes: a glyph or a number on a disc. */
import { GLYPHS } from './glyphs.ts';
import { circle, outline, type Lettering, type Outline } from './shapes.ts';

/** `x` and `y` are its top left corner. */
export function symbolShapes(letter: string, x: number, y: number, size: number): (Outline | Lettering)[] {
  const [glyph, scale] = [GLYPHS[letter], size / 24];
  const [disc, at] = [circle(12, 12, 11.5), { x, y, scale }];
  if (glyph) return [outline(disc, glyph.colour, { at }), outline(glyph.path, '#fff', { at })];
  const height = letter.length > 2 ? 12 : 17;
  return [
    outline(disc, '#e4e1d8', { at, stroke: { colour: '#55596e', width: 1 } }),
    {
      kind: 'lettering',
      text: letter,
      x: x + 12 * scale,
      y: y + (12 + height * 0.32) * scale,
      font: 'label',
      size: height * scale,
      fill: '#1d2030',
      centred: true,
    },
  ];
}
