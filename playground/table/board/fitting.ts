/** Draws the pieces as large as they can be while the whole board is in view. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from '../../engine/game/table.ts';

/** Each adds to the one before. The style sheet says what they do. */
const SAVINGS = ['small', 'far-strips', 'field-strips', 'near-strips', 'narrow', 'reduced', 'tiny'];

/** Pixels by which its room must grow for a board to try larger pieces in mid-turn. */
const MUCH_TALLER = 100;

/** How a board was last fitted, and to what. */
interface Fit {
  savings: number;
  turn: number;
  pieces: number;
  width: number;
  height: number;
}

/** Each try lays the board out again, and pieces should hold still. So they seldom grow but in a new turn with more room. */
function refit(board: HTMLElement, last: Fit, turn: number): Fit {
  const { scrollTop, offsetWidth: width, offsetHeight: height } = board;
  const use = (count: number): void => {
    const words = SAVINGS.slice(0, count).join(' ');
    if (board.dataset['fit'] !== words) board.dataset['fit'] = words;
  };
  const fitsWith = (count: number): boolean => {
    use(count);
    return board.scrollHeight <= board.clientHeight + 1;
  };
  const pieces = board.querySelectorAll('.piece, .worn').length;
  const isEased = turn !== last.turn && (pieces < last.pieces || height > last.height);
  const mayGrow = isEased || width !== last.width || height >= last.height + MUCH_TALLER;
  let { savings } = last;
  while (!fitsWith(savings) && savings < SAVINGS.length) savings++;
  if (savings === last.savings && !mayGrow) return { ...last, turn };
  if (savings === last.savings) while (savings > 0 && fitsWith(savings - 1)) savings--;
  use(savings);
  if (scrollTop !== 0) board.scrollTop = scrollTop;
  return { savings, turn, pieces, width, height };
}

export function useFitting(table: Table): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  const fit = useRef<Fit>({ savings: 0, turn: 0, pieces: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const { current } = board;
    if (!current) return undefined;
    // They do not grow in a bot's turn, whose short questions leave room that is soon needed again.
    const { seats, turnPlayer, home } = table;
    const turn = seats[turnPlayer]?.bot && !seats[home]?.bot ? fit.current.turn : table.turn;
    // An observer reports once as it begins, between the frame's layout and its painting.
    const resized = new ResizeObserver(() => (fit.current = refit(current, fit.current, turn)));
    resized.observe(current, { box: 'border-box' });
    return () => resized.disconnect();
  }, [table]);
  return board;
}
