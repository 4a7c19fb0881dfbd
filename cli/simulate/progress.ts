/** A progress bar on standard error, when that is a terminal. */

const WIDTH = 24;
const REDRAW_MILLISECONDS = 100;
const ERASE_LINE = '\r\u001B[K';

export interface Progress {
  show: (done: number) => void;
  /** Takes the bar away until it is next shown. */
  erase: () => void;
}

export function startProgress(total: number): Progress {
  const { stderr } = process;
  if (!stderr.isTTY) return { show: () => {}, erase: () => {} };
  const start = performance.now();
  let drawn = -Infinity;
  function show(done: number): void {
    const now = performance.now();
    if (now - drawn < REDRAW_MILLISECONDS) return;
    drawn = now;
    const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-');
    const left = done > 0 ? `, ${Math.ceil(((now - start) * (total - done)) / done / 1000)} s left` : '';
    const line = `[${bar}] ${done}/${total}${left}. Ctrl-C stops and reports.`;
    stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }
  show(0);
  return { show, erase: () => void stderr.write(ERASE_LINE) };
}
