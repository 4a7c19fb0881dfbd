/** Proxies at their true size, nine to a page. Lengths are millimetres from the page's top left. */
import type { Size } from './shapes.ts';

export const PAPERS = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
} satisfies Record<string, Size>;

export type Paper = keyof typeof PAPERS;

export const CARD_MM: Size = { width: 63, height: 88 };
const TO_A_PAGE = 9;

export function sheetsOf<Item>(cards: readonly Item[], copies: number): Item[][] {
  const all = cards.flatMap((card) => Array.from({ length: copies }, () => card));
  return Array.from({ length: Math.ceil(all.length / TO_A_PAGE) }, (_, page) =>
    all.slice(page * TO_A_PAGE, (page + 1) * TO_A_PAGE),
  );
}

export function placeOnSheet(paper: Paper, index: number): { x: number; y: number } {
  const { width, height } = PAPERS[paper];
  return {
    x: (width - 3 * CARD_MM.width) / 2 + (index % 3) * CARD_MM.width,
    y: (height - 3 * CARD_MM.height) / 2 + Math.floor(index / 3) * CARD_MM.height,
  };
}

/** As an SVG path. */
export function cutLines(paper: Paper): string {
  const [{ width, height }, { x, y }] = [PAPERS[paper], placeOnSheet(paper, 0)];
  return [0, 1, 2, 3]
    .map((step) => `M${x + step * CARD_MM.width} 0V${height}M0 ${y + step * CARD_MM.height}H${width}`)
    .join('');
}
