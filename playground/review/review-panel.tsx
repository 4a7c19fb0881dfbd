/** The whole set in one table, to be read, edited and signed off. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sortRows, type Coverage, type ReviewRow, type SortKey } from '../../compiler/index.ts';
import { REVIEWER } from '../keep/formats.ts';
import { recall, remember } from '../keep/preferences.ts';
import { useRatings } from '../playtest/ratings.ts';
import { Button, Callout, counted, Dialog, Empty, Select } from '../shell/controls.tsx';
import { language, tests, useAnswer } from '../shell/engines.ts';
import { complain, useStore } from '../shell/store.ts';
import '../styles/review.css';
import { CardRows } from './card-rows.tsx';
import { approveCards } from './changing.ts';
import { SearchBox, SearchNote, useSearch } from './search.tsx';
import { ShapeView, type Slice } from './shape-view.tsx';

const PAGE = 25;

const COLUMNS: [SortKey, string][] = [
  ['number', 'No.'],
  ['name', 'Card'],
  ['domain', 'Domain'],
  ['cost', 'Cost'],
  ['might', 'Might'],
  ['rarity', 'Rarity'],
  ['messages', 'Messages'],
  ['scenarios', 'Scenarios'],
  ['rating', 'Rating'],
  ['approval', 'Approval'],
];

const SHOWN = new Map<string, (row: ReviewRow, coverage: Coverage | undefined) => boolean>([
  ['All cards', () => true],
  ['To approve', ({ approval, draft }) => approval !== 'approved' && !draft],
  ['Lapsed', ({ approval }) => approval === 'lapsed'],
  ['With messages', ({ messages }) => messages.length > 0],
  ['With comments', ({ comments }) => comments.length > 0],
  ['Not covered', (_, coverage) => coverage !== undefined && coverage.covered < coverage.abilities],
]);

interface View {
  query: string;
  shown: string;
  slice?: Slice | undefined;
  sort?: { by: SortKey; descending: boolean };
  page: number;
  charts: boolean;
}

/** By the id of the set, so that a look at one card does not lose the designer's place. */
const views = new Map<string, View>();

function useView(): [View, (change: Partial<View>) => void] {
  const id = useStore((state) => state.space.id);
  const [view, setView] = useState<View>(
    views.get(id) ?? { query: '', shown: 'All cards', page: 0, charts: false },
  );
  views.set(id, view);
  return [view, (change) => setView({ ...view, page: 0, ...change })];
}

/** It follows the scenarios' verdicts, which come a moment after an edit. */
function useCoverage(): Map<string, Coverage> | undefined {
  const verdicts = useStore((state) => state.verdicts);
  const [coverage, setCoverage] = useState<Map<string, Coverage>>();
  useEffect(() => void tests('coverage').then(setCoverage, complain), [verdicts]);
  return coverage;
}

function Headings({
  sort,
  onSort,
}: {
  sort: View['sort'];
  onSort: (sort: View['sort']) => void;
}): JSX.Element {
  return (
    <thead>
      <tr class="figures-row">
        {COLUMNS.map(([by, words]) => (
          <th
            scope="col"
            aria-sort={sort?.by === by ? (sort.descending ? 'descending' : 'ascending') : undefined}
          >
            <button
              type="button"
              onClick={() => onSort({ by, descending: sort?.by === by && !sort.descending })}
            >
              {words}
            </button>
          </th>
        ))}
      </tr>
    </thead>
  );
}

