/** Sets a card's text in its box. Places are from the box's top left. */
import type { Face } from './face.ts';
import { symbolIn } from './glyphs.ts';
import type { Measure, Size } from './shapes.ts';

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
  /** Down to the last baseline. */
  height: number;
  /** Where an Equipment's effect text begins. */
  divider: number | undefined;
  fit: 'all' | 'no reminders' | 'overflow';
}

export const KEYWORD_SCALE = 0.8;

type Piece = Pick<Run, 'kind' | 'text'>;

/** For a size of 1. */
function widthOf({ kind, text }: Piece, measure: Measure): number {
  if (kind === 'symbol') return 1.08;
  return kind === 'keyword' ? measure(text, 'label') * KEYWORD_SCALE + 0.6 : measure(text, kind);
}

/** Each word is the pieces that no line break may part. */
function wordsOf(paragraph: string, aside: boolean): Piece[][] {
  let depth = Number(aside);
  return (
    paragraph
      .normalize()
      .replace(/^\* /, '• ')
      .match(/(?:\d \[M\]|\[[^[\]]*\]|\S)+/g) ?? []
  ).map((word) =>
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

function flow(
  face: Face,
  size: number,
  extras: { reminders: boolean; flavor: boolean },
  box: Size,
  measure: Measure,
): Layout {
  const paragraphs = face.lines.map(({ text, reminder, lent }) => ({
    words: wordsOf(extras.reminders && reminder ? `${text} (${reminder})` : text, false),
    lent,
  }));
  if (extras.flavor && face.flavor)
    paragraphs.push({ words: wordsOf(`“${face.flavor}”`, true), lent: false });
  const layout: Layout = { size, runs: [], height: 0, divider: undefined, fit: 'all' };
  const space = measure(' ', 'plain') * size;
  let y = -size * (0.3 + PARAGRAPH_GAP);
  for (const { words, lent } of paragraphs) {
    if (lent && layout.divider === undefined) {
      layout.divider = y + size * 0.7;
      y += size * PARAGRAPH_GAP;
    }
    y += size * (LEADING + PARAGRAPH_GAP);
    let x = 0;
    for (const word of words) {
      const whole = word.reduce((sum, piece) => sum + widthOf(piece, measure) * size, 0);
      if (x > 0 && x + whole > box.width) [x, y] = [0, y + size * LEADING];
      if (y > box.height || whole > box.width) return { ...layout, fit: 'overflow' };
      for (const piece of word) {
        const width = widthOf(piece, measure) * size;
        layout.runs.push({ ...piece, x, y, width });
        x += width;
      }
      x += space;
      layout.height = y;
    }
  }
  return layout;
}

/** Text shrinks first. Flavour goes next, then the reminders, and only then does it overflow. */
export function layOut(face: Face, box: Size, measure: Measure): Layout {
  let layout: Layout = { size: 0, runs: [], height: 0, divider: undefined, fit: 'overflow' };
  const attempts = [
    { reminders: true, flavor: true, sizes: SIZES.slice(0, 4) },
    { reminders: true, flavor: false, sizes: SIZES },
    { reminders: false, flavor: false, sizes: SIZES },
  ];
  for (const attempt of attempts) {
    for (const size of attempt.sizes) {
      layout = flow(face, size, attempt, box, measure);
      if (layout.fit === 'all') return attempt.reminders ? layout : { ...layout, fit: 'no reminders' };
    }
  }
  return layout;
}
