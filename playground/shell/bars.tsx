import type { JSX } from 'preact';

interface BarsProps {
  title: string;
  columns: [label: string, count: number][];
  /** The count of a full bar, where several charts share a scale. */
  most?: number;
}

export function Bars({ title, columns, most }: BarsProps): JSX.Element {
  const full = Math.max(1, most ?? 0, ...columns.map(([, count]) => count));
  const spoken = columns.map(([label, count]) => `${count} at ${label}`).join(', ');
  return (
    <div class="bars" role="img" aria-label={`${title}: ${spoken}`}>
      {columns.map(([label, count]) => (
        <div>
          {count || ''}
          <i style={{ '--share': count / full }} />
          {label}
        </div>
      ))}
    </div>
  );
}

/** Counts by Energy cost, of which the last is of that cost or more. */
export const costColumns = (counts: number[]): BarsProps['columns'] =>
  counts.map((count, energy) => [`${energy}${energy === counts.length - 1 ? '+' : ''}`, count]);
