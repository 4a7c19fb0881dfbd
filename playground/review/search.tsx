/** The search of the gallery and the review table. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { language, useAnswer } from '../shell/engines.ts';
import { complain } from '../shell/store.ts';

interface SearchBoxProps {
  label: string;
  query: string;
  withPool: boolean;
  onQuery: (query: string) => void;
}

export function SearchBox({ label, query, withPool, onQuery }: SearchBoxProps): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder="A name, or text: when I move"
      value={query}
      onFocus={() => void language('prepareSearch', withPool).catch(complain)}
      onInput={(event) => onQuery(event.currentTarget.value)}
    />
  );
}

export interface Search {
  /** Those that are found, the likeliest first, and then any others that `also` lets in. */
  among: <Item extends { name: string }>(items: readonly Item[], also?: (item: Item) => boolean) => Item[];
  /** By name, for the cards whose own words do not say what was asked. */
  through: ReadonlyMap<string, string>;
  /** Why the query is not card text. */
  unread: string | undefined;
  foundAny: boolean;
}

export function useSearch(query: string, withPool: boolean): Search {
  const wanted = query.trim();
  const { value } = useAnswer(
    async () => (wanted ? language('find', wanted, withPool) : undefined),
    [wanted, withPool],
  );
  const found = wanted ? value : undefined;
  return useMemo(() => {
    const ranks = new Map(found?.cards.map(({ name }, at) => [name, at]));
    const rankOf = ({ name }: { name: string }): number => ranks.get(name) ?? ranks.size;
    return {
      among: (items, also) =>
        found
          ? items.filter((item) => ranks.has(item.name) || also?.(item)).sort((a, b) => rankOf(a) - rankOf(b))
          : [...items],
      through: new Map(found?.cards.flatMap(({ name, through }) => (through ? [[name, through]] : []))),
      unread: found?.unread,
      foundAny: ranks.size > 0,
    };
  }, [found]);
}

export function SearchNote({ search: { unread, foundAny } }: { search: Search }): JSX.Element | null {
  if (!unread) return null;
  return foundAny ? (
    <p class="hint" title={unread}>
      Found by spelling, not by what the cards do.
    </p>
  ) : (
    <p class="hint">Searched by spelling only, since this is not card text: {unread}.</p>
  );
}
