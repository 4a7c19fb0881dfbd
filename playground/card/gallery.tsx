import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { letterOf, typeLine } from '../../compiler/faces/index.ts';
import type { Face } from '../engine/faces.ts';
import { openCard } from '../review/open-card.ts';
import { SearchBox, SearchNote, useSearch } from '../review/search.tsx';
import { Button, capital, counted, Empty, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { complain, update, useStore, type GalleryFilters as Filters } from '../shell/store.ts';
import { tryCard } from '../table/sitting.ts';
import { CardFace } from './card-face.tsx';
import { SaveImages } from './image-actions.tsx';
import { PrintDialog } from './proxies.tsx';
import { SymbolIcon } from './symbols.tsx';

const DOMAINS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'];
const BY_HAND = 'by hand';
const TYPES = ['unit', 'spell', 'gear', 'legend', 'battlefield', 'rune', 'champion', 'token', BY_HAND];
const HIGHEST_COST = 7;
const PAGE = 36;

export function matches(face: Face, query: string): boolean {
  const words = [face.name, typeLine(face), ...face.lines.map(({ text }) => text)].join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

function passes(face: Face, { domains, type, cost }: Filters): boolean {
  return (
    (domains.length === 0 || face.domains.some((domain) => domains.includes(domain))) &&
    (type === '' ||
      [...face.types, ...face.supertypes, face.byHand && BY_HAND].some((each) => each === type)) &&
    (cost === '' || Math.min(face.cost?.energy ?? -1, HIGHEST_COST) === Number(cost))
  );
}

function FilterBar({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (change: Partial<Filters>) => void;
}): JSX.Element {
  const { query, domains, type, cost } = filters;
  const costs = Array.from({ length: HIGHEST_COST + 1 }, (_, energy): [string, string] => [
    `${energy}`,
    `${energy}${energy === HIGHEST_COST ? '+' : ''} Energy`,
  ]);
  const toggled = (domain: string): string[] =>
    domains.includes(domain) ? domains.filter((each) => each !== domain) : [...domains, domain];
  return (
    <div class="toolbar">
      <SearchBox
        label="Search the cards"
        query={query}
        withPool={filters.withPool}
        onQuery={(value) => onChange({ query: value })}
      />
      <div class="symbol-keys" role="group" aria-label="Domains">
        {DOMAINS.map((domain) => (
          <button
            type="button"
            title={domain}
            aria-pressed={domains.includes(domain)}
            onClick={() => onChange({ domains: toggled(domain) })}
          >
            <SymbolIcon letter={letterOf(domain)} />
          </button>
        ))}
      </div>
      <Select
        label="Type"
        value={type}
        options={[['', 'Any type'], ...TYPES.map((each): [string, string] => [each, capital(each)])]}
        onChange={(value) => onChange({ type: value })}
      />
      <Select
        label="Cost"
        value={cost}
        options={[['', 'Any cost'], ...costs]}
        onChange={(value) => onChange({ cost: value })}
      />
    </div>
  );
}

export function Gallery(): JSX.Element {
  const hasPool = useStore((state) => state.pool.length > 0);
  const filters = useStore((state) => state.gallery);
  const withPool = hasPool && filters.withPool;
  const filter = (change: Partial<Filters>): void => update({ gallery: { ...filters, ...change } });
  const [limit, setLimit] = useState(PAGE);
  const [printing, setPrinting] = useState(false);
  const { value: faces } = useAnswer(() => language('faces', withPool), [withPool]);
  const search = useSearch(filters.query, withPool);
  const isSpelt = (face: Face): boolean =>
    matches(search.unread ? face : { ...face, name: '', lines: [] }, filters.query);
  const found = search.among(faces ?? [], isSpelt).filter((face) => passes(face, filters));
  const byHand = found.filter((face) => face.byHand).length;
  return (
    <>
      <FilterBar filters={filters} onChange={filter} />
      <div class="scroller">
        <div class="row spread">
          <span role="status">
            {faces && counted(found.length, 'card')}
            {byHand > 0 && `, ${byHand} by hand`}
          </span>
          {hasPool && (
            <label class="check">
              <input type="checkbox" checked={withPool} onChange={() => filter({ withPool: !withPool })} />
              Include the pool
            </label>
          )}
          <SaveImages faces={found} />
          <Button icon="print" disabled={found.length === 0} onClick={() => setPrinting(true)}>
            Print proxies
          </Button>
        </div>
        <SearchNote search={search} />
        {faces && found.length === 0 && (
          <Empty title="No card matches">
            <p>Try fewer words, or clear a filter.</p>
          </Empty>
        )}
        <ul class="gallery" aria-label="Cards">
          {found.slice(0, limit).map((face) => (
            <li>
              <button
                type="button"
                aria-label={`Open ${face.name}`}
                onClick={() => void openCard(face.name).catch(complain)}
              >
                <CardFace face={face} />
              </button>
              {face.status === 'error' && <span class="badge">Has an error</span>}
              {face.byHand && <span class="badge by-hand">By hand</span>}
              {search.through.has(face.name) && <small>Through {search.through.get(face.name)}</small>}
              {face.status === 'ok' && (
                <Button icon="play" label={`Try ${face.name}`} onClick={() => tryCard(face.name)}>
                  Try
                </Button>
              )}
            </li>
          ))}
        </ul>
        {found.length > limit && (
          <div class="row centred">
            <Button onClick={() => setLimit(limit + 3 * PAGE)}>Show more</Button>
          </div>
        )}
      </div>
      {printing && <PrintDialog faces={found} onClose={() => setPrinting(false)} />}
    </>
  );
}
