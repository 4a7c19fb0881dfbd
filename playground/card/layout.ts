/** Sets a card's text in its box. The screen, the print and the PNG all draw this one layout. */
import type { Face } from '../engine/faces.ts';
import { symbolIn } from './glyphs.ts';
import { SANS } from './symbols.tsx';

export const SERIF = "Charter, 'Iowan Old Style', Georgia, 'Liberation Serif', serif";

/** In tenths of a millimetre, on a card of 63 by 88. */
export const BOX = { x: 56, y: 528, width: 518, height: 268 };
/** From about 9 points down to 6.5, the smallest that prints well. */
const SIZES = [32, 30, 28, 26, 24.5, 23];
const LEADING = 1.24;
const PARAGRAPH_GAP = 0.34;

export interface Run {
  kind: 'plain' | 'aside' | 'keyword' | 'symbol';
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  width: number;
}

export interface Layout {
  size: number;
  runs: Run[];
  /** Where an Equipment's effect text begins. */
  divider: number | undefined;
  fit: 'all' | 'no reminders' | 'overflow';
}

let context: CanvasRenderingContext2D | null | undefined;

export function measure(text: string, font: string): number {
  context ??= document.createElement('canvas').getContext('2d');
  if (!context) return text.length * 14;
  if (context.font !== font) context.font = font;
  return context.measureText(text).width;
}

export const KEYWORD_SCALE = 0.76;

const widths = new Map<string, number>();

/** For a size of 1. */
function widthOf(kind: Run['kind'], text: string): number {
  if (kind === 'symbol') return 1.08;
  const key = `${kind} ${text}`;
  const width =
    widths.get(key) ??
    (kind === 'keyword'
      ? (measure(text, `700 100px ${SANS}`) / 100) * KEYWORD_SCALE + 0.6
      : measure(text, `${kind === 'aside' ? 'italic ' : ''}100px ${SERIF}`) / 100);
  widths.set(key, width);
  return width;
}

type Piece = Pick<Run, 'kind' | 'text'>;

/** Each word is the pieces that no line break may part. */
function wordsOf(paragraph: string, aside: boolean): Piece[][] {
  let depth = Number(aside);
  return (paragraph.replace(/^\* /, '• ').match(/(?:\d \[M\]|\[[^[\]]*\]|\S)+/g) ?? []).map((word) =>
    (word.match(/\[[^[\]]*\]|[^[]+|\[/g) ?? []).map((text): Piece => {
      const symbol = symbolIn(text);
      if (symbol) return { kind: 'symbol', text: symbol };
      if (/^\[>+\]$/.test(text)) return { kind: 'plain', text: ' ›' };
      if (/^\[.+\]$/.test(text)) return { kind: 'keyword', text: text.slice(1, -1).toUpperCase() };
      if (text.includes('(')) depth++;
      const kind = depth > 0 ? 'aside' : 'plain';
      if (text.includes(')')) depth--;
      return { kind, text };
    }),
  );
}

function flow(face: Face, size: number, extras: { reminders: boolean; flavor: boolean }): Layout {
  const paragraphs = face.lines.map(({ text, reminder, lent }) => ({
    words: wordsOf(extras.reminders && reminder ? `${text} (${reminder})` : text, false),
    lent,
  }));
  if (extras.flavor && face.flavor)
    paragraphs.push({ words: wordsOf(`“${face.flavor}”`, true), lent: false });
  const layout: Layout = { size, runs: [], divider: undefined, fit: 'all' };
  const space = widthOf('plain', ' ') * size;
  let y = BOX.y - size * (0.3 + PARAGRAPH_GAP);
  for (const { words, lent } of paragraphs) {
    if (lent && layout.divider === undefined) {
      layout.divider = y + size * 0.7;
      y += size * PARAGRAPH_GAP;
    }
    y += size * (LEADING + PARAGRAPH_GAP);
    let x = BOX.x;
    for (const word of words) {
      const whole = word.reduce((sum, { kind, text }) => sum + widthOf(kind, text) * size, 0);
      if (x > BOX.x && x + whole > BOX.x + BOX.width) [x, y] = [BOX.x, y + size * LEADING];
      if (y > BOX.y + BOX.height || whole > BOX.width) return { ...layout, fit: 'overflow' };
      for (const piece of word) {
        const width = widthOf(piece.kind, piece.text) * size;
        layout.runs.push({ ...piece, x, y, width });
        x += width;
      }
      x += space;
    }
  }
  return layout;
}

/** Text shrinks first. Flavour goes next, then the reminders, and only then does it overflow. */
export function layOut(face: Face): Layout {
  let layout: Layout = { size: 0, runs: [], divider: undefined, fit: 'overflow' };
  const attempts = [
    { reminders: true, flavor: true, sizes: SIZES.slice(0, 4) },
    { reminders: true, flavor: false, sizes: SIZES },
    { reminders: false, flavor: false, sizes: SIZES },
  ];
  for (const attempt of attempts) {
    for (const size of attempt.sizes) {
      layout = flow(face, size, attempt);
      if (layout.fit === 'all') return attempt.reminders ? layout : { ...layout, fit: 'no reminders' };
    }
  }
  return layout;
}
