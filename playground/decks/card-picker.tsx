/** The cards that could go into a deck. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeckPart } from '../../compiler/index.ts';
import { matches } from '../card/gallery.tsx';
import type { DeckListing } from '../engine/decks.ts';
import type { Face } from '../engine/faces.ts';
import { Button } from '../shell/controls.tsx';
import { now } from '../shell/store.ts';
import { byCost, CardRow } from './card-row.tsx';
import { changeDeck } from './editing.ts';
import { fitting, partOf } from './lists.ts';

const PAGE = 80;
const PARTS: DeckPart[] = ['main', 'battlefields', 'runes'];

export function CardPicker({ listing, cards }: { listing: DeckListing; cards: Face[] }): JSX.Element {
  const { deck } = listing;
  const [query, setQuery] = useState('');
  const [onlyFitting, setOnlyFitting] = useState(true);
  const [limit, setLimit] = useState(PAGE);
  const legend = cards.find(({ name }) => name === deck.legend);
  const { focus } = now().playtest;
  const matching = PARTS.flatMap((part) =>
    cards
      .filter((face) => partOf(face) === part && matches(face, query))
      .toSorted(byCost)
      .map((face) => ({ face, part })),
  ).toSorted((one, other) => Number(other.face.name === focus) - Number(one.face.name === focus));
  const fits = onlyFitting && legend ? fitting(legend, cards) : undefined;
  const found = matching.filter(({ face }) => !fits || fits(face));
  return (
    <section class="card-picker" aria-label="Cards to add">
      <input
        type="search"
        aria-label="Search for a card to add"
        placeholder="Search names, types and text"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <label class="check">
        <input type="checkbox" checked={onlyFitting} onChange={() => setOnlyFitting(!onlyFitting)} />
        Only cards that fit the legend
      </label>
      <div class="scroller">
        <ul class="card-rows">
          {found.slice(0, limit).map(({ face, face: { name }, part }) => (
            <CardRow
              key={name}
              withText
              name={name}
              face={face}
              count={(deck[part] ?? []).filter((each) => each === name).length}
              onChange={(by) => changeDeck(listing, { kind: 'copies', part, name, by })}
            />
          ))}
        </ul>
        {found.length === 0 && (
          <p class="hint">
            {matching.length > 0 ? 'No card that matches fits the legend.' : 'No card matches.'}
          </p>
        )}
        {found.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
      </div>
    </section>
  );
}
