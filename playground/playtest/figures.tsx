/** The numbers and small charts of a report. */
import type { JSX } from 'preact';
import type { Report } from '../../runtime/index.ts';

export type WinRate = Report['firstPlayer'];
type Interval = Omit<WinRate, 'games'>;

const points = (share: number): string => (100 * share).toFixed(1).replace('-', '−');
export const percent = (share: number): string => `${points(share)}%`;
export const signed = (share: number): string => `${share > 0 ? '+' : ''}${points(share)}`;
export const reachOf = ({ low, high }: Interval): string => `${points(low)} to ${points(high)}`;

export type Side = 'above' | 'below' | 'level';

/** Where an interval lies once it is clear of the mark. */
export const sideOf = ({ low, high }: Interval, mark: number): Side =>
  low > mark ? 'above' : high < mark ? 'below' : 'level';

const ARROWS = { above: '▲ ', below: '▼ ', level: '' };

/** An estimate with its interval, against a dashed mark, on a scale from `from` to `to`. */
export function Plot(props: {
  of: Interval;
  mark: number;
  from?: number;
  to?: number;
  side?: Side;
}): JSX.Element {
  const { of, mark, from = 0, to = 1, side = sideOf(of, mark) } = props;
  const at = (value: number): string => `${(100 * (value - from)) / (to - from)}%`;
  return (
    <svg class={`plot ${side}`} aria-hidden="true">
      <line class="mark" x1={at(mark)} x2={at(mark)} y2="100%" />
      <line x1={at(of.low)} x2={at(of.high)} y1="50%" y2="50%" />
      <circle cx={at(of.value)} cy="50%" r="4" />
    </svg>
  );
}

export function Rate({ rate, mark }: { rate: WinRate; mark: number }): JSX.Element {
  if (rate.games === 0) return <small>no games</small>;
  const side = sideOf(rate, mark);
  return (
    <span class="rate">
      <b class={side}>
        {ARROWS[side]}
        {percent(rate.value)}
      </b>{' '}
      <small>{reachOf(rate)}</small>
    </span>
  );
}

export function RateCells({ rate, mark }: { rate: WinRate; mark: number }): JSX.Element {
  return (
    <>
      <td class="plotted">{rate.games > 0 && <Plot of={rate} mark={mark} />}</td>
      <td>
        <Rate rate={rate} mark={mark} />
      </td>
      <td>{rate.games}</td>
    </>
  );
}

export function Axis({ from = '0%', to = '100%' }: { from?: string; to?: string }): JSX.Element {
  return (
    <th class="plotted" aria-label="Chart">
      <span class="row spread">
        <span>{from}</span>
        <span>{to}</span>
      </span>
    </th>
  );
}
