/** The page's whole state. It is replaced, never changed, so that a part can be compared by identity. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PoolRow, SourceFile } from '../../compiler/index.ts';
import type { Analysis } from '../engine/methods.ts';
import type { Passage } from '../engine/project.ts';
import type { Verdict } from '../engine/scenarios.ts';
import type { TABS } from '../keep/formats.ts';
import { NO_PLAYTEST, type Playtest } from '../playtest/state.ts';
import type { Listing } from '../sets/database.ts';
import { workFrom, type Version, type Work } from '../sets/work.ts';

/** A set while this page holds it. */
export interface Space extends Work {
  id: string;
  /** Oldest first. */
  versions: readonly Version[];
  /** The files as they were when this page opened the set. */
  opened: readonly SourceFile[];
  /** Where it has just come from, and the set that was on show then, into which it can be merged. */
  arrival?: { source: string; beside: string } | undefined;
  /** Its reports, while another set is on show. */
  playtest?: Playtest;
}

export type Tab = (typeof TABS)[number];

export interface GalleryFilters {
  query: string;
  domains: string[];
  type: string;
  cost: string;
  withPool: boolean;
}

export const NO_FILTERS: GalleryFilters = { query: '', domains: [], type: '', cost: '', withPool: false };

export interface Notice {
  text: string;
  tone: 'info' | 'problem';
}

export interface Arrival {
  name: string;
  bytes: Uint8Array;
  asPool: boolean;
  /** Shared by the files that came together. `set` is the one that the first of them opened. */
  company: { set?: string };
}

export interface State {
  space: Space;
  /** The other sets that this page has opened. */
  parked: readonly Space[];
  stored: Listing[];
  /** The set to go back to from the tour or the rulings. */
  home: string;
  /** Whether the browser has promised not to clear its storage by itself. */
  persistent: boolean;
  pool: readonly PoolRow[];
  /** The prelude and the rewrites, once one of them has been opened. */
  base: readonly SourceFile[];
  /** `of` is the files that it is about, which may have changed since. */
  analysis: Analysis & { of: readonly SourceFile[] };
  verdicts: Verdict[];
  cursor: number;
  /** A card of the pool, shown in place of the one at the cursor. */
  pinned: string | undefined;
  /** Words for the editor to show, and either to mark or to put the cursor at. */
  spotlight: (Passage & { how: 'mark' | 'cursor' }) | undefined;
  /** The scenario that the board is stepping through. `at` may be past its end. */
  walk: { file: string; index: number; at: number } | undefined;
  /** The deck that is being edited. */
  deck: { file: string; index: number } | undefined;
  gallery: GalleryFilters;
  /** Decklists, and card files, that wait to be looked over before they are taken in. */
  decklists: { name: string; text: string }[];
  arrivals: Arrival[];
  playtest: Playtest;
  tab: Tab;
  /** Whether the editor is hidden, to give its room to the tab. */
  wide: boolean;
  theme: 'light' | 'dark';
  saving: 'saved' | 'pending' | { failure: string };
  notices: Notice[];
}

let state: State = {
  space: { ...workFrom('', []), id: '', versions: [], opened: [] },
  parked: [],
  stored: [],
  home: 'example',
  persistent: false,
  pool: [],
  base: [],
  analysis: { diagnostics: [], scenarios: [], of: [] },
  verdicts: [],
  cursor: 0,
  pinned: undefined,
  spotlight: undefined,
  walk: undefined,
  deck: undefined,
  gallery: NO_FILTERS,
  decklists: [],
  arrivals: [],
  playtest: NO_PLAYTEST,
  tab: 'card',
  wide: false,
  theme: 'light',
  saving: 'saved',
  notices: [],
};
const listeners = new Set<() => void>();

export const now = (): State => state;

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

/** Calls `react` whenever one of the picked parts is replaced. Gives back the way to stop. */
export function watch(pick: (state: State) => unknown[], react: () => void): () => void {
  let seen = pick(state);
  const listener = (): void => {
    const parts = pick(state);
    if (parts.every((part, index) => part === seen[index])) return;
    seen = parts;
    react();
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `pick` must give a part of the state, not a new object. */
export function useStore<Part>(pick: (state: State) => Part): Part {
  const [, redraw] = useState({});
  useLayoutEffect(
    () =>
      watch(
        (each) => [pick(each)],
        () => redraw({}),
      ),
    [],
  );
  return pick(state);
}

const NOTICE_TIME = 6000;

export const dismiss = (notice: Notice): void =>
  update({ notices: state.notices.filter((each) => each !== notice) });

/** A problem stays until it is dismissed. */
export function tell(text: string, tone: Notice['tone'] = 'info'): void {
  const notice = { text, tone };
  update({ notices: [...state.notices.filter((each) => each.text !== text).slice(-3), notice] });
  if (tone === 'info') setTimeout(() => dismiss(notice), NOTICE_TIME);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
export const complain = (error: unknown): void => tell(messageOf(error), 'problem');
