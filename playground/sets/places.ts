/** Where the designer was in each set: the file and cursor, the tab, the gallery's filters, the deck and the scenario. */
import type { InferOutput } from 'valibot';
import { PLACES } from '../keep/formats.ts';
import { recall, remember } from '../keep/preferences.ts';
import { NO_FILTERS, now, watch, type Space, type State, type Tab } from '../shell/store.ts';
import { isLesson, type Work } from './work.ts';

type Place = InferOutput<typeof PLACES>['places'][number];

const MOST_PLACES = 30;
/** A failing scenario is opened past its end, and JSON has no infinity. */
const LAST_STEP = 1_000_000;

/** The latest first. */
let places: Place[] = recall('places', PLACES)?.places ?? [];
/** The tab from which Learn was opened. */
let workingTab: Tab = 'card';

const placeOf = (id: string): Place | undefined => places.find((each) => each.id === id);

function note(tab: Tab): void {
  const { space, cursor, wide, gallery, deck, walk } = now();
  if (!space.id) return;
  const step = walk && { ...walk, at: Math.min(walk.at, LAST_STEP) };
  const place = { id: space.id, active: space.active, cursor, tab, wide, gallery, deck, walk: step };
  places = [place, ...places.filter(({ id }) => id !== space.id)].slice(0, MOST_PLACES);
  remember('places', { places });
}

export const leavePlace = (next: string): void =>
  note(isLesson(next) && now().tab === 'learn' ? workingTab : now().tab);

export function cursorIn(id: string, { files, active, cursor }: Work): Pick<Work, 'active' | 'cursor'> {
  const place = placeOf(id);
  const isThere = place && files.some(({ name }) => name === place.active);
  return isThere ? { active: place.active, cursor: place.cursor } : { active, cursor };
}

/** The tab comes back with the page and after a lesson. Between two sets of one's own it stays. */
export function viewOf(
  { id, files }: Space,
  from: string,
): Pick<State, 'tab' | 'wide' | 'gallery' | 'deck' | 'walk'> {
  const place = placeOf(id);
  const isReturn = from === '' || (isLesson(from) && !isLesson(id));
  const hasWalk = isReturn && files.some(({ name }) => name === place?.walk?.file);
  return {
    tab: (isReturn ? place?.tab : undefined) ?? now().tab,
    wide: from === '' && place?.wide === true,
    gallery: place?.gallery ?? NO_FILTERS,
    deck: place?.deck,
    walk: hasWalk ? place?.walk : undefined,
  };
}

export function keepPlaces(): void {
  const noteHere = (): void => {
    const { tab } = now();
    if (tab !== 'learn') workingTab = tab;
    note(tab);
  };
  watch(
    ({ space, tab, wide, gallery, deck, walk }) => [space.id, space.active, tab, wide, gallery, deck, walk],
    noteHere,
  );
  addEventListener('pagehide', noteHere);
  noteHere();
}
