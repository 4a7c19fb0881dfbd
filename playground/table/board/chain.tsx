/** The chain. Each item has a number, which is also on whatever it has chosen. */
import type { JSX } from 'preact';
import { playerName } from '../../../runtime/index.ts';
import { CardPreview } from '../../card/card-preview.tsx';
import type { Handling } from './handling.ts';
import { Aims } from './pieces.tsx';
import { explain } from '../sitting.ts';

export function Chain({ handling }: { handling: Handling }): JSX.Element {
  const { chain, faces } = handling.table;
  return (
    <section class={`chain ${chain.length === 0 ? 'idle' : ''}`} aria-label="Chain">
      <h3>Chain {chain.length > 1 && <small>The top resolves first</small>}</h3>
      {chain.length === 0 && <p class="hint">Empty</p>}
      <ol>
        {chain.map((item, index) => {
          const { id, card, name, controller, targets } = item;
          const [offer] = handling.offersAt(id);
          const chosen = targets.map((target) => `${target.name} ${target.where}`.trim());
          return (
            <li key={id} class={`seat-${controller} ${offer ? 'offered' : ''}`} data-thing={id}>
              <CardPreview face={faces.get(card)}>
                <button
                  type="button"
                  onClick={offer?.take ?? (() => explain(card))}
                  onPointerEnter={() => handling.point(item)}
                  onPointerLeave={() => handling.point(undefined)}
                  onFocus={() => handling.point(item)}
                  onBlur={() => handling.point(undefined)}
                >
                  <b class="aim">{chain.length - index}</b> <b class="player">{playerName(controller)}</b>{' '}
                  {name}
                  {chosen.length > 0 && <small>Chooses {chosen.join(', ')}</small>}
                  <Aims id={id} handling={handling} />
                </button>
              </CardPreview>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
