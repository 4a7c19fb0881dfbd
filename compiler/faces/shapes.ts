/** A drawing as plain data, which the page shows as SVG and a canvas paints. Lengths are tenths of a millimetre. */

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const FONT_NAMES = ['plain', 'aside', 'title', 'label'] as const;

export type Font = (typeof FONT_NAMES)[number];

/** Each is a file of the package that its family names, such as `@fontsource/source-serif-4`. */
export const FONTS = {
  plain: { family: 'Source Serif 4', weight: 400, style: 'normal', fallback: 'serif' },
  aside: { family: 'Source Serif 4', weight: 400, style: 'italic', fallback: 'serif' },
  title: { family: 'Source Serif 4', weight: 700, style: 'normal', fallback: 'serif' },
  label: { family: 'Source Sans 3', weight: 700, style: 'normal', fallback: 'sans-serif' },
} as const satisfies Record<Font, object>;

export function cssFont(font: Font, size: number): string {
  const { style, weight, family, fallback } = FONTS[font];
  return `${style} ${weight} ${size}px "${family}", ${fallback}`;
}

/** The width of some text at a size of 1. */
export type Measure = (text: string, font: Font) => number;

/** A measure that remembers what a canvas told it. */
export function measureWith(pen: {
  font: string;
  measureText: (text: string) => { width: number };
}): Measure {
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${font} ${text}`;
    const known = widths.get(key);
    if (known !== undefined) return known;
    pen.font = cssFont(font, 100);
    const width = pen.measureText(text).width / 100;
    widths.set(key, width);
    return width;
  };
}

export interface Outline {
  kind: 'outline';
  /** As SVG writes one. It is filled by the even-odd rule. */
  path: string;
  fill: string;
  opacity?: number;
  stroke?: { colour: string; width: number };
  /** Moves and scales the path. */
  at?: { x: number; y: number; scale: number };
}

export interface Lettering {
  kind: 'lettering';
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  font: Font;
  size: number;
  fill: string;
  /** The width to narrow it to. */
  squeeze?: number;
  centred?: true;
}

/** The part of the card's picture that its crop puts in the frame. */
export interface PictureFrame {
  kind: 'picture';
  frame: Box;
}

export type Shape = Outline | Lettering | PictureFrame;

export interface Drawing extends Size {
  shapes: Shape[];
}

export const outline = (
  path: string,
  fill: string,
  more: Pick<Outline, 'opacity' | 'stroke' | 'at'> = {},
): Outline => ({ kind: 'outline', path, fill, ...more });

export function rectangle({ x, y, width, height }: Box, radius = 0): string {
  if (radius === 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export const circle = (x: number, y: number, radius: number): string =>
  rectangle({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius);
