/** A card in a frame of our own. The screen, the print and every exported file show this one drawing. */
import { energyOf, isSideways, powerLetters, typeLine, type Face } from './face.ts';
import { colourOf, GLYPHS, letterOf } from './glyphs.ts';
import { KEYWORD_SCALE, layOut, type Layout, type Run } from './layout.ts';
import {
  circle,
  outline,
  rectangle,
  type Box,
  type Drawing,
  type Lettering,
  type Measure,
  type Shape,
  type Size,
} from './shapes.ts';
import { symbolShapes } from './symbols.ts';

export const INK = '#1b1d2a';
const PAPER = '#faf7ef';
const FAINT = '#b4b8cc';

export const UPRIGHT: Size = { width: 630, height: 880 };
export const SIDEWAYS: Size = { width: 880, height: 630 };
const BORDER = 22;
/** From the card's edge to its text. */
const MARGIN = 56;

const RARITY_COLOURS = new Map([
  ['Common', '#c9cbd6'],
  ['Uncommon', '#5fc6c0'],
  ['Rare', '#e06fb4'],
  ['Epic', '#f29a38'],
]);

export const sizeOf = (face: Face): Size => (isSideways(face) ? SIDEWAYS : UPRIGHT);

export interface CardDrawing extends Drawing {
  fit: Layout['fit'];
  /** Where its picture goes. */
  frame: Box;
}

/** Numbers from 0 to 1 that depend only on the name, so that a card keeps its landscape. */
function diceFor(name: string): () => number {
  let seed = 7;
  for (const character of name) seed = Math.imul(seed, 31) + character.charCodeAt(0);
  return () => {
    seed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return ((seed >>> 8) & 0xffff) / 0xffff;
  };
}

/** What a card without a picture shows. */
function landscape({ name, domains }: Face, frame: Box): Shape[] {
  const { x, y, width, height } = frame;
  const roll = diceFor(name);
  const [first, second = first] = domains;
  const scale = height / 366;
  const sun = { x: x + width * (0.34 + roll() * 0.37), y: y + (148 + roll() * 40) * scale };
  const ridge = (level: number): string => {
    const peaks = Array.from(
      { length: 8 },
      (_, step) => `L${x + (width * step) / 7} ${Math.round(y + (level - roll() * 85) * scale)}`,
    );
    return `M${x} ${y + height}${peaks.join('')}V${y + height}z`;
  };
  const at = { x: sun.x - 66 * scale, y: sun.y - 66 * scale, scale: 5.5 * scale };
  return [
    outline(rectangle(frame), colourOf(first)),
    ...[140, 112].map((radius) => outline(circle(sun.x, sun.y, radius * scale), '#fff', { opacity: 0.1 })),
    outline(circle(sun.x, sun.y, 84 * scale), PAPER, { opacity: 0.92 }),
    outline(GLYPHS[first ? letterOf(first) : 'A']?.path ?? '', colourOf(first), { at }),
    outline(ridge(303), colourOf(second)),
    ...[323, 363].map((level) => outline(ridge(level), INK, { opacity: 0.32 })),
  ];
}

function words({ kind, text, width, ...run }: Run, size: number, top: number): Shape[] {
  const [x, y] = [MARGIN + run.x, top + run.y];
  if (kind === 'symbol') return symbolShapes(text, x + size * 0.04, y - size * 0.82, size);
  if (kind !== 'keyword')
    return [{ kind: 'lettering', text, x, y, font: kind, size, fill: kind === 'aside' ? '#565a6b' : INK }];
  const plate = { x, y: y - size * 0.84, width: width - 1, height: size * 1.06 };
  return [
    outline(rectangle(plate, size * 0.2), '#33374d'),
    {
      kind: 'lettering',
      text,
      x: x + width / 2,
      y: y - size * 0.05,
      font: 'label',
      size: size * KEYWORD_SCALE,
      fill: '#fff',
      centred: true,
    },
  ];
}

/** One line that shrinks, and then narrows, to stay within `room`. */
function fitted(line: Omit<Lettering, 'kind'>, room: number, measure: Measure): Lettering {
  const scale = Math.min(1, room / (measure(line.text, line.font) * line.size));
  return {
    kind: 'lettering',
    ...line,
    size: line.size * Math.max(scale, 0.7),
    ...(scale < 0.7 && { squeeze: room }),
  };
}

function numeral(text: string, x: number, middle: number, fill: string): Lettering {
  const size = text.length > 2 ? 42 : 64;
  return { kind: 'lettering', text, x, y: middle + size * 0.32, font: 'label', size, fill, centred: true };
}

function corners(face: Face, { width }: Size): Shape[] {
  const { cost, might, mightBonus } = face;
  const strength =
    might ?? (mightBonus === undefined ? undefined : `${mightBonus < 0 ? '' : '+'}${mightBonus}`);
  const shapes: Shape[] = [];
  if (cost)
    shapes.push(
      outline(circle(88, 88, 48), PAPER, { stroke: { colour: INK, width: 6 } }),
      numeral(energyOf(cost).join('+'), 88, 88, INK),
    );
  powerLetters(face).forEach((letter, index) => {
    const [x, y] = [64 + Math.floor(index / 4) * 56, 146 + (index % 4) * 56];
    shapes.push(
      outline(circle(x + 24, y + 24, 27), PAPER, { stroke: { colour: INK, width: 3 } }),
      ...symbolShapes(letter, x, y, 48),
    );
  });
  if (strength !== undefined)
    shapes.push(
      outline(`M${width - 88} 38l48 16v38c0 28-19 46-48 58-29-12-48-30-48-58V54z`, INK, {
        stroke: { colour: PAPER, width: 5 },
      }),
      numeral(`${strength}`, width - 88, 90, '#fff'),
    );
  return shapes;
}

