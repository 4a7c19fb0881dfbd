/** The cards that are nearest to the one on show. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CardPreview } from '../card/card-preview.tsx';
import { Rich } from '../card/symbols.tsx';
import { Callout } from '../shell/controls.tsx';
import { latestOnly, tests } from '../shell/engines.ts';
import { useStore } from '../shell/store.ts';
import '../styles/precedents.css';
import type { Nearest } from './methods.ts';

/** Milliseconds for which a name must stay, since it changes with each key while it is typed. */
const PAUSE = 200;

export function Precedents({ name }: { name: string }): JSX.Element | null {
  // Asked when the scenarios have run, and of their worker: typing has paused then, and it has compiled the set.
  const verdicts = useStore((state) => state.verdicts);
  const [schedule] = useState(latestOnly);
  const [nearest, setNearest] = useState<Nearest>();
  useEffect(() => {
    const ask = (): void =>
      schedule(() => tests('precedents', name).then(setNearest, () => setNearest(undefined)));
    const timer = setTimeout(ask, PAUSE);
    return () => clearTimeout(timer);
  }, [name, verdicts]);
  if (nearest?.of !== name || nearest.cards.length === 0) return null;
  return (
    <>
      {nearest.hints.length > 0 && (
        <div class="standing">
          <Callout tone="note">{nearest.hints.join(' ')}</Callout>
        </div>
      )}
      <section class="precedents" aria-label="Precedents">
        <h3>Nearest cards</h3>
        <ul>
          {nearest.cards.map(({ face, cost }) => (
            <li key={face.name}>
              <CardPreview face={face}>
                <b tabIndex={0}>{face.name}</b>
              </CardPreview>
              <span>
                <Rich text={`${cost}${face.might === undefined ? '' : ` · ${face.might} [M]`}`} />
              </span>
              <small>
                <Rich
                  text={face.lines.map(({ text }) => text.replace(/ ?\([^()]* [^()]*\)/g, '')).join(' ')}
                />
              </small>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
