/** A position cut down to what the race and the combats need, so that moves can be tried without playing them. */
import type { Id } from '../../game/index.ts';
import type { Weights } from './terms.ts';

/** Places, besides the indexes of battlefields. */
export const BASE = -1;
export const DEAD = -2;

/** The side whose turn it is, and the other. With three or more teams, one of them is all of the bot's opponents. */
export type Team = 0 | 1;
export const ACTING = 0;
export const WAITING = 1;

export interface Fighter {
  id: Id;
  team: Team;
  at: number;
  /** Whether the turn player can still move it. */
  isReady: boolean;
  /** Its Might in a combat this turn, in which the acting side attacks. */
  power: number;
  /** The damage that would kill it there. */
  health: number;
  isStunned: boolean;
  /** Lower is assigned combat damage first (815, 826). */
  order: number;
  /** Its Might in the turns to come. */
  attack: number;
  defence: number;
  /** What its side loses with it, and what it adds while it is at a battlefield. */
  worth: number;
  posted: number;
  ganks: boolean;
  isDoomed: boolean;
  /** Its text has a part in moves or combats. */
  stirs: boolean;
}

export interface Site {
  id: Id;
  holder: Team | undefined;
  /** The acting side has scored it this turn. */
  isScored: boolean;
  /** The turn player may move there. */
  isOpen: boolean;
  /** Less than 1 where an opponent who is not in the lead holds it. */
  share: number;
  /** What its text gives to whoever controls it. */
  worth: number;
  /** How many cards lie facedown there. */
  facedown: number;
  stirs: boolean;
}

export interface Side {
  /** The points that it lacks. */
  needs: number;
  cards: number;
  runes: number;
  readyRunes: number;
  /** Extra turns, less skipped ones. */
  turns: number;
  /** The worth of all that no move changes. */
  stock: number;
  /** 1 over the number of teams in it. */
  share: number;
}

/** What the positions that are compared for one decision have in common. */
export interface Stage {
  weights: Weights;
  /** The share of the game that is left, from 1 down. */
  early: number;
  /** How much a point decides, from 0.5 up. */
  late: number;
}

export interface Sketch {
  stage: Stage;
  /** The bot's side. */
  own: Team;
  sides: [Side, Side];
  sites: Site[];
  fighters: Fighter[];
  /** Some text besides the fighters' own has a part in moves or combats. */
  stirs: boolean;
}
