/** Draws the pieces as large as they can be while the whole board is in view. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Each adds to the one before. The style sheet says what they do. */
const SAVINGS = ['small', 'far-strips', 'field-strips', 'near-strips', 'narrow'];

function fit(board: HTMLElement): void {
  const { scrollTop } = board;
  for (let count = 0; count <= SAVINGS.length; count++) {
    board.dataset['fit'] = SAVINGS.slice(0, count).join(' ');
    if (board.scrollHeight <= board.clientHeight + 1) return;
  }
  board.scrollTop = scrollTop;
}

export function useFitting(contents: unknown): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  const refit = (): void => {
    if (board.current) fit(board.current);
  };
  useLayoutEffect(refit, [contents]);
  useLayoutEffect(() => {
    const resized = new ResizeObserver(refit);
    if (board.current) resized.observe(board.current, { box: 'border-box' });
    return () => resized.disconnect();
  }, []);
  return board;
}
