/** What the Playtest tab holds. It is in the store, so that a run goes on while another tab is on show. */
import type { SourceFile } from '../../compiler/index.ts';
import {
  DEFAULT_BOT,
  type Rating,
  type RatingRun,
  type Replay,
  type Report,
  type Shift,
} from '../../runtime/index.ts';
import type { Settings } from '../engine/series.ts';

/** The files as they were at some time. */
export interface Snapshot {
  name: string;
  files: readonly SourceFile[];
}

export interface Plan extends Omit<Settings, 'decks'> {
  /** Until the designer ticks any, the decks are picked for them. */
  decks: string[] | undefined;
  games: number;
  workers: number;
}

export interface FailedGame {
  title: string;
  message: string;
  replay: Replay | undefined;
}

export interface Run {
  settings: Settings;
  /** What was played. */
  files: readonly SourceFile[];
  wanted: number;
  played: number;
  seconds: number;
  /** Present until the run is over. */
  cancel: (() => void) | undefined;
  error?: string;
  /** The first few. */
  failures: FailedGame[];
  failed: number;
  /** A sentence for each limit that stopped a game. */
  limits: string[];
}

export interface Comparison {
  before: Snapshot;
  diverged: number;
  shifts: Shift[];
  /** Why the shifts may say nothing about the edit. */
  notes: string[];
  warnings: string[];
}

export interface RatingState extends Pick<Run, 'wanted' | 'played' | 'seconds' | 'cancel' | 'error'> {
  /** The one card that is rated, if not all are. */
  card: string | undefined;
  /** As of the last round. */
  result?: Rating;
  interrupted?: boolean;
  replayOf?: RatingRun['replayOf'];
}

export interface Playtest {
  view: 'rating' | 'balance' | 'compare';
  plan: Plan;
  /** The card that the designer is asking about. */
  focus: string;
  rating: RatingState | undefined;
  /** By default, enough for the cards. */
  ratingGames: number | undefined;
  balance: (Run & { result?: Report }) | undefined;
  comparison: (Run & { result?: Comparison }) | undefined;
  /** The earlier version of a comparison. By default, the files as they were opened. */
  before: Snapshot | undefined;
}

export const MOST_WORKERS = 16;

export const NO_PLAYTEST: Playtest = {
  view: 'rating',
  plan: {
    decks: undefined,
    bot: DEFAULT_BOT,
    mode: 'duel',
    seed: 1,
    games: 400,
    workers: Math.min(8, Math.max(2, navigator.hardwareConcurrency - 1)),
  },
  focus: '',
  rating: undefined,
  ratingGames: undefined,
  balance: undefined,
  comparison: undefined,
  before: undefined,
};