/** The name and the type line, which end at `bottom`. */
function heading(face: Face, { width }: Size, bottom: number, measure: Measure): Shape[] {
  const { name, domains } = face;
  const [first, second = first] = domains;
  const [x, room, top] = [MARGIN - 6, width - 100, bottom - 46];
  return [
    fitted({ text: name, x, y: top - 22, font: 'title', size: 44, fill: '#fff' }, room, measure),
    outline(rectangle({ x: BORDER, y: top, width: width - 2 * BORDER, height: 46 }), colourOf(first)),
    outline(`M${width - 160} ${top}h138v46h-162z`, colourOf(second)),
    fitted(
      { text: typeLine(face), x, y: top + 32, font: 'label', size: 26, fill: '#fff' },
      room - domains.length * 42,
      measure,
    ),
    ...domains.flatMap((domain, index) =>
      symbolShapes(letterOf(domain), width - 74 - (domains.length - 1 - index) * 42, top + 3, 40),
    ),
  ];
}

function footer(face: Face, { width, height }: Size, measure: Measure): Shape[] {
  const { set, status, printing, domains } = face;
  const { rarity, number, artist } = printing;
  const notes = [set, number, rarity, status === 'draft' && 'Draft', face.byHand && 'By hand'];
  const left = notes.filter(Boolean).join(' · ');
  const right = artist ? `Art: ${artist}` : domains.slice(0, 3).join(' · ');
  const [start, end, y] = [rarity ? 64 : 40, width - 40, height - 23];
  // Both sides shrink alike.
  const [leftWidth, rightWidth] = [measure(left, 'label') * 20, measure(right, 'label') * 20];
  const scale = Math.min(1, (end - start - 20) / (leftWidth + rightWidth));
  const line = (text: string, x: number, room: number): Lettering =>
    fitted({ text, x, y, font: 'label', size: 20, fill: FAINT }, room, measure);
  return [
    ...(rarity ? [outline(`M48 ${y - 16}l9 10-9 10-9-10z`, RARITY_COLOURS.get(rarity) ?? '#e8d36a')] : []),
    ...(left ? [line(left, start, leftWidth * scale)] : []),
    ...(right ? [line(right, end - rightWidth * scale, rightWidth * scale)] : []),
  ];
}

/** Without `hasPicture`, a landscape in the card's colours stands in. */
export function drawCard(face: Face, measure: Measure, hasPicture = false): CardDrawing {
  const size = sizeOf(face);
  const { width, height } = size;
  const sideways = isSideways(face);
  const layout = layOut(face, { width: width - 2 * MARGIN, height: sideways ? 196 : 268 }, measure);
  const bottom = height - 60;
  // A battlefield's text takes only the room that it needs.
  const top = bottom - 44 - (sideways ? Math.max(Math.ceil(layout.height), 64) : 268);
  const inner = { x: BORDER, width: width - 2 * BORDER };
  const frame = { ...inner, y: BORDER, height: top - 120 - BORDER };
  const band = (from: number): string => rectangle({ ...inner, y: from, height: bottom - from });
  const opening = rectangle({ ...inner, y: BORDER, height: bottom - BORDER }, 14);
  const surround = rectangle({ x: 12, y: 12, width: width - 24, height: bottom });
  const shapes: Shape[] = [
    outline(rectangle({ x: 0, y: 0, ...size }, 30), INK),
    ...(hasPicture ? [{ kind: 'picture', frame } as const] : landscape(face, frame)),
    outline(band(top), PAPER),
    ...(layout.divider === undefined
      ? []
      : [outline(band(top + 20 + layout.divider), colourOf(face.domains[0]), { opacity: 0.16 })]),
    ...(layout.fit === 'overflow' ? [outline(band(bottom - 12), '#e5484d')] : []),
    outline(surround + opening, INK),
    ...corners(face, size),
    ...heading(face, size, top, measure),
    ...layout.runs.flatMap((run) => words(run, layout.size, top + 20)),
    ...footer(face, size, measure),
  ];
  return { ...size, shapes, frame, fit: layout.fit };
}

/** Our own card back, which is the same either way up. */
export function drawBack(size: Size): Drawing {
  const { width, height } = size;
  const [x, y] = [width / 2, height / 2];
  const inner = { x: BORDER, y: BORDER, width: width - 2 * BORDER, height: height - 2 * BORDER };
  const ring = (radius: number, opacity: number): Shape =>
    outline(circle(x, y, radius) + circle(x, y, radius - 6), PAPER, { opacity });
  const shapes = [
    outline(rectangle({ x: 0, y: 0, ...size }, 30), INK),
    outline(rectangle(inner, 14), '#342b7d'),
    ring(250, 0.15),
    ring(205, 0.3),
    outline(circle(x, y, 160), '#5b4bdb', { stroke: { colour: PAPER, width: 8 } }),
    outline('M2-8L-4 1h4l-2 7 6-9H0z', PAPER, { at: { x, y, scale: 14 } }),
  ];
  return { ...size, shapes };
}
