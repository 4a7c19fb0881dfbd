/** The page's whole state. It is replaced, never changed, so that a part can be compared by identity. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PoolRow, SourceFile } from '../../compiler/index.ts';
import type { Analysis } from '../engine/methods.ts';
import type { Passage } from '../engine/project.ts';
import type { Verdict } from '../engine/scenarios.ts';
import { NO_PLAYTEST, type Playtest } from '../playtest/state.ts';
import type { Sitting } from '../table/timeline.ts';

/** Some files that compile together. Only the designer's own are saved; the others are visited. */
export interface Space {
  kind: 'own' | 'link' | 'tour' | 'rulings';
  files: readonly SourceFile[];
  /** The files as they were at first. Its identity tells one space from another. */
  opened: readonly SourceFile[];
  active: string;
  sitting: Sitting | undefined;
  /** Its reports, while another space is on show. */
  playtest?: Playtest;
}

export type Tab = 'card' | 'play' | 'tests' | 'gallery' | 'decks' | 'playtest' | 'learn';

export interface Notice {
  text: string;
  tone: 'info' | 'problem';
}

export interface State {
  space: Space;
  parked: Partial<Record<Space['kind'], Space>>;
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
  /** A decklist, and card files, that wait to be looked over before they are taken in. */
  decklist: { name: string; text: string } | undefined;
  arrivals: { name: string; bytes: Uint8Array; asPool: boolean }[];
  playtest: Playtest;
  tab: Tab;
  /** Whether the editor is hidden, to give its room to the tab. */
  wide: boolean;
  theme: 'light' | 'dark';
  saving: 'saved' | 'pending' | { failure: string };
  notices: Notice[];
}

let state: State = {
  space: { kind: 'own', files: [], opened: [], active: '', sitting: undefined },
  parked: {},
  pool: [],
  base: [],
  analysis: { diagnostics: [], scenarios: [], of: [] },
  verdicts: [],
  cursor: 0,
  pinned: undefined,
  spotlight: undefined,
  walk: undefined,
  deck: undefined,
  decklist: undefined,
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