export default function ReviewPanel(): JSX.Element {
  const [view, change] = useView();
  const { query, shown, slice, sort, charts } = view;
  const [reviewer, setReviewer] = useState(() => recall('reviewer', REVIEWER)?.name ?? '');
  const [confirming, setConfirming] = useState(false);
  const { value: all, error } = useAnswer(() => language('reviewRows'), []);
  const [search, coverage, ratings] = [useSearch(query, false), useCoverage(), useRatings()];
  const shifts = new Map([...ratings].flatMap(([name, { shift }]) => (shift ? [[name, shift.value]] : [])));
  const rows = useMemo(() => {
    const kept = search
      .among(all ?? [])
      .filter(
        (row) =>
          SHOWN.get(shown)?.(row, coverage?.get(row.name)) &&
          (!slice || row.facets[slice.facet].includes(slice.label)),
      );
    return sort ? sortRows(kept, sort.by, sort.descending, { coverage, shifts }) : kept;
  }, [all, search, shown, slice, sort, coverage, [...shifts].join()]);
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.min(view.page, pages - 1);
  const onShow = charts ? [] : rows.slice(page * PAGE, (page + 1) * PAGE);
  const names = onShow.map(({ name }) => name);
  const { value: texts } = useAnswer(() => language('rowTexts', names), [names.join('\n')]);

  if (!all) return error ? <Callout tone="problem">{error}</Callout> : <p class="waiting">Loading…</p>;
  if (all.length === 0)
    return (
      <Empty title="No cards to review">
        <p>Add one with New above the editor, or open a spreadsheet.</p>
      </Empty>
    );
  const count = (status: ReviewRow['approval']): number =>
    all.filter(({ approval }) => approval === status).length;
  const due = rows.filter(({ approval, obstacle }) => approval !== 'approved' && !obstacle);
  const signAs = (name: string): void => {
    setReviewer(name);
    remember('reviewer', { name });
  };
  return (
    <>
      <div class="toolbar">
        <SearchBox
          label="Search the set"
          query={query}
          withPool={false}
          onQuery={(value) => change({ query: value })}
        />
        <Select
          label="Show"
          value={shown}
          options={[...SHOWN.keys()]}
          onChange={(value) => change({ shown: value })}
        />
        <input
          class="reviewer"
          aria-label="Sign as"
          placeholder="Sign as"
          maxLength={60}
          value={reviewer}
          onInput={(event) => signAs(event.currentTarget.value)}
        />
        <Button icon={charts ? 'read' : 'chart'} onClick={() => change({ charts: !charts })}>
          {charts ? 'Table' : 'Shape'}
        </Button>
      </div>
      <div class="scroller review" key={`${page} ${charts}`}>
        <div class="row spread">
          <span role="status">
            {rows.length < all.length && `${rows.length} of `}
            {counted(all.length, 'card')}, {count('approved')} approved
            {count('lapsed') > 0 && `, ${count('lapsed')} lapsed`}
          </span>
          {slice && (
            <Button icon="close" onClick={() => change({ slice: undefined })}>
              Only {slice.facet} {slice.label}
            </Button>
          )}
          <Button icon="check" disabled={due.length === 0} onClick={() => setConfirming(true)}>
            Approve these
          </Button>
        </div>
        <SearchNote search={search} />
        {charts ? (
          <ShapeView rows={rows} onPick={(picked) => change({ slice: picked, charts: false })} />
        ) : (
          <table aria-label="The set">
            <Headings sort={sort} onSort={(wanted) => change({ sort: wanted })} />
            {onShow.map((row) => (
              <CardRows
                key={row.name}
                row={row}
                texts={texts?.get(row.name)}
                coverage={coverage?.get(row.name)}
                rating={ratings.get(row.name)}
                through={search.through.get(row.name)}
                reviewer={reviewer.trim()}
              />
            ))}
          </table>
        )}
        {rows.length === 0 && <p class="hint">No card matches. Try fewer words, or clear a filter.</p>}
        {!charts && pages > 1 && (
          <div class="row centred">
            <Button
              icon="back"
              label="Previous page"
              disabled={page === 0}
              onClick={() => change({ page: page - 1 })}
            />
            <Select
              label="Page"
              value={`${page}`}
              options={Array.from({ length: pages }, (_, at) => [`${at}`, `Page ${at + 1} of ${pages}`])}
              onChange={(value) => change({ page: Number(value) })}
            />
            <Button
              icon="next"
              label="Next page"
              disabled={page === pages - 1}
              onClick={() => change({ page: page + 1 })}
            />
          </div>
        )}
      </div>
      {confirming && (
        <Dialog
          title={`Approve ${counted(due.length, 'card')}?`}
          action="Approve"
          onClose={() => setConfirming(false)}
          onSubmit={() =>
            approveCards(
              due.map(({ name }) => name),
              reviewer.trim(),
            ).then(() => setConfirming(false))
          }
        >
          <p>
            These are the cards of the table, on all its pages, but for drafts and cards with errors. Each
            approval lapses when its card plays otherwise.
          </p>
        </Dialog>
      )}
    </>
  );
}
