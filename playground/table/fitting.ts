/** Draws the pieces as large as they can be while the whole board is in view. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Each adds to the one before. The style sheet says what they do. */
const SAVINGS = ['small', 'far-strips', 'field-strips', 'near-strips', 'narrow', 'reduced', 'tiny'];

/** It starts from the savings that the board has, since each try lays the board out again. */
function fit(board: HTMLElement): void {
  const { scrollTop } = board;
  const fitsWith = (count: number): boolean => {
    board.dataset['fit'] = SAVINGS.slice(0, count).join(' ');
    return board.scrollHeight <= board.clientHeight + 1;
  };
  const present = SAVINGS.filter((saving) => board.dataset['fit']?.split(' ').includes(saving)).length;
  let count = present;
  while (!fitsWith(count) && count < SAVINGS.length) count++;
  if (count === present) while (count > 0 && fitsWith(count - 1)) count--;
  board.dataset['fit'] = SAVINGS.slice(0, count).join(' ');
  if (scrollTop !== 0) board.scrollTop = scrollTop;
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
