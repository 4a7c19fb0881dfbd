/** The set's shape as charts. A bar leads to its cards. */
import type { JSX } from 'preact';
import { FACETS, shapeOf, type Facet, type ReviewRow } from '../../compiler/index.ts';
import { GLYPHS, letterOf } from '../../compiler/faces/index.ts';
import { counted } from '../shell/controls.tsx';

export interface Slice {
  facet: Facet;
  label: string;
}

export function ShapeView({
  rows,
  onPick,
}: {
  rows: ReviewRow[];
  onPick: (slice: Slice) => void;
}): JSX.Element {
  const shape = shapeOf(rows.map(({ facets }) => facets));
  return (
    <div class="shape">
      {FACETS.map((facet) => {
        const most = Math.max(1, ...shape[facet].map(({ count }) => count));
        return (
          <section aria-label={`By ${facet}`}>
            <h3>By {facet}</h3>
            {shape[facet].length === 0 && <p class="hint">No card has a keyword or another defined word.</p>}
            {shape[facet].map(({ label, count }) => (
              <button
                type="button"
                aria-label={`${label}: ${counted(count, 'card')}`}
                disabled={count === 0}
                onClick={() => onPick({ facet, label })}
              >
                <span>{label}</span>
                <i
                  style={{
                    '--share': count / most,
                    background:
                      facet === 'domain' && label !== 'None' ? GLYPHS[letterOf(label)]?.colour : undefined,
                  }}
                />
                <b>{count}</b>
              </button>
            ))}
          </section>
        );
      })}
    </div>
  );
}
